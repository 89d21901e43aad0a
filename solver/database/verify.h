/*
 * Checking a file without trusting whoever built it. After the checksums, each position's score
 * must be the best of its children's, as the game's ordinary board plays them. None of the layered
 * solver's kernels takes part.
 */
#ifndef SOLVER_DATABASE_VERIFY_H
#define SOLVER_DATABASE_VERIFY_H

#include "solver/database/reader.h"
#include "solver/retrograde/job.h"

typedef struct {
    uint64_t blocks;
    uint64_t positions; /* whose stored scores follow from their children's */
    /* A book's last ply rests on search: its unfinished positions, and those solved again. */
    uint64_t searched, solved_again;
} verify_report;

typedef struct {
    bitsolve_solver *solver;
    uint64_t count, seed;
} verify_sample;

/* BITSOLVE_BAD_TABLE names the first fault that it meets. The sample is for a book. */
bitsolve_status table_verify(const bitsolve_table *t, verify_sample sample, const job_plan *job,
                             verify_report *report, bitsolve_error *error);

/* The rest is what the check of a book shares with that of a table. */

/* BITSOLVE_BAD_TABLE, with a message that shows the position. */
bitsolve_status verify_refuse(const bitsolve_table *t, const void *position, const char *fault,
                              bitsolve_error *error);
/*
 * Checks that a position's score, and in a book its move, follow from its children or from the end
 * of the game. `child` is room for one position.
 */
bitsolve_status verify_position(table_reader *reader, const void *position, void *child,
                                bitsolve_error *error);
bitsolve_status verify_book(const bitsolve_table *t, verify_sample sample, const job_plan *job,
                            verify_report *report, bitsolve_error *error);

#endif
