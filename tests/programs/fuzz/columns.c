/* Tables and JSON lines with every column wanted. An answer that is handed on must be in range. */
#include "tests/programs/fuzz/command.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const games[] = {"tictactoe", "connect4:4x4", "othello:4x4"};
    enum { MOST_CELLS = 16 };
    bitsolve_game *game;
    cli_source source;
    fuzz_file file = fuzz_open(data, size);
    source_options options = {file.path, .layout = size % 5, .empties = -1, .check = true,
                              .moves = true};
    interrupt_reset();
    if (bitsolve_game_open(games[size % 3], &game, NULL) != BITSOLVE_OK ||
        source_open(&source, game, options, NULL) != STATUS_DONE) {
        abort();
    }
    long last = 0;
    for (source_item item; source_next(&source, &item); last = item.line) {
        /* A line of GGF may hold several games. */
        if (item.line < last + (source.archive == NULL) || item.input == NULL ||
            (item.expected.has_score && abs(item.expected.score) > MOST_CELLS)) {
            abort();
        }
    }
    source_close(&source);
    bitsolve_game_close(game);
    close(file.descriptor);
    return 0;
}
