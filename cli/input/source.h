/*
 * Where a command's positions come from: the command line, a file of game records, or else a text
 * file with a position on each line.
 */
#ifndef CLI_INPUT_SOURCE_H
#define CLI_INPUT_SOURCE_H

#include "cli/input/source_state.h"

/*
 * Without a path the position is `operand`, which the source takes over and frees; NULL then counts
 * as a lack of memory. Reports its failure.
 */
exit_status source_open(cli_source *source, const bitsolve_game *game, source_options options,
                        char *operand);
/* Gives the status of reading. It is called after a failure to open, too. */
exit_status source_close(cli_source *source);

bool source_next(cli_source *source, source_item *item);
/* Has the item just read given again. */
void source_put_back(cli_source *source, const source_item *item);
/* Whether another item seems to be there, without waiting for one. */
bool source_has_more(cli_source *source);

#endif
