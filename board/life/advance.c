/* Advancing a world: a torus as a whole, the plane tile by tile, as tiles.h describes. */
#include <string.h>

#include "board/life/tiles.h"
#include "board/life/world.h"

/* A tile and its neighbours are numbered in reading order. */
enum { AROUND = 9 };

/* The watcher is asked again after about this much work, so that a vast world stops promptly. */
enum { WATCHED_TILES = 64, WATCHED_CELLS = 1 << 28 };

static const uint64_t dead_row[TILE_WORDS + 1];

/* How many generations the next leap takes. */
static int next_leap(uint64_t left)
{
    return left < LEAP ? (int)left : LEAP;
}

static bool may_go_on(const life_watcher *watcher, uint64_t done)
{
    return watcher == NULL || watcher->may_go_on(watcher->context, done);
}

static uint64_t advance_torus(life_world *world, uint64_t generations, const life_watcher *watcher)
{
    life_torus torus = world->space.torus;
    size_t across = (life_row_words(torus) + TILE_WORDS - 1) / TILE_WORDS;
    for (int y = 0; y < torus.height; y++) {
        life_tile **band = &world->tiles[y / TILE_SIDE * across];
        for (size_t i = 0; i < across; i++) {
            memcpy(&world->bits[i * TILE_WORDS], band[i]->cells.rows[y % TILE_SIDE], TILE_SIDE / 8);
        }
        world->representation->load_row(world->window, torus, y, world->bits);
    }
    uint64_t done = 0, most = 1 + WATCHED_CELLS / ((uint64_t)torus.width * torus.height);
    while (done < generations && may_go_on(watcher, done)) {
        int leap = next_leap(generations - done < most ? generations - done : most);
        world->representation->run(world->window, torus, world->space.rule, leap);
        done += (uint64_t)leap;
    }
    for (int y = 0; y < torus.height; y++) {
        life_tile **band = &world->tiles[y / TILE_SIDE * across];
        world->representation->store_row(world->window, torus, y, world->bits);
        for (size_t i = 0; i < across; i++) {
            memcpy(band[i]->cells.rows[y % TILE_SIDE], &world->bits[i * TILE_WORDS], TILE_SIDE / 8);
        }
    }
    return done;
}

static unsigned find_reach(const tile_cells *cells)
{
    unsigned reach = 0;
    for (int y = 0; y < TILE_SIDE; y++) {
        const uint64_t *row = cells->rows[y];
        unsigned across = (unsigned)(row[0] << (64 - LEAP) != 0) |
                          (unsigned)((row[0] | row[1] | row[2]) != 0) << 1 |
                          (unsigned)(row[TILE_WORDS - 1] >> (64 - LEAP) != 0) << 2;
        reach |= (y < LEAP ? across : 0) | across << 3 | (y >= TILE_SIDE - LEAP ? across << 6 : 0);
    }
    return reach;
}

/* Adds the tiles that live cells could reach in a leap, and drops those that they have left. */
static bool lay_tiles(life_world *world)
{
    for (size_t i = 0; i < world->count; i++) {
        life_tile *tile = world->tiles[i];
        tile->reach = tile->changed ? find_reach(&tile->cells) : tile->reach;
        tile->wanted = false;
    }
    for (size_t i = 0; i < world->count; i++) {
        const life_tile *tile = world->tiles[i];
        for (int way = 0; way < AROUND; way++) {
            if ((tile->reach >> way & 1) != 0) {
                life_tile *near =
                    tile_obtain(world, tile->column + way % 3 - 1, tile->row + way / 3 - 1);
                if (near == NULL) {
                    return false;
                }
                near->wanted = true;
            }
        }
        while (world->tiles[i] != tile) {
            i++;
        }
    }
    tile_drop_idle(world);
    return true;
}

/* The 64 cells from the middle of one word to the middle of the next. */
static uint64_t straddle(const uint64_t *words)
{
    _Static_assert(LEAP == 32, "the margin is half a word");
    return words[0] >> LEAP | words[1] << LEAP;
}

typedef struct {
    uint64_t rows[WINDOW_SIDE][TILE_WORDS + 1];
    int first, last; /* of the rows that have live cells; `last` is -1 if none has */
} window_cells;

static void gather(window_cells *window, life_tile *const around[AROUND])
{
    window->first = window->last = -1;
    for (int y = 0; y < WINDOW_SIDE; y++) {
        /* The row, counted from the top of the northern tiles. */
        int from = y + TILE_SIDE - LEAP;
        const uint64_t *rows[3];
        for (int i = 0; i < 3; i++) {
            const life_tile *tile = around[from / TILE_SIDE * 3 + i];
            rows[i] = tile != NULL ? tile->cells.rows[from % TILE_SIDE] : dead_row;
        }
        const uint64_t line[] = {rows[0][2], rows[1][0], rows[1][1], rows[1][2], rows[2][0]};
        uint64_t live = 0;
        for (int word = 0; word <= TILE_WORDS; word++) {
            live |= window->rows[y][word] = straddle(&line[word]);
        }
        if (live != 0) {
            window->first = window->last < 0 ? y : window->first;
            window->last = y;
        }
    }
}

/* Where the live rows are few, a lower torus serves: one that they cannot grow to fill. */
static void run_window(life_world *world, const window_cells *window, int generations,
                       tile_cells *next)
{
    int top = window->first - generations;
    life_torus torus = {WINDOW_SIDE, window->last + generations + 1 - top};
    if (torus.height > WINDOW_SIDE) {
        top = 0;
        torus.height = WINDOW_SIDE;
    }
    for (int y = top; y < top + torus.height; y++) {
        const uint64_t *row = y >= 0 && y < WINDOW_SIDE ? window->rows[y] : dead_row;
        world->representation->load_row(world->window, torus, y - top, row);
    }
    world->representation->run(world->window, torus, world->space.rule, generations);
    for (int y = 0; y < TILE_SIDE; y++) {
        int from = y + LEAP - top;
        const uint64_t *row = dead_row;
        if (from >= 0 && from < torus.height) {
            world->representation->store_row(world->window, torus, from, world->bits);
            row = world->bits;
        }
        for (int word = 0; word < TILE_WORDS; word++) {
            next->rows[y][word] = straddle(&row[word]);
        }
    }
}

/*
 * Sets the tile's next cells, unless they must be the same: if the last leap changed nothing in the
 * window, then neither will an equal leap. That spares still lifes and blinkers.
 */
static void leap_tile(life_world *world, life_tile *tile, int generations)
{
    life_tile *around[AROUND];
    bool stirred = generations != world->last_leap;
    for (int way = 0; way < AROUND; way++) {
        around[way] = tile_find(world, tile->column + way % 3 - 1, tile->row + way / 3 - 1);
        stirred |= around[way] != NULL && around[way]->changed;
    }
    tile->computed = false;
    if (stirred) {
        window_cells window;
        gather(&window, around);
        tile->computed = window.last >= 0;
        if (tile->computed) {
            run_window(world, &window, generations, &tile->next);
        }
    }
}

/* False if the watcher stops it. No cell has changed by then. */
static bool leap_tiles(life_world *world, int generations, const life_watcher *watcher,
                       uint64_t done)
{
    for (size_t i = 0; i < world->count; i++) {
        if ((i + 1) % WATCHED_TILES == 0 && !may_go_on(watcher, done)) {
            return false;
        }
        leap_tile(world, world->tiles[i], generations);
    }
    return true;
}

/* Gives each tile its next cells, and returns whether any changed. */
static bool finish_leap(life_world *world, int generations)
{
    bool changed = false;
    for (size_t i = 0; i < world->count; i++) {
        life_tile *tile = world->tiles[i];
        tile->changed = tile->computed && memcmp(&tile->cells, &tile->next, sizeof tile->next) != 0;
        if (tile->changed) {
            tile->cells = tile->next;
            changed = true;
        }
    }
    world->last_leap = generations;
    return changed;
}

uint64_t life_advance(life_world *world, uint64_t generations, const life_watcher *watcher)
{
    if (!world_is_plane(world)) {
        return advance_torus(world, generations, watcher);
    }
    uint64_t done = 0;
    while (done < generations && may_go_on(watcher, done) && lay_tiles(world)) {
        int leap = next_leap(generations - done);
        if (!leap_tiles(world, leap, watcher, done)) {
            break;
        }
        /* A leap that changes nothing stands for as many such leaps as there is room for. */
        done += finish_leap(world, leap) ? (uint64_t)leap : (generations - done) / leap * leap;
    }
    return done;
}
