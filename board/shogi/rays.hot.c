/* The shogi bitboard that walks its rays: a bit is shifted along each until it meets a piece. */
#include "board/pieces/geometry.h"
#include "board/shogi/bitboard.h"

typedef struct {
    shogi_tables common;
    shogi_set lines[SHOGI_SQUARES][LINE_KINDS]; /* they stop a walk at the edge */
} form_tables;

typedef struct {
    shogi_position common;
} form_position;

static void form_prepare(form_tables *t)
{
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        for (line_kind line = 0; line < LINE_KINDS; line++) {
            t->lines[square][line] = geometry_slide(SHOGI_SIZE, square, line, 0);
        }
    }
}

static inline shogi_set form_line(const form_tables *t, const form_position *p, int square,
                                  line_kind line)
{
    static const int steps[LINE_KINDS] = {1, SHOGI_SIZE, SHOGI_SIZE + 1, SHOGI_SIZE - 1};
    shogi_set open = t->lines[square][line] & ~(p->common.mine | p->common.theirs);
    shogi_set up = t->common.bit[square];
    shogi_set down = up;
    shogi_set reached = 0;
    do {
        up >>= steps[line];
        reached |= up;
    } while ((up & open) != 0);
    do {
        down <<= steps[line];
        reached |= down;
    } while ((down & open) != 0);
    return reached & t->lines[square][line];
}

#define FORM_OPS CPU_NAME(shogi_rays)
#define FORM_NAME "rays"
#define FORM_SUMMARY "bitboards of two words; sliding pieces walk their rays"
#include "board/shogi/bitboard_moves.h"
