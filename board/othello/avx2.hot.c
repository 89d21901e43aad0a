/* The Othello bitboard with the moves and flips of avx2.h. The baseline path has none. */
#include "board/bits/cpu.h"

#ifdef CPU_COMPILING_V3
#include "board/othello/avx2.h"

#define FORM_MOVES othello_moves_avx2
#define FORM_FLIPS othello_flips_avx2
#define FORM_OPS CPU_NAME(othello_avx2)
#define FORM_NAME "bitboard-avx2"
#define FORM_SUMMARY "two 64-bit words, with four lines at once in AVX2"
#include "board/othello/bitboard_ops.h"
#endif
