/*
 * The finished positions of a game, which are gathered only to be counted or listed.
 *
 * Nothing needs their entries, so they wait in queues and are added many at a time. The set is
 * divided by hash. Threads then take a part each, and a part is small enough to spare the TLB.
 */
#ifndef SOLVER_GAMES_RULES_FINISHED_H
#define SOLVER_GAMES_RULES_FINISHED_H

#include "solver/games/rules/solution.h"

enum { FINISHED_PARTS = 32 };

/* With an index, only the first part is used. */
struct finished_set {
    state_space parts[FINISHED_PARTS];
    word_list waiting[FINISHED_PARTS];
};

void finished_open(finished_set *set, const game_rules *r);
/* Releases all that it holds, and leaves it empty. */
void finished_clear(finished_set *set);
size_t finished_bytes(const finished_set *set);

/* Queues canonical states, whose indexes are vouched for. False when memory runs out. */
bool finished_queue(finished_set *set, const word_list *states);
/* Whether enough are waiting to be worth adding. */
bool finished_are_due(const finished_set *set);
/* Adds those that wait. False if that takes more than `memory` further bytes; the rest wait on. */
bool finished_add(finished_set *set, size_t memory, bitsolve_limits *limits);

#endif
