/* Othello's game records. Whatever a reader hands on without a fault must be a legal game. */
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cli/arguments/options.h"
#include "cli/commands/commands.h"
#include "cli/input/source.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void read_as(const source_format *format, const bitsolve_game *game, char *path,
                    char *empties)
{
    char name[] = "othello", file[] = "--file";
    char *words[] = {name, file, path, empties};
    cli_arguments arguments;
    cli_source source;
    if (arguments_parse(&arguments, &solve_command, empties != NULL ? 4 : 3, words) !=
            STATUS_DONE ||
        source_open(&source, &arguments, game, 1) != STATUS_DONE) {
        abort();
    }
    source.format = format;
    source.state = calloc(1, format->state_size);
    format->recognises(&source);
    for (source_item item; source.state != NULL && source_next(&source, &item);) {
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
    char path[32], empties[] = "--empties=57";
    int file = memfd_create("record", 0);
    if (file < 0 || write(file, data, size) != (ssize_t)size ||
        bitsolve_game_open("othello", &game, NULL) != BITSOLVE_OK) {
        abort();
    }
    snprintf(path, sizeof path, "/dev/fd/%d", file);
    read_as(&pgn_format, game, path, size % 2 == 0 ? NULL : empties);
    read_as(&ggf_format, game, path, size % 2 == 0 ? NULL : empties);
    read_as(&wthor_format, game, path, size % 3 == 0 ? NULL : empties);
    bitsolve_game_close(game);
    close(file);
    return 0;
}
