/* The input is a game's name, a line break and a position. What is read must read back the same. */
#include <stdlib.h>
#include <string.h>

#include "solver/search/game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void read_twice(const bitsolve_game *game, const char *text, board_reading reading)
{
    bitsolve_position *position;
    if (position_read(game, text, &reading, &position) != BITSOLVE_OK) {
        return;
    }
    char written[BOARD_TEXT];
    char again[BOARD_TEXT];
    bitsolve_position_board(position, written, sizeof written);
    bitsolve_position_free(position);
    if (bitsolve_position_parse(game, written, &position, NULL) != BITSOLVE_OK) {
        abort();
    }
    bitsolve_position_board(position, again, sizeof again);
    bitsolve_position_free(position);
    if (strcmp(written, again) != 0) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *name = strndup((const char *)data, size);
    char *text = name + strcspn(name, "\n");
    if (*text != '\0') {
        *text++ = '\0';
    }
    bitsolve_game *game;
    if (bitsolve_game_open(name, &game, NULL) == BITSOLVE_OK) {
        read_twice(game, text, (board_reading){0});
        read_twice(game, text, (board_reading){.in_file = true, .layout = size % 5});
        bitsolve_game_close(game);
    }
    free(name);
    return 0;
}
