/* The m,n,k search on boards of more than 64 cells. */
#define LINES_WORD_BITS 128
#define MNK_INSTANCE CPU_NAME(mnk_search128)
#define MNK_ONE_TURN CPU_NAME(mnk_one_turn128)
#include "solver/games/mnk/search.h"
