/* A file of game records, which the library reads. */
#ifndef CLI_INPUT_ARCHIVE_H
#define CLI_INPUT_ARCHIVE_H

#include "cli/input/source_state.h"

/* The format that its name or its first bytes show, or NULL. It takes no input. */
const bitsolve_format *archive_recognise(const bitsolve_game *game, cli_input *input);

/* Makes source->archive. Reports its failure. */
exit_status archive_begin(cli_source *source, const bitsolve_format *format);
/* False at the end, or after reporting and setting source->status. */
bool archive_next_item(cli_source *source, source_item *item);

/*
 * An SGF record gives its board's size. If `text` is one for this game, or names a file that holds
 * one, this leaves a copy to be freed, and otherwise NULL. Reports its failure.
 */
exit_status archive_sizing_record(const bitsolve_game *game, const char *text, const char *encoding,
                                  char **record);

#endif
