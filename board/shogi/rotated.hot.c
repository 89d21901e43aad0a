/* The shogi bitboard that looks up each line by a rotated copy of the occupied squares. */
#include "board/pieces/rotated.h"
#include "board/shogi/lines.h"

typedef struct {
    shogi_tables common;
    rotated_layout layout;
    shogi_lines lines;
} form_tables;

typedef struct {
    shogi_position common;
    rotated_occupancy rotated;
} form_position;

static void form_prepare(form_tables *t)
{
    rotated_prepare(&t->layout, SHOGI_SIZE);
    shogi_prepare_lines(&t->lines);
}

static inline shogi_set form_line(const form_tables *t, const form_position *p, int square,
                                  line_kind line)
{
    unsigned state = rotated_index(&t->layout, &p->rotated, SHOGI_SIZE, square, line);
    return t->lines.attacks[square][line][state];
}

#define FORM_FLIP(t, p, square) rotated_flip(&(t)->layout, &(p)->rotated, square)
#define FORM_OPS CPU_NAME(shogi_rotated)
#define FORM_NAME "rotated"
#define FORM_SUMMARY                                                                               \
    "bitboards of two words; four rotated copies, updated on each move, index the lines"
#include "board/shogi/bitboard_moves.h"
