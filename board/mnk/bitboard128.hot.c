/* The m,n,k bitboard on 128-bit words. The layout is drawn in bitboard.h. */
#define LINES_WORD_BITS 128
#define MNK_OPS CPU_NAME(mnk_bitboard128_ops)
#include "board/mnk/bitboard_ops.h"
