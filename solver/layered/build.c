#include "solver/layered/build.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "solver/error.h"
#include "solver/layered/sweep.h"
#include "solver/table/reader.h"

double layered_build_bytes(const layered_index *index)
{
    double entries =
        layered_total(index, index->layer_count) + layered_largest(index, index->layer_count);
    return entries * index->game->bits_per_entry / 8;
}

static bitsolve_status plan(const bitsolve_game *game, layered_index *index, format_header *header,
                            bitsolve_error *error)
{
    bitsolve_status status = layered_index_open(index, game, error);
    if (game->adapter->layered == NULL) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s has no tables", game->name);
    }
    if (status == BITSOLVE_UNSUPPORTED ||
        (status == BITSOLVE_OK &&
         layered_largest(index, index->layer_count) > FORMAT_MAX_ENTRIES)) {
        return error_set(error, BITSOLVE_NO_MEMORY, "%s has too many positions for any table",
                         game->name);
    }
    *header = format_new_header(game, KIND_TABLE, index->layer_count);
    for (int layer = 0; status == BITSOLVE_OK && layer < index->layer_count; layer++) {
        header->layers[layer].entries = layered_entries(index, layer);
    }
    return status;
}

static bool same_table(const format_header *one, const format_header *other)
{
    bool same = one->kind == other->kind && one->numbering == other->numbering &&
                strcmp(one->game, other->game) == 0 && one->entry_bytes == other->entry_bytes &&
                one->block_entries == other->block_entries &&
                one->layer_count == other->layer_count;
    for (int layer = 0; same && layer < one->layer_count; layer++) {
        same = one->layers[layer].entries == other->layers[layer].entries;
    }
    return same;
}

/* Copies into the header the layers that are finished and undamaged, up to the first that isn't. */
static bitsolve_status keep_layers(format_header *header, const table_file *file,
                                   const job_plan *job, bitsolve_error *error)
{
    const format_header *found = &file->header;
    table_cursor *cursor = table_cursor_new(file, 0);
    bitsolve_status status = cursor != NULL ? BITSOLVE_OK : error_no_memory(error);
    int layer = found->layer_count - 1;
    for (; layer >= 0 && found->layers[layer].offset == header->file_size; layer--) {
        uint64_t blocks = format_blocks(found, layer);
        for (uint64_t block = 0; status == BITSOLVE_OK && block < blocks; block++) {
            job_report(job, "checking a finished layer", (double)block, (double)blocks);
            status = table_cursor_check(cursor, layer, block, error);
            status = status == BITSOLVE_OK ? job_check(job, error) : status;
        }
        if (status != BITSOLVE_OK) {
            break;
        }
        uint64_t next = layer > 0 ? found->layers[layer - 1].offset : 0;
        header->layers[layer].offset = header->file_size;
        header->file_size = next != 0 ? next : found->file_size;
    }
    table_cursor_free(cursor);
    return status == BITSOLVE_BAD_TABLE ? BITSOLVE_OK : status;
}

static bitsolve_status resume(table_writer *writer, const job_plan *job, bitsolve_error *error)
{
    if (access(writer->path, F_OK) != 0) {
        return BITSOLVE_OK;
    }
    table_file file;
    bitsolve_status status = table_file_open(&file, writer->path, error);
    if (status == BITSOLVE_OK && same_table(&file.header, &writer->header)) {
        status = keep_layers(&writer->header, &file, job, error);
    }
    table_file_close(&file);
    return status == BITSOLVE_BAD_TABLE ? BITSOLVE_OK : status;
}

static bitsolve_status begin(const layered_index *index, table_draft *draft, table_writer *writer,
                             const job_plan *job, bitsolve_error *error)
{
    bitsolve_status status = draft_lock(draft, error);
    if (status == BITSOLVE_OK) {
        chunk_store_clear(&(chunk_store){.draft = draft});
        status = resume(writer, job, error);
    }
    if (status != BITSOLVE_OK) {
        return status;
    }
    double needed = layered_build_bytes(index) - (double)writer->header.file_size;
    double available = draft_free_disk(draft);
    if (needed > available) {
        return job_refuse(writer->header.game, needed, available, "disk", error);
    }
    writer->descriptor = open(writer->path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (writer->descriptor < 0) {
        return table_io_error("write", writer->path, error);
    }
    status = writer_begin(writer, error);
    bool shown =
        status != BITSOLVE_OK || fdatasync(writer->descriptor) == 0; /* to other machines */
    return shown ? status : table_io_error("write", writer->path, error);
}

bitsolve_status layered_build(const bitsolve_game *game, const char *path, const job_plan *job,
                              bitsolve_error *error)
{
    char work[DRAFT_PATH];
    layered_index index;
    table_draft draft = {.lock = -1};
    table_writer writer = {.descriptor = -1, .path = work};
    bitsolve_status status = plan(game, &index, &writer.header, error);
    if (status == BITSOLVE_OK) {
        status = draft_name(&draft, game, path, error);
        draft_path(&draft, "table", work);
    }
    if (status == BITSOLVE_OK && job_leads(job)) {
        status = begin(&index, &draft, &writer, job, error);
    }
    status = job_agree(job, status, error);
    if (status == BITSOLVE_OK) {
        status = sweep_layers(&index, &writer, &draft, job, error);
    }
    if (writer.descriptor >= 0) {
        close(writer.descriptor);
        if (status == BITSOLVE_OK) {
            status = draft_commit(&draft, work, error);
        } else if (writer.header.file_size == format_header_size(&writer.header)) {
            unlink(work);
        }
    }
    draft_close(&draft);
    layered_index_close(&index);
    return job_agree(job, status, error);
}

bitsolve_status layered_solve(const bitsolve_game *game, const job_plan *job, table **solved,
                              bitsolve_error *error)
{
    *solved = NULL;
    layered_index index;
    table_writer writer = {.descriptor = -1, .path = "the table in memory"};
    bitsolve_status status = plan(game, &index, &writer.header, error);
    if (status == BITSOLVE_OK) {
        writer.descriptor = memfd_create("bitsolve", MFD_CLOEXEC);
        status = writer.descriptor >= 0 ? writer_begin(&writer, error)
                                        : table_io_error("make", writer.path, error);
    }
    if (status == BITSOLVE_OK) {
        status = sweep_layers(&index, &writer, NULL, job, error);
    }
    layered_index_close(&index);
    if (status != BITSOLVE_OK) {
        if (writer.descriptor >= 0) {
            close(writer.descriptor);
        }
        return status;
    }
    table_file file;
    status = table_file_adopt(&file, writer.descriptor, writer.path, error);
    return status == BITSOLVE_OK ? table_adopt(game, &file, solved, error) : status;
}
