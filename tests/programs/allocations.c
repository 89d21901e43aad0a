/*
 * Fails each allocation in turn, in the library's calls and in the commands. Every run must end
 * without a crash or a leak, and either give the usual output or say that it failed.
 *
 * This program replaces malloc, so that the C library's and Jansson's allocations fail too. That
 * needs glibc and rules out the sanitizers, so it counts the live blocks itself.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/arguments/options.h"
#include "cli/commands/commands.h"

enum { MOST_WORDS = 24, LONGEST_OUTPUT = 1 << 16, PATIENCE_SECONDS = 60 };

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
void *__libc_realloc(void *block, size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *block);
/* Releases what the C library keeps for itself. */
void __libc_freeres(void);

/* Shared with the child that runs a case. */
static struct {
    atomic_long made, live;
    long failing; /* the number of the allocation that fails; 0 for none */
} * tally;

static bool fails(void)
{
    bool now = tally != NULL && ++tally->made == tally->failing;
    errno = now ? ENOMEM : errno;
    return now;
}

static void *counted(void *block)
{
    if (tally != NULL && block != NULL) {
        tally->live++;
    }
    return block;
}

#pragma GCC visibility push(default)
void *malloc(size_t size)
{
    return fails() ? NULL : counted(__libc_realloc(NULL, size));
}

void *calloc(size_t count, size_t size)
{
    return fails() ? NULL : counted(__libc_calloc(count, size));
}

void *realloc(void *block, size_t size)
{
    return block == NULL ? malloc(size) : fails() ? NULL : __libc_realloc(block, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    return fails() ? NULL : counted(__libc_memalign(alignment, size));
}

void free(void *block)
{
    if (tally != NULL && block != NULL) {
        tally->live--;
    }
    __libc_free(block);
}

void *mmap(void *address, size_t size, int protection, int flags, int descriptor, off_t offset)
{
    long mapped =
        fails() ? -1 : syscall(SYS_mmap, address, size, protection, flags, descriptor, offset);
    return (void *)mapped; // NOLINT(performance-no-int-to-ptr)
}
#pragma GCC visibility pop
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)

/* Words are separated by spaces; "library" stands for library_calls, and <FILE is the input. */
static const char *const cases[] = {
    "library tictactoe b2",
    "library connect4:4x4 2",
    "library mnk:4x3x3 b2",
    "library othello:4x4 b1",
    "solve connect4 434343 --line --format json",
    "solve connect4 274552224131661 --format json --threads 2 --memory 2M",
    "solve tictactoe --file positions --check --format json --threads 2",
    "solve mnk:3x3x3 --file positions --engine fast --fresh --memory 2M --threads 2",
    "analyze tictactoe XOX/XO./O.. X --format json",
    "analyze othello:4x4 b1 --format svg",
    "show tictactoe --file positions --format csv",
    "show tictactoe --file positions --format json -o answers --resume",
    "show tictactoe --file positions --format csv -o answers --resume",
    "show tictactoe --file objects --format json",
    "show tictactoe b2 --format json -o answers",
    "review tictactoe --file objects --time-limit 0 --format csv -o answers --resume",
    "show go record.sgf --format json",
    "games --format json",
    "perft connect4 4 --divide --threads 2 --format json",
    "perft chess 2 --stats --format json",
    "perft connect4 6 --hash --memory 1M --threads 2 --format json",
    "solve chess 6k1/5ppp/8/8/8/8/8/R3K3 w - - --mate 2 --format json",
    "count connect4:3x3x3 --format json --threads 2",
    "table build connect4:3x3x3 -o table --format json",
    "solve connect4:3x3x3 2 --table whole --format json",
    "table verify whole --format json",
    "table export whole --sample 3",
    "table build mnk:3x2x3 --depth 1 -o book --threads 1",
    "table verify book --sample 1 --threads 1",
    "solve chess 8/6k1/8/8/8/8/8/4K2R w K - --threads 1 --format json",
    "table build chess:KvK -o kings --threads 1 --format json",
    "table verify endgame --threads 1 --format json",
    "table export endgame --sample 2 --threads 1",
    "solve mnk:2x2x2 --all --format csv",
    "play tictactoe --first perfect --second random --seed 1",
    "play tictactoe --first perfect --second perfect --mistakes 0.5 --games 2 --seed 1",
    "sample tictactoe 3 --by-ply --first-ply 6 --mirror --threads 2",
    "sample connect4:4x4 3 --ply 12 --memory 2M --threads 2 --format json",
    "sample tictactoe 4 --format csv --threads 1 -o answers --resume",
    "sample chess:KvK 2 --threads 1",
    "review tictactoe b2 a2 a1 c3 c1 b1 a3 --format json",
    "life cells --generations 70 --format rle",
    "life cells --generations 4 --torus 8x8 --format svg",
    "life cells --board array --format json",
    "engine othello:4x4 --threads 1 --time-limit 0 <gtp",
    "engine othello:4x4 --threads 1 --time-limit 600 <nboard",
};

static const char *const files[][2] = {
    {"positions", "position,score\nb2 a2 a1,-2\n×○·/·×·/··○,0\n"},
    {"objects", "{\"moves\": [\"a1\", \"b1\", \"a2\", \"b2\"], \"mark\": 1, \"move\": \"a3\"}\n"},
    {"record.sgf", "(;SZ[5];B[ba];W[aa];B[ab])"},
    {"cells", "x = 3, y = 3\nb2o$2o$bo!\n"},
    {"gtp", "boardsize 6\nboardsize 4\nplay black b1\ngenmove white\nundo\nshowboard\n"},
    {"nboard", "nboard 2\nset game (;GM[Othello]TY[4]BO[4 -----O*--*O----- *]B[b1];)\n"
               "move a1\nhint 2\nanalyze\n"},
};

static exit_status ask_twice(bitsolve_solver *solver, const bitsolve_position *position)
{
    bitsolve_error error;
    bitsolve_answer *answer = NULL;
    /* Only one allocation fails, and a solver must still be usable after it. */
    bitsolve_status status = bitsolve_analyze(solver, position, &answer, &error);
    if (status == BITSOLVE_NO_MEMORY) {
        status = bitsolve_analyze(solver, position, &answer, &error);
    }
    if (status != BITSOLVE_OK) {
        abort();
    }
    const bitsolve_answer *move;
    for (int i = 0, score = 0; (move = bitsolve_answer_move(answer, i)) != NULL; i++) {
        printf("%s=%d\n", bitsolve_answer_best(move),
               bitsolve_answer_score(move, &score) ? score : 99);
    }
    bitsolve_answer_free(answer);
    status = bitsolve_solve(solver, position, &answer, &error);
    if (status == BITSOLVE_OK) {
        printf("%d %s\n", bitsolve_answer_result(answer),
               bitsolve_answer_line(answer) ? "line" : "");
    }
    bitsolve_answer_free(answer);
    return report_library(status, &error);
}

static exit_status library_calls(const char *name, const char *move)
{
    bitsolve_error error;
    bitsolve_game *game = NULL;
    bitsolve_position *position = NULL;
    bitsolve_solver *solver = NULL;
    bitsolve_status status = bitsolve_game_open(name, &game, &error);
    status = status ? status : bitsolve_position_parse(game, "start", &position, &error);
    status = status ? status : bitsolve_position_play(position, move, &error);
    status = status ? status : bitsolve_solver_new(game, &solver, &error);
    status = status ? status : bitsolve_solver_set(solver, BITSOLVE_LINE, 1, &error);
    status = status ? status : bitsolve_solver_set(solver, BITSOLVE_MEMORY, 1 << 20, &error);
    exit_status ended = status ? report_library(status, &error) : ask_twice(solver, position);
    bitsolve_solver_free(solver);
    bitsolve_position_free(position);
    bitsolve_game_close(game);
    return ended;
}

static exit_status run_words(const char *line)
{
    char text[256], *words[MOST_WORDS];
    int count = 0;
    snprintf(text, sizeof text, "%s", line);
    for (char *rest = text; rest != NULL && count < MOST_WORDS;) {
        words[count++] = strsep(&rest, " ");
    }
    if (count > 0 && words[count - 1][0] == '<') {
        dup2(open(words[--count] + 1, O_RDONLY), STDIN_FILENO);
    }
    const cli_command *command;
    for (int i = 0; (command = command_at(i)) != NULL; i++) {
        cli_arguments arguments;
        if (strcmp(command->name, words[0]) == 0) {
            exit_status status = arguments_parse(&arguments, command, count - 1, words + 1);
            status = status == STATUS_DONE ? options_settle(&arguments) : status;
            return status == STATUS_DONE ? command->run(&arguments) : status;
        }
    }
    return count == 3 ? library_calls(words[1], words[2]) : STATUS_USAGE;
}

typedef struct {
    int status; /* 128 + the signal, if one ended it */
    long made, live;
    char out[LONGEST_OUTPUT], err[LONGEST_OUTPUT];
} outcome;

/* Reads a file, leaving out the fields that differ from run to run. */
static void read_steady(const char *path, char *text)
{
    static const char *const unsteady[] = {"\"seconds\":", "\"nodes\":", "\"best\":", "nodestats "};
    int file = open(path, O_RDONLY);
    ssize_t size = read(file, text, LONGEST_OUTPUT - 1);
    text[size > 0 ? size : 0] = '\0';
    close(file);
    for (size_t i = 0; i < sizeof unsteady / sizeof unsteady[0]; i++) {
        for (char *at = text; (at = strstr(at, unsteady[i])) != NULL;) {
            at += strlen(unsteady[i]);
            const char *rest = at + strcspn(at, ",}\n");
            memmove(at, rest, strlen(rest) + 1);
        }
    }
}

static void run_case(const char *line, long failing, outcome *result)
{
    static void *shared;
    if (shared == NULL) {
        shared =
            mmap(NULL, sizeof *tally, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    }
    memset(shared, 0, sizeof *tally);
    pid_t child = fork();
    if (child == 0) {
        dup2(creat("out", 0600), STDOUT_FILENO);
        dup2(creat("err", 0600), STDERR_FILENO);
        alarm(PATIENCE_SECONDS);
        tally = shared;
        tally->failing = failing;
        exit_status status = run_words(line);
        fflush(stdout);
        __libc_freeres();
        _exit((int)status);
    }
    int status = 0;
    waitpid(child, &status, 0);
    tally = shared;
    result->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    result->made = tally->made;
    result->live = tally->live;
    tally = NULL;
    read_steady(strstr(line, "-o answers") != NULL ? "answers" : "out", result->out);
    read_steady("err", result->err);
}

static void write_file(const char *path, const char *text, size_t size)
{
    int file = creat(path, 0600);
    if (write(file, text, size) != (ssize_t)size || close(file) != 0) {
        abort();
    }
}

static const char *find_fault(const outcome *got, const outcome *usual)
{
    if (got->status > STATUS_LIMIT) {
        return "it crashed or hung";
    }
    if (got->live != 0) {
        return "it leaked";
    }
    /* An NBoard engine says so on its status line, and goes on. */
    const char *status_line = strstr(got->out, "\nstatus ");
    if (status_line != NULL && strstr(status_line, "out of memory") != NULL) {
        return NULL;
    }
    if (got->status == STATUS_DONE) {
        return strcmp(got->out, usual->out) != 0 ? "it gave another answer" : NULL;
    }
    return strstr(got->err, "memory") == NULL ? "it did not name the cause" : NULL;
}

/* Returns the number of allocations, or 0 after a fault. */
static long check_case(const char *line)
{
    static outcome usual, got;
    unlink("answers");
    run_case(line, 0, &usual);
    const char *fault = usual.status != STATUS_DONE ? "it failed" : find_fault(&usual, &usual);
    long failing = 0, refusals = 0;
    for (got = usual; fault == NULL && failing < usual.made;) {
        /* What --resume finds: all but the end of the last answer. */
        write_file("answers", usual.out, strlen(usual.out) - 2);
        run_case(line, ++failing, &got);
        fault = find_fault(&got, &usual);
        refusals += got.status != STATUS_DONE;
    }
    if (fault == NULL && refusals == 0) {
        fault = "no failure was ever noticed";
    }
    if (fault != NULL) {
        dprintf(STDERR_FILENO, "%s\nallocation %ld: %s (status %d, %ld blocks)\n%s%s\n", line,
                failing, fault, got.status, got.live, got.out, got.err);
    }
    return fault == NULL ? failing : 0;
}

int main(void)
{
    char folder[] = "/tmp/bitsolve-allocations-XXXXXX";
    if (mkdtemp(folder) == NULL || chdir(folder) != 0) {
        return 1;
    }
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        write_file(files[i][0], files[i][1], strlen(files[i][1]));
    }
    static outcome built;
    run_case("table build connect4:3x3x3 -o whole", 0, &built);
    run_case("table build chess:KvK -o endgame", 0, &built);
    long total = 0, faults = 0;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        long count = check_case(cases[i]);
        total += count;
        faults += count == 0;
    }
    dprintf(STDOUT_FILENO, "allocations: %ld failed in turn, %ld faults\n", total, faults);
    execlp("sh", "sh", "-c", faults == 0 ? "rm -r \"$0\"" : "rm -r \"$0\"; exit 1", folder,
           (char *)NULL);
    return 1;
}
