/* The m,n,k bitboard on 64-bit words. The layout is drawn in bitboard.h. */
#define LINES_WORD_BITS 64
#define MNK_OPS CPU_NAME(mnk_bitboard64_ops)
#include "board/mnk/bitboard_ops.h"
