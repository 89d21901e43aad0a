/* bitsolve-bench: verifies the benchmarks that a filter selects, then times them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/harness/harness.h"
#include "bench/harness/shim.h"
#include "bench/suites.h"

enum { EXIT_USAGE = 2, MOST_ROUNDS = 100 };

static void (*const suites[])(bench_suite *suite) = {
    bench_square, bench_othello,  bench_chess,      bench_shogi,  bench_go,      bench_life,
    bench_bits,   bench_ablation, bench_techniques, bench_prover, bench_hashing,
};

typedef struct {
    bool verify, time;
    bool writes_json, serve, help;
    int round;
    const char *pons;
} options;

static void print_help(void)
{
    puts(
        "Usage: bitsolve-bench [--verify | --no-verify] [--pons=FOLDER] [--benchmark_FLAG...]\n"
        "\n"
        "Checks that the boards agree on the timed inputs, then times them. Benchmarks are named\n"
        "game/operation/board. `make bench` runs this in rounds and writes a report.\n"
        "\n"
        "  --verify                  only check, and print the first input on which a board "
        "differs\n"
        "  --no-verify               only time\n"
        "  --round=N                 time each benchmark a few times, in an order shuffled by N\n"
        "  --serve                   time what standard input names, for scripts/bench-compare.py\n"
        "  --pons=FOLDER             time the solver on Pons's Connect Four sets as well\n"
        "  --benchmark_filter=REGEX  choose benchmarks by name; -REGEX leaves them out\n"
        "  --benchmark_list_tests    print the names\n"
        "  --benchmark_out=FILE      write JSON, which scripts/bench-report.py reads\n"
        "\n"
        "Google Benchmark's other flags work too. BITSOLVE_CPU=baseline forces that CPU path.\n"
        "\n"
        "Example: bitsolve-bench --benchmark_filter='square3/(get|set|judge)'");
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Notes those of Google Benchmark's flags that matter here, before it takes them away. */
static void note_library_flags(int argc, char **argv, options *chosen)
{
    for (int i = 1; i < argc; i++) {
        if (starts_with(argv[i], "--benchmark_out=") ||
            strcmp(argv[i], "--benchmark_format=json") == 0) {
            chosen->writes_json = true;
        } else if (strcmp(argv[i], "--benchmark_list_tests") == 0 ||
                   strcmp(argv[i], "--benchmark_list_tests=true") == 0) {
            chosen->verify = false;
        }
        chosen->help |= strcmp(argv[i], "--help") == 0;
    }
}

static bool read_own_flags(int argc, char **argv, options *chosen)
{
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--verify") == 0) {
            chosen->verify = true;
            chosen->time = false;
        } else if (strcmp(argv[i], "--no-verify") == 0) {
            chosen->verify = false;
            chosen->time = true;
        } else if (strcmp(argv[i], "--serve") == 0) {
            chosen->verify = false;
            chosen->serve = true;
        } else if (starts_with(argv[i], "--round=")) {
            char *end;
            long round = strtol(strchr(argv[i], '=') + 1, &end, 10);
            if (*end != '\0' || round < 1 || round > MOST_ROUNDS) {
                fprintf(stderr, "bitsolve-bench: in '%s', the round must be from 1 to %d\n",
                        argv[i], MOST_ROUNDS);
                return false;
            }
            chosen->round = (int)round;
        } else if (starts_with(argv[i], "--pons=")) {
            chosen->pons = strchr(argv[i], '=') + 1;
        } else {
            fprintf(stderr, "bitsolve-bench: unknown flag '%s'; see --help\n", argv[i]);
            return false;
        }
    }
    return true;
}

static int run(bench_suite *suite, const options *chosen)
{
    if (own_board_path != NULL && !suite->has_own_board) {
        bench_fail("%s: own_board.game must be othello, chess, shogi, go9, go19 or life",
                   own_board_path);
    }
    int matches = bench_select(suite, shim_filter());
    if (matches == 0 && suite->has_own_board) {
        fprintf(stderr,
                "bitsolve-bench: %s has no operation to time that the filter '%s' matches\n",
                own_board_path, shim_filter());
        return EXIT_USAGE;
    }
    if (matches <= 0) {
        fprintf(stderr, "bitsolve-bench: the filter '%s' %s\n", shim_filter(),
                matches < 0 ? "is not a regular expression"
                            : "matches nothing; --benchmark_list_tests prints the names");
        return EXIT_USAGE;
    }
    int compared = 0;
    if (chosen->verify && !bench_verify(suite, &compared)) {
        fputs("bitsolve-bench: the boards disagree, so nothing was timed\n", stderr);
        return EXIT_FAILURE;
    }
    if (chosen->serve) {
        bench_serve(suite);
    } else if (chosen->time) {
        bench_describe_machine(suite);
        if (chosen->writes_json) {
            bench_describe(suite);
        }
        bench_enter(suite, chosen->round);
        shim_run(!chosen->writes_json);
    } else {
        printf("%d benchmarks give their baseline's answer on every input\n", compared);
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    options chosen = {.verify = true, .time = true};
    note_library_flags(argc, argv, &chosen);
    if (chosen.help) {
        print_help();
        return EXIT_SUCCESS;
    }
    shim_initialize(&argc, argv);
    if (!read_own_flags(argc, argv, &chosen)) {
        return EXIT_USAGE;
    }

    bench_suite suite = {.cpu = cpu_choose()};
    for (size_t i = 0; i < sizeof suites / sizeof *suites; i++) {
        suites[i](&suite);
    }
    if (chosen.pons != NULL) {
        bench_pons(&suite, chosen.pons, chosen.round > 0);
    }
    int status = run(&suite, &chosen);
    bench_release(&suite);
    return status;
}
