#include "board/go/sgf_file.h"

#include <stdlib.h>

#include "board/go/go.h"

enum { LARGEST_SGF = 16 << 20, FIRST_ROOM = 4096 };

typedef struct {
    char *text;
} sgf_state;

static bool recognise(const unsigned char *bytes, size_t size)
{
    /* White space, a byte-order mark and the zero bytes of UTF-16 may come before the tree. */
    while (size > 0 && (*bytes <= ' ' || *bytes >= 0x80)) {
        bytes++, size--;
    }
    return size > 0 && *bytes == '(';
}

static bool read_all(archive_file *file, sgf_state *state)
{
    for (size_t length = 0, room = 0;; length++) {
        if (length == room) {
            room += room + FIRST_ROOM;
            char *longer = realloc(state->text, room);
            if (longer == NULL) {
                return archive_no_memory(file);
            }
            state->text = longer;
        }
        int next = archive_next_character(file);
        state->text[length] = (char)(next < 0 ? 0 : next);
        if (next < 0) {
            return true;
        }
        if (length == LARGEST_SGF) {
            return archive_fail(file, "%s is too large: the limit is %d bytes", file->name,
                                LARGEST_SGF);
        }
        if (next == 0) {
            return archive_fail(file, "%s, line %ld: a zero byte, so this is not a text file",
                                file->name, file->line_number);
        }
    }
}

static bool next(archive_file *file, archive_game *game)
{
    sgf_state *state = file->state;
    if (state->text != NULL || !read_all(file, state)) {
        return false;
    }
    *game = (archive_game){.line = 1,
                           .label = file->name,
                           .text = state->text,
                           .fault = go_is_sgf(state->text) ? NULL : "there is no SGF game here",
                           .score = ARCHIVE_NO_SCORE};
    return true;
}

static void finish(void *state)
{
    free(((sgf_state *)state)->text);
}

const archive_format go_sgf = {
    .extension = ".sgf",
    .recognise = recognise,
    .state_size = sizeof(sgf_state),
    .next = next,
    .finish = finish,
};
