/* Reading the answers that an earlier run left in the -o file. */
#ifndef CLI_BATCH_RESUME_H
#define CLI_BATCH_RESUME_H

#include "cli/batch/tally.h"

/* One whole line of an item's answer. */
typedef struct {
    const source_item *item;
    int index;         /* among the answer's lines */
    const char *words; /* in text: the line, after any opening */
    const json_t *row; /* otherwise: its fields; those of CSV are strings, and none is empty */
    bool is_last;      /* true unless `take` says otherwise */
} resume_line;

typedef struct {
    cli_source *source;
    cli_output *out;
    void *context;
    /* Returns NULL, or why the line is not this run's. */
    const char *(*take)(void *context, resume_line *line);
    /* Optional: writes what an answer in text starts with, if not as task_open_answer does. */
    void (*open_text)(void *context, const source_item *item, cli_output *out);
    /* Optional: whether a line is of the summary, which is written again at the end. */
    bool (*is_summary)(const char *line);
} resume_plan;

/*
 * Takes from the source each item whose whole answer the output holds. A half-written last one is
 * cut off. A file that holds anything else is refused and left as it is.
 */
exit_status resume_run(const resume_plan *plan);
/* That for a job, whose earlier answers go into the tally. */
exit_status resume_job(const batch_job *job, cli_source *source, bitsolve_parser *parser,
                       cli_output *out, batch_tally *tally);

#define RESUME_FOREIGN "it was written by another command, or with other options"

/*
 * For a job's could_write. A row from text has only `result` (if unknown), `score`, `depth`,
 * `mate`, `no_mate_within` and its words, which other rows give as NULL. resume_integer is false
 * when the field is null or absent.
 */
const char *resume_words(const json_t *row);
bool resume_integer(const json_t *row, const char *name, int *number);
bool resume_has(const json_t *row, const char *name);
bool resume_is(const json_t *row, const char *name, const char *text);
bool resume_was_stopped(const json_t *row);

#endif
