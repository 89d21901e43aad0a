/* Othello's game records. Whatever a reader hands on without a fault must be a legal game. */
#include "cli/input/archive.h"
#include "tests/programs/fuzz/command.h"

static void read_as(const char *name, const bitsolve_game *game, const char *path, int empties)
{
    cli_source source;
    if (source_open(&source, game, (source_options){path, .empties = empties}, NULL) !=
        STATUS_DONE) {
        abort();
    }
    archive_recognise(game, source.input);
    if (archive_begin(&source, bitsolve_archive_format(game, name, NULL, 0)) != STATUS_DONE) {
        abort();
    }
    for (source_item item; source_next(&source, &item);) {
        bitsolve_position *position = NULL;
        if (item.fault == NULL &&
            bitsolve_position_parse(game, item.text, &position, NULL) != BITSOLVE_OK) {
            abort();
        }
        bitsolve_position_free(position);
    }
    source_close(&source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bitsolve_game *game;
    if (bitsolve_game_open("othello", &game, NULL) != BITSOLVE_OK) {
        abort();
    }
    fuzz_file file = fuzz_open(data, size);
    read_as("a.pgn", game, file.path, size % 2 == 0 ? -1 : 57);
    read_as("a.ggf", game, file.path, size % 2 == 0 ? -1 : 57);
    read_as("a.wtb", game, file.path, size % 3 == 0 ? -1 : 57);
    bitsolve_game_close(game);
    close(file.descriptor);
    return 0;
}
