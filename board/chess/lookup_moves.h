/*
 * A chess bitboard with the tables of lookup.h. Before including this, define form_index, which
 * gives a slider's entry; FORM_PREPARE and FORM_SPARE_BITS to suit it; and the board's names.
 */
#include "board/chess/lookup.h"

typedef struct {
    chess_tables common;
    chess_sliders sliders;
    chess_set attacks[(CHESS_DIAGONAL_SUBSETS + CHESS_STRAIGHT_SUBSETS) << FORM_SPARE_BITS];
} form_tables;

typedef struct {
    chess_position common;
} form_position;

static void form_prepare(form_tables *t)
{
    FORM_PREPARE(&t->sliders, t->attacks);
}

static inline chess_set look_up(const chess_slider *slider, const form_position *p, unsigned square)
{
    return slider->entries[square][form_index(slider, square, p->common.mine | p->common.theirs)];
}

static inline chess_set form_diagonal(const form_tables *t, const form_position *p, int square)
{
    return look_up(&t->sliders.diagonal, p, square);
}

static inline chess_set form_straight(const form_tables *t, const form_position *p, int square)
{
    return look_up(&t->sliders.straight, p, square);
}

#include "board/chess/bitboard_moves.h"
