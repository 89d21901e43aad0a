/* The shogi bitboard that looks up each line by BMI2's bit extraction, once for each word. */
#include "board/shogi/lines.h"

#ifdef CPU_COMPILING_V3
#include <immintrin.h>

typedef struct {
    shogi_tables common;
    shogi_set inner[SHOGI_SQUARES][LINE_KINDS];
    uint8_t in_first_word[SHOGI_SQUARES][LINE_KINDS]; /* how many of the inner squares */
    shogi_lines lines;
} form_tables;

typedef struct {
    shogi_position common;
} form_position;

static void form_prepare(form_tables *t)
{
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        for (line_kind line = 0; line < LINE_KINDS; line++) {
            t->inner[square][line] = geometry_inner(SHOGI_SIZE, square, line);
            t->in_first_word[square][line] =
                (uint8_t)bits_count64((uint64_t)t->inner[square][line]);
        }
    }
    shogi_prepare_lines(&t->lines);
}

static inline shogi_set form_line(const form_tables *t, const form_position *p, int square,
                                  line_kind line)
{
    shogi_set occupied = p->common.mine | p->common.theirs;
    shogi_set inner = t->inner[square][line];
    uint64_t first = _pext_u64((uint64_t)occupied, (uint64_t)inner);
    uint64_t second = _pext_u64((uint64_t)(occupied >> 64), (uint64_t)(inner >> 64));
    return t->lines.attacks[square][line][first | second << t->in_first_word[square][line]];
}

#define FORM_OPS CPU_NAME(shogi_pext)
#define FORM_USES_PEXT
#define FORM_NAME "pext"
#define FORM_SUMMARY "bitboards of two words; PEXT indexes the lines"
#include "board/shogi/bitboard_moves.h"
#endif
