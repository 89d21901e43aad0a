/* Formats that are known but not read, so that they can be refused by name. */
#ifndef CLI_INPUT_FOREIGN_H
#define CLI_INPUT_FOREIGN_H

#include "cli/input/input.h"

/* Refuses a file whose first bytes show that it is not text. It takes no input. */
exit_status foreign_refuse_binary(cli_input *input);

/* What the text that starts with this line is, such as "an SGF record"; or NULL. */
const char *foreign_text(const char *line);

#endif
