/* The Connect Four search for any K, on boards of up to 128 bits. */
#define LINES_WORD_BITS 128
#define GAME_MAX_MOVES (LINES_WORD_BITS / 2)
#define GAME_LAYOUT 2
#define GAME_INSTANCE CPU_NAME(connect4_any128)
#include "solver/games/connect4/hooks.h"
