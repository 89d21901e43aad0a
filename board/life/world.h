/*
 * A pattern on a torus or on the unbounded plane, within a budget of memory.
 *
 * x grows eastward and y southward. As in Golly, a torus is centred on the origin: its top left
 * cell is (-(width / 2), -(height / 2)).
 */
#ifndef BOARD_LIFE_WORLD_H
#define BOARD_LIFE_WORLD_H

#include "board/life/life.h"

typedef struct life_world life_world;

typedef struct {
    int64_t x, y, width, height;
} life_box;

/* An empty world, or NULL when it needs more than `memory` bytes or than can be had. */
life_world *life_new(const life_board *representation, life_space space, size_t memory);
void life_free(life_world *world);

/* Brings cells to life from (x, y) eastward. A torus wraps them. False when memory runs out. */
bool life_add_run(life_world *world, int64_t x, int64_t y, int64_t length);

typedef struct {
    /* Told now and then how many of the generations are done. False stops the run there. */
    bool (*may_go_on)(void *context, uint64_t generations);
    void *context;
} life_watcher;

/* Returns the generations done: fewer if memory runs out or the watcher, if not NULL, says so. */
uint64_t life_advance(life_world *world, uint64_t generations, const life_watcher *watcher);

life_space life_space_of(const life_world *world);
uint64_t life_population(const life_world *world);
/* The least box that holds the live cells; all zero when there are none. */
life_box life_bounds(const life_world *world);

/* Told of a run of live cells. Returning false ends the visit. */
typedef bool life_visitor(void *context, int64_t x, int64_t y, int64_t length);

/* Visits each whole run of live cells, in reading order. False if the visitor ended it. */
bool life_visit(const life_world *world, life_visitor *visit, void *context);

#endif
