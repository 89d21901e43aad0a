/* The Connect Four bitboard on 128-bit words. The layout is drawn in bitboard.h. */
#define LINES_WORD_BITS 128
#define CONNECT4_OPS CPU_NAME(connect4_bitboard128_ops)
#include "board/connect4/bitboard_ops.h"
