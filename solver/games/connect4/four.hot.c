/* The Connect Four search for K = 4, on boards whose key fits a packed table entry. */
#define LINES_WORD_BITS 64
#define CONNECT4_K 4
#define GAME_MAX_MOVES (TT_PACKED_KEY_BITS / (CONNECT4_K + 1))
#define GAME_LAYOUT TT_PACKED
#define GAME_INSTANCE CPU_NAME(connect4_four)
#include "solver/games/connect4/hooks.h"
