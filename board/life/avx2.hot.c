/* Life's adder on four words at once. The layout is drawn in adder.h. */
#include "board/life/life.h"

#ifdef CPU_COMPILING_V3

typedef uint64_t life_word __attribute__((vector_size(32)));

#include "board/life/adder.h"

const life_board CPU_NAME(life_avx2) = {
    "bitboard-avx2",
    "a bit for each cell; adder logic on 256-bit vectors",
    size,
    load_row,
    store_row,
    run,
    get,
    set,
    population,
};

#endif
