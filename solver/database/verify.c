#include "solver/database/verify.h"

#include <stdio.h>
#include <stdlib.h>

#include "solver/database/budget.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"

enum {
    CACHE = 4 * CURSOR_SMALL_CACHE,
    THREAD_MEMORY = CACHE + CURSOR_SMALL_CACHE,
    CHECK_EVERY = 1024
};

bitsolve_status verify_refuse(const bitsolve_table *t, const void *position, const char *fault,
                              bitsolve_error *error)
{
    const board *b = &t->game->board;
    char text[BOARD_TEXT];
    b->game->write(b, position, text);
    return error_set(error, BITSOLVE_BAD_TABLE, "%s: %s, at %s", t->file.path, fault, text);
}

bitsolve_status verify_refuse_score(const bitsolve_table *t, const void *position, int stored,
                                    int best, bitsolve_error *error)
{
    char fault[64];
    snprintf(fault, sizeof fault, "a score of %d should be %d", stored, best);
    return verify_refuse(t, position, fault, error);
}

typedef struct {
    entry_checker checkers[SYSTEM_MAX_THREADS];
    const bitsolve_table *table;
    bitsolve_limits *limits;
    int layer;
} verifier;

/* Unpacks the block too, which shows that it has the right number of entries. */
static bitsolve_status check_block(void *context, int worker, uint64_t block, bitsolve_error *error)
{
    const verifier *v = context;
    table_cursor *cursor = v->checkers[worker].cursor;
    table_cursor_block(cursor, v->layer, block);
    return table_cursor_status(cursor, error);
}

static bitsolve_status check_scores(void *context, int worker, uint64_t block,
                                    bitsolve_error *error)
{
    verifier *v = context;
    const format_header *header = &v->table->file.header;
    uint64_t first = block * header->block_entries;
    uint64_t end = first + format_block_entries(header, v->layer, block);
    bitsolve_status status = BITSOLVE_OK;
    for (uint64_t entry = first; status == BITSOLVE_OK && entry < end; entry++) {
        status = verify_entry(&v->checkers[worker], v->layer, entry, error);
        status =
            status == BITSOLVE_OK && entry % CHECK_EVERY == 0 ? limits_status(v->limits) : status;
    }
    return status;
}

/* Runs a task for each block, from the last layer to the first, so a fault is met at its source. */
static bitsolve_status check_layers(verifier *v, pool_tasks tasks, bitsolve_error *error)
{
    const format_header *header = &v->table->file.header;
    bitsolve_status status = BITSOLVE_OK;
    for (v->layer = header->layer_count - 1; status == BITSOLVE_OK && v->layer >= 0; v->layer--) {
        tasks.count = format_blocks(header, v->layer);
        tasks.share = (double)tasks.count;
        status = pool_run_tasks(&tasks, v->limits, error);
        tasks.done += tasks.share;
    }
    return status;
}

static bitsolve_status check_table(verifier *v, pool_tasks tasks, bitsolve_error *error)
{
    const bitsolve_table *t = v->table;
    const index_twin *plain = t->index.game->twin;
    void *twin = calloc(1, plain->size);
    if (twin == NULL) {
        return error_no_memory(error);
    }
    plain->prepare(twin, &t->game->board);
    bitsolve_status status = BITSOLVE_OK;
    for (int layer = 0; layer < t->file.header.layer_count; layer++) {
        if (t->file.header.layers[layer].entries != plain->entries(twin, layer)) {
            status = error_set(error, BITSOLVE_BAD_TABLE, "%s: layer %d has the wrong size",
                               t->file.path, layer);
        }
    }
    for (int i = 0; i < tasks.threads; i++) {
        v->checkers[i].twin = twin;
    }
    tasks.run = check_scores;
    tasks.stage = "checking scores";
    status = status == BITSOLVE_OK ? check_layers(v, tasks, error) : status;
    free(twin);
    return status;
}

bitsolve_status table_verify(const bitsolve_table *t, verify_sample sample, bitsolve_limits *limits,
                             bitsolve_verification *report, bitsolve_error *error)
{
    *report = (bitsolve_verification){.blocks = t->info.blocks};
    if (table_has_distances(t)) {
        return verify_distances(t, limits, report, error);
    }
    verifier v = {.table = t, .limits = limits};
    pool_tasks tasks = {.threads = budget_threads(limits, THREAD_MEMORY),
                        .run = check_block,
                        .context = &v,
                        .stage = "checksums",
                        .total = (double)report->blocks};
    bitsolve_status status = BITSOLVE_OK;
    for (entry_checker *c = v.checkers; c < v.checkers + tasks.threads; c++) {
        c->table = t;
        c->cursor = table_cursor_new(&t->file, CACHE);
        c->positions = board_new_positions(&t->game->board, 2);
        status = c->cursor != NULL && c->positions != NULL ? status : error_no_memory(error);
    }
    if (status == BITSOLVE_OK) {
        status = check_layers(&v, tasks, error);
    }
    if (status == BITSOLVE_OK) {
        status = table_is_book(t) ? verify_book(t, sample, limits, report, error)
                                  : check_table(&v, tasks, error);
    }
    for (entry_checker *c = v.checkers; c < v.checkers + tasks.threads; c++) {
        report->positions += c->checked;
        table_cursor_free(c->cursor);
        free(c->positions);
    }
    return status;
}
