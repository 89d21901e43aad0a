/* The chess bitboard that walks its rays. */
#include "board/chess/rays.h"

typedef struct {
    chess_tables common;
} form_tables;

typedef struct {
    chess_position common;
} form_position;

static void form_prepare(form_tables *t)
{
    (void)t;
}

static inline chess_set form_diagonal(const form_tables *t, const form_position *p, int square)
{
    (void)t;
    return chess_walk_diagonal(square, p->common.mine | p->common.theirs);
}

static inline chess_set form_straight(const form_tables *t, const form_position *p, int square)
{
    (void)t;
    return chess_walk_straight(square, p->common.mine | p->common.theirs);
}

#define FORM_OPS CPU_NAME(chess_rays)
#define FORM_NAME "rays"
#define FORM_SUMMARY "bitboards; sliding pieces walk their rays"
#include "board/chess/bitboard_moves.h"
