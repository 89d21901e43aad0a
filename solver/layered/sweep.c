#include "solver/layered/sweep.h"

#include <fcntl.h>
#include <stdlib.h>

#include "solver/error.h"
#include "solver/system.h"
#include "solver/table/cursor.h"

enum { LEAST_CHUNK_BLOCKS = 16, MOST_CACHE = 32 << 20 };

typedef struct {
    void *workspace;
    table_cursor *children;
    ZSTD_CCtx *zstd;
    uint8_t *packed;
    int8_t *scores;
} sweep_worker;

typedef struct {
    const layered_index *index;
    job_plan job;
    table_file file; /* as it was when the layer began */
    chunk_store chunks;
    uint64_t blocks, chunk_blocks;
    sweep_worker workers[SYSTEM_MAX_THREADS];
} sweep;

static uint64_t chunk_end(const sweep *s, uint64_t chunk)
{
    uint64_t end = (chunk + 1) * s->chunk_blocks;
    return end < s->blocks ? end : s->blocks;
}

static bitsolve_status solve_block(sweep *s, sweep_worker *w, const chunk_file *chunk,
                                   uint64_t block, bitsolve_error *error)
{
    const format_header *header = &s->file.header;
    int layer = s->chunks.layer;
    layered_span span = {layer, block * LAYERED_BLOCK, format_block_entries(header, layer, block)};
    s->index->kernel->solve(w->workspace, span, w->children, w->scores);
    bitsolve_status status = table_cursor_status(w->children, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    size_t size = format_pack(w->zstd, header, layer, block, w->scores, w->packed);
    status = size > 0 ? chunk_add_block(&s->chunks, chunk, w->packed, size, error)
                      : error_no_memory(error);
    return status == BITSOLVE_OK ? job_check(&s->job, error) : status;
}

static bitsolve_status solve_chunk(void *context, int worker, uint64_t number,
                                   bitsolve_error *error)
{
    sweep *s = context;
    chunk_file chunk;
    bitsolve_status status = chunk_claim(&s->chunks, number, &chunk, error);
    if (chunk.stream == NULL) {
        return status;
    }
    uint64_t end = chunk_end(s, number);
    for (uint64_t block = number * s->chunk_blocks; status == BITSOLVE_OK && block < end; block++) {
        status = solve_block(s, &s->workers[worker], &chunk, block, error);
    }
    return chunk_close(&s->chunks, &chunk, status, error);
}

static bitsolve_status gather_chunks(sweep *s, uint64_t count, table_writer *writer,
                                     bitsolve_error *error)
{
    bitsolve_status status = BITSOLVE_OK;
    writer_begin_layer(writer, s->chunks.layer);
    for (uint64_t chunk = 0; status == BITSOLVE_OK && chunk < count; chunk++) {
        status = chunk_deliver(&s->chunks, chunk, chunk * s->chunk_blocks, chunk_end(s, chunk),
                               writer, error);
    }
    return status == BITSOLVE_OK ? writer_end_layer(writer, error) : status;
}

/* On a network file system, only opening a file again shows what another machine has added. */
static bitsolve_status reopen(sweep *s, const table_writer *writer, bitsolve_error *error)
{
    table_file_close(&s->file);
    return s->chunks.draft != NULL
               ? table_file_open(&s->file, writer->path, error)
               : table_file_adopt(&s->file, fcntl(writer->descriptor, F_DUPFD_CLOEXEC, 0),
                                  writer->path, error);
}

static bitsolve_status solve_layer(sweep *s, int layer, table_writer *writer, bitsolve_error *error)
{
    uint64_t most_chunks = CHUNKS_EACH * (uint64_t)(s->job.team != NULL ? s->job.team->size : 1);
    s->chunks.layer = layer;
    s->blocks = format_blocks(&s->file.header, layer);
    s->chunk_blocks = LEAST_CHUNK_BLOCKS + s->blocks / most_chunks;
    double total = layered_total(s->index, s->index->layer_count);
    job_tasks tasks = {(s->blocks + s->chunk_blocks - 1) / s->chunk_blocks,
                       solve_chunk,
                       s,
                       "solving",
                       .done = total - layered_total(s->index, layer + 1),
                       .share = (double)layered_entries(s->index, layer),
                       .total = total};
    bitsolve_status status = job_agree(&s->job, job_run(&s->job, &tasks, error), error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    status = job_leads(&s->job) ? gather_chunks(s, tasks.count, writer, error) : BITSOLVE_OK;
    status = job_agree(&s->job, status, error);
    return status == BITSOLVE_OK ? job_agree(&s->job, reopen(s, writer, error), error) : status;
}

static bitsolve_status equip_workers(sweep *s, bitsolve_error *error)
{
    size_t memory = job_memory(&s->job);
    if (memory < SWEEP_THREAD_MEMORY) {
        return job_refuse("the layered solver", SWEEP_THREAD_MEMORY, (double)memory, "memory",
                          error);
    }
    size_t cache = memory / (size_t)s->job.threads / 4 + CURSOR_SMALL_CACHE / 4;
    for (sweep_worker *w = s->workers; w < s->workers + s->job.threads; w++) {
        *w = (sweep_worker){layered_new_workspace(s->index),
                            table_cursor_new(&s->file, cache < MOST_CACHE ? cache : MOST_CACHE),
                            ZSTD_createCCtx(), malloc(format_packed_limit(&s->file.header)),
                            malloc(LAYERED_BLOCK)};
        if (w->workspace == NULL || w->children == NULL || w->zstd == NULL || w->packed == NULL ||
            w->scores == NULL) {
            return error_no_memory(error);
        }
    }
    return BITSOLVE_OK;
}

bitsolve_status sweep_layers(const layered_index *index, table_writer *writer,
                             const table_draft *draft, const job_plan *job, bitsolve_error *error)
{
    sweep s = {index, job_fit(job, SWEEP_THREAD_MEMORY), .file.descriptor = -1,
               .chunks.draft = draft};
    bitsolve_status status = reopen(&s, writer, error);
    status = job_agree(job, status == BITSOLVE_OK ? equip_workers(&s, error) : status, error);
    for (int layer = index->layer_count - 1; status == BITSOLVE_OK && layer >= 0; layer--) {
        if (s.file.header.layers[layer].offset == 0) {
            status = solve_layer(&s, layer, writer, error);
        }
    }

    for (sweep_worker *w = s.workers; w < s.workers + s.job.threads; w++) {
        free(w->workspace);
        table_cursor_free(w->children);
        ZSTD_freeCCtx(w->zstd);
        free(w->packed);
        free(w->scores);
    }
    table_file_close(&s.file);
    if (job_leads(job)) {
        chunk_store_clear(&s.chunks);
    }
    return status;
}
