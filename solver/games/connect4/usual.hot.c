/* The Connect Four search for 7x6, whose masks are then constants. */
#define LINES_WORD_BITS 64
#define CONNECT4_WIDTH 7
#define CONNECT4_HEIGHT 6
#define CONNECT4_K 4
#define GAME_MAX_MOVES 7
#define GAME_LAYOUT TT_PACKED
#define GAME_INSTANCE CPU_NAME(connect4_usual)
#include "solver/games/connect4/hooks.h"
