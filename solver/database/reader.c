#include "solver/database/reader.h"

#include <stdlib.h>

#include "solver/platform/error.h"

table_reader *table_reader_new(const bitsolve_table *t, size_t cache_bytes)
{
    table_reader *reader = calloc(1, sizeof *reader);
    if (reader == NULL) {
        return NULL;
    }
    reader->table = t;
    reader->cursor = table_cursor_new(&t->file, cache_bytes);
    reader->scratch = board_new_positions(&t->game->board, 1);
    if (reader->cursor == NULL || reader->scratch == NULL) {
        table_reader_free(reader);
        return NULL;
    }
    return reader;
}

void table_reader_free(table_reader *reader)
{
    if (reader != NULL) {
        table_cursor_free(reader->cursor);
        free(reader->scratch);
        free(reader);
    }
}

static int score_in_table(table_reader *reader, const void *position)
{
    const dense_index *index = &reader->table->index;
    index_place place;
    if (!index->kernel->locate(index->tables, position, &place)) {
        return TABLE_NOT_HELD;
    }
    if (place.sign == 0) {
        return place.score;
    }
    int score = table_cursor_score(reader->cursor, place.layer, place.entry);
    return place.sign * (score > -SCORE_LIMIT ? score : -SCORE_LIMIT);
}

typedef struct {
    board_key key;
    uint8_t answer[BOOK_ANSWER_BYTES];
} book_entry;

static book_entry read_book_entry(table_reader *reader, int layer, uint64_t number)
{
    const format_header *header = &reader->table->file.header;
    uint64_t block = number / header->block_entries;
    size_t stride = format_block_entries(header, layer, block);
    const uint8_t *byte =
        table_cursor_block(reader->cursor, layer, block) + number % header->block_entries;
    book_entry entry = {0};
    for (uint32_t i = 0; i < header->entry_bytes - BOOK_ANSWER_BYTES; i++, byte += stride) {
        entry.key.word[i / 8] |= (uint64_t)*byte << i % 8 * 8;
    }
    for (int i = 0; i < BOOK_ANSWER_BYTES; i++) {
        entry.answer[i] = byte[i * stride];
    }
    return entry;
}

/* The legal move whose image is the stored one. The file's byte is never used as a move itself. */
static board_move restore_move(const board *b, const void *position, int stored, int symmetry)
{
    board_move moves[BOARD_MAX_MOVES];
    for (int i = b->ops->moves(b, position, moves) - 1; i >= 0; i--) {
        if (b->game->transform_move(&b->shape, moves[i], symmetry) == stored) {
            return moves[i];
        }
    }
    return MOVE_NONE;
}

static int score_in_book(table_reader *reader, const void *position, board_move *move)
{
    const bitsolve_table *t = reader->table;
    const board *b = &t->game->board;
    int layer = t->game->adapter->index->layer(b, position);
    int symmetry;
    board_key key = board_canonical_key(b, position, reader->scratch, &symmetry);
    uint64_t low = 0;
    uint64_t high = table_has_layer(t, layer) ? t->file.header.layers[layer].entries : 0;
    while (low < high) {
        uint64_t middle = low + (high - low) / 2;
        book_entry entry = read_book_entry(reader, layer, middle);
        int order = key_compare(&entry.key, &key);
        if (order == 0) {
            *move = restore_move(b, position, format_signed(entry.answer[BOOK_MOVE]), symmetry);
            return format_signed(entry.answer[BOOK_SCORE]);
        }
        low = order < 0 ? middle + 1 : low;
        high = order < 0 ? high : middle;
    }
    return TABLE_NOT_HELD;
}

static int score_in_distances(table_reader *reader, const void *position)
{
    const bitsolve_table *t = reader->table;
    const bitsolve_game *game = t->game;
    const distance_index *ops = game->adapter->distances;
    if (game->board.ops->judge(&game->board, position) != VERDICT_PLAYING) {
        return game->adapter->scoring->range(&game->board, position).lower;
    }
    if (ops->numbering == NUMBERING_KEYS) {
        uint8_t key[DISTANCES_MAX_KEY];
        ops->pack(game, position, key);
        return distances_find(reader->cursor, &t->file, key);
    }
    distance_place place;
    return ops->locate(t->distance_index, position, &place)
               ? distances_read(reader->cursor, &t->file, place)
               : TABLE_NOT_HELD;
}

int table_reader_score(table_reader *reader, const void *position, board_move *move)
{
    *move = MOVE_NONE;
    if (table_has_distances(reader->table)) {
        return score_in_distances(reader, position);
    }
    return table_is_book(reader->table) ? score_in_book(reader, position, move)
                                        : score_in_table(reader, position);
}

bitsolve_status table_reader_look_up(table_reader *reader, const void *position, int *score,
                                     board_move *move, bitsolve_error *error)
{
    const bitsolve_table *t = reader->table;
    *score = table_reader_score(reader, position, move);
    bitsolve_status status = table_cursor_status(reader->cursor, error);
    if (status == BITSOLVE_OK && *score != TABLE_NOT_HELD) {
        score_range range = t->game->adapter->scoring->range(&t->game->board, position);
        if (*score < range.lower || *score > range.upper) {
            status = error_set(error, BITSOLVE_BAD_TABLE, "%s: it gives an impossible score of %d",
                               t->file.path, *score);
        }
    }
    if (status != BITSOLVE_OK) {
        *score = TABLE_NOT_HELD;
        *move = MOVE_NONE;
    }
    return status;
}
