#include "tests/support/support.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Criterion runs each test in a process of its own, so these belong to one test. */
typedef struct owned {
    void *thing;
    void (*release)(void *thing);
    struct owned *earlier;
} owned;
static owned *newest;
static char *scratch_folder;

static void release_all(void)
{
    while (newest != NULL) {
        owned *entry = newest;
        newest = entry->earlier;
        entry->release(entry->thing);
        free(entry);
    }
}

void *test_own(void *thing, void (*release)(void *thing))
{
    owned *entry = malloc(sizeof *entry);
    if (thing == NULL || entry == NULL || (newest == NULL && atexit(release_all) != 0)) {
        abort();
    }
    *entry = (owned){thing, release, newest};
    newest = entry;
    return thing;
}

static char *format_list(const char *format, va_list arguments)
    __attribute__((format(printf, 1, 0)));

static char *format_list(const char *format, va_list arguments)
{
    char *text;
    return test_own(vasprintf(&text, format, arguments) >= 0 ? text : NULL, free);
}

char *test_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = format_list(format, arguments);
    va_end(arguments);
    return text;
}

static void release_game(void *game)
{
    bitsolve_game_close(game);
}

static void release_position(void *position)
{
    bitsolve_position_free(position);
}

bitsolve_game *test_game_on(const char *name, const char *representation, cpu_path cpu)
{
    bitsolve_game *game;
    bitsolve_error error = {""};
    cr_assert_eq(game_open(name, representation, cpu, &game, &error), BITSOLVE_OK, "%s",
                 error.message);
    return test_own(game, release_game);
}

bitsolve_game *test_game(const char *name)
{
    return test_game_on(name, NULL, cpu_choose());
}

bitsolve_position *test_position(const bitsolve_game *game, const char *text)
{
    bitsolve_position *position;
    bitsolve_error error = {""};
    cr_assert_eq(bitsolve_position_parse(game, text, &position, &error), BITSOLVE_OK, "%s '%s': %s",
                 game->name, text, error.message);
    return test_own(position, release_position);
}

const char *test_refusal(const bitsolve_game *game, const char *text)
{
    bitsolve_position *position;
    bitsolve_error error = {""};
    cr_assert_eq(bitsolve_position_parse(game, text, &position, &error), BITSOLVE_BAD_POSITION,
                 "%s accepted '%s'", game->name, text);
    return test_format("%s", error.message);
}

int test_play_random(const board *b, void *position, int plies, random_state *random)
{
    board_move moves[BOARD_MAX_MOVES];
    int played = 0;
    for (int count; played < plies && (count = b->ops->moves(b, position, moves)) > 0; played++) {
        b->ops->play(b, position, moves[random_below(random, count)]);
    }
    return played;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_folder(void *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *test_scratch(const char *name)
{
    if (scratch_folder == NULL) {
        const char *parent = getenv("TMPDIR");
        char *pattern = test_format("%s/bitsolve-test-XXXXXX", parent != NULL ? parent : "/tmp");
        scratch_folder = test_own(mkdtemp(pattern), remove_folder);
    }
    return test_format("%s/%s", scratch_folder, name);
}

void test_write_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    cr_assert(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0,
              "cannot write %s", path);
}

char *test_read_file(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    cr_assert(file != NULL && fseek(file, 0, SEEK_END) == 0, "cannot read %s", path);
    size_t length = (size_t)ftell(file);
    char *bytes = test_own(calloc(length + 1, 1), free);
    rewind(file);
    cr_assert_eq(fread(bytes, 1, length, file), length, "cannot read %s", path);
    fclose(file);
    if (size != NULL) {
        *size = length;
    }
    return bytes;
}

const char *test_source(const char *name)
{
    return test_format("%s/%s", (char *)test_own(getcwd(NULL, 0), free), name);
}

const char *test_shared(const char *name)
{
    const char *path = test_source(test_format("../shared/data/%s", name));
    if (access(path, R_OK) != 0) {
        cr_skip_test("needs ../shared/data/%s", name);
    }
    return path;
}

void test_is_long(void)
{
    if (getenv("LONG_TESTS") == NULL) {
        cr_skip_test("needs LONG_TESTS=1");
    }
}

test_output test_run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *command = format_list(format, arguments);
    va_end(arguments);

    const char *build = getenv("BITSOLVE_BUILD");
    int status = system(test_format("cd '%s' && PATH='%s':$PATH && (%s\n) </dev/null >.out 2>.err",
                                    test_scratch(""), build != NULL ? build : test_source("build"),
                                    command));
    test_output output = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                          test_read_file(test_scratch(".out"), NULL),
                          test_read_file(test_scratch(".err"), NULL)};
    cr_assert(strstr(output.err, "Sanitizer") == NULL &&
                  strstr(output.err, "runtime error:") == NULL,
              "%s\n%s", command, output.err);
    return output;
}

int test_next_row(char **text, char **fields, int most)
{
    char *line = strsep(text, "\n");
    int count = 0;
    while (line != NULL && *line != '\0' && count < most) {
        fields[count++] = strsep(&line, "\t");
    }
    return count;
}

static void free_solver(void *solver)
{
    bitsolve_solver_free(solver);
}

bitsolve_solver *test_solver(const bitsolve_game *game)
{
    bitsolve_solver *solver;
    bitsolve_error error;
    cr_assert_eq(bitsolve_solver_new(game, &solver, &error), BITSOLVE_OK, "%s", error.message);
    return test_own(solver, free_solver);
}

void test_set(bitsolve_solver *solver, bitsolve_option option, double value)
{
    bitsolve_error error;
    cr_assert_eq(bitsolve_solver_set(solver, option, value, &error), BITSOLVE_OK, "%s",
                 error.message);
}
