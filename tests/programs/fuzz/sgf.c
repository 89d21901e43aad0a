/* SGF records. Both boards must read one alike, and the board that they write must read back. */
#include <stdlib.h>
#include <string.h>

#include "board/go/go.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Gives the board, or else the error. */
static bool replay(const char *name, const board_shape *shape, const char *text,
                   char result[BOARD_TEXT])
{
    board b;
    cpu_path cpu = cpu_choose();
    if (!board_open(&b, &go_game, board_find(&go_game, shape, cpu, name), shape, cpu)) {
        abort();
    }
    void *position = board_new_positions(&b, 1);
    board_reading reading = {0};
    bool read = position != NULL && board_read(&b, position, text, &reading);
    if (read) {
        go_game.write(&b, position, result);
    } else {
        memcpy(result, reading.error, sizeof reading.error);
    }
    free(position);
    board_close(&b);
    return read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    board_shape shape = {0};
    board_reading reading = {0};
    if (text != NULL && go_sgf_shape(text, &shape, &reading)) {
        char array[BOARD_TEXT], bitboard[BOARD_TEXT];
        bool read = replay("array", &shape, text, array);
        replay("bitboard", &shape, text, bitboard);
        if (strcmp(array, bitboard) != 0 ||
            (read &&
             (!replay("bitboard", &shape, array, bitboard) || strcmp(array, bitboard) != 0))) {
            abort();
        }
    }
    free(text);
    return 0;
}
