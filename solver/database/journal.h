/*
 * The answers that a book's build has found so far, each added to a file as soon as it is known.
 * A record is a canonical key, an answer and a checksum, so one that a crash tore is just skipped.
 */
#ifndef SOLVER_DATABASE_JOURNAL_H
#define SOLVER_DATABASE_JOURNAL_H

#include <stdatomic.h>

#include "solver/database/draft.h"
#include "solver/database/format.h"

/* A score, and a best move of the position that has the canonical key. */
typedef struct {
    bool known;
    uint8_t bytes[BOOK_ANSWER_BYTES];
} book_answer;

typedef struct {
    file_handle handle; /* or FILE_NONE */
    char path[DRAFT_PATH];
    atomic_uint_least64_t records;
} book_journal;

typedef void journal_reader(void *context, const board_key *key, book_answer answer);

/* Gives the reader each answer that an earlier run left. Close it even after a failure. */
bitsolve_status journal_open(book_journal *journal, const table_draft *draft,
                             journal_reader *reader, void *context, bitsolve_error *error);
/* For any thread. */
bitsolve_status journal_add(book_journal *journal, const board_key *key, book_answer answer,
                            bitsolve_error *error);
/* Removes the file too, if it is empty or no longer needed. */
void journal_close(book_journal *journal, bool needed);

#endif
