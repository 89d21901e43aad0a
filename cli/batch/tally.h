/* Within the batch runner: what a run has answered, and its closing words on standard error. */
#ifndef CLI_BATCH_TALLY_H
#define CLI_BATCH_TALLY_H

#include "cli/batch/task.h"

typedef struct {
    uint64_t answers, errors, compared, differences;
    bool has_column_0;
    exit_status status;
} batch_tally;

void tally_add(batch_tally *tally, exit_status status, check_outcome check);
/* Remembers what an error means for the other lines. */
void tally_read_message(batch_tally *tally, const char *message);
/* Warns that the lines that were answered may have been misread, if the errors suggest so. */
void tally_warn(const batch_tally *tally);

/* Sums up a run that read its source to the end, and gives its status. */
exit_status tally_report(const batch_tally *tally, const cli_source *source, bool single,
                         bool checking);

#endif
