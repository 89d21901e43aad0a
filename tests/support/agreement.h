/*
 * Checks the fast search against the reference solver on seeded positions. It does not use
 * Criterion, so that it also runs under TSan and on other CPUs.
 */
#ifndef TESTS_SUPPORT_AGREEMENT_H
#define TESTS_SUPPORT_AGREEMENT_H

#include "board/bits/random.h"
#include "solver/api/workers.h"

typedef struct {
    const char *game;
    int positions;
    uint64_t seed;
    int back;       /* positions are up to this many plies before the end of a long game */
    int threads[4]; /* ends with 0 */
    fast_tuning tuning;
    char fault[1024]; /* out: the first difference */
} agreement;

/*
 * On every CPU path and at each number of threads, with the smallest table allowed. Gives the
 * number of positions compared, which leaves out those too deep for the reference, or -1 on a
 * fault.
 */
int agreement_check(agreement *a);

/* Plays at random but puts off the end as long as it can, and then takes `back` moves back. */
void agreement_position(const board *b, void *position, int back, random_state *random);

#endif
