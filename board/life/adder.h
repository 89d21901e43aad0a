/*
 * Life with a bit for each cell. The neighbours of a whole word of cells are counted at once, by
 * the logic of an adder: each digit of the count is a word of its own.
 *
 * A row is a run of 64-bit words, cell 0 lowest, and then some padding. The bits just outside it
 * repeat the cells at its other end, so the step has no special case at an edge:
 *
 *     word -1            word 0         ...    last word
 *     [ ......... w-1 ]  [ 0 1 ... 63 ] ...    [ ... w-2 w-1 0 ..... ]
 *
 * After the rows come a copy of row 0, and room for the sums of two rows. With those sums kept, a
 * row can be replaced where it lies, which halves the memory that a generation passes through.
 *
 * The including file defines `life_word`, one or more 64-bit lanes that take C's bit operators. It
 * gets size, load_row, store_row and run for its life_board.
 */
#include <limits.h>
#include <string.h>

#include "board/life/life.h"

enum { LANES = sizeof(life_word) * CHAR_BIT / 64, SPARE_ROWS = 5, MOST_IN_BLOCK = 9 };

/* For each cell, a number from 0 to 3. */
typedef struct {
    life_word ones, twos;
} digits;

/* In 64-bit words. The padding of one row holds word -1 of the next. */
static inline size_t row_stride(life_torus torus)
{
    return (life_row_words(torus) + 2 + LANES - 1) / LANES * LANES;
}

static inline size_t row_offset(life_torus torus, int y)
{
    return LANES + (size_t)y * row_stride(torus);
}

static size_t size(life_torus torus)
{
    return row_offset(torus, torus.height + SPARE_ROWS) * sizeof(uint64_t);
}

static inline void wrap(uint64_t *row, size_t width)
{
    uint64_t beyond = (uint64_t)1 << width % 64;
    row[-1] = row[(width - 1) / 64] << (63 - (width - 1) % 64);
    row[width / 64] = (row[width / 64] & (beyond - 1)) | (row[0] & 1) * beyond;
}

static void load_row(void *cells, life_torus torus, int y, const uint64_t *bits)
{
    uint64_t *row = (uint64_t *)cells + row_offset(torus, y);
    memcpy(row, bits, life_row_words(torus) * sizeof *bits);
    wrap(row, torus.width);
}

static void store_row(const void *cells, life_torus torus, int y, uint64_t *bits)
{
    size_t words = life_row_words(torus);
    memcpy(bits, (const uint64_t *)cells + row_offset(torus, y), words * sizeof *bits);
    bits[words - 1] &= UINT64_MAX >> (64 * words - torus.width);
}

static inline life_word word_at(const uint64_t *at)
{
    life_word word;
    memcpy(&word, at, sizeof word);
    return word;
}

/* A full adder. */
static inline digits add(life_word a, life_word b, life_word c)
{
    life_word odd = a ^ b;
    return (digits){odd ^ c, (a & b) | (odd & c)};
}

/* Each cell plus the cells to its west and east. */
static inline digits sum_across(const uint64_t *at)
{
    life_word middle = word_at(at);
    return add(middle << 1 | word_at(at - 1) >> 63, middle, middle >> 1 | word_at(at + 1) << 63);
}

/*
 * The 3x3 block about a cell holds low.ones + 2 * (low.twos + high.ones) + 4 * high.twos live
 * cells. The cell lives on if that is 3, or if it is 4 and the cell is one of them.
 */
static inline life_word follow_conway(life_word cell, digits low, digits high)
{
    life_word twos = low.twos ^ high.ones;
    life_word fours = high.twos ^ (low.twos & high.ones);
    return ~(low.ones ^ twos) & (low.ones ^ fours) & (low.ones | cell);
}

/* For each total of a block, all ones or all zeros: the fate of its dead or its live centre. */
typedef struct {
    life_word dead[MOST_IN_BLOCK + 1], live[MOST_IN_BLOCK + 1];
} rule_masks;

static inline life_word choose(life_word condition, life_word if_clear, life_word if_set)
{
    return if_clear ^ ((if_clear ^ if_set) & condition);
}

/* Any rule: the digits of the total pick one of the ten fates, each digit halving the field. */
static inline life_word follow_rule(const rule_masks *rule, life_word cell, digits low, digits high)
{
    life_word fates[(MOST_IN_BLOCK + 1) / 2];
#pragma GCC unroll 5
    for (int total = 0; total < MOST_IN_BLOCK; total += 2) {
        fates[total / 2] = choose(low.ones, choose(cell, rule->dead[total], rule->live[total]),
                                  choose(cell, rule->dead[total + 1], rule->live[total + 1]));
    }
    life_word twos = low.twos ^ high.ones;
    life_word carry = low.twos & high.ones;
    life_word below_eight = choose(high.twos ^ carry, choose(twos, fates[0], fates[1]),
                                   choose(twos, fates[2], fates[3]));
    return choose(high.twos & carry, below_eight, fates[4]);
}

/* One generation. `rule` is NULL for Conway's, and inlining makes a loop for each case. */
__attribute__((always_inline)) static inline void step(uint64_t *cells, life_torus torus,
                                                       const rule_masks *rule)
{
    size_t stride = row_stride(torus);
    size_t count = (life_row_words(torus) + LANES - 1) / LANES;
    uint64_t *first = cells + row_offset(torus, 0);
    uint64_t *end = cells + row_offset(torus, torus.height);
    digits *above = (digits *)(end + stride);
    digits *level = above + count;

    memcpy(end - 1, first - 1, stride * sizeof *first);
    for (size_t i = 0; i < count; i++) {
        above[i] = sum_across(end - stride + i * LANES);
        level[i] = sum_across(first + i * LANES);
    }
    for (uint64_t *row = first; row < end; row += stride) {
        for (size_t i = 0; i < count; i++) {
            uint64_t *at = row + i * LANES;
            digits below = sum_across(at + stride);
            digits low = add(above[i].ones, level[i].ones, below.ones);
            digits high = add(above[i].twos, level[i].twos, below.twos);
            life_word next = rule == NULL ? follow_conway(word_at(at), low, high)
                                          : follow_rule(rule, word_at(at), low, high);
            memcpy(at, &next, sizeof next);
            above[i] = below;
        }
        wrap(row, torus.width);
        digits *newest = above;
        above = level;
        level = newest;
    }
}

static void run(void *cells, life_torus torus, life_rule rule, int generations)
{
    const life_word none = {0};
    rule_masks masks;
    for (int total = 0; total <= MOST_IN_BLOCK; total++) {
        masks.dead[total] = (rule.born >> total & 1) != 0 ? ~none : none;
        masks.live[total] = (rule.survives << 1 >> total & 1) != 0 ? ~none : none;
    }
    for (int i = 0; i < generations; i++) {
        if (life_is_conway(rule)) {
            step(cells, torus, NULL);
        } else {
            step(cells, torus, &masks);
        }
    }
}
