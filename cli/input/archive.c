#include "cli/input/archive.h"

#include <string.h>
#include <sys/stat.h>

enum { LARGEST_SGF = 16 << 20 };

const bitsolve_format *archive_recognise(const bitsolve_game *game, cli_input *input)
{
    size_t size;
    const unsigned char *bytes = input_peek(input, &size);
    return bitsolve_archive_format(game, input_name(input), bytes, size);
}

/* A byte or a line at a time, so that the input still tells whether more games are waiting. */
static size_t read_some(void *context, void *bytes, size_t size)
{
    const cli_source *source = context;
    size_t got = source->binary ? input_read_bytes(source->input, bytes, 1)
                                : input_read_text(source->input, bytes, size);
    return got == 0 && input_was_cut(source->input) ? SIZE_MAX : got;
}

exit_status archive_begin(cli_source *source, const bitsolve_format *format)
{
    bitsolve_error error;
    source->binary = format->binary;
    input_expect_encoding(source->input, format->encoding);
    return report_library(bitsolve_archive_open(source->game, format, input_name(source->input),
                                                read_some, source, &source->archive, &error),
                          &error);
}

bool archive_next_item(cli_source *source, source_item *item)
{
    const bitsolve_entry *entry;
    bitsolve_error error;
    bitsolve_status status = bitsolve_archive_next(source->archive, &entry, &error);
    /* input_close reports a failure to read, with its cause. */
    source->status = status == BITSOLVE_IO_ERROR ? STATUS_DONE : report_library(status, &error);
    int solved = bitsolve_archive_solved_empties(source->archive);
    if (solved != 0 && solved != source->options.empties && source->options.check &&
        !source->noted) {
        report_note("the theoretical scores in %s are for --empties %d", input_name(source->input),
                    solved);
        source->noted = true;
    }
    if (entry == NULL) {
        return false;
    }
    entry = solved == source->options.empties && entry->solved != NULL ? entry->solved : entry;
    *item = (source_item){
        (long)entry->line, entry->label, entry->text, entry->fault,
        .expected = {.has_score = entry->score != BITSOLVE_NO_SCORE, .score = entry->score}};
    return true;
}

exit_status archive_sizing_record(const bitsolve_game *game, const char *text, const char *encoding,
                                  char **record)
{
    *record = NULL;
    const bitsolve_format *sizing = bitsolve_archive_format(game, ".sgf", NULL, 0);
    if (sizing == NULL) {
        return STATUS_DONE;
    }
    struct stat kind;
    /* A pipe can be read only once. */
    if (stat(text, &kind) != 0 || !S_ISREG(kind.st_mode) || kind.st_size > LARGEST_SGF) {
        bool inline_record = bitsolve_archive_format(game, NULL, text, strlen(text)) == sizing;
        return inline_record && (*record = strdup(text)) == NULL ? report_no_memory() : STATUS_DONE;
    }
    cli_input *input;
    exit_status status = input_open(text, &input);
    if (status == STATUS_DONE && (status = input_set_encoding(input, encoding)) == STATUS_DONE &&
        archive_recognise(game, input) == sizing) {
        status = input_read_rest(input, LARGEST_SGF, record);
    }
    return status_worse(status, input_close(input));
}
