#define LINES_WORD_BITS 64
#define MNK_INSTANCE CPU_NAME(mnk_search64)
#define MNK_PLAIN CPU_NAME(mnk_plain64)
#include "solver/mnk/search.h"
