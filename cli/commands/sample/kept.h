/* The rows that an earlier run of sample left in the -o file, under --resume. */
#ifndef CLI_COMMANDS_SAMPLE_KEPT_H
#define CLI_COMMANDS_SAMPLE_KEPT_H

#include <sys/types.h>

#include "cli/commands/table/whole.h"

typedef struct {
    FILE *file; /* NULL where there is nothing to resume */
    char *line;
    size_t room;
    uint64_t count, matched; /* of whole rows */
    off_t bytes;             /* in whole lines */
} kept_rows;

/* Each reports its failure, and then leaves the file as it is. */

exit_status kept_open(kept_rows *kept, const label_writer *w);
/* Refuses the file unless its next row is about this label's position. */
exit_status kept_match(kept_rows *kept, label_writer *w, const bitsolve_label *label);
/* Once all have matched: cuts off a half-written row, and opens the output after the rest. */
exit_status kept_finish(kept_rows *kept, label_writer *w);
void kept_close(kept_rows *kept);

#endif
