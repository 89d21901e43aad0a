#include "cli/input/source.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/arguments/options.h"
#include "cli/input/empties.h"
#include "cli/output/text.h"

static const source_format *const formats[] = {&sgf_format, &wthor_format, &ggf_format, &pgn_format,
                                               &lines_format};

static bool ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    return length >= strlen(ending) && strcasecmp(text + length - strlen(ending), ending) == 0;
}

bool source_is_named(const cli_source *source, const char *ending)
{
    return ends_with(input_name(source->input), ending);
}

exit_status source_open(cli_source *source, const cli_arguments *arguments,
                        const bitsolve_game *game, int first_operand)
{
    *source = (cli_source){.arguments = arguments, .game = game};
    const char *path = option_text(arguments, &option_file);
    if (path != NULL && arguments->operand_count > first_operand) {
        return report(STATUS_USAGE, "give a position or --file, not both ('%s')",
                      arguments->operands[first_operand]);
    }
    if (path != NULL) {
        return input_open(path, &source->input);
    }
    source->operand = operands_join(arguments, first_operand);
    source->plain_operand =
        source->operand != NULL ? malloc(2 * strlen(source->operand) + 1) : NULL;
    if (source->plain_operand == NULL) {
        return report_no_memory();
    }
    text_copy_plain(source->plain_operand, source->operand);
    /* No position ends so, and a game record is too long to type. */
    static const char *const endings[] = {".sgf", ".pgn", ".ggf", ".wtb"};
    for (size_t i = 0; i < sizeof endings / sizeof endings[0]; i++) {
        if (ends_with(source->operand, endings[i])) {
            return input_open(source->operand, &source->input);
        }
    }
    source->held = (source_item){.input = source->operand, .text = source->plain_operand};
    empties_pick(source, &source->held);
    return STATUS_DONE;
}

exit_status source_close(cli_source *source)
{
    if (source->state != NULL && source->format->finish != NULL) {
        source->format->finish(source);
    }
    exit_status status = status_worse(source->status, input_close(source->input));
    free(source->state);
    free(source->scratch);
    free(source->operand);
    free(source->plain_operand);
    return status;
}

/* Not done on opening, since it may wait for input. */
static void choose_format(cli_source *source)
{
    for (size_t i = 0; source->format == NULL; i++) {
        bool last = i + 1 == sizeof formats / sizeof formats[0];
        source->format = last || formats[i]->recognises(source) ? formats[i] : NULL;
    }
    source->state = calloc(1, source->format->state_size);
    source->scratch = board_new_positions(&source->game->board, 1);
    if (source->state == NULL || source->scratch == NULL) {
        source->status = report_no_memory();
    }
}

bool source_next(cli_source *source, source_item *item)
{
    *item = source->held;
    source->held.input = NULL;
    if (item->input != NULL || source->input == NULL) {
        return item->input != NULL;
    }
    if (source->format == NULL) {
        choose_format(source);
    }
    if (source->status != STATUS_DONE || !source->format->next(source, item)) {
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
    const source_format *format = source->format;
    return format != NULL && ((format->holds_more != NULL && format->holds_more(source)) ||
                              input_has_more(source->input));
}
