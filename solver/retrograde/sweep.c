#include "solver/retrograde/sweep.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "solver/database/cursor.h"
#include "solver/platform/error.h"
#include "solver/platform/system.h"

enum { LEAST_CHUNK_BLOCKS = 16, MOST_CACHE = 32 << 20 };

typedef struct {
    void *workspace;
    table_cursor *children;
    ZSTD_CCtx *zstd;
    uint8_t *packed;
    int8_t *scores; /* room for two blocks */
} sweep_worker;

typedef struct {
    const retrograde_kernel *kernel;
    const dense_index *index;
    const format_header *blank;
    job_plan job;
    size_t memory; /* what the job had at the start */
    table_file children;
    chunk_store chunks;
    uint64_t blocks, chunk_blocks;
    sweep_worker workers[SYSTEM_MAX_THREADS];
} sweep;

void sweep_layer_path(const table_draft *draft, int layer, char path[DRAFT_PATH])
{
    char name[DRAFT_NAME];
    snprintf(name, sizeof name, "layer-%d", layer);
    draft_path(draft, name, path);
}

static uint64_t chunk_end(const sweep *s, uint64_t chunk)
{
    uint64_t end = (chunk + 1) * s->chunk_blocks;
    return end < s->blocks ? end : s->blocks;
}

/* Nobody reads a gap in a table, so it repeats the entry before it, which costs next to nothing. */
static void fill_gaps(int8_t *stored, size_t count)
{
    unsigned last = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned keeps = -(unsigned)(stored[i] == KERNEL_GAP); /* a branch would often be missed */
        last = (last & keeps) | ((uint8_t)stored[i] & ~keeps);
        stored[i] = (int8_t)last;
    }
}

static bitsolve_status add_block(const sweep *s, sweep_worker *w, const chunk_file *chunk,
                                 uint64_t block, const int8_t *entries, format_effort effort,
                                 bitsolve_error *error)
{
    size_t size =
        format_pack(w->zstd, effort, s->blank, s->chunks.layer, block, entries, w->packed);
    return size > 0 ? chunk_add_block(&s->chunks, chunk, w->packed, size, error)
                    : error_no_memory(error);
}

static bitsolve_status solve_block(const sweep *s, sweep_worker *w, const chunk_file *chunk,
                                   uint64_t block, bitsolve_error *error)
{
    int layer = s->chunks.layer;
    kernel_span span = {layer, block * FORMAT_TABLE_BLOCK,
                        format_block_entries(s->blank, layer, block)};
    int8_t *stored = s->chunks.draft != NULL ? w->scores + FORMAT_TABLE_BLOCK : NULL;
    s->kernel->solve(w->workspace, span, w->children, w->scores, stored);
    bitsolve_status status = table_cursor_status(w->children, error);
    if (status == BITSOLVE_OK) {
        status = add_block(s, w, chunk, block, w->scores, PACK_QUICKLY, error);
    }
    if (status == BITSOLVE_OK && stored != NULL) {
        fill_gaps(stored, span.count);
        status = add_block(s, w, chunk, block, stored, PACK_WELL, error);
    }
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

static bitsolve_status gather_chunks(sweep *s, table_writer *const *writers, bitsolve_error *error)
{
    bitsolve_status status = BITSOLVE_OK;
    for (int i = 0; writers[i] != NULL; i++) {
        writer_begin_layer(writers[i], s->chunks.layer);
    }
    for (uint64_t first = 0; status == BITSOLVE_OK && first < s->blocks; first += s->chunk_blocks) {
        uint64_t chunk = first / s->chunk_blocks;
        status = chunk_deliver(&s->chunks, chunk, first, chunk_end(s, chunk), writers, error);
    }
    for (int i = 0; status == BITSOLVE_OK && writers[i] != NULL; i++) {
        status = writer_end_layer(writers[i], error);
    }
    return status;
}

/* At every moment the table's last finished layer has its full file, so a build can resume. */
static bitsolve_status keep_layer(sweep *s, table_writer *writer, bitsolve_error *error)
{
    const table_draft *draft = s->chunks.draft;
    if (draft == NULL) {
        return gather_chunks(s, (table_writer *[]){writer, NULL}, error);
    }
    char path[DRAFT_PATH];
    sweep_layer_path(draft, s->chunks.layer, path);
    table_writer full = {-1, path, .header = *s->blank};
    bitsolve_status status = writer_open(&full, error);
    if (status == BITSOLVE_OK) {
        status = gather_chunks(s, (table_writer *[]){&full, writer, NULL}, error);
    }
    writer_close(&full);
    if (status == BITSOLVE_OK) {
        sweep_layer_path(draft, s->chunks.layer + 1, path);
        unlink(path);
    }
    return status;
}

static bitsolve_status open_children(sweep *s, const table_writer *writer, bitsolve_error *error)
{
    if (s->chunks.draft == NULL) {
        int descriptor = fcntl(writer->descriptor, F_DUPFD_CLOEXEC, 0);
        return table_file_adopt(&s->children, descriptor, writer->path, error);
    }
    char path[DRAFT_PATH];
    sweep_layer_path(s->chunks.draft, s->chunks.layer + 1, path);
    return table_file_open(&s->children, path, error);
}

/* A table in memory may outgrow the first guess, so each layer is judged by the one before. */
static bitsolve_status check_room(const sweep *s, int layer, const format_header *header,
                                  bitsolve_error *error)
{
    double last = (double)(header->file_size - header->layers[layer + 1].offset);
    double growth =
        (double)header->layers[layer].entries / (double)header->layers[layer + 1].entries;
    double needed = (double)header->file_size + 2 * growth * last;
    return s->chunks.draft == NULL && needed > (double)s->memory
               ? job_refuse(header->game, needed, (double)s->memory, "memory", error)
               : BITSOLVE_OK;
}

static bitsolve_status solve_layer(sweep *s, int layer, table_writer *writer, bitsolve_error *error)
{
    uint64_t most_chunks = CHUNKS_EACH * (uint64_t)(s->job.team != NULL ? s->job.team->size : 1);
    s->chunks.layer = layer;
    s->blocks = format_blocks(s->blank, layer);
    s->chunk_blocks = LEAST_CHUNK_BLOCKS + s->blocks / most_chunks;
    double total = index_total(s->index, s->index->layer_count);
    job_tasks tasks = {(s->blocks + s->chunk_blocks - 1) / s->chunk_blocks,
                       solve_chunk,
                       s,
                       "solving",
                       .done = total - index_total(s->index, layer + 1),
                       .share = (double)index_entries(s->index, layer),
                       .total = total};
    bitsolve_status status = BITSOLVE_OK;
    if (layer + 1 < s->index->layer_count) {
        status = check_room(s, layer, &writer->header, error);
        status = status == BITSOLVE_OK ? open_children(s, writer, error) : status;
    }
    if (status == BITSOLVE_OK) {
        status = job_run(&s->job, &tasks, error);
    }
    table_file_close(&s->children);
    status = job_agree(&s->job, status, error);
    if (status == BITSOLVE_OK && job_leads(&s->job)) {
        status = keep_layer(s, writer, error);
    }
    return job_agree(&s->job, status, error);
}

static bitsolve_status equip_workers(sweep *s, bitsolve_error *error)
{
    size_t memory = s->memory;
    if (memory < SWEEP_THREAD_MEMORY) {
        return job_refuse("the retrograde solver", SWEEP_THREAD_MEMORY, (double)memory, "memory",
                          error);
    }
    size_t share = s->chunks.draft != NULL ? memory / 4 : memory / 16;
    size_t cache = share / (size_t)s->job.threads + CURSOR_SMALL_CACHE / 2;
    for (sweep_worker *w = s->workers; w < s->workers + s->job.threads; w++) {
        *w = (sweep_worker){kernel_new_workspace(s->kernel, s->index),
                            table_cursor_new(&s->children, cache < MOST_CACHE ? cache : MOST_CACHE),
                            ZSTD_createCCtx(), malloc(format_packed_limit(s->blank)),
                            malloc(2 * FORMAT_TABLE_BLOCK)};
        if (w->workspace == NULL || w->children == NULL || w->zstd == NULL || w->packed == NULL ||
            w->scores == NULL) {
            return error_no_memory(error);
        }
    }
    return BITSOLVE_OK;
}

/* Sets *layer to the last one that is not finished, or to -1. */
static bitsolve_status find_start(const sweep *s, const table_writer *writer, int *layer,
                                  bitsolve_error *error)
{
    table_file file = {.header = writer->header, .descriptor = -1};
    bitsolve_status status =
        job_leads(&s->job) ? BITSOLVE_OK : table_file_open(&file, writer->path, error);
    table_file_close(&file);
    *layer = s->index->layer_count - 1;
    while (*layer >= 0 && file.header.layers[*layer].offset != 0) {
        --*layer;
    }
    return status;
}

bitsolve_status sweep_layers(const retrograde_kernel *kernel, const dense_index *index,
                             const format_header *blank, table_writer *writer,
                             const table_draft *draft, const job_plan *job, bitsolve_error *error)
{
    sweep s = {kernel,
               index,
               blank,
               job_fit(job, SWEEP_THREAD_MEMORY),
               job_memory(job),
               .children = {.header = *blank, .descriptor = -1},
               .chunks.draft = draft};
    int layer;
    bitsolve_status status = find_start(&s, writer, &layer, error);
    status = job_agree(job, status == BITSOLVE_OK ? equip_workers(&s, error) : status, error);
    for (; status == BITSOLVE_OK && layer >= 0; layer--) {
        status = solve_layer(&s, layer, writer, error);
    }

    for (sweep_worker *w = s.workers; w < s.workers + s.job.threads; w++) {
        free(w->workspace);
        table_cursor_free(w->children);
        ZSTD_freeCCtx(w->zstd);
        free(w->packed);
        free(w->scores);
    }
    if (job_leads(job)) {
        chunk_store_clear(&s.chunks);
    }
    return status;
}
