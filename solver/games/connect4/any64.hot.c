/* The Connect Four search for any K, on boards of up to 64 bits. */
#define LINES_WORD_BITS 64
#define GAME_MAX_MOVES (LINES_WORD_BITS / 2)
#define GAME_LAYOUT 1
#define GAME_INSTANCE CPU_NAME(connect4_any64)
#include "solver/games/connect4/hooks.h"
