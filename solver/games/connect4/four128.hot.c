/* The Connect Four search for K = 4, on boards of up to 128 bits. */
#define LINES_WORD_BITS 128
#define CONNECT4_K 4
#define GAME_MAX_MOVES (LINES_WORD_BITS / (CONNECT4_K + 1))
#define GAME_LAYOUT 2
#define GAME_INSTANCE CPU_NAME(connect4_four128)
#include "solver/games/connect4/hooks.h"
