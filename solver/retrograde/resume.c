#include "solver/retrograde/resume.h"

#include <string.h>

#include "solver/database/cursor.h"
#include "solver/platform/error.h"
#include "solver/retrograde/sweep.h"

static bool same_table(const format_header *one, const format_header *other)
{
    bool same = one->kind == other->kind && one->numbering == other->numbering &&
                memcmp(one->game, other->game, FORMAT_NAME) == 0 &&
                one->entry_bytes == other->entry_bytes &&
                one->block_entries == other->block_entries &&
                one->layer_count == other->layer_count;
    for (int layer = 0; same && layer < one->layer_count; layer++) {
        same = one->layers[layer].entries == other->layers[layer].entries;
    }
    return same;
}

static bitsolve_status check_blocks(const table_file *file, int layer, bitsolve_limits *limits,
                                    bitsolve_error *error)
{
    table_cursor *cursor = table_cursor_new(file, 0);
    bitsolve_status status = cursor != NULL ? BITSOLVE_OK : error_no_memory(error);
    uint64_t blocks = format_blocks(&file->header, layer);
    for (uint64_t block = 0; status == BITSOLVE_OK && block < blocks; block++) {
        status = limits_report(limits, "checking a finished layer", (double)block, (double)blocks);
        status = status == BITSOLVE_OK ? table_cursor_check(cursor, layer, block, error) : status;
    }
    table_cursor_free(cursor);
    return status;
}

/*
 * Gives BITSOLVE_BAD_TABLE, perhaps without a message, unless the file is there and has this layer
 * undamaged. Then it sets *end to where the layer ends.
 */
static bitsolve_status check_layer(const char *path, const format_header *header, int layer,
                                   uint64_t *end, bitsolve_limits *limits, bitsolve_error *error)
{
    if (path_examine(path) == PATH_MISSING) {
        return BITSOLVE_BAD_TABLE;
    }
    table_file file;
    bitsolve_status status = table_file_open(&file, path, error);
    if (status == BITSOLVE_OK) {
        bool has_layer = same_table(&file.header, header) && file.header.layers[layer].offset != 0;
        status = has_layer ? check_blocks(&file, layer, limits, error) : BITSOLVE_BAD_TABLE;
    }
    uint64_t next = layer > 0 ? file.header.layers[layer - 1].offset : 0;
    *end = next != 0 ? next : file.header.file_size;
    table_file_close(&file);
    return status;
}

bitsolve_status resume_layers(format_header *header, const char *path, const table_draft *draft,
                              bitsolve_limits *limits, bitsolve_error *error)
{
    format_header found = *header;
    for (int layer = header->layer_count - 1; layer >= 0; layer--) {
        found.layers[layer].offset = found.file_size;
        bitsolve_status status = check_layer(path, header, layer, &found.file_size, limits, error);
        if (status != BITSOLVE_OK) {
            return status == BITSOLVE_BAD_TABLE ? BITSOLVE_OK : status;
        }
        char full[DRAFT_PATH];
        uint64_t end;
        sweep_layer_path(draft, layer, full);
        if (header->kind != KIND_DISTANCES) {
            status = check_layer(full, header, layer, &end, limits, error);
        }
        if (status == BITSOLVE_OK) {
            *header = found;
        } else if (status != BITSOLVE_BAD_TABLE) {
            return status;
        }
    }
    return BITSOLVE_OK;
}
