#define LINES_WORD_BITS 128
#define MNK_INSTANCE CPU_NAME(mnk_search128)
#define MNK_PLAIN CPU_NAME(mnk_plain128)
#include "solver/mnk/search.h"
