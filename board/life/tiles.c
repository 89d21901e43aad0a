#include "board/life/tiles.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

size_t tile_place(const life_world *world, int64_t column, int64_t row)
{
    size_t low = 0;
    for (size_t high = world->count; low < high;) {
        size_t middle = (low + high) / 2;
        const life_tile *tile = world->tiles[middle];
        if (tile->row < row || (tile->row == row && tile->column < column)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

life_tile *tile_find(const life_world *world, int64_t column, int64_t row)
{
    size_t place = tile_place(world, column, row);
    life_tile *tile = place < world->count ? world->tiles[place] : NULL;
    return tile != NULL && tile->column == column && tile->row == row ? tile : NULL;
}

static bool make_room(life_world *world)
{
    if (world->count < world->capacity) {
        return true;
    }
    size_t capacity = world->capacity == 0 ? FIRST_CAPACITY : 2 * world->capacity;
    life_tile **tiles = realloc(world->tiles, capacity * sizeof(life_tile *));
    if (tiles != NULL) {
        world->tiles = tiles;
        world->capacity = capacity;
    }
    return tiles != NULL;
}

life_tile *tile_obtain(life_world *world, int64_t column, int64_t row)
{
    life_tile *tile = tile_find(world, column, row);
    if (tile != NULL || world->memory_left < TILE_COST || !make_room(world)) {
        return tile;
    }
    tile = calloc(1, sizeof *tile);
    if (tile != NULL) {
        size_t place = tile_place(world, column, row);
        memmove(&world->tiles[place + 1], &world->tiles[place],
                (world->count++ - place) * sizeof(life_tile *));
        world->tiles[place] = tile;
        world->memory_left -= TILE_COST;
        tile->column = column;
        tile->row = row;
    }
    return tile;
}

void tile_drop_idle(life_world *world)
{
    size_t kept = 0;
    for (size_t i = 0; i < world->count; i++) {
        life_tile *tile = world->tiles[i];
        if (tile->changed || tile->wanted) {
            world->tiles[kept++] = tile;
        } else {
            free(tile);
            world->memory_left += TILE_COST;
        }
    }
    world->count = kept;
}
