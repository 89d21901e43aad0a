/* An SGF file: the whole of it is one game of Go, which the board's reader replays. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "board/go/go.h"
#include "cli/arguments/options.h"
#include "cli/input/source.h"

enum { LARGEST_SGF = 16 << 20 };

typedef struct {
    char *text;
} sgf_state;

static bool recognises(const cli_source *source)
{
    if (source_is_named(source, ".sgf")) {
        return true;
    }
    size_t size;
    const unsigned char *bytes = input_peek(source->input, &size);
    /* White space, a byte-order mark and the zero bytes of UTF-16 may come before the tree. */
    while (size > 0 && (*bytes <= ' ' || *bytes >= 0x80)) {
        bytes++, size--;
    }
    return source->game->board.game == &go_game && size > 0 && *bytes == '(';
}

static bool next(cli_source *source, source_item *item)
{
    sgf_state *state = source->state;
    if (state->text != NULL) {
        return false;
    }
    source->status = input_read_rest(source->input, LARGEST_SGF, &state->text);
    *item = (source_item){.line = 1, .input = input_name(source->input), .text = state->text};
    if (state->text != NULL && !go_is_sgf(state->text)) {
        item->fault = "there is no SGF game here";
    }
    return state->text != NULL;
}

static void finish(cli_source *source)
{
    free(((sgf_state *)source->state)->text);
}

const source_format sgf_format = {recognises, sizeof(sgf_state), next, .finish = finish};

exit_status source_sgf_shape(const cli_arguments *arguments, board_shape *shape)
{
    const char *file = option_text(arguments, &option_file);
    const char *named = file != NULL ? file : arguments->operands[arguments->operand_count - 1];
    char *text = NULL;
    struct stat kind;
    exit_status status = STATUS_DONE;
    /* A pipe can be read only once. A record that is faulty is refused later, with the cause. */
    if (stat(named, &kind) == 0 && S_ISREG(kind.st_mode) && kind.st_size <= LARGEST_SGF &&
        named != arguments->operands[0]) {
        status = input_read_file(named, LARGEST_SGF, &text);
    }
    const char *record = text != NULL ? text : named;
    board_shape found = *shape;
    errno = 0;
    if (go_is_sgf(record) && go_sgf_shape(record, &found, &(board_reading){0})) {
        *shape = found;
    } else if (errno == ENOMEM) {
        status = report_no_memory();
    }
    free(text);
    return status;
}
