/* The chess bitboard that finds sliding attacks by a multiplication. */
#include "board/chess/lookup.h"

#define form_index chess_magic_index
#define FORM_PREPARE chess_prepare_magic
#define FORM_SPARE_BITS CHESS_MAGIC_SPARE_BITS
#define FORM_OPS CPU_NAME(chess_magic)
#define FORM_NAME "magic"
#define FORM_SUMMARY "bitboards; a multiplication indexes each sliding piece's attacks"
#include "board/chess/lookup_moves.h"
