/* Life's adder on plain 64-bit words. The layout is drawn in adder.h. */
#include <stdint.h>

typedef uint64_t life_word;

#include "board/life/adder.h"

const life_board life_bitboard = {
    "bitboard", "a bit for each cell; adder logic on 64-bit words",
    size,       load_row,
    store_row,  run,
    get,        set,
    population,
};
