/*
 * Life, and the other rules of two states that count a cell's eight neighbours.
 *
 * A representation knows one thing only: how to step a torus. world.h builds the unbounded plane
 * out of that, and pattern.h reads files.
 */
#ifndef BOARD_LIFE_LIFE_H
#define BOARD_LIFE_LIFE_H

#include "board/board.h"

/* The most cells across a pattern or a torus, and so the longest run in a file. */
enum { LIFE_MAX_SIDE = 1000000000 };

enum { LIFE_NEIGHBOURS = 8 };

/* Bit n is set when a cell with n live neighbours is born, or survives. */
typedef struct {
    unsigned born, survives;
} life_rule;

#define LIFE_CONWAY ((life_rule){.born = 1 << 3, .survives = 1 << 2 | 1 << 3})

static inline bool life_is_conway(life_rule rule)
{
    return rule.born == LIFE_CONWAY.born && rule.survives == LIFE_CONWAY.survives;
}

/* The size of a torus. The plane is 0 by 0. */
typedef struct {
    int width, height;
} life_torus;

typedef struct {
    life_rule rule; /* with B0 it needs a torus, since it would fill the plane */
    life_torus torus;
} life_space;

/* Rows go in and out as this many words: cell x is bit x % 64 of word x / 64, and the rest is 0. */
static inline size_t life_row_words(life_torus torus)
{
    return ((size_t)torus.width + 63) / 64;
}

typedef struct {
    const char *name;
    const char *summary;
    /* The bytes of `cells`, zeroed and aligned to BOARD_ALIGNMENT. A lower torus may reuse them. */
    size_t (*size)(life_torus torus);
    void (*load_row)(void *cells, life_torus torus, int y, const uint64_t *bits);
    void (*store_row)(const void *cells, life_torus torus, int y, uint64_t *bits);
    void (*run)(void *cells, life_torus torus, life_rule rule, int generations);
    /* Only the benchmarks ask for these three. */
    bool (*get)(const void *cells, life_torus torus, int x, int y);
    void (*set)(void *cells, life_torus torus, int x, int y, bool alive);
    uint64_t (*population)(const void *cells, life_torus torus);
} life_board;

/* Lists the representations for this CPU path, the fastest first; NULL after the last. */
const life_board *life_board_at(cpu_path cpu, int index);

/* The representation of this name (NULL: the fastest), or NULL. */
const life_board *life_board_find(cpu_path cpu, const char *name);

#endif
