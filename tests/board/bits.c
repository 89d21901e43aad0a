/* Each bit primitive against the others, and against answers worked out by hand. */
#include "board/bits/count.h"
#include "board/bits/flip.h"
#include "tests/support/support.h"

enum { WORDS = 2000 };

/* The edges first, then words from dense to sparse. */
static uint64_t word_at(int index)
{
    if (index < 130) {
        uint64_t word = index < 128 ? (uint64_t)1 << index / 2 : 0;
        return index % 2 ? ~word : word;
    }
    random_state random = {index};
    uint64_t word = random_next(&random);
    for (int i = 0; i < index % 4; i++) {
        word &= random_next(&random);
    }
    return word;
}

Test(bits, all_counts_agree)
{
    static count_table table;
    count_prepare_table(&table);
    cr_assert_eq(count_by_loop(0x8000000000000301), 4);
    for (int i = 0; i < WORDS; i++) {
        uint64_t word = word_at(i);
        int count = count_by_loop(word);
        cr_assert(count_by_clearing(word) == count && count_by_swar(word) == count &&
                      count_by_table(&table, word) == count && bits_count64(word) == count &&
                      bits_count128((uint128)word << 37) == count,
                  "word %d", i);
    }
}

Test(bits, set_bits_are_found_and_cleared_in_order)
{
    for (int i = 0; i < WORDS; i++) {
        uint64_t word = word_at(i), rest = word;
        bool right = true;
        for (int index = 0, n = 0; index < 64; index++) {
            if (word >> index & 1) {
                right &= bits_lowest64(rest) == index && count_below_lowest(rest) == index &&
                         bits_lowest128((uint128)rest << 50) == index + 50 &&
                         bits_nth64(word, n++) == (uint64_t)1 << index &&
                         bits_without(rest, index) == (rest & (rest - 1));
                rest = bits_without(rest, index);
            }
        }
        cr_assert(right && rest == 0, "word %d", i);
    }
}

Test(bits, flips_move_each_stone_as_the_loop_does)
{
    static const struct {
        uint64_t (*flip)(uint64_t);
        flip_map map;
        int image_of_1; /* row 0, column 1 */
    } flips[] = {
        {flip_rows, {FLIP_LAST_ROW, FLIP_COLUMN}, 57},
        {flip_columns, {FLIP_ROW, FLIP_LAST_COLUMN}, 6},
        {flip_diagonal, {FLIP_COLUMN, FLIP_ROW}, 8},
        {flip_quarter_turn, {FLIP_COLUMN, FLIP_LAST_ROW}, 15},
        {flip_half_turn, {FLIP_LAST_ROW, FLIP_LAST_COLUMN}, 62},
    };
    for (size_t f = 0; f < sizeof flips / sizeof *flips; f++) {
        cr_assert_eq(flips[f].flip(2), (uint64_t)1 << flips[f].image_of_1, "flip %zu", f);
        for (int i = 0; i < WORDS; i++) {
            cr_assert_eq(flips[f].flip(word_at(i)), flip_by_loop(word_at(i), flips[f].map),
                         "flip %zu of word %d", f, i);
        }
    }
}
