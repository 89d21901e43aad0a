/*
 * The Othello mailbox: the array as engines tune it. Beside the plain twin's padded cells it keeps
 * a list of the empty squares, the disc counts, and each row, column and diagonal as a number in
 * base 3. A table tells from that number where a disc would flip others, so finding the moves
 * walks along no line, and playing one walks only the lines that flip.
 *
 *     . X O O . . . .      0 + 1*3 + 2*9 + 2*27 = 75;  at 75, X flips downwards from place 4
 */
#ifndef BOARD_OTHELLO_MAILBOX_H
#define BOARD_OTHELLO_MAILBOX_H

#include <stdalign.h>

#include "board/othello/array.h"

enum { OTHELLO_PADDED = OTHELLO_STRIDE + 2, OTHELLO_LINE_CODES = 3 * 3 * 3 * 3 * 3 * 3 * 3 * 3 };
enum { OTHELLO_ALL_LINES = 6 * OTHELLO_STRIDE - 2, OTHELLO_LIST_HEAD = OTHELLO_SQUARES };

typedef struct {
    alignas(BOARD_ALIGNMENT) othello_array array;
    uint8_t counts[OTHELLO_O + 1]; /* of each othello_disc but the empty one */
    uint16_t codes[OTHELLO_ALL_LINES];
    uint8_t next[OTHELLO_SQUARES + 1], previous[OTHELLO_SQUARES + 1]; /* a ring, in board order */
} othello_mailbox;

/* A square's row, two diagonals and column. Its place is its row in the last, else its column. */
typedef struct {
    alignas(16) uint8_t lines[4];
    uint16_t along, down;           /* 3 to the power of those two places */
    uint16_t along_bits, down_bits; /* and their bits in a line's `flips` */
    uint8_t cell;
} othello_crossing;

typedef struct {
    othello_crossing crossings[OTHELLO_SQUARES];
    /* For a mover and a code: bit n if place n flips upwards, and bit 8 + n if downwards. */
    uint16_t flips[2][OTHELLO_LINE_CODES];
} othello_mailbox_tables;

CPU_DECLARE(board_ops, othello_mailbox_ops);

static inline uint8_t *othello_mailbox_cells(othello_mailbox *p)
{
    return (uint8_t *)p->array.cells;
}

/* Adds to a square's digit in each of its lines. */
static inline void othello_mailbox_recode(othello_mailbox *p, const othello_crossing *at,
                                          int change)
{
    for (int i = 0; i < 4; i++) {
        p->codes[at->lines[i]] += (uint16_t)(change * (i < 3 ? at->along : at->down));
    }
}

/* Puts a disc on an empty square, and flips nothing. */
static inline void othello_mailbox_put(const othello_mailbox_tables *t, othello_mailbox *p,
                                       int square, int disc)
{
    othello_mailbox_cells(p)[t->crossings[square].cell] = (uint8_t)disc;
    othello_mailbox_recode(p, &t->crossings[square], disc);
    p->counts[disc]++;
    p->next[p->previous[square]] = p->next[square];
    p->previous[p->next[square]] = p->previous[square];
}

#endif
