#define LINES_WORD_BITS 128
#define MNK_OPS CPU_NAME(mnk_bitboard128_ops)
#include "board/mnk/bitboard_ops.h"
