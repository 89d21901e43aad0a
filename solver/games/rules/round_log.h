/*
 * The positions that a build has found so far, added to a work file after each round of reach.c.
 * A later run reads them back, as far as the checksums hold.
 *
 * Moves and scores are left out on purpose. Rules may be edited between two runs in a way that
 * their fingerprint misses, and then every score must still come from the new ones.
 */
#ifndef SOLVER_GAMES_RULES_ROUND_LOG_H
#define SOLVER_GAMES_RULES_ROUND_LOG_H

#include "solver/database/draft.h"

/* The moves of so many parents were followed, and led to the new positions in these words. */
typedef struct {
    uint64_t parents;
    size_t count;
    const uint64_t *words;
} logged_round;

typedef struct {
    file_handle handle; /* or FILE_NONE */
    char path[DRAFT_PATH];
    uint64_t size, end; /* of the file as it was found, and of the rounds so far */
    uint64_t checksum;  /* the last round's, which seeds the next */
    uint64_t *words;    /* of the last round that was read */
} round_log;

/* Rounds that were written under another seed are not read. Close it even after a failure. */
bitsolve_status round_log_open(round_log *log, const table_draft *draft, uint64_t seed,
                               bitsolve_error *error);
/* False after the last round that can be read. The words last until the next call. */
bool round_log_read(round_log *log, logged_round *round);
/* Adds a round after those that were read or written. */
bitsolve_status round_log_write(round_log *log, const logged_round *round, bitsolve_error *error);
/* Removes the file too, if it is empty or no longer needed. */
void round_log_close(round_log *log, bool needed);

#endif
