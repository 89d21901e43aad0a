#include "solver/database/index.h"

#include <stdlib.h>

#include "solver/platform/error.h"

bitsolve_status index_open(dense_index *index, const bitsolve_game *game, bitsolve_error *error)
{
    const index_game *indexed = game->adapter->index;
    *index = (dense_index){.game = indexed};
    if (indexed != NULL) {
        index->kernel = indexed->kernels[cpu_for_pext(game->board.cpu)];
        index->layer_count = indexed->layer_count(&game->board.shape);
        index->tables = calloc(1, indexed->size);
        if (index->tables == NULL) {
            return error_no_memory(error);
        }
        if (indexed->prepare(index->tables, &game->board)) {
            return BITSOLVE_OK;
        }
    }
    index_close(index);
    return error_set(error, BITSOLVE_UNSUPPORTED, "the positions of %s have no dense index",
                     game->name);
}

void index_close(dense_index *index)
{
    free(index->tables);
    index->tables = NULL;
}

uint64_t index_entries(const dense_index *index, int layer)
{
    return index->game->entries(index->tables, layer);
}

double index_total(const dense_index *index, int layers)
{
    double total = 0;
    for (int layer = 0; layer < layers; layer++) {
        total += (double)index_entries(index, layer);
    }
    return total;
}

double index_largest(const dense_index *index, int layers)
{
    uint64_t largest = 0;
    for (int layer = 0; layer < layers; layer++) {
        uint64_t entries = index_entries(index, layer);
        largest = entries > largest ? entries : largest;
    }
    return (double)largest;
}
