/* The m,n,k search on boards of up to 64 cells. */
#define LINES_WORD_BITS 64
#define MNK_INSTANCE CPU_NAME(mnk_search64)
#define MNK_ONE_TURN CPU_NAME(mnk_one_turn64)
#include "solver/games/mnk/search.h"
