/* Making a world, and reading and setting its cells. */
#include "board/life/world.h"

#include <stdlib.h>
#include <string.h>

#include "board/bits/bits.h"
#include "board/life/tiles.h"

static bool spend(life_world *world, size_t bytes)
{
    bool affordable = bytes <= world->memory_left;
    world->memory_left -= affordable ? bytes : 0;
    return affordable;
}

/* A torus has all its tiles from the start, so it never runs out of memory later. */
static bool cover_torus(life_world *world)
{
    int64_t columns = (world->space.torus.width + TILE_SIDE - 1) / TILE_SIDE;
    int64_t rows = (world->space.torus.height + TILE_SIDE - 1) / TILE_SIDE;
    bool covered = (size_t)(columns * rows) <= world->memory_left / TILE_COST;
    for (int64_t i = 0; covered && i < columns * rows; i++) {
        covered = tile_obtain(world, i % columns, i / columns) != NULL;
    }
    return covered;
}

life_world *life_new(const life_board *representation, life_space space, size_t memory)
{
    life_world *world = malloc(sizeof *world);
    if (world == NULL) {
        return NULL;
    }
    *world = (life_world){.representation = representation, .space = space, .memory_left = memory};
    life_torus window = world_window(world);
    size_t window_size = (representation->size(window) / BOARD_ALIGNMENT + 1) * BOARD_ALIGNMENT;
    size_t bits_size = (life_row_words(window) + TILE_WORDS) * sizeof(uint64_t);
    if (spend(world, window_size + bits_size) && cover_torus(world)) {
        world->window = aligned_alloc(BOARD_ALIGNMENT, window_size);
        world->bits = calloc(1, bits_size);
    }
    if (world->window == NULL || world->bits == NULL) {
        life_free(world);
        return NULL;
    }
    memset(world->window, 0, window_size);
    return world;
}

void life_free(life_world *world)
{
    if (world != NULL) {
        for (size_t i = 0; i < world->count; i++) {
            free(world->tiles[i]);
        }
        free(world->tiles);
        free(world->window);
        free(world->bits);
        free(world);
    }
}

life_space life_space_of(const life_world *world)
{
    return world->space;
}

/* The remainder that is never negative. */
static int64_t modulo(int64_t number, int64_t divisor)
{
    return (number % divisor + divisor) % divisor;
}

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

bool life_add_run(life_world *world, int64_t x, int64_t y, int64_t length)
{
    life_torus torus = world->space.torus;
    if (!world_is_plane(world)) {
        x = modulo(x + torus.width / 2, torus.width);
        y = modulo(y + torus.height / 2, torus.height);
    }
    int64_t row = modulo(y, TILE_SIDE);
    while (length > 0) {
        int64_t column = modulo(x, TILE_SIDE);
        life_tile *tile = tile_obtain(world, (x - column) / TILE_SIDE, (y - row) / TILE_SIDE);
        if (tile == NULL) {
            return false;
        }
        int64_t piece = least(length, 64 - column % 64);
        piece = world_is_plane(world) ? piece : least(piece, torus.width - x);
        tile->cells.rows[row][column / 64] |= (uint64_t)bits_below((int)piece) << column % 64;
        tile->changed = true;
        length -= piece;
        x = world_is_plane(world) ? x + piece : (x + piece) % torus.width;
    }
    return true;
}

uint64_t life_population(const life_world *world)
{
    uint64_t population = 0;
    for (size_t i = 0; i < world->count; i++) {
        for (int y = 0; y < TILE_SIDE; y++) {
            for (int word = 0; word < TILE_WORDS; word++) {
                population += bits_count64(world->tiles[i]->cells.rows[y][word]);
            }
        }
    }
    return population;
}

/* Visits one row of cells across tiles that lie side by side. A run may span words and tiles. */
static bool visit_row(const life_world *world, size_t first, size_t end, int row,
                      life_visitor *visit, void *context)
{
    int64_t y = world->tiles[first]->row * TILE_SIDE + row - world->space.torus.height / 2;
    int64_t start = 0, length = 0;
    for (size_t i = first * TILE_WORDS; i < end * TILE_WORDS; i++) {
        const life_tile *tile = world->tiles[i / TILE_WORDS];
        int word = (int)(i % TILE_WORDS);
        int64_t left = tile->column * TILE_SIDE + 64 * word - world->space.torus.width / 2;
        for (uint64_t bits = tile->cells.rows[row][word]; bits != 0; bits &= bits - 1) {
            int64_t x = left + bits_lowest64(bits);
            if (x != start + length) {
                if (length > 0 && !visit(context, start, y, length)) {
                    return false;
                }
                start = x;
                length = 0;
            }
            length++;
        }
    }
    return length == 0 || visit(context, start, y, length);
}

bool life_visit(const life_world *world, life_visitor *visit, void *context)
{
    for (size_t first = 0, end; first < world->count; first = end) {
        end = tile_place(world, INT64_MAX, world->tiles[first]->row);
        for (int row = 0; row < TILE_SIDE; row++) {
            if (!visit_row(world, first, end, row, visit, context)) {
                return false;
            }
        }
    }
    return true;
}

static bool widen(void *context, int64_t x, int64_t y, int64_t length)
{
    life_box *box = context;
    if (box->width == 0) {
        *box = (life_box){x, y, length, 1};
    }
    int64_t right = box->x + box->width > x + length ? box->x + box->width : x + length;
    box->x = least(box->x, x);
    box->width = right - box->x;
    box->height = y + 1 - box->y;
    return true;
}

life_box life_bounds(const life_world *world)
{
    life_box box = {0};
    life_visit(world, widen, &box);
    return box;
}
