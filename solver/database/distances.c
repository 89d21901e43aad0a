#include "solver/database/distances.h"

#include <stdlib.h>
#include <string.h>

#include "solver/database/budget.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"

enum { BLOCK_BYTES = 32768 };
enum { CODE_NONE, CODE_DRAW, CODE_FIRST_LOSS };

bitsolve_status distances_plan(const bitsolve_game *game, format_header *header, void **index,
                               bitsolve_error *error)
{
    const distance_index *ops = game->adapter->distances;
    bool keyed = ops->numbering == NUMBERING_KEYS;
    *index = keyed ? NULL : calloc(1, ops->size);
    if (!keyed && *index == NULL) {
        return error_no_memory(error);
    }
    if (!keyed) {
        ops->prepare(*index, game);
    }
    uint32_t entry_bytes = (keyed ? (uint32_t)ops->key_bytes(game) : 0) + DISTANCES_SCORE_BYTES;
    *header = (format_header){KIND_DISTANCES, ops->numbering, .entry_bytes = entry_bytes,
                              .block_entries = BLOCK_BYTES / entry_bytes,
                              .layer_count = keyed ? 1 : ops->layers(*index)};
    if (header->layer_count == 0) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s has no tables", game->name);
    }
    memcpy(header->game, game->name, strlen(game->name));
    format_put((uint8_t *)header->game + FORMAT_FINGERPRINT_AT,
               ops->fingerprint != NULL ? ops->fingerprint(game) : 0, FORMAT_FINGERPRINT);
    header->file_size = format_header_size(header);
    for (int layer = 0; !keyed && layer < header->layer_count; layer++) {
        header->layers[layer].entries = ops->entries(*index, layer);
    }
    return BITSOLVE_OK;
}

unsigned distances_encode(int score)
{
    if (score == DISTANCE_NONE || score == 0) {
        return score == 0 ? CODE_DRAW : CODE_NONE;
    }
    return CODE_FIRST_LOSS + 2 * (unsigned)distance_plies(score) + (score > 0);
}

/* A code past the last score is none too. */
static int decode(unsigned code)
{
    if (code < CODE_FIRST_LOSS || code >= CODE_FIRST_LOSS + 2 * DISTANCE_WON) {
        return code == CODE_DRAW ? 0 : DISTANCE_NONE;
    }
    return distance_make(code % 2 != 0 ? 1 : -1, (int)(code - CODE_FIRST_LOSS) / 2);
}

static size_t key_bytes(const format_header *header)
{
    return header->entry_bytes - DISTANCES_SCORE_BYTES;
}

/* An entry within its block, where its bytes lie `stride` apart. */
typedef struct {
    const uint8_t *first;
    size_t stride;
} entry_view;

static entry_view view(table_cursor *cursor, const format_header *header, distance_place place)
{
    uint64_t block = place.entry / header->block_entries;
    return (entry_view){table_cursor_block(cursor, place.layer, block) +
                            place.entry % header->block_entries,
                        format_block_entries(header, place.layer, block)};
}

static int score_at(entry_view entry, size_t key_size)
{
    const uint8_t *low = entry.first + key_size * entry.stride;
    return decode(low[0] | (unsigned)low[entry.stride] << 8);
}

int distances_read(table_cursor *cursor, const table_file *file, distance_place place)
{
    return score_at(view(cursor, &file->header, place), key_bytes(&file->header));
}

int distances_find(table_cursor *cursor, const table_file *file, const uint8_t *key)
{
    size_t size = key_bytes(&file->header);
    uint64_t low = 0;
    uint64_t high = file->header.layers[0].entries;
    while (low < high) {
        uint64_t middle = low + (high - low) / 2;
        entry_view entry = view(cursor, &file->header, (distance_place){0, middle});
        int order = 0;
        for (size_t i = 0; order == 0 && i < size; i++) {
            order = entry.first[i * entry.stride] - key[i];
        }
        if (order == 0) {
            return score_at(entry, size);
        }
        low = order < 0 ? middle + 1 : low;
        high = order < 0 ? high : middle;
    }
    return DISTANCE_NONE;
}

typedef struct {
    const table_file *file;
    int layer;
    distance_score *scores;
    uint8_t *keys;
    table_cursor *cursors[SYSTEM_MAX_THREADS];
} loader;

static bitsolve_status load_block(void *context, int worker, uint64_t block, bitsolve_error *error)
{
    loader *l = context;
    table_cursor **cursor = &l->cursors[worker];
    if (*cursor == NULL && (*cursor = table_cursor_new(l->file, 0)) == NULL) {
        return error_no_memory(error);
    }
    const format_header *header = &l->file->header;
    size_t size = key_bytes(header);
    uint64_t first = block * header->block_entries;
    entry_view entry = view(*cursor, header, (distance_place){l->layer, first});
    for (uint64_t i = first; i < first + entry.stride; i++, entry.first++) {
        l->scores[i] = (distance_score)score_at(entry, size);
        for (size_t j = 0; j < size; j++) {
            l->keys[i * size + j] = entry.first[j * entry.stride];
        }
    }
    return table_cursor_status(*cursor, error);
}

bitsolve_status distances_load(const table_file *file, int layer, bitsolve_limits *limits,
                               distance_layer *loaded, bitsolve_error *error)
{
    const format_header *header = &file->header;
    uint64_t entries = header->layers[layer].entries;
    *loaded = (distance_layer){0};
    double needed = (double)entries * header->entry_bytes;
    double available = (double)limits_memory(limits);
    if (needed > available) {
        return budget_refuse(header->game, needed, available, "memory", error);
    }
    loader l = {file, layer, .scores = malloc((size_t)entries * header->entry_bytes)};
    if (l.scores == NULL) {
        return error_no_memory(error);
    }
    l.keys = key_bytes(header) > 0 ? (uint8_t *)(l.scores + entries) : NULL;
    *loaded = (distance_layer){entries, l.scores, l.keys};
    uint64_t blocks = format_blocks(header, layer);
    pool_tasks tasks = {blocks,
                        .run = load_block,
                        .context = &l,
                        .stage = "reading",
                        .share = (double)blocks,
                        .total = (double)blocks};
    bitsolve_status status = pool_run_tasks(&tasks, limits, error);
    for (int i = 0; i < SYSTEM_MAX_THREADS; i++) {
        table_cursor_free(l.cursors[i]);
    }
    return status;
}

void distances_unload(distance_layer *loaded)
{
    free((void *)loaded->scores);
    *loaded = (distance_layer){0};
}
