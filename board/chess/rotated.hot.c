/* The chess bitboard that looks up each line by a rotated copy of the occupied squares. */
#include "board/pieces/rotated.h"
#include "board/chess/bitboard.h"

enum { LINE_STATES = 1 << (CHESS_SIZE - 2) };

typedef struct {
    chess_tables common;
    rotated_layout layout;
    chess_set attacks[CHESS_SQUARES][LINE_KINDS][LINE_STATES];
} form_tables;

typedef struct {
    chess_position common;
    rotated_occupancy rotated;
} form_position;

static void form_prepare(form_tables *t)
{
    rotated_prepare(&t->layout, CHESS_SIZE);
    for (int square = 0; square < CHESS_SQUARES; square++) {
        for (line_kind line = 0; line < LINE_KINDS; line++) {
            uint128 inner = geometry_inner(CHESS_SIZE, square, line);
            for (unsigned state = 0; state < LINE_STATES; state++) {
                t->attacks[square][line][state] = (chess_set)geometry_slide(
                    CHESS_SIZE, square, line, geometry_subset(inner, state));
            }
        }
    }
}

static inline chess_set along(const form_tables *t, const form_position *p, int square,
                              line_kind line)
{
    unsigned state = rotated_index(&t->layout, &p->rotated, CHESS_SIZE, square, line);
    return t->attacks[square][line][state];
}

static inline chess_set form_diagonal(const form_tables *t, const form_position *p, int square)
{
    return along(t, p, square, LINE_FALLING) | along(t, p, square, LINE_RISING);
}

static inline chess_set form_straight(const form_tables *t, const form_position *p, int square)
{
    return along(t, p, square, LINE_RANK) | along(t, p, square, LINE_FILE);
}

#define FORM_FLIP(t, p, square) rotated_flip(&(t)->layout, &(p)->rotated, square)
#define FORM_OPS CPU_NAME(chess_rotated)
#define FORM_NAME "rotated"
#define FORM_SUMMARY "bitboards; four rotated copies, updated on each move, index the lines"
#include "board/chess/bitboard_moves.h"
