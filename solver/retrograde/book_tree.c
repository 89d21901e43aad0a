/* A book's positions in memory, and their way into a file. */
#include <stdlib.h>

#include "solver/database/writer.h"
#include "solver/platform/error.h"
#include "solver/retrograde/book.h"

bitsolve_status book_tree_new(book_tree **made, const bitsolve_game *game, int depth,
                              bitsolve_limits *limits, bitsolve_error *error)
{
    book_tree *tree = *made = calloc(1, sizeof *tree);
    if (tree == NULL) {
        return error_no_memory(error);
    }
    tree->game = game;
    bitsolve_status status = set_start(&tree->layers[0], &game->board, true, limits, error);
    while (status == BITSOLVE_OK && tree->layers[tree->layer_count].count > 0) {
        const position_set *set = &tree->layers[tree->layer_count++];
        tree->answers[set->layer] = calloc(set->count, sizeof(book_answer));
        if (tree->answers[set->layer] == NULL) {
            return error_no_memory(error);
        }
        if (set->layer == depth || tree->layer_count == FORMAT_MAX_LAYERS) {
            break;
        }
        status = set_advance(&tree->layers[tree->layer_count], set, depth, limits, error);
    }
    return status;
}

void book_tree_free(book_tree *tree)
{
    for (int layer = 0; tree != NULL && layer < FORMAT_MAX_LAYERS; layer++) {
        set_release(&tree->layers[layer]);
        free(tree->answers[layer]);
    }
    free(tree);
}

typedef struct {
    const book_tree *tree;
    table_writer writer;
    ZSTD_CCtx *zstd;
    uint8_t *entries, *packed;
    bitsolve_limits *limits;
} book_writer;

static bitsolve_status write_block(book_writer *w, int layer, uint64_t block, const uint32_t *order,
                                   bitsolve_error *error)
{
    const format_header *header = &w->writer.header;
    size_t count = format_block_entries(header, layer, block);
    size_t key_bytes = header->entry_bytes - BOOK_ANSWER_BYTES;
    for (size_t i = 0; i < count; i++) {
        uint32_t member = order[block * header->block_entries + i];
        const board_key *key = &w->tree->layers[layer].members[member].key;
        for (size_t byte = 0; byte < key_bytes; byte++) {
            w->entries[byte * count + i] = (uint8_t)(key->word[byte / 8] >> byte % 8 * 8);
        }
        for (size_t byte = 0; byte < BOOK_ANSWER_BYTES; byte++) {
            w->entries[(key_bytes + byte) * count + i] =
                w->tree->answers[layer][member].bytes[byte];
        }
    }
    size_t size = format_pack(w->zstd, PACK_BEST, header, layer, block, w->entries, w->packed);
    return size > 0 ? writer_add_block(&w->writer, w->packed, size, error) : error_no_memory(error);
}

static bitsolve_status write_layer(book_writer *w, int layer, bitsolve_error *error)
{
    uint32_t *order;
    bitsolve_status status = set_sort(&w->tree->layers[layer], &order, w->limits, error);
    writer_begin_layer(&w->writer, layer);
    uint64_t blocks = format_blocks(&w->writer.header, layer);
    for (uint64_t block = 0; status == BITSOLVE_OK && block < blocks; block++) {
        status = limits_report(w->limits, "writing a ply", (double)block, (double)blocks);
        status = status == BITSOLVE_OK ? write_block(w, layer, block, order, error) : status;
    }
    free(order);
    return status == BITSOLVE_OK ? writer_end_layer(&w->writer, error) : status;
}

bitsolve_status book_tree_write(const book_tree *tree, const char *path, bitsolve_limits *limits,
                                bitsolve_error *error)
{
    format_header header = format_new_header(tree->game, KIND_BOOK, tree->layer_count);
    for (int layer = 0; layer < tree->layer_count; layer++) {
        header.layers[layer].entries = tree->layers[layer].count;
    }
    book_writer w = {tree,
                     {FILE_NONE, path, .header = header},
                     ZSTD_createCCtx(),
                     malloc((size_t)header.entry_bytes * header.block_entries),
                     malloc(format_packed_limit(&header)),
                     limits};
    bitsolve_status status = w.zstd != NULL && w.entries != NULL && w.packed != NULL
                                 ? writer_open(&w.writer, error)
                                 : error_no_memory(error);
    for (int layer = tree->layer_count - 1; status == BITSOLVE_OK && layer >= 0; layer--) {
        status = write_layer(&w, layer, error);
    }
    ZSTD_freeCCtx(w.zstd);
    free(w.entries);
    free(w.packed);
    writer_close(&w.writer);
    return status;
}
