/*
 * The stacks index as docs/table-format.md words it, for verification. It sees a position only as
 * the grid that the board stores, and must not include index.h.
 */
#include <assert.h>

#include "board/lines/grid.h"
#include "solver/games/lines/tables.h"

enum { MOST_CELLS = 64, MOST_LINES = 4 * MOST_CELLS };

/* A set of cells has bit n for the grid's cell n. */
typedef struct {
    const board *board;
    int cells, stacks, height;
    int line_count;
    uint64_t lines[MOST_LINES];
    int order[MOST_CELLS]; /* the cells, from a colouring's bit 0 up */
    uint64_t choose[MOST_CELLS + 1][MOST_CELLS + 1];
    /* The ways to share n stones between s stacks, at [s][n]. */
    uint64_t patterns[MOST_CELLS + 1][MOST_CELLS + 1];
} stacks_twin;

static uint64_t only(int cell)
{
    return (uint64_t)1 << cell;
}

/* Level 0 is the bottom. With a height of 1, each cell is a stack. */
static int cell_at(const stacks_twin *t, int stack, int level)
{
    return (t->height - 1 - level) * t->stacks + stack;
}

static void find_lines(stacks_twin *t, const board_shape *shape)
{
    static const int steps[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int i = 0; i < 4 * t->cells; i++) {
        int column = i / 4 % shape->width;
        int row = i / 4 / shape->width;
        uint64_t line = 0;
        int length = 0;
        for (; length < shape->k && column < shape->width && row >= 0 && row < shape->height;
             length++) {
            line |= only(row * shape->width + column);
            column += steps[i % 4][0];
            row += steps[i % 4][1];
        }
        if (length == shape->k) {
            t->lines[t->line_count++] = line;
        }
    }
}

static void order_cells(stacks_twin *t)
{
    int through[MOST_CELLS] = {0};
    for (int cell = 0; cell < t->cells; cell++) {
        for (int i = 0; i < t->line_count; i++) {
            through[cell] += (t->lines[i] & only(cell)) != 0;
        }
    }
    for (int lines = 0, placed = 0; placed < t->cells; lines++) {
        for (int i = 0; i < t->cells; i++) {
            int cell = cell_at(t, i % t->stacks, i / t->stacks);
            if (through[cell] == lines) {
                t->order[placed++] = cell;
            }
        }
    }
}

static void prepare(stacks_twin *t, const board *b, int height)
{
    t->board = b;
    t->cells = lines_cells(&b->shape);
    t->height = height;
    t->stacks = t->cells / height;
    assert(t->cells <= MOST_CELLS);
    find_lines(t, &b->shape);
    order_cells(t);
    t->choose[0][0] = t->patterns[0][0] = 1;
    for (int n = 1; n <= t->cells; n++) {
        for (int k = 0; k <= t->cells; k++) {
            t->choose[n][k] = t->choose[n - 1][k] + (k > 0 ? t->choose[n - 1][k - 1] : 0);
            for (int last = 0; n <= t->stacks && last <= height && last <= k; last++) {
                t->patterns[n][k] += t->patterns[n - 1][k - last];
            }
        }
    }
}

static void prepare_cells(void *twin, const board *b)
{
    prepare(twin, b, 1);
}

static void prepare_columns(void *twin, const board *b)
{
    prepare(twin, b, b->shape.height);
}

static uint64_t count_entries(const void *twin, int layer)
{
    const stacks_twin *t = twin;
    return t->patterns[t->stacks][layer] * t->choose[layer][(layer + 1) / 2];
}

static uint64_t rank(const stacks_twin *t, const uint64_t sides[2], int stones)
{
    uint64_t occupied = sides[SIDE_FIRST] | sides[SIDE_SECOND];
    uint64_t pattern = 0;
    for (int stack = t->stacks - 1, left = stones; stack >= 0; stack--) {
        /* Each stone passes over the patterns in which this stack ends below it. */
        for (int level = 0; level < t->height && (occupied & only(cell_at(t, stack, level))) != 0;
             level++) {
            pattern += t->patterns[stack][left--];
        }
    }
    uint64_t colouring = 0;
    for (int i = 0, bit = 0, ones = 0; i < t->cells; i++) {
        uint64_t is_one = sides[SIDE_FIRST] >> t->order[i] & 1;
        ones += (int)is_one;
        colouring += is_one * t->choose[bit][ones];
        bit += (int)(occupied >> t->order[i] & 1);
    }
    return pattern * t->choose[stones][(stones + 1) / 2] + colouring;
}

static bool has_line(const stacks_twin *t, uint64_t stones)
{
    for (int i = 0; i < t->line_count; i++) {
        if ((t->lines[i] & ~stones) == 0) {
            return true;
        }
    }
    return false;
}

/* The cells that would complete a line. */
static uint64_t completing(const stacks_twin *t, uint64_t stones)
{
    uint64_t cells = 0;
    for (int i = 0; i < t->line_count; i++) {
        uint64_t lacking = t->lines[i] & ~stones;
        cells |= (lacking & (lacking - 1)) == 0 ? lacking : 0;
    }
    return cells;
}

static uint64_t playable(const stacks_twin *t, uint64_t occupied)
{
    uint64_t all = UINT64_MAX >> (64 - t->cells);
    uint64_t empty = all & ~occupied;
    return t->height == 1 ? empty : empty & ~(empty >> t->stacks); /* with none empty below */
}

/* The specification's five rules, in its order. */
static index_place apply_rules(const stacks_twin *t, uint64_t sides[2], int stones, int sign)
{
    bool misere = t->board->shape.variant == LINES_MISERE;
    int mover = stones % 2;
    int empty = t->cells - stones;
    if (has_line(t, sides[!mover])) {
        return (index_place){.score = (misere ? sign : -sign) * ((empty + 2) / 2)};
    }
    if (empty == 0) {
        return (index_place){0};
    }
    uint64_t open = playable(t, sides[0] | sides[1]);
    if (!misere && (completing(t, sides[mover]) & open) != 0) {
        return (index_place){.score = sign * ((empty + 1) / 2)};
    }
    uint64_t blocks = misere ? 0 : completing(t, sides[!mover]) & open;
    if (blocks != 0) {
        sides[mover] |= blocks & -blocks;
        return apply_rules(t, sides, stones + 1, -sign);
    }
    return (index_place){sign, 0, stones, rank(t, sides, stones)};
}

static bool locate(const void *twin, const void *position, index_place *place)
{
    const stacks_twin *t = twin;
    lines_grid grid;
    t->board->ops->store(t->board, position, &grid);
    uint64_t sides[2] = {0};
    for (int cell = 0; cell < t->cells; cell++) {
        sides[SIDE_FIRST] |= (uint64_t)(grid_get(&grid, cell) == MARK_FIRST) << cell;
        sides[SIDE_SECOND] |= (uint64_t)(grid_get(&grid, cell) == MARK_SECOND) << cell;
    }
    if (has_line(t, sides[grid_to_move(&grid)])) {
        return false;
    }
    *place = apply_rules(t, sides, grid.stones, 1);
    return true;
}

static void unrank(const void *twin, int layer, uint64_t entry, void *position)
{
    const stacks_twin *t = twin;
    int ones = (layer + 1) / 2;
    uint64_t pattern = entry / t->choose[layer][ones];
    uint64_t colouring = entry % t->choose[layer][ones];
    uint64_t occupied = 0;
    for (int stack = t->stacks - 1, left = layer; stack >= 0; stack--) {
        for (int level = 0; pattern >= t->patterns[stack][left]; level++) {
            pattern -= t->patterns[stack][left--];
            occupied |= only(cell_at(t, stack, level));
        }
    }
    lines_grid grid = {0};
    for (int i = t->cells - 1, bit = layer; i >= 0; i--) {
        if ((occupied & only(t->order[i])) != 0) {
            bool is_one = colouring >= t->choose[--bit][ones];
            colouring -= is_one ? t->choose[bit][ones] : 0;
            ones -= is_one;
            grid_set(&grid, t->order[i], is_one ? SIDE_FIRST : SIDE_SECOND);
        }
    }
    t->board->ops->load(t->board, position, &grid);
}

const index_twin mnk_index_twin = {sizeof(stacks_twin), prepare_cells, count_entries, locate,
                                   unrank};
const index_twin connect4_index_twin = {sizeof(stacks_twin), prepare_columns, count_entries, locate,
                                        unrank};
