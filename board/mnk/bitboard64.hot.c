#define LINES_WORD_BITS 64
#define MNK_OPS CPU_NAME(mnk_bitboard64_ops)
#include "board/mnk/bitboard_ops.h"
