/*
 * The moves that were followed while positions were found. Keeping them saves retrograde analysis
 * from playing each one and looking its result up a second time. Any of them may be missing.
 */
#ifndef SOLVER_GAMES_RULES_KEPT_MOVES_H
#define SOLVER_GAMES_RULES_KEPT_MOVES_H

#include "solver/retrograde/graph.h"

/* For a run of entries: where each one's words begin, and then those words, its exit and its edges.
 */
typedef struct {
    uint64_t first, entries;
    uint32_t *words;
    size_t bytes;
} move_block;

typedef struct {
    move_block *blocks; /* in the order of their entries */
    size_t count, room, bytes;
} kept_moves;

void kept_clear(kept_moves *kept);
/* Adds a block for the caller to fill in, with this many exits and edges. NULL without memory. */
uint32_t *kept_add(kept_moves *kept, uint64_t first, uint64_t entries, size_t words);
/* Fills in an entry's node, if its moves are kept. */
bool kept_read(const kept_moves *kept, uint64_t entry, graph_node *node);

#endif
