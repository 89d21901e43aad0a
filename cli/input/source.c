#include "cli/input/source.h"

#include <stdlib.h>
#include <string.h>

#include "cli/input/archive.h"
#include "cli/input/empties.h"
#include "cli/input/encoding.h"
#include "cli/input/foreign.h"
#include "cli/input/heading.h"
#include "cli/input/lines.h"

static exit_status open_file(cli_source *source, const char *path)
{
    exit_status status = input_open(path, &source->input);
    return status == STATUS_DONE ? input_set_encoding(source->input, source->options.encoding)
                                 : status;
}

exit_status source_open(cli_source *source, const bitsolve_game *game, source_options options,
                        char *operand)
{
    const char *rest = options.column != NULL ? options.column : "none";
    int number = text_take_number(&rest);
    *source = (cli_source){options,
                           *rest == '\0' ? (number < MOST_COLUMNS ? number : MOST_COLUMNS + 1) - 1
                                         : NO_COLUMN,
                           *rest == '\0' ? NULL : options.column, .game = game};
    source->operand = operand;
    if (options.path != NULL) {
        return open_file(source, options.path);
    }
    if (operand == NULL || (source->plain_operand = malloc(2 * strlen(operand) + 1)) == NULL) {
        return report_no_memory();
    }
    /* No position ends as the name of a game record does, and a record is too long to type. */
    const char *ending = strrchr(operand, '.');
    if (ending != NULL && (heading_is_among(ending, "sgf pgn ggf wtb") ||
                           bitsolve_archive_format(game, operand, NULL, 0) != NULL)) {
        return open_file(source, operand);
    }
    encoding_fold(source->plain_operand, operand);
    source->held = (source_item){.input = operand, .text = source->plain_operand};
    const char *foreign = foreign_text(operand);
    if (foreign != NULL && bitsolve_archive_format(game, NULL, operand, strlen(operand)) == NULL) {
        source_fault(source, &source->held, "this is %s", foreign);
    }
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
        return lines_hold_more(source);
    }
    return source->archive != NULL && input_has_more(source->input);
}
