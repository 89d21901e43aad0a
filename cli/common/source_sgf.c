/* An SGF file: the whole of it is one game of Go, which the board's reader replays. */
#include <stdlib.h>
#include <string.h>

#include "cli/common/source.h"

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
    return strcmp(source->game->board.game->name, "go") == 0 && size > 0 && *bytes == '(';
}

static bool next(cli_source *source, source_item *item)
{
    sgf_state *state = source->state;
    if (state->text != NULL) {
        return false;
    }
    source->status = input_read_rest(source->input, LARGEST_SGF, &state->text);
    *item = (source_item){.line = 1, .input = input_name(source->input), .text = state->text};
    return state->text != NULL;
}

static void finish(cli_source *source)
{
    free(((sgf_state *)source->state)->text);
}

const source_format sgf_format = {recognises, sizeof(sgf_state), next, .finish = finish};
