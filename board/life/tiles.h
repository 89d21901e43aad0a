/*
 * Inside a life_world. Between calls its cells lie in square tiles, which exist only where they are
 * needed, so two gliders that fly apart cost no more than two that stay close.
 *
 * On the plane, tiles advance LEAP generations at a time. A tile is copied, with a margin of LEAP
 * cells from its neighbours, into a small torus: the window. What wraps around the window's edge is
 * wrong, but it spreads by one cell a generation at most, and so never gets past the margin.
 *
 *     +----+--------------+----+
 *     | NW |      N       | NE |   32
 *     +----+--------------+----+
 *     | W  |   the tile   | E  |  192     a row of the window is one 256-bit vector
 *     +----+--------------+----+
 *     | SW |      S       | SE |   32
 *     +----+--------------+----+
 */
#ifndef BOARD_LIFE_TILES_H
#define BOARD_LIFE_TILES_H

#include "board/life/life.h"

enum { LEAP = 32, TILE_WORDS = 3, TILE_SIDE = 64 * TILE_WORDS, WINDOW_SIDE = TILE_SIDE + 2 * LEAP };

typedef struct {
    uint64_t rows[TILE_SIDE][TILE_WORDS];
} tile_cells;

typedef struct {
    int64_t column, row; /* in tiles, from the plane's origin or the torus's top left */
    bool changed;        /* by the last leap, or since */
    bool wanted;         /* as the neighbour of live cells */
    bool computed;       /* `next` holds the cells after this leap */
    unsigned reach;      /* a bit for each of the 3x3 tiles whose window holds its live cells */
    tile_cells cells, next;
} life_tile;

/* A tile's share of the list counts twice, since the list doubles when it is full. */
enum { TILE_COST = sizeof(life_tile) + 2 * sizeof(life_tile *) };

typedef struct life_world {
    const life_board *representation;
    life_space space;
    size_t memory_left;
    void *window;      /* the representation's cells: the window, or else the whole torus */
    uint64_t *bits;    /* one row of them */
    int last_leap;     /* in generations */
    life_tile **tiles; /* in reading order */
    size_t count, capacity;
} life_world;

static inline bool world_is_plane(const life_world *world)
{
    return world->space.torus.width == 0;
}

static inline life_torus world_window(const life_world *world)
{
    return world_is_plane(world) ? (life_torus){WINDOW_SIDE, WINDOW_SIDE} : world->space.torus;
}

/* The index at which this tile is, or would be. */
size_t tile_place(const life_world *world, int64_t column, int64_t row);
/* NULL when there is no such tile, and its cells are all dead. */
life_tile *tile_find(const life_world *world, int64_t column, int64_t row);
/* Finds a tile or adds an empty one, which moves later tiles up the list. NULL without memory. */
life_tile *tile_obtain(life_world *world, int64_t column, int64_t row);
/* Releases the tiles that are unchanged and not wanted. */
void tile_drop_idle(life_world *world);

#endif
