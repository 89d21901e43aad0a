#include "solver/database/verify.h"

#include <stdio.h>
#include <stdlib.h>

#include "solver/platform/error.h"
#include "solver/platform/system.h"

enum { CACHE = 4 * CURSOR_SMALL_CACHE, THREAD_MEMORY = CACHE + CURSOR_SMALL_CACHE };

bitsolve_status verify_refuse(const bitsolve_table *t, const void *position, const char *fault,
                              bitsolve_error *error)
{
    const board *b = &t->game->board;
    char text[BOARD_TEXT];
    b->game->write(b, position, text);
    return error_set(error, BITSOLVE_BAD_TABLE, "%s: %s, at %s", t->file.path, fault, text);
}

bitsolve_status verify_position(table_reader *reader, const void *position, void *child,
                                bitsolve_error *error)
{
    const bitsolve_table *t = reader->table;
    const board *b = &t->game->board;
    board_move stored_move;
    board_move moves[BOARD_MAX_MOVES];
    int stored = table_reader_score(reader, position, &stored_move);
    int count = b->ops->moves(b, position, moves);
    int best = count > 0 ? -SCORE_LIMIT : t->game->adapter->scoring->range(b, position).lower;
    bool move_is_best = count == 0 || !table_is_book(t);
    bool held = stored != TABLE_NOT_HELD;
    for (int i = 0; i < count; i++) {
        board_move reply;
        board_child(b, child, position, moves[i]);
        int score = table_reader_score(reader, child, &reply);
        held &= score != TABLE_NOT_HELD;
        best = -score > best ? -score : best;
        move_is_best |= moves[i] == stored_move && -score == stored;
    }
    bitsolve_status status = table_cursor_status(reader->cursor, error);
    if (status != BITSOLVE_OK || (held && best == stored && move_is_best)) {
        return status;
    }
    char fault[64];
    snprintf(fault, sizeof fault, "a score of %d should be %d", stored, best);
    return verify_refuse(t, position,
                         !held            ? "a position or its child is missing"
                         : best != stored ? fault
                                          : "the stored move is not a best one",
                         error);
}

typedef struct {
    _Alignas(BOARD_ALIGNMENT) table_reader *reader;
    void *positions;
    uint64_t checked;
} verify_worker;

typedef struct {
    const bitsolve_table *table;
    int layer;
    verify_worker workers[SYSTEM_MAX_THREADS];
} verifier;

/* Unpacks the block too, which shows that it has the right number of entries. */
static bitsolve_status check_block(void *context, int worker, uint64_t block, bitsolve_error *error)
{
    const verifier *v = context;
    table_cursor *cursor = v->workers[worker].reader->cursor;
    table_cursor_block(cursor, v->layer, block);
    return table_cursor_status(cursor, error);
}

static bitsolve_status check_scores(void *context, int worker, uint64_t block,
                                    bitsolve_error *error)
{
    verifier *v = context;
    verify_worker *w = &v->workers[worker];
    const dense_index *index = &v->table->index;
    const format_header *header = &v->table->file.header;
    const board *b = &v->table->game->board;
    uint64_t first = block * header->block_entries;
    uint64_t end = first + format_block_entries(header, v->layer, block);
    bitsolve_status status = BITSOLVE_OK;
    for (uint64_t entry = first; status == BITSOLVE_OK && entry < end; entry++) {
        index_place place;
        index->kernel->unrank(index->tables, v->layer, entry, w->positions);
        if (index->kernel->locate(index->tables, w->positions, &place) && place.sign != 0 &&
            place.layer == v->layer) {
            status = verify_position(w->reader, w->positions, board_position_at(b, w->positions, 1),
                                     error);
            w->checked++;
        }
    }
    return status;
}

/* Runs a task for each block, from the last layer to the first, so a fault is met at its source. */
static bitsolve_status check_layers(verifier *v, job_tasks tasks, const job_plan *job,
                                    bitsolve_error *error)
{
    const format_header *header = &v->table->file.header;
    bitsolve_status status = BITSOLVE_OK;
    for (v->layer = header->layer_count - 1; status == BITSOLVE_OK && v->layer >= 0; v->layer--) {
        tasks.count = format_blocks(header, v->layer);
        tasks.share = (double)tasks.count;
        status = job_run(job, &tasks, error);
        tasks.done += tasks.share;
    }
    return status;
}

bitsolve_status table_verify(const bitsolve_table *t, verify_sample sample, const job_plan *job,
                             verify_report *report, bitsolve_error *error)
{
    *report = (verify_report){0};
    for (int layer = 0; layer < t->file.header.layer_count; layer++) {
        report->blocks += format_blocks(&t->file.header, layer);
    }
    verifier v = {.table = t};
    job_plan fitted = job_fit(job, THREAD_MEMORY);
    bitsolve_status status = BITSOLVE_OK;
    for (verify_worker *w = v.workers; w < v.workers + fitted.threads; w++) {
        w->reader = table_reader_new(t, CACHE);
        w->positions = board_new_positions(&t->game->board, 2);
        status = w->reader != NULL && w->positions != NULL ? status : error_no_memory(error);
    }

    job_tasks tasks = {0, check_block, &v, "checksums", .total = (double)report->blocks};
    if (status == BITSOLVE_OK) {
        status = check_layers(&v, tasks, &fitted, error);
    }
    tasks.run = check_scores;
    tasks.stage = "checking scores";
    if (status == BITSOLVE_OK) {
        status = table_is_book(t) ? verify_book(t, sample, job, report, error)
                                  : check_layers(&v, tasks, &fitted, error);
    }
    for (verify_worker *w = v.workers; w < v.workers + fitted.threads; w++) {
        report->positions += w->checked;
        table_reader_free(w->reader);
        free(w->positions);
    }
    return status;
}
