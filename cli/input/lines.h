/* A text file of positions, as people save them: a line, a row, an object or a picture for each. */
#ifndef CLI_INPUT_LINES_H
#define CLI_INPUT_LINES_H

#include "cli/input/source_state.h"

/* Makes source->lines and source->parser. Reports its failure. */
exit_status lines_begin(cli_source *source);
/* False at the end, or after reporting and setting source->status. */
bool lines_next(cli_source *source, source_item *item);
/* Whether more than white space follows the item at hand, without waiting for it. */
bool lines_hold_more(const cli_source *source);

#endif
