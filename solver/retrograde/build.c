#include "solver/retrograde/build.h"

#include "solver/database/budget.h"
#include "solver/platform/error.h"
#include "solver/retrograde/resume.h"
#include "solver/retrograde/sweep.h"

/* Both of these count a layer's chunks as well, and on disk two layers in full. */
double retrograde_solve_bytes(const bitsolve_game *game, const dense_index *index)
{
    double total = index_total(index, index->layer_count);
    return (total + index_largest(index, index->layer_count)) *
           game->adapter->retrograde->solved_bits / 8;
}

static double disk_bytes(const bitsolve_game *game, const dense_index *index)
{
    double total = index_total(index, index->layer_count);
    double largest = index_largest(index, index->layer_count);
    return (total * game->adapter->retrograde->stored_bits +
            2 * largest * game->adapter->retrograde->solved_bits) /
           8;
}

static bitsolve_status plan(const bitsolve_game *game, dense_index *index, format_header *header,
                            bitsolve_error *error)
{
    bitsolve_status status = index_open(index, game, error);
    if (game->adapter->retrograde == NULL) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s has no tables", game->name);
    }
    if (status == BITSOLVE_UNSUPPORTED ||
        (status == BITSOLVE_OK && index_largest(index, index->layer_count) > FORMAT_MAX_ENTRIES)) {
        return error_set(error, BITSOLVE_NO_MEMORY, "%s has too many positions for any table",
                         game->name);
    }
    *header = format_new_header(game, KIND_TABLE, index->layer_count);
    for (int layer = 0; status == BITSOLVE_OK && layer < index->layer_count; layer++) {
        header->layers[layer].entries = index_entries(index, layer);
    }
    return status;
}

static bitsolve_status begin(const bitsolve_game *game, const dense_index *index,
                             table_draft *draft, table_writer *writer, bitsolve_limits *limits,
                             bitsolve_error *error)
{
    bitsolve_status status = draft_lock(draft, error);
    if (status == BITSOLVE_OK) {
        chunk_store_clear(&(chunk_store){.draft = draft});
        status = resume_layers(&writer->header, writer->path, draft, limits, error);
    }
    if (status != BITSOLVE_OK) {
        return status;
    }
    double needed = disk_bytes(game, index) - (double)writer->header.file_size;
    double available = folder_free_space(draft->folder);
    if (needed > available) {
        return budget_refuse(writer->header.game, needed, available, "disk", error);
    }
    status = writer_open(writer, error);
    /* Other machines are about to read the header. */
    bool shown = status != BITSOLVE_OK || file_sync(writer->handle);
    return shown ? status : table_io_error("write", writer->path, error);
}

bitsolve_status build_finish(const table_draft *draft, table_writer *writer, bitsolve_status status,
                             bitsolve_error *error)
{
    writer_close(writer);
    if (status == BITSOLVE_OK) {
        status = draft_commit(draft, writer->path, error);
    }
    if (status == BITSOLVE_OK || writer->header.file_size == format_header_size(&writer->header)) {
        path_remove(writer->path);
        draft_remove(draft, "layer-");
    }
    return status;
}

static bitsolve_status check_given(const bitsolve_game *game, given_tables given,
                                   bitsolve_error *error)
{
    const distance_index *distances = game->adapter->distances;
    if (given.count > 0 && (distances == NULL || !distances->serves_family)) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "a table of %s is not built from others",
                         game->name);
    }
    for (size_t i = 0; i < given.count; i++) {
        if (given.tables[i]->game->adapter != game->adapter) {
            return table_check_game(given.tables[i], game, error);
        }
    }
    return BITSOLVE_OK;
}

static bitsolve_status build(const bitsolve_game *game, const char *path, given_tables given,
                             const bitsolve_team *team, bitsolve_limits *limits,
                             bitsolve_error *error)
{
    if (game->adapter->distances != NULL) {
        return team_agree(team,
                          team_leads(team) ? build_distances(game, path, given, limits, error)
                                           : BITSOLVE_OK,
                          error);
    }
    char work[DRAFT_PATH];
    dense_index index;
    format_header blank = {0};
    table_draft draft = {.lock = FILE_NONE};
    bitsolve_status status = plan(game, &index, &blank, error);
    table_writer writer = {FILE_NONE, work, .header = blank};
    if (status == BITSOLVE_OK) {
        status = draft_name(&draft, game, path, error);
        draft_path(&draft, "table", work);
    }
    if (status == BITSOLVE_OK && team_leads(team)) {
        status = begin(game, &index, &draft, &writer, limits, error);
    }
    status = team_agree(team, status, error);
    if (status == BITSOLVE_OK) {
        status =
            sweep_layers(kernel_of(game), &index, &blank, &writer, &draft, team, limits, error);
    }
    if (writer.handle != FILE_NONE) {
        status = build_finish(&draft, &writer, status, error);
    }
    draft_close(&draft);
    index_close(&index);
    return team_agree(team, status, error);
}

bitsolve_status bitsolve_table_build(const bitsolve_game *game, const char *path,
                                     const bitsolve_team *team, bitsolve_limits *limits,
                                     bitsolve_error *error)
{
    return bitsolve_table_build_from(game, path, NULL, 0, team, limits, error);
}

bitsolve_status bitsolve_table_build_from(const bitsolve_game *game, const char *path,
                                          const bitsolve_table *const *tables, size_t count,
                                          const bitsolve_team *team, bitsolve_limits *limits,
                                          bitsolve_error *error)
{
    given_tables given = {tables, count};
    bitsolve_limits spare;
    bitsolve_team ours;
    bitsolve_error cause = {
        {0}}; /* which the others of the team may want, even if the caller doesn't */
    limits = call_begin(NULL, limits, &spare);
    bitsolve_status status = team_copy(&ours, team, &cause);
    status = status == BITSOLVE_OK ? table_check_board(game, &cause) : status;
    status = status == BITSOLVE_OK ? check_given(game, given, &cause) : status;
    status = status == BITSOLVE_OK ? build(game, path, given, &ours, limits, &cause) : status;
    if (status != BITSOLVE_OK) {
        error_write(error, "%s", cause.message);
    }
    return call_end(limits, status, error);
}

bitsolve_status retrograde_solve(const bitsolve_game *game, bitsolve_limits *limits,
                                 bitsolve_table **solved, bitsolve_error *error)
{
    *solved = NULL;
    dense_index index;
    format_header blank = {0};
    bitsolve_status status = plan(game, &index, &blank, error);
    table_writer writer = {FILE_NONE, "the table in memory", .header = blank};
    if (status == BITSOLVE_OK) {
        writer.handle = file_open_temporary();
        status = writer.handle != FILE_NONE ? writer_begin(&writer, error)
                                            : table_io_error("make", writer.path, error);
    }
    if (status == BITSOLVE_OK) {
        status = sweep_layers(kernel_of(game), &index, &blank, &writer, NULL,
                              &(bitsolve_team){.ranks = 1}, limits, error);
    }
    index_close(&index);
    if (status != BITSOLVE_OK) {
        writer_close(&writer);
        return status;
    }
    table_file file;
    status = table_file_adopt(&file, writer.handle, writer.path, error);
    return status == BITSOLVE_OK ? table_adopt(game, &file, solved, error) : status;
}
