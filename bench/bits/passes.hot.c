#include "bench/bits/passes.h"

#include "board/bits/flip.h"

/* Reads the next few cache lines of the crowd, as a search reads its other tables. */
static inline uint64_t crowd_the_cache(const bits_tables *tables, size_t index)
{
    size_t first = index * BITS_LINES_PER_COUNT % BITS_CROWD_LINES;
    uint64_t sum = 0;
    for (size_t line = first; line < first + BITS_LINES_PER_COUNT; line++) {
        sum += bench_keep(tables->crowd[line][0]);
    }
    return sum;
}

/* Defines the pass `name`, whose answer is an expression of `stones`, `one` and `tables`. */
#define BITS_PASS(name, answer)                                                                    \
    static inline uint64_t name##_one(const bench_data *data, size_t index)                        \
    {                                                                                              \
        const bits_input *input = (const bits_input *)data->positions + index;                     \
        __attribute__((unused)) const bits_tables *tables = data->tables;                          \
        __attribute__((unused)) int one = input->one;                                              \
        uint64_t stones = input->stones;                                                           \
        return (answer);                                                                           \
    }                                                                                              \
    BENCH_PASS(name, name##_one)

#define COUNT_PASSES(name, answer)                                                                 \
    BITS_PASS(name##_warm, answer)                                                                 \
    BITS_PASS(name##_crowded, (answer) + crowd_the_cache(tables, index))

COUNT_PASSES(loop, count_by_loop(stones))
COUNT_PASSES(clearing, count_by_clearing(stones))
COUNT_PASSES(swar, count_by_swar(stones))
COUNT_PASSES(table, count_by_table(&tables->counts, stones))
COUNT_PASSES(instruction, bits_count64(stones))

static inline uint64_t visit_every_square(uint64_t stones)
{
    uint64_t sum = 0;
    for (int square = 0; square < 64; square++) {
        if (stones >> square & 1) {
            sum += bench_keep(square);
        }
    }
    return sum;
}

static inline uint64_t visit_each(uint64_t stones, int (*lowest)(uint64_t))
{
    uint64_t sum = 0;
    for (; stones != 0; stones &= stones - 1) {
        sum += bench_keep(lowest(stones));
    }
    return sum;
}

BITS_PASS(visit_by_testing, visit_every_square(stones))
BITS_PASS(visit_by_count, visit_each(stones, count_below_lowest))
BITS_PASS(visit_by_zeros, visit_each(stones, bits_lowest64))

BITS_PASS(clear_by_and, bits_without(stones, one))
BITS_PASS(clear_by_xor, stones ^ (uint64_t)1 << one)
BITS_PASS(clear_by_table, tables->all_but[one] & stones)

BITS_PASS(lowest_by_index, bits_without(stones, (int)count_conceal(bits_lowest64(stones))))
BITS_PASS(lowest_by_isolating, stones ^ count_conceal(-stones & stones))
BITS_PASS(lowest_by_borrow, (stones - 1) & stones)

#define FLIP_PASSES(name, row, column)                                                             \
    BITS_PASS(name##_by_loop, flip_by_loop(stones, (flip_map){row, column}))                       \
    BITS_PASS(name##_by_swaps, flip_##name(stones))

FLIP_PASSES(rows, FLIP_LAST_ROW, FLIP_COLUMN)
FLIP_PASSES(columns, FLIP_ROW, FLIP_LAST_COLUMN)
FLIP_PASSES(diagonal, FLIP_COLUMN, FLIP_ROW)
FLIP_PASSES(quarter_turn, FLIP_COLUMN, FLIP_LAST_ROW)
FLIP_PASSES(half_turn, FLIP_LAST_ROW, FLIP_LAST_COLUMN)

#if defined(__x86_64__) && !defined(__POPCNT__)
#define INSTRUCTION "the compiler's built-in count; this CPU path has no instruction for it"
#else
#define INSTRUCTION "the CPU's instruction"
#endif
#define LOOP "shift out one bit at a time"
#define CLEARING "clear the lowest bit until none is left"
#define SWAR "add side by side within the word"
#define TABLE "four look-ups in a 16-bit table"
#define EACH_STONE "move each stone by its row and column"
#define SWAPS "exchange blocks of bits under masks"

static const bits_way ways[] = {
    {"count", "loop", LOOP, loop_warm},
    {"count", "clearing", CLEARING, clearing_warm},
    {"count", "swar", SWAR, swar_warm},
    {"count", "table16", TABLE, table_warm},
    {"count", "instruction", INSTRUCTION, instruction_warm},
    {"count-contended", "loop", LOOP, loop_crowded},
    {"count-contended", "clearing", CLEARING, clearing_crowded},
    {"count-contended", "swar", SWAR, swar_crowded},
    {"count-contended", "table16", TABLE, table_crowded},
    {"count-contended", "instruction", INSTRUCTION, instruction_crowded},
    {"visit", "every-square", "test all 64 squares", visit_by_testing},
    {"visit", "count-below", "popcount((b & -b) - 1)", visit_by_count},
    {"visit", "trailing-zeros", "count the trailing zeros", visit_by_zeros},
    {"clear", "and-not", "b & ~(1 << i)", clear_by_and},
    {"clear", "xor", "b ^ (1 << i)", clear_by_xor},
    {"clear", "mask-table", "b & all_but[i]", clear_by_table},
    {"clear-lowest", "by-index", "find its index, then clear that bit", lowest_by_index},
    {"clear-lowest", "isolate", "b ^ (b & -b)", lowest_by_isolating},
    {"clear-lowest", "borrow", "b & (b - 1)", lowest_by_borrow},
    {"flip-rows", "each-stone", EACH_STONE, rows_by_loop},
    {"flip-rows", "swaps", SWAPS, rows_by_swaps},
    {"flip-columns", "each-stone", EACH_STONE, columns_by_loop},
    {"flip-columns", "swaps", SWAPS, columns_by_swaps},
    {"flip-diagonal", "each-stone", EACH_STONE, diagonal_by_loop},
    {"flip-diagonal", "swaps", SWAPS, diagonal_by_swaps},
    {"quarter-turn", "each-stone", EACH_STONE, quarter_turn_by_loop},
    {"quarter-turn", "swaps", SWAPS, quarter_turn_by_swaps},
    {"half-turn", "each-stone", EACH_STONE, half_turn_by_loop},
    {"half-turn", "swaps", SWAPS, half_turn_by_swaps},
    {0},
};

const bits_passes CPU_NAME(bench_bits_passes) = {ways};
