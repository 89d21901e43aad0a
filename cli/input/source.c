#include "cli/input/source.h"

#include <stdlib.h>
#include <string.h>

#include "cli/input/archive.h"
#include "cli/input/empties.h"
#include "cli/input/lines.h"

exit_status source_open(cli_source *source, const bitsolve_game *game, source_options options,
                        char *operand)
{
    *source = (cli_source){.options = options, .game = game};
    source->operand = operand;
    if (options.path != NULL) {
        return input_open(options.path, &source->input);
    }
    source->plain_operand =
        source->operand != NULL ? malloc(2 * strlen(source->operand) + 1) : NULL;
    if (source->plain_operand == NULL) {
        return report_no_memory();
    }
    text_copy_plain(source->plain_operand, source->operand);
    /* No position ends so, and a game record is too long to type. */
    static const char *const endings[] = {".sgf", ".pgn", ".ggf", ".wtb"};
    for (size_t i = 0; i < sizeof endings / sizeof endings[0]; i++) {
        if (text_ends_with(source->operand, endings[i])) {
            return input_open(source->operand, &source->input);
        }
    }
    source->held = (source_item){.input = source->operand, .text = source->plain_operand};
    empties_pick(source, &source->held);
    return STATUS_DONE;
}

exit_status source_close(cli_source *source)
{
    bitsolve_archive_close(source->archive);
    bitsolve_parser_free(source->parser);
    exit_status status = status_worse(source->status, input_close(source->input));
    free(source->lines);
    free(source->operand);
    free(source->plain_operand);
    return status;
}

/* Not done on opening, since it may wait for input. */
static exit_status begin_reading(cli_source *source)
{
    const bitsolve_format *format = archive_recognise(source->game, source->input);
    return format != NULL ? archive_begin(source, format) : lines_begin(source);
}

bool source_next(cli_source *source, source_item *item)
{
    *item = source->held;
    source->held.input = NULL;
    if (item->input != NULL || source->input == NULL) {
        return item->input != NULL;
    }
    if (source->status == STATUS_DONE && source->archive == NULL && source->lines == NULL) {
        source->status = begin_reading(source);
    }
    if (source->status != STATUS_DONE ||
        !(source->archive != NULL ? archive_next_item(source, item) : lines_next(source, item))) {
        return false;
    }
    empties_pick(source, item);
    return true;
}

void source_put_back(cli_source *source, const source_item *item)
{
    source->held = *item;
}

bool source_has_more(cli_source *source)
{
    if (source->lines != NULL) {
        return lines_hold_more(source) || input_has_more(source->input);
    }
    return source->archive != NULL && input_has_more(source->input);
}
