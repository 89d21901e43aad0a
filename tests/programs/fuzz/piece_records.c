/* PGN, KIF, BOD and CSA. Whatever a reader hands on without a fault must be a legal game. */
#include <stdlib.h>
#include <string.h>

#include "solver/bitsolve.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct {
    const uint8_t *data;
    size_t size;
} unread;

static size_t give(void *context, void *bytes, size_t size)
{
    unread *rest = context;
    size = size < rest->size ? size : rest->size;
    memcpy(bytes, rest->data, size);
    *rest = (unread){rest->data + size, rest->size - size};
    return size;
}

static void read_as(const bitsolve_game *game, const char *name, unread input)
{
    bitsolve_archive_format(game, NULL, input.data, input.size);
    bitsolve_archive *archive;
    if (bitsolve_archive_open(game, bitsolve_archive_format(game, name, NULL, 0), name, give,
                              &input, &archive, NULL) != BITSOLVE_OK) {
        abort();
    }
    const bitsolve_entry *entry;
    while (bitsolve_archive_next(archive, &entry, NULL) == BITSOLVE_OK && entry != NULL) {
        bitsolve_position *position = NULL;
        if (entry->fault == NULL &&
            bitsolve_position_parse(game, entry->text, &position, NULL) != BITSOLVE_OK) {
            abort();
        }
        bitsolve_position_free(position);
    }
    bitsolve_archive_close(archive);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The tables take too long to compute for each input. */
    static bitsolve_game *chess, *shogi;
    if (chess == NULL && (bitsolve_game_open("chess", &chess, NULL) != BITSOLVE_OK ||
                          bitsolve_game_open("shogi", &shogi, NULL) != BITSOLVE_OK)) {
        abort();
    }
    read_as(chess, "a.pgn", (unread){data, size});
    read_as(shogi, "a.kif", (unread){data, size});
    read_as(shogi, "a.csa", (unread){data, size});
    return 0;
}
