/* The Othello bitboard with the moves and flips of scalar.h. */
#include "board/othello/scalar.h"

#define FORM_MOVES othello_moves_scalar
#define FORM_FLIPS othello_flips_scalar
#define FORM_OPS CPU_NAME(othello_scalar)
#define FORM_NAME "bitboard"
#define FORM_SUMMARY "two 64-bit words, without branches"
#include "board/othello/bitboard_ops.h"
