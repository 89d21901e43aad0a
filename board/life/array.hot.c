/*
 * Life with a byte for each cell, between copies of the last row and the first. Two spare rows
 * follow, for the sums of three cells in a column; a byte at each end lets those wrap. On 3x2:
 *
 *     . d e f .
 *     . A B C .
 *     . D E F .
 *     . a b c .
 *
 * The loops are written so that a compiler can vectorise them, which makes this a fair rival.
 */
#include <string.h>

#include "board/life/life.h"

static size_t row_size(life_torus torus)
{
    return (size_t)torus.width + 2;
}

/* Where the row's first cell lies. */
static size_t row_offset(life_torus torus, int y)
{
    return (size_t)(y + 1) * row_size(torus) + 1;
}

static size_t size(life_torus torus)
{
    return ((size_t)torus.height + 4) * row_size(torus);
}

static void load_row(void *cells, life_torus torus, int y, const uint64_t *bits)
{
    uint8_t *row = (uint8_t *)cells + row_offset(torus, y);
    for (int x = 0; x < torus.width; x++) {
        row[x] = bits[x / 64] >> x % 64 & 1;
    }
}

static void store_row(const void *cells, life_torus torus, int y, uint64_t *bits)
{
    const uint8_t *row = (const uint8_t *)cells + row_offset(torus, y);
    memset(bits, 0, life_row_words(torus) * sizeof *bits);
    for (int x = 0; x < torus.width; x++) {
        bits[x / 64] |= (uint64_t)row[x] << x % 64;
    }
}

static void sum_columns(uint8_t *restrict sums, const uint8_t *restrict row, ptrdiff_t stride,
                        int width)
{
    for (ptrdiff_t x = 0; x < width; x++) {
        sums[x] = (uint8_t)(row[x - stride] + row[x] + row[x + stride]);
    }
}

static void wrap(uint8_t *row, int width)
{
    row[-1] = row[width - 1];
    row[width] = row[0];
}

static void step_row(uint8_t *restrict row, const uint8_t *restrict sums, int width, life_rule rule)
{
    if (life_is_conway(rule)) {
        for (ptrdiff_t x = 0; x < width; x++) {
            uint8_t neighbours = (uint8_t)(sums[x - 1] + sums[x] + sums[x + 1] - row[x]);
            row[x] = (neighbours | row[x]) == 3;
        }
        return;
    }
    for (ptrdiff_t x = 0; x < width; x++) {
        uint8_t neighbours = (uint8_t)(sums[x - 1] + sums[x] + sums[x + 1] - row[x]);
        row[x] = (row[x] != 0 ? rule.survives : rule.born) >> neighbours & 1;
    }
}

static void step(uint8_t *cells, life_torus torus, life_rule rule)
{
    ptrdiff_t stride = (ptrdiff_t)row_size(torus);
    uint8_t *first = cells + row_offset(torus, 0);
    uint8_t *end = cells + row_offset(torus, torus.height);
    memcpy(first - stride, end - stride, torus.width);
    memcpy(end, first, torus.width);

    /* A row is replaced only once the row below has taken its sums from it. */
    uint8_t *sums = end + stride;
    uint8_t *next_sums = sums + stride;
    sum_columns(sums, first, stride, torus.width);
    for (uint8_t *row = first; row < end; row += stride) {
        if (row + stride < end) {
            sum_columns(next_sums, row + stride, stride, torus.width);
        }
        wrap(sums, torus.width);
        step_row(row, sums, torus.width, rule);
        uint8_t *spare = sums;
        sums = next_sums;
        next_sums = spare;
    }
}

static void run(void *cells, life_torus torus, life_rule rule, int generations)
{
    for (int i = 0; i < generations; i++) {
        step(cells, torus, rule);
    }
}

static bool get(const void *cells, life_torus torus, int x, int y)
{
    return ((const uint8_t *)cells)[row_offset(torus, y) + x];
}

static void set(void *cells, life_torus torus, int x, int y, bool alive)
{
    ((uint8_t *)cells)[row_offset(torus, y) + x] = alive;
}

static uint64_t population(const void *cells, life_torus torus)
{
    uint64_t total = 0;
    for (int y = 0; y < torus.height; y++) {
        const uint8_t *row = (const uint8_t *)cells + row_offset(torus, y);
        uint32_t alive = 0;
        for (int x = 0; x < torus.width; x++) {
            alive += row[x];
        }
        total += alive;
    }
    return total;
}

const life_board CPU_NAME(life_array) = {
    "array", "a byte for each cell", size, load_row, store_row, run, get, set, population,
};
