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
 * A generation works through bands of rows, and down each column of words in a band. It writes each
 * band DRIFT rows back, over rows that it has finished reading. The next one goes the other way and
 * brings them home. So one copy of the cells is enough, and a large torus stays in the cache.
 *
 * The including file defines `life_word`, one or more 64-bit lanes that take C's bit operators. It
 * gets the functions of its life_board.
 */
#include <limits.h>
#include <string.h>

#include "board/bits/bits.h"
#include "board/life/life.h"

enum { LANES = sizeof(life_word) * CHAR_BIT / 64, PADDING = 4 }; /* in 64-bit words */
enum { BAND = 32, DRIFT = BAND + 1 };                            /* in rows */

/* For each cell, a number from 0 to 3. */
typedef struct {
    life_word ones, twos;
} digits;

/* In 64-bit words. The padding of one row holds word -1 of the next. */
static inline size_t row_stride(life_torus torus)
{
    return (life_row_words(torus) + LANES - 1) / LANES * LANES + PADDING;
}

/* There is a spare row beyond each end, for a copy of the row at the other end. */
static inline size_t row_offset(life_torus torus, int y)
{
    return PADDING + (size_t)(1 + DRIFT + y) * row_stride(torus);
}

static size_t size(life_torus torus)
{
    return row_offset(torus, torus.height + 1) * sizeof(uint64_t);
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

static bool get(const void *cells, life_torus torus, int x, int y)
{
    return ((const uint64_t *)cells)[row_offset(torus, y) + (size_t)x / 64] >> (size_t)x % 64 & 1;
}

static void set(void *cells, life_torus torus, int x, int y, bool alive)
{
    uint64_t *row = (uint64_t *)cells + row_offset(torus, y);
    size_t word = (size_t)x / 64, bit = (size_t)x % 64;
    row[word] = (row[word] & ~((uint64_t)1 << bit)) | (uint64_t)alive << bit;
    if (x == 0 || x == torus.width - 1) {
        wrap(row, torus.width);
    }
}

static uint64_t population(const void *cells, life_torus torus)
{
    size_t last = life_row_words(torus) - 1;
    uint64_t total = 0;
    for (int y = 0; y < torus.height; y++) {
        const uint64_t *row = (const uint64_t *)cells + row_offset(torus, y);
        for (size_t word = 0; word < last; word++) {
            total += bits_count64(row[word]);
        }
        total += bits_count64(row[last] << (64 * (last + 1) - torus.width));
    }
    return total;
}

static inline life_word word_at(const uint64_t *at)
{
    life_word word;
    memcpy(&word, at, sizeof word);
    return word;
}

/* Adds one bit to a sum of two. */
static inline digits add_bit(digits pair, life_word bit)
{
    return (digits){pair.ones ^ bit, pair.twos | (pair.ones & bit)};
}

static inline digits add_pair(life_word a, life_word b)
{
    return (digits){a ^ b, a & b};
}

/* For each cell, the sum of the cells to its west and east. */
static inline digits sum_sides(const uint64_t *at)
{
    life_word middle = word_at(at);
    return add_pair(middle << 1 | word_at(at - 1) >> 63, middle >> 1 | word_at(at + 1) << 63);
}

/* A cell's live neighbours number ones + 2 * (left + right), where those two are sums of pairs. */
typedef struct {
    life_word ones;
    digits left, right;
} neighbours;

static inline neighbours count_neighbours(digits above, digits sides, digits below)
{
    digits low = add_bit(add_pair(above.ones, below.ones), sides.ones);
    return (neighbours){low.ones, add_pair(above.twos, below.twos), add_pair(sides.twos, low.twos)};
}

/* With left + right at 1 there are two or three neighbours. Two will do only for a live cell. */
static inline life_word follow_conway(life_word cell, neighbours n)
{
    return (n.left.ones ^ n.right.ones) & ~(n.left.twos | n.right.twos) & (n.ones | cell);
}

/* For each count of neighbours, all ones or all zeros: the fate of a dead cell and a live one. */
typedef struct {
    life_word dead[LIFE_NEIGHBOURS + 1], live[LIFE_NEIGHBOURS + 1];
} rule_masks;

static inline life_word choose(life_word condition, life_word if_clear, life_word if_set)
{
    return if_clear ^ ((if_clear ^ if_set) & condition);
}

static inline life_word fate(const rule_masks *rule, life_word cell, int count)
{
    return choose(cell, rule->dead[count], rule->live[count]);
}

/* Any rule: the digits of the count pick one of the nine fates, each digit halving the field. */
static inline life_word follow_rule(const rule_masks *rule, life_word cell, neighbours n)
{
    digits twos = add_pair(n.left.ones, n.right.ones);
    life_word fours = twos.twos | (n.left.twos ^ n.right.twos);
    life_word fates[LIFE_NEIGHBOURS / 2];
#pragma GCC unroll 4
    for (int count = 0; count < LIFE_NEIGHBOURS; count += 2) {
        fates[count / 2] = choose(n.ones, fate(rule, cell, count), fate(rule, cell, count + 1));
    }
    life_word below_eight =
        choose(fours, choose(twos.ones, fates[0], fates[1]), choose(twos.ones, fates[2], fates[3]));
    return choose(n.left.twos & n.right.twos, below_eight, fate(rule, cell, LIFE_NEIGHBOURS));
}

/* Steps one word of `rows` rows. The sums of a row serve three rows, and stay in registers. */
__attribute__((always_inline)) static inline void step_column(uint64_t *at, ptrdiff_t down,
                                                              int rows, const rule_masks *rule)
{
    uint64_t *to = at - DRIFT * down;
    digits above = add_bit(sum_sides(at - down), word_at(at - down));
    digits sides = sum_sides(at);
    life_word cell = word_at(at);
    digits level = add_bit(sides, cell);
#pragma GCC unroll 4
    for (int y = 0; y < rows; y++, to += down) {
        at += down;
        digits sides_below = sum_sides(at);
        life_word cell_below = word_at(at);
        digits below = add_bit(sides_below, cell_below);
        neighbours n = count_neighbours(above, sides, below);
        life_word next = rule == NULL ? follow_conway(cell, n) : follow_rule(rule, cell, n);
        memcpy(to, &next, sizeof next);
        above = level;
        level = below;
        sides = sides_below;
        cell = cell_below;
    }
}

/*
 * One generation, from the row `first` on in steps of `down` words. It lands DRIFT rows back.
 * `rule` is NULL for Conway's, and inlining makes a loop for each case.
 */
__attribute__((always_inline)) static inline void step(uint64_t *first, ptrdiff_t down,
                                                       life_torus torus, const rule_masks *rule)
{
    size_t words = life_row_words(torus);
    uint64_t *last = first + (torus.height - 1) * down;
    memcpy(first - down - 1, last - 1, (words + 2) * sizeof *first);
    memcpy(last + down - 1, first - 1, (words + 2) * sizeof *first);
    for (int y = 0; y < torus.height; y += BAND) {
        int rows = torus.height - y < BAND ? torus.height - y : BAND;
        for (size_t word = 0; word < words; word += LANES) {
            step_column(first + y * down + word, down, rows, rule);
        }
        for (int i = 0; i < rows; i++) {
            wrap(first + (y + i - DRIFT) * down, torus.width);
        }
    }
}

static void run(void *cells, life_torus torus, life_rule rule, int generations)
{
    const life_word none = {0};
    rule_masks masks;
    for (int count = 0; count <= LIFE_NEIGHBOURS; count++) {
        masks.dead[count] = (rule.born >> count & 1) != 0 ? ~none : none;
        masks.live[count] = (rule.survives >> count & 1) != 0 ? ~none : none;
    }
    ptrdiff_t stride = (ptrdiff_t)row_stride(torus);
    uint64_t *home = (uint64_t *)cells + row_offset(torus, 0);
    uint64_t *away = home - DRIFT * stride;
    for (int i = 0; i < generations; i++) {
        uint64_t *first = i % 2 == 0 ? home : away + (torus.height - 1) * stride;
        ptrdiff_t down = i % 2 == 0 ? stride : -stride;
        if (life_is_conway(rule)) {
            step(first, down, torus, NULL);
        } else {
            step(first, down, torus, &masks);
        }
    }
    if (generations % 2 != 0) {
        memmove(home - 1, away - 1, torus.height * stride * sizeof *home);
    }
}
