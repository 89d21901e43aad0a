#include "solver/database/table.h"

#include <stdlib.h>
#include <string.h>

#include "solver/platform/error.h"

/* For each thread. Boards come in any order, and each miss unpacks a block. Pages cost once used.
 */
enum { MOST_CACHE = 16 << 20 };

static bitsolve_status refuse_shape(const bitsolve_table *t, bitsolve_error *error)
{
    return error_set(error, BITSOLVE_BAD_TABLE, "%s: its header does not fit the game %s",
                     t->file.path, t->game->name);
}

static bitsolve_status check_layers(bitsolve_table *t, bitsolve_error *error)
{
    const format_header *header = &t->file.header;
    bitsolve_status status = index_open(&t->index, t->game, error);
    if (status == BITSOLVE_NO_MEMORY) {
        return status;
    }
    bool fits = status == BITSOLVE_OK && header->layer_count == t->index.layer_count;
    for (int layer = 0; fits && layer < header->layer_count; layer++) {
        fits = header->layers[layer].entries == index_entries(&t->index, layer);
    }
    return fits ? BITSOLVE_OK : refuse_shape(t, error);
}

bitsolve_status table_check_board(const bitsolve_game *game, bitsolve_error *error)
{
    const board *b = &game->board;
    return b->game->representation_count == 0 ||
                   b->ops == board_find(b->game, &b->shape, b->cpu, NULL)
               ? BITSOLVE_OK
               : error_set(error, BITSOLVE_UNSUPPORTED, "tables need the game's default board");
}

bitsolve_status table_check_game(const bitsolve_table *t, const bitsolve_game *game,
                                 bitsolve_error *error)
{
    const char *name = t->file.header.game;
    return strcmp(name, game->name) == 0
               ? BITSOLVE_OK
               : error_set(error, BITSOLVE_BAD_TABLE, "%s: it is for %s, not %s", t->file.path,
                           name, game->name);
}

static bitsolve_status refuse_kind(const bitsolve_table *t, bitsolve_error *error)
{
    return error_set(error, BITSOLVE_BAD_TABLE,
                     "%s: kind %u with numbering %u needs a newer bitsolve", t->file.path,
                     (unsigned)t->file.header.kind, (unsigned)t->file.header.numbering);
}

static bitsolve_status check_distances(bitsolve_table *t, bitsolve_error *error)
{
    const format_header *header = &t->file.header;
    format_header ours;
    bitsolve_status status = distances_plan(t->game, &ours, &t->distance_index, error);
    if (status != BITSOLVE_OK) {
        return status == BITSOLVE_UNSUPPORTED ? refuse_shape(t, error) : status;
    }
    if (memcmp(header->game, ours.game, FORMAT_NAME) != 0) {
        return error_set(error, BITSOLVE_BAD_TABLE, "%s: it was built from other rules of %s",
                         t->file.path, t->game->name);
    }
    if (header->kind != ours.kind || header->numbering > NUMBERING_OWN) {
        return refuse_kind(t, error);
    }
    bool fits = header->numbering == ours.numbering && header->entry_bytes == ours.entry_bytes &&
                header->layer_count == ours.layer_count;
    for (int layer = 0; fits && t->distance_index != NULL && layer < ours.layer_count; layer++) {
        fits = header->layers[layer].entries == ours.layers[layer].entries;
    }
    return fits ? BITSOLVE_OK : refuse_shape(t, error);
}

/* A table that serves a whole family is read as the game that it names, if that is of the family.
 */
static bitsolve_status find_own_game(bitsolve_table *t, bitsolve_error *error)
{
    const game_adapter *adapter = t->game->adapter;
    const char *name = t->file.header.game;
    if (adapter->distances == NULL || !adapter->distances->serves_family ||
        strcmp(name, t->game->name) == 0) {
        return BITSOLVE_OK;
    }
    bitsolve_status status = game_open(name, NULL, t->game->board.cpu, &t->own_game, NULL);
    if (status == BITSOLVE_OK && t->own_game->adapter == adapter) {
        t->game = t->own_game;
    }
    return status == BITSOLVE_NO_MEMORY ? error_no_memory(error) : BITSOLVE_OK;
}

static bitsolve_status check_header(bitsolve_table *t, bitsolve_error *error)
{
    const format_header *header = &t->file.header;
    const bitsolve_game *game = t->game;
    if (table_check_game(t, game, error) != BITSOLVE_OK) {
        return BITSOLVE_BAD_TABLE;
    }
    if (game->adapter->index == NULL && game->adapter->distances == NULL) {
        return refuse_shape(t, error);
    }
    bitsolve_status status = table_check_board(game, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    if (game->adapter->distances != NULL) {
        return check_distances(t, error);
    }
    format_header ours = format_new_header(game, table_is_book(t) ? KIND_BOOK : KIND_TABLE, 1);
    if (header->kind != ours.kind || header->numbering != ours.numbering) {
        return refuse_kind(t, error);
    }
    if (header->entry_bytes != ours.entry_bytes) {
        return refuse_shape(t, error);
    }
    return table_is_book(t) ? BITSOLVE_OK : check_layers(t, error);
}

static bitsolve_table_info describe(const bitsolve_table *t)
{
    const format_header *header = &t->file.header;
    /* To callers, a game with cycles is one layer, however the file is divided. */
    bitsolve_table_info info = {t->game, table_is_book(t), FORMAT_VERSION,
                                table_has_distances(t) ? 1 : header->layer_count,
                                .bytes = header->file_size};
    for (int layer = 0; layer < header->layer_count; layer++) {
        info.entries += header->layers[layer].entries;
        info.blocks += format_blocks(header, layer);
    }
    return info;
}

bitsolve_status table_adopt(const bitsolve_game *game, table_file *file, bitsolve_table **opened,
                            bitsolve_error *error)
{
    *opened = NULL;
    bitsolve_table *t = malloc(sizeof *t);
    if (t == NULL) {
        table_file_close(file);
        return error_no_memory(error);
    }
    *t = (bitsolve_table){.game = game, .file = *file};
    mutex_init(&t->lock);
    bitsolve_status status = find_own_game(t, error);
    status = status == BITSOLVE_OK ? check_header(t, error) : status;
    if (status == BITSOLVE_OK) {
        status = table_file_check_whole(&t->file, error);
    }
    if (status != BITSOLVE_OK) {
        table_close(t);
        return status;
    }
    t->info = describe(t);
    *opened = t;
    return BITSOLVE_OK;
}

bitsolve_status table_open(const bitsolve_game *game, const char *path, bitsolve_table **opened,
                           bitsolve_error *error)
{
    *opened = NULL;
    table_file file;
    bitsolve_status status = table_file_open(&file, path, error);
    return status == BITSOLVE_OK ? table_adopt(game, &file, opened, error) : status;
}

bitsolve_status table_open_bytes(const bitsolve_game *game, const void *bytes, size_t size,
                                 bitsolve_table **opened, bitsolve_error *error)
{
    *opened = NULL;
    table_file file;
    bitsolve_status status = table_file_open_bytes(&file, bytes, size, error);
    return status == BITSOLVE_OK ? table_adopt(game, &file, opened, error) : status;
}

void table_close(bitsolve_table *t)
{
    if (t == NULL) {
        return;
    }
    while (t->idle != NULL) {
        table_reader *reader = t->idle;
        t->idle = reader->next_idle;
        table_reader_free(reader);
    }
    mutex_destroy(&t->lock);
    index_close(&t->index);
    free(t->distance_index);
    table_file_close(&t->file);
    bitsolve_game_close(t->own_game);
    free(t);
}

static table_reader *borrow_reader(bitsolve_table *t)
{
    mutex_lock(&t->lock);
    table_reader *reader = t->idle;
    t->idle = reader != NULL ? reader->next_idle : NULL;
    mutex_unlock(&t->lock);
    uint64_t wanted = CURSOR_SMALL_CACHE + 2 * t->info.entries * t->file.header.entry_bytes;
    return reader != NULL ? reader : table_reader_new(t, wanted < MOST_CACHE ? wanted : MOST_CACHE);
}

static void return_reader(bitsolve_table *t, table_reader *reader)
{
    mutex_lock(&t->lock);
    reader->next_idle = t->idle;
    t->idle = reader;
    mutex_unlock(&t->lock);
}

static bitsolve_status look_up(bitsolve_table *t, const void *position, int *score,
                               board_move *move, bitsolve_error *error)
{
    const board *b = &t->game->board;
    *score = TABLE_NOT_HELD;
    *move = MOVE_NONE;
    if (table_is_book(t) && !table_has_layer(t, t->game->adapter->index->layer(b, position))) {
        return BITSOLVE_OK;
    }
    table_reader *reader = borrow_reader(t);
    if (reader == NULL) {
        return error_no_memory(error);
    }
    bitsolve_status status = table_reader_look_up(reader, position, score, move, error);
    return_reader(t, reader);
    return status;
}

bitsolve_status table_look_up(bitsolve_table *t, const void *position, int *score,
                              bitsolve_error *error)
{
    board_move move;
    return look_up(t, position, score, &move, error);
}

bitsolve_status table_look_up_move(bitsolve_table *t, const void *position, board_move *move,
                                   bitsolve_error *error)
{
    int score;
    return look_up(t, position, &score, move, error);
}
