/* A file of one position a line. */
#include "cli/common/source.h"
#include "cli/common/text.h"

static bool next(cli_source *source, source_item *item)
{
    input_line line;
    while (input_next_line(source->input, &line)) {
        const char *text = text_trim(line.text);
        if (*text != '\0' && *text != '#') {
            *item = (source_item){line.number, text, text, line.fault};
            return true;
        }
    }
    return false;
}

const source_format lines_format = {.state_size = 1, .next = next};
