/* The solver on Pascal Pons's Connect Four test sets, whose lines are `MOVES SCORE`. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "bench/ladder.h"
#include "bench/suites.h"
#include "solver/search/game.h"

enum { SET_SIZE = 1000, LONGEST_LINE = 126 };

typedef struct {
    const char *name, *summary;
    size_t count, brief_count;
} test_set;

static const test_set sets[] = {
    {"L3_R1", "easy endings", SET_SIZE, SET_SIZE},
    {"L2_R1", "easy middle games", SET_SIZE, SET_SIZE},
    {"L2_R2", "medium middle games", SET_SIZE, 200},
    {"L1_R1", "easy openings", SET_SIZE, SET_SIZE},
    {"L1_R2", "medium openings", SET_SIZE, 10},
    {"L1_R3", "hard openings", 20, 1},
};

static void solve_afresh(bitsolve_solver *solver)
{
    bench_set_option(solver, BITSOLVE_FRESH, 1);
}

static const bench_rung rungs[] = {
    {"fast", "the fast search on one thread, with no book and an empty table", solve_afresh},
    {0},
};

static int read_score(const bitsolve_game *game, const char *text, const char *path, size_t line)
{
    board_reading reading = {.in_file = true};
    bitsolve_position *position;
    if (position_read(game, text, &reading, &position) != BITSOLVE_OK) {
        bench_fail("%s:%zu: %s", path, line, reading.error);
    }
    bitsolve_position_free(position);
    if (!reading.claims.has_score) {
        bench_fail("%s:%zu: no score follows the moves", path, line);
    }
    return reading.claims.score;
}

static void close_game(void *game)
{
    bitsolve_game_close(game);
}

static void add_set(bench_suite *suite, const test_set *set, size_t most, FILE *file,
                    const char *path)
{
    bitsolve_game *game;
    bitsolve_error error;
    if (bitsolve_game_open("connect4", &game, &error) != BITSOLVE_OK) {
        bench_fail("%s", error.message);
    }
    bench_own(suite, game, close_game);

    const char **positions = bench_allocate(suite, most + 1, sizeof *positions);
    int *scores = bench_allocate(suite, most, sizeof *scores);
    char buffer[LONGEST_LINE + 2];
    size_t count = 0;
    for (size_t line = 1; count < most && fgets(buffer, sizeof buffer, file) != NULL; line++) {
        if (strchr(buffer, '\n') == NULL && !feof(file)) {
            bench_fail("%s:%zu: this is not a line of text of at most %d bytes", path, line,
                       LONGEST_LINE);
        }
        const char *text = buffer;
        reading_accept(&text, "\xef\xbb\xbf");
        text = reading_skip_space(text);
        if (*text != '\0') {
            scores[count] = read_score(game, text, path, line);
            positions[count++] = bench_format(suite, "%.*s", (int)strcspn(text, " \t"), text);
        }
    }
    if (count == 0 || ferror(file)) {
        bench_fail("%s: %s", path, ferror(file) ? strerror(errno) : "it holds no position");
    }
    bench_add_ladder(suite,
                     (bench_ladder){.name = bench_format(suite, "pons-%s", set->name),
                                    .title = bench_format(suite, "Pons's %s, %s: the first %zu",
                                                          set->name, set->summary, count),
                                    .game = "connect4",
                                    .positions = positions,
                                    .scores = scores,
                                    .rungs = rungs});
}

void bench_pons(bench_suite *suite, const char *folder, bool briefly)
{
    int found = 0;
    for (const test_set *set = sets; set < sets + sizeof sets / sizeof *sets; set++) {
        const char *path = bench_format(suite, "%s/Test_%s", folder, set->name);
        FILE *file = fopen(path, "r");
        if (file != NULL) {
            add_set(suite, set, briefly ? set->brief_count : set->count, file, path);
            fclose(file);
            found++;
        } else if (errno != ENOENT) {
            bench_fail("%s: %s", path, strerror(errno));
        }
    }
    if (found == 0) {
        bench_fail("%s holds none of Pons's test sets, such as Test_%s", folder, sets[0].name);
    }
}
