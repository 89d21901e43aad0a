/* The chess bitboard that finds sliding attacks by BMI2's bit extraction. */
#include "board/chess/lookup.h"

#ifdef CPU_COMPILING_V3
#include <immintrin.h>

static inline size_t form_index(const chess_slider *slider, size_t square, chess_set occupied)
{
    return _pext_u64(occupied, slider->mask[square]);
}

#define FORM_PREPARE chess_prepare_pext
#define FORM_SPARE_BITS 0
#define FORM_OPS CPU_NAME(chess_pext)
#define FORM_USES_PEXT
#define FORM_NAME "pext"
#define FORM_SUMMARY "bitboards; PEXT indexes each sliding piece's attacks"
#include "board/chess/lookup_moves.h"
#endif
