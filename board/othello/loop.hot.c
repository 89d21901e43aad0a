/* The Othello bitboard with the moves and flips of loop.h. */
#include "board/othello/loop.h"

#define FORM_MOVES othello_moves_loop
#define FORM_FLIPS othello_flips_loop
#define FORM_OPS CPU_NAME(othello_loop)
#define FORM_NAME "bitboard-loop"
#define FORM_SUMMARY "two 64-bit words, with a loop over the directions"
#include "board/othello/bitboard_ops.h"
