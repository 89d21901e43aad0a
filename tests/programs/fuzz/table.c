/* Table files. The checksums are put right first, so that the input gets past them. */
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "solver/database/verify.h"

enum { AT_LAYER_COUNT = 76, MOST_BLOCKS = 8 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void seal_header(uint8_t *bytes, size_t size)
{
    uint64_t layers = size >= FORMAT_FIXED_HEADER ? format_get(bytes + AT_LAYER_COUNT, 4) : 0;
    uint64_t checked = FORMAT_FIXED_HEADER + layers * FORMAT_LAYER_RECORD;
    if (checked + FORMAT_WORD <= size) {
        format_put(bytes + checked, XXH64(bytes, checked, 0), FORMAT_WORD);
    }
}

static void seal_blocks(const format_header *header, int layer, uint8_t *bytes, size_t size)
{
    for (uint64_t block = 0; block < MOST_BLOCKS && block < format_blocks(header, layer); block++) {
        uint64_t place = header->layers[layer].offset + block * FORMAT_WORD;
        if (place + 2 * FORMAT_WORD > size) {
            return;
        }
        uint64_t start = format_get(bytes + place, FORMAT_WORD);
        uint64_t end = format_get(bytes + place + FORMAT_WORD, FORMAT_WORD);
        if (end <= size && start < end && end - start > FORMAT_WORD) {
            size_t frame = end - start - FORMAT_WORD;
            format_put(bytes + start + frame,
                       format_block_checksum(layer, block, bytes + start, frame), FORMAT_WORD);
        }
    }
}

static void use(const bitsolve_game *game, bitsolve_table *t)
{
    const board *b = &game->board;
    void *position = board_new_positions(b, 1);
    b->game->start(b, position);
    for (int ply = 0; ply < GAME_MAX_PLIES; ply++) {
        int score;
        board_move moves[BOARD_MAX_MOVES];
        board_move best = MOVE_NONE;
        table_look_up(t, position, &score, NULL);
        table_look_up_move(t, position, &best, NULL);
        int count = b->ops->moves(b, position, moves);
        if (count == 0) {
            break;
        }
        b->ops->play(b, position, best != MOVE_NONE ? best : moves[ply % count]);
    }
    free(position);

    bitsolve_limits limits;
    limits_init(&limits);
    limits.threads = 1;
    limits.memory = 8 << 20;
    limits.seconds = 0.05;
    bitsolve_table_verify(t, NULL, &limits, NULL, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t *bytes = malloc(size + (size == 0));
    memcpy(bytes, data, size);
    seal_header(bytes, size);
    format_header header;
    bitsolve_game *game = NULL;
    bitsolve_table *t = NULL;
    if (format_read_header(&header, bytes, size, NULL) == BITSOLVE_OK &&
        bitsolve_game_open(header.game, &game, NULL) == BITSOLVE_OK) {
        for (int layer = 0; layer < header.layer_count; layer++) {
            seal_blocks(&header, layer, bytes, size);
        }
        if (table_open_bytes(game, bytes, size, &t, NULL) == BITSOLVE_OK) {
            use(game, t);
        }
    }
    table_close(t);
    bitsolve_game_close(game);
    free(bytes);
    return 0;
}
