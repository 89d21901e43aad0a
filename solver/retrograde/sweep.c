#include "solver/retrograde/sweep.h"

#include <stdlib.h>

#include "solver/database/budget.h"
#include "solver/database/cursor.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"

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
    const bitsolve_team *team;
    bitsolve_limits *limits;
    int threads;
    size_t memory; /* what the limits allowed at the start */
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
    if (status != BITSOLVE_OK) {
        return status;
    }
    return w == s->workers ? limits_check(s->limits) : limits_status(s->limits);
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
        if (status == BITSOLVE_OK && chunk_end(s, chunk) < s->blocks) {
            status = limits_check(s->limits);
        }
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
    table_writer full = {FILE_NONE, path, .header = *s->blank};
    bitsolve_status status = writer_open(&full, error);
    if (status == BITSOLVE_OK) {
        status = gather_chunks(s, (table_writer *[]){&full, writer, NULL}, error);
    }
    writer_close(&full);
    if (status == BITSOLVE_OK) {
        sweep_layer_path(draft, s->chunks.layer + 1, path);
        path_remove(path);
    }
    return status;
}

static bitsolve_status open_children(sweep *s, const table_writer *writer, bitsolve_error *error)
{
    if (s->chunks.draft == NULL) {
        s->children = (table_file){writer->header, .handle = writer->handle,
                                   .size = writer->header.file_size};
        table_shorten_path(s->children.path, writer->path);
        return BITSOLVE_OK;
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
               ? budget_refuse(header->game, needed, (double)s->memory, "memory", error)
               : BITSOLVE_OK;
}

static bitsolve_status solve_layer(sweep *s, int layer, table_writer *writer, bitsolve_error *error)
{
    uint64_t most_chunks = CHUNKS_EACH * (uint64_t)s->team->ranks;
    s->chunks.layer = layer;
    s->blocks = format_blocks(s->blank, layer);
    s->chunk_blocks = LEAST_CHUNK_BLOCKS + s->blocks / most_chunks;
    double total = index_total(s->index, s->index->layer_count);
    pool_tasks tasks = {.count = (s->blocks + s->chunk_blocks - 1) / s->chunk_blocks,
                        .threads = s->threads,
                        .run = solve_chunk,
                        .context = s,
                        .stage = "solving",
                        .done = total - index_total(s->index, layer + 1),
                        .share = (double)index_entries(s->index, layer),
                        .total = total};
    bitsolve_status status = BITSOLVE_OK;
    if (layer + 1 < s->index->layer_count) {
        status = check_room(s, layer, &writer->header, error);
        status = status == BITSOLVE_OK ? open_children(s, writer, error) : status;
    }
    if (status == BITSOLVE_OK) {
        status = pool_run_tasks(&tasks, s->limits, error);
    }
    if (s->chunks.draft != NULL) { /* or else the file is the writer's */
        table_file_close(&s->children);
    }
    status = team_agree(s->team, status, error);
    if (status == BITSOLVE_OK && team_leads(s->team)) {
        status = keep_layer(s, writer, error);
    }
    return team_agree(s->team, status, error);
}

static bitsolve_status equip_workers(sweep *s, bitsolve_error *error)
{
    size_t memory = s->memory;
    if (memory < SWEEP_THREAD_MEMORY) {
        return budget_refuse("the retrograde solver", SWEEP_THREAD_MEMORY, (double)memory, "memory",
                             error);
    }
    size_t share = s->chunks.draft != NULL ? memory / 4 : memory / 16;
    size_t cache = share / (size_t)s->threads + CURSOR_SMALL_CACHE / 2;
    for (sweep_worker *w = s->workers; w < s->workers + s->threads; w++) {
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
    table_file file = {.header = writer->header, .handle = FILE_NONE};
    bitsolve_status status =
        team_leads(s->team) ? BITSOLVE_OK : table_file_open(&file, writer->path, error);
    table_file_close(&file);
    *layer = s->index->layer_count - 1;
    while (*layer >= 0 && file.header.layers[*layer].offset != 0) {
        --*layer;
    }
    return status;
}

bitsolve_status sweep_layers(const retrograde_kernel *kernel, const dense_index *index,
                             const format_header *blank, table_writer *writer,
                             const table_draft *draft, const bitsolve_team *team,
                             bitsolve_limits *limits, bitsolve_error *error)
{
    sweep s = {kernel,
               index,
               blank,
               team,
               limits,
               budget_threads(limits, SWEEP_THREAD_MEMORY),
               limits_memory(limits),
               .children = {.header = *blank, .handle = FILE_NONE},
               .chunks.draft = draft};
    int layer;
    bitsolve_status status = find_start(&s, writer, &layer, error);
    status = team_agree(team, status == BITSOLVE_OK ? equip_workers(&s, error) : status, error);
    for (; status == BITSOLVE_OK && layer >= 0; layer--) {
        status = solve_layer(&s, layer, writer, error);
    }

    for (sweep_worker *w = s.workers; w < s.workers + s.threads; w++) {
        free(w->workspace);
        table_cursor_free(w->children);
        ZSTD_freeCCtx(w->zstd);
        free(w->packed);
        free(w->scores);
    }
    if (team_leads(team)) {
        chunk_store_clear(&s.chunks);
    }
    return status;
}
