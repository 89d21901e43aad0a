/* Positions of a user's game, in its own notation and the default. They must read back the same. */
#include <stdlib.h>
#include <string.h>

#include "solver/bitsolve.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void read_twice(const bitsolve_rules *rules, const char *text)
{
    bitsolve_game *game;
    bitsolve_position *position, *again = NULL;
    if (bitsolve_game_from_rules(rules, &game, NULL) != BITSOLVE_OK) {
        abort();
    }
    if (bitsolve_position_parse(game, text, &position, NULL) == BITSOLVE_OK) {
        char written[512];
        bitsolve_position_board(position, written, sizeof written);
        if (bitsolve_position_parse(game, written, &again, NULL) != BITSOLVE_OK ||
            memcmp(bitsolve_position_state(position), bitsolve_position_state(again),
                   rules->state_size) != 0) {
            abort();
        }
    }
    bitsolve_position_free(again);
    bitsolve_position_free(position);
    bitsolve_game_close(game);
}

/* It is linked with the example of Kalah. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    bitsolve_rules plain = bitsolve_game_rules;
    plain.write_state = NULL;
    plain.read_state = NULL;
    read_twice(&bitsolve_game_rules, text);
    read_twice(&plain, text);
    free(text);
    return 0;
}
