/* Building a table of distances, from its last layer to its first. The game solves each. */
#include <stdlib.h>

#include "solver/database/budget.h"
#include "solver/database/distances_sink.h"
#include "solver/platform/error.h"
#include "solver/retrograde/build.h"
#include "solver/retrograde/resume.h"

/* Its score, with the solver's notes and room to read the later layers. */
static const double BYTES_PER_ENTRY = 2.4;

static bitsolve_status solve_layer(const bitsolve_game *game, distance_sink *sink,
                                   bitsolve_error *error)
{
    const table_writer *writer = sink->writer;
    table_file file = {writer->header, .handle = writer->handle, .size = writer->header.file_size};
    table_shorten_path(file.path, writer->path);
    bitsolve_status status =
        game->adapter->distances->solve(game, sink->layer, &file, sink, sink->limits, error);
    return game_vouch(game, NULL, status, error);
}

static bitsolve_status copy_layer(const table_file *file, int layer, distance_sink *sink,
                                  bitsolve_error *error)
{
    distance_layer loaded;
    bitsolve_status status = distances_load(file, layer, sink->limits, &loaded, error);
    status = status == BITSOLVE_OK ? distances_store(sink, &loaded, error) : status;
    distances_unload(&loaded);
    return status;
}

static bitsolve_status add_layer(const bitsolve_game *game, const void *index, given_tables given,
                                 distance_sink *sink, bitsolve_error *error)
{
    for (size_t i = 0; i < given.count; i++) {
        const bitsolve_table *t = given.tables[i];
        int layer = game->adapter->distances->same_layer(index, sink->layer, t->distance_index);
        if (layer >= 0) {
            return copy_layer(&t->file, layer, sink, error);
        }
    }
    return solve_layer(game, sink, error);
}

static bitsolve_status add_layers(const bitsolve_game *game, const void *index, given_tables given,
                                  const table_draft *draft, table_writer *writer,
                                  bitsolve_limits *limits, bitsolve_error *error)
{
    bitsolve_status status = resume_layers(&writer->header, writer->path, draft, limits, error);
    status = status == BITSOLVE_OK ? writer_open(writer, error) : status;
    for (int layer = writer->header.layer_count - 1; status == BITSOLVE_OK && layer >= 0; layer--) {
        if (writer->header.layers[layer].offset == 0) {
            status = add_layer(game, index, given, &(distance_sink){writer, layer, limits, draft},
                               error);
        }
    }
    return writer->handle != FILE_NONE ? build_finish(draft, writer, status, error) : status;
}

/* A layer is solved in memory. Where its size is known, what can't fit is refused at once. */
static bitsolve_status check_memory(const format_header *header, const bitsolve_limits *limits,
                                    bitsolve_error *error)
{
    double available = (double)limits_memory(limits);
    for (int layer = 0; layer < header->layer_count; layer++) {
        double needed = (double)header->layers[layer].entries * BYTES_PER_ENTRY;
        if (needed > available) {
            return budget_refuse(header->game, needed, available, "memory", error);
        }
    }
    return BITSOLVE_OK;
}

bitsolve_status build_distances(const bitsolve_game *game, const char *path, given_tables given,
                                bitsolve_limits *limits, bitsolve_error *error)
{
    char work[DRAFT_PATH];
    table_writer writer = {FILE_NONE, .path = work};
    table_draft draft = {.lock = FILE_NONE};
    void *index;
    bitsolve_status status = distances_plan(game, &writer.header, &index, error);
    status = status == BITSOLVE_OK ? check_memory(&writer.header, limits, error) : status;
    status = status == BITSOLVE_OK ? draft_name(&draft, game, path, error) : status;
    status = status == BITSOLVE_OK ? draft_lock(&draft, error) : status;
    if (status == BITSOLVE_OK) {
        draft_path(&draft, "table", work);
        status = add_layers(game, index, given, &draft, &writer, limits, error);
    }
    draft_close(&draft);
    free(index);
    return status;
}
