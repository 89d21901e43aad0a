/*
 * Checking a file without trusting whoever built it. After the checksums, each position's score
 * must be the best of its children's, as the game's ordinary board plays them.
 *
 * A table's entries are found by the index's plain twin, so the proof rests on no kernel. Users'
 * look-ups and exports do go through the index's kernels, so those must agree with the twin.
 */
#ifndef SOLVER_DATABASE_VERIFY_H
#define SOLVER_DATABASE_VERIFY_H

#include "solver/database/table.h"
#include "solver/platform/limits.h"

/* What a book says of a position of its last ply. */
typedef struct {
    const void *position;
    int score;
    board_move move;
} book_claim;

/* A seeded sample of those claims, and what tries them. */
typedef struct {
    uint64_t count, seed;
    bitsolve_status (*check)(const bitsolve_table *t, const book_claim *claims, uint64_t count,
                             bitsolve_limits *limits, bitsolve_error *error);
} verify_sample;

/* BITSOLVE_BAD_TABLE names the first fault that it meets. The sample is for a book. */
bitsolve_status table_verify(const bitsolve_table *t, verify_sample sample, bitsolve_limits *limits,
                             bitsolve_verification *report, bitsolve_error *error);

/* BITSOLVE_BAD_TABLE, with a message that shows the position. */
bitsolve_status verify_refuse(const bitsolve_table *t, const void *position, const char *fault,
                              bitsolve_error *error);
/* The same for a stored score that is not the best of its children's. */
bitsolve_status verify_refuse_score(const bitsolve_table *t, const void *position, int stored,
                                    int best, bitsolve_error *error);

/* The rest are the parts of table_verify. */

/* One thread's means to check a table's entries. */
typedef struct {
    _Alignas(BOARD_ALIGNMENT) const bitsolve_table *table;
    const void *twin;
    table_cursor *cursor;
    void *positions; /* room for two */
    uint64_t checked;
} entry_checker;

bitsolve_status verify_entry(entry_checker *checker, int layer, uint64_t entry,
                             bitsolve_error *error);
bitsolve_status verify_book(const bitsolve_table *t, verify_sample sample, bitsolve_limits *limits,
                            bitsolve_verification *report, bitsolve_error *error);
bitsolve_status verify_distances(const bitsolve_table *t, bitsolve_limits *limits,
                                 bitsolve_verification *report, bitsolve_error *error);

#endif
