/*
 * What is known of a graph's entries while it is being solved, in two bytes each that threads
 * share.
 *
 * A cell holds a score, or is open: it then counts the moves that are not yet known to lose. A win
 * may still be replaced by a quicker one. A score is passed on at the ply of its distance, when it
 * is final. To find those quickly, each line of cells, and each page of lines, notes the earliest
 * ply at which it has a score to pass on.
 */
#ifndef SOLVER_RETROGRADE_GRAPH_CELLS_H
#define SOLVER_RETROGRADE_GRAPH_CELLS_H

#include "solver/retrograde/graph.h"

enum { LINE_CELLS = 32, PAGE_LINES = 128, PAGE_CELLS = LINE_CELLS * PAGE_LINES };
enum { PLY_NEVER = UINT16_MAX };

/* An open cell lies below every score: OPEN_TOP, less 2 for each move, less 1 for a losing exit. */
enum { OPEN_TOP = -DISTANCE_WON - 1, OPEN_MOVE = 2 };
_Static_assert(OPEN_TOP - OPEN_MOVE * (GRAPH_MAX_MOVES + 2) > DISTANCE_NONE, "the counts fit");

typedef struct {
    _Atomic distance_score *cells;
    _Atomic uint16_t *line_due, *page_due;
} graph_cells;

/* A drawn exit counts as a move that never loses. */
static inline int cell_of_node(const graph_node *node)
{
    if (node->count == 0 || node->exit > 0) {
        return node->exit;
    }
    bool losing_exit = node->exit < 0 && node->exit != DISTANCE_NONE;
    return OPEN_TOP - OPEN_MOVE * (node->count + (node->exit == 0)) - losing_exit;
}

static inline bool cell_is_open(int cell)
{
    return cell < OPEN_TOP && cell != DISTANCE_NONE;
}

static inline bool cell_has_one_move(int cell)
{
    return cell > OPEN_TOP - 2 * OPEN_MOVE;
}

static inline bool cell_has_losing_exit(int cell)
{
    return (OPEN_TOP - cell) % OPEN_MOVE != 0;
}

/* The ply at which a cell is passed on. For a draw or an open cell it is DISTANCE_WON or more. */
static inline unsigned cell_ply(int cell)
{
    return (uint16_t)(DISTANCE_WON - (cell < 0 ? -cell : cell));
}

static inline bool due_advance(_Atomic uint16_t *due, unsigned ply)
{
    for (uint16_t was = *due; was > ply;) {
        if (atomic_compare_exchange_weak(due, &was, (uint16_t)ply)) {
            return true;
        }
    }
    return false;
}

/*
 * Call it after storing the score. A scan clears a note before it reads the cells, so either it
 * sees the score or this sees the cleared note.
 */
static inline void cells_note(const graph_cells *c, uint64_t entry, unsigned ply)
{
    if (due_advance(&c->line_due[entry / LINE_CELLS], ply)) {
        due_advance(&c->page_due[entry / PAGE_CELLS], ply);
    }
}

#endif
