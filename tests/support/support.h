/* What tests share: opening games, running the program, scratch files and the outside data. */
#ifndef TESTS_SUPPORT_SUPPORT_H
#define TESTS_SUPPORT_SUPPORT_H

#include <criterion/criterion.h>
#include <string.h>

#include "board/bits/random.h"
#include "solver/bitsolve.h"
#include "solver/search/game.h"

/* What these functions return lives until the test ends, and a failure fails the test. */

bitsolve_game *test_game(const char *name);
bitsolve_game *test_game_on(const char *name, const char *representation, cpu_path cpu);
bitsolve_position *test_position(const bitsolve_game *game, const char *text);
bitsolve_solver *test_solver(const bitsolve_game *game);
void test_set(bitsolve_solver *solver, bitsolve_option option, double value);

/* Why this text is refused as a position. */
const char *test_refusal(const bitsolve_game *game, const char *text);

/* Plays up to `plies` random moves, and returns how many there were before the game ended. */
int test_play_random(const board *b, void *position, int plies, random_state *random);

__attribute__((format(printf, 1, 2))) char *test_format(const char *format, ...);

typedef struct {
    int status; /* 128 + the signal, if one ended it */
    const char *out, *err;
} test_output;

/*
 * Runs a shell command in this test's scratch folder, with the build folder first on the PATH:
 * test_run("echo 44 | bitsolve solve %s --file -", game).
 */
__attribute__((format(printf, 1, 2))) test_output test_run(const char *format, ...);

/* The full path of a file in the scratch folder. */
const char *test_scratch(const char *name);
void test_write_file(const char *path, const void *bytes, size_t size);
/* The file's bytes with a NUL after them. `size` may be NULL. */
char *test_read_file(const char *path, size_t *size);

/* The full path of a file in this source tree. */
const char *test_source(const char *name);
/* The full path of a file under ../shared/data. The test is skipped when it is absent. */
const char *test_shared(const char *name);
/* Skips a test that takes seconds, unless LONG_TESTS is set, as it is in CI. */
void test_is_long(void);

/*
 * Cuts the next line from *text and splits it at tabs. Returns the number of fields, or 0 at the
 * end of the text.
 */
int test_next_row(char **text, char **fields, int most);

/* Has `release(thing)` called when the test ends, last registered first. Returns `thing`. */
void *test_own(void *thing, void (*release)(void *thing));

#define assert_contains(text, part)                                                                \
    cr_assert(strstr((text), (part)) != NULL, "no \"%s\" in:\n%s", (part), (text))

#endif
