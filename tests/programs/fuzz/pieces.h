/*
 * The fuzz target of chess and of shogi. The array and a bitboard must read any line alike, and
 * find the same moves; and what they write must read back with no warning.
 */
#ifndef TESTS_PROGRAMS_FUZZ_PIECES_H
#define TESTS_PROGRAMS_FUZZ_PIECES_H

#include <stdlib.h>
#include <string.h>

#include "board/board.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct {
    bool read, warned;
    char text[BOARD_TEXT]; /* the position, or else the error */
    uint64_t leaves;
} outcome;

static outcome read_on(const board *b, const char *text)
{
    void *positions = board_new_positions(b, 3);
    board_reading reading = {.in_file = true};
    outcome result = {.read = positions != NULL && board_read(b, positions, text, &reading)};
    if (result.read) {
        result.warned = reading.warning[0] != '\0';
        b->game->write(b, positions, result.text);
        result.leaves = board_perft(b, positions, 2, board_position_at(b, positions, 1));
    } else {
        memcpy(result.text, reading.error, sizeof reading.error);
    }
    free(positions);
    return result;
}

static void fuzz_pieces(const board_game *game, const uint8_t *data, size_t size)
{
    /* The tables take too long to compute for each input. */
    static board array, bitboard;
    board_shape shape = {0};
    cpu_path cpu = cpu_choose();
    if (array.tables == NULL &&
        !(board_open(&array, game, board_find(game, &shape, cpu, "array"), &shape, cpu) &&
          board_open(&bitboard, game, board_find(game, &shape, cpu, NULL), &shape, cpu))) {
        abort();
    }
    char *text = strndup((const char *)data, size);
    if (text == NULL) {
        return;
    }
    outcome plain = read_on(&array, text);
    outcome fast = read_on(&bitboard, text);
    free(text);
    if (strcmp(plain.text, fast.text) != 0 || plain.leaves != fast.leaves) {
        abort();
    }
    if (fast.read) {
        outcome again = read_on(&bitboard, fast.text);
        if (!again.read || again.warned || again.leaves != fast.leaves) {
            abort();
        }
    }
}

#endif
