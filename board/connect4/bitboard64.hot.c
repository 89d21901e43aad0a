/* The Connect Four bitboard on 64-bit words. The layout is drawn in bitboard.h. */
#define LINES_WORD_BITS 64
#define CONNECT4_OPS CPU_NAME(connect4_bitboard64_ops)
#include "board/connect4/bitboard_ops.h"
