/*
 * The first byte picks a size, and the rest is an Othello position. The array and the bitboard must
 * read it alike, and where it is nearly full, the fast search must agree with the reference.
 */
#include <bitsolve.h>
#include <stdlib.h>
#include <string.h>

#include "solver/search/game.h"

enum { MOST_SOLVED = 6 }; /* empties */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds)
{
    if (!holds) {
        abort();
    }
}

static int score_by(const bitsolve_position *position, bitsolve_engine engine)
{
    bitsolve_solver *solver;
    bitsolve_answer *answer;
    int score = 0;
    require(bitsolve_solver_new(position->game, &solver, NULL) == BITSOLVE_OK);
    bitsolve_solver_set(solver, BITSOLVE_ENGINE, engine, NULL);
    bitsolve_solver_set(solver, BITSOLVE_MEMORY, 1 << 20, NULL);
    bitsolve_solver_set(solver, BITSOLVE_THREADS, 1, NULL);
    require(bitsolve_solve(solver, position, &answer, NULL) == BITSOLVE_OK);
    require(bitsolve_answer_score(answer, &score));
    bitsolve_answer_free(answer);
    bitsolve_solver_free(solver);
    return score;
}

/* Writes the board that is read, or why the text is refused. */
static void read_on(const char *name, const char *representation, const char *text,
                    char result[BOARD_TEXT])
{
    bitsolve_game *game;
    bitsolve_position *position;
    board_reading reading = {.in_file = true};
    require(game_open(name, representation, cpu_choose(), &game, NULL) == BITSOLVE_OK);
    if (position_read(game, text, &reading, &position) != BITSOLVE_OK) {
        require(reading.error[0] != '\0');
        memcpy(result, reading.error, sizeof reading.error);
    } else {
        bitsolve_position_board(position, result, BOARD_TEXT);
        int empties = 0;
        for (const char *cell = result; *cell != '\0'; cell++) {
            empties += *cell == '.';
        }
        require(representation != NULL || empties > MOST_SOLVED ||
                score_by(position, BITSOLVE_ENGINE_FAST) ==
                    score_by(position, BITSOLVE_ENGINE_REFERENCE));
        bitsolve_position_free(position);
    }
    bitsolve_game_close(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"othello", "othello:4x4", "othello:6x4", "othello:6x8"};
    if (size > 0) {
        const char *name = names[data[0] % (sizeof names / sizeof *names)];
        char *text = strndup((const char *)data + 1, size - 1);
        char plain[BOARD_TEXT];
        char fast[BOARD_TEXT];
        read_on(name, "array", text, plain);
        read_on(name, NULL, text, fast);
        require(strcmp(plain, fast) == 0);
        free(text);
    }
    return 0;
}
