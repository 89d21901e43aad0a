/* Opening a game's dense index, as layered.h describes it. */
#include <stdlib.h>
#include <string.h>

#include "solver/database/index.h"
#include "solver/platform/error.h"

bitsolve_status retro_index_open(retro_index *index, const bitsolve_game *game,
                                 bitsolve_error *error)
{
    const retro_game *layered = game->adapter->retrograde;
    *index = (retro_index){.game = layered};
    if (layered != NULL) {
        index->kernel = layered->kernels[game->board.cpu];
        index->layer_count = layered->layer_count(&game->board.shape);
        index->tables = calloc(1, layered->index_size);
        if (index->tables == NULL) {
            return error_no_memory(error);
        }
        if (layered->prepare(index->tables, &game->board)) {
            return BITSOLVE_OK;
        }
    }
    retro_index_close(index);
    return error_set(error, BITSOLVE_UNSUPPORTED, "the positions of %s have no dense index",
                     game->name);
}

void retro_index_close(retro_index *index)
{
    free(index->tables);
    index->tables = NULL;
}

uint64_t retro_entries(const retro_index *index, int layer)
{
    return index->game->entries(index->tables, layer);
}

double retro_total(const retro_index *index, int layers)
{
    double total = 0;
    for (int layer = 0; layer < layers; layer++) {
        total += (double)retro_entries(index, layer);
    }
    return total;
}

double retro_largest(const retro_index *index, int layers)
{
    uint64_t largest = 0;
    for (int layer = 0; layer < layers; layer++) {
        uint64_t entries = retro_entries(index, layer);
        largest = entries > largest ? entries : largest;
    }
    return (double)largest;
}

void *retro_new_workspace(const retro_index *index)
{
    size_t lines = (index->kernel->workspace_size + BOARD_ALIGNMENT - 1) / BOARD_ALIGNMENT;
    void *workspace = aligned_alloc(BOARD_ALIGNMENT, lines * BOARD_ALIGNMENT);
    if (workspace != NULL) {
        memset(workspace, 0, index->kernel->workspace_size);
        index->kernel->prepare(workspace, index->tables);
    }
    return workspace;
}
