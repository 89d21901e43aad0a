/* The fast walk: each layer is a bit for each entry of the dense index. */
#include <stdlib.h>

#include "solver/database/reader.h"
#include "solver/platform/error.h"
#include "solver/platform/system.h"
#include "solver/retrograde/walk.h"

/*
 * Counting games takes two words for each entry, so it is left out for layers larger than this.
 * That allows 25 stones at most, which have fewer than 2^64 orders.
 */
enum { MOST_ENTRIES_FOR_GAMES = 1 << 23 };

enum { THREAD_MEMORY = 1 << 20 };

typedef struct {
    _Alignas(BOARD_ALIGNMENT) layer_tally tally;
    void *workspace;
    table_cursor *cursor; /* if results are counted */
    int8_t *scores;
} dense_worker;

typedef struct {
    enumeration *survey;
    job_plan job;
    int layer;
    kernel_step step;
    /* Layers take turns in these. */
    uint64_t *live[2], *paths[2];
    void *positions;
    dense_worker workers[SYSTEM_MAX_THREADS];
} dense_walk;

static int count_layers(const enumeration *survey)
{
    int all = survey->index.layer_count;
    return survey->last_layer < all ? survey->last_layer + 1 : all;
}

double walk_dense_bytes(const enumeration *survey)
{
    return 3 * index_largest(&survey->index, count_layers(survey)) / 8 + THREAD_MEMORY;
}

static bitsolve_status reach_block(void *context, int worker, uint64_t block, bitsolve_error *error)
{
    dense_walk *walk = context;
    dense_worker *w = &walk->workers[worker];
    const dense_index *index = &walk->survey->index;
    uint64_t left = index_entries(index, walk->layer) - block * FORMAT_TABLE_BLOCK;
    kernel_span span = {walk->layer, block * FORMAT_TABLE_BLOCK,
                        left < FORMAT_TABLE_BLOCK ? (size_t)left : FORMAT_TABLE_BLOCK};
    const int8_t *scores =
        w->cursor != NULL
            ? table_cursor_scores(w->cursor, span.layer, span.first, span.count, w->scores)
            : NULL;
    kernel_of(walk->survey->game)->reach(w->workspace, span, &walk->step, scores, &w->tally);
    return w->cursor != NULL ? table_cursor_status(w->cursor, error) : BITSOLVE_OK;
}

static layer_tally collect_tallies(dense_walk *walk)
{
    layer_tally sum = {0};
    for (dense_worker *w = walk->workers; w < walk->workers + walk->job.threads; w++) {
        sum.positions += w->tally.positions;
        sum.finished += w->tally.finished;
        sum.fixed += w->tally.fixed;
        sum.games += w->tally.games;
        for (int result = 0; result < 3; result++) {
            sum.results[SIDE_FIRST][result] += w->tally.results[SIDE_FIRST][result];
            sum.results[SIDE_SECOND][result] += w->tally.results[SIDE_SECOND][result];
        }
        w->tally = (layer_tally){0};
    }
    return sum;
}

static bitsolve_status visit_entry(dense_walk *walk, uint64_t entry,
                                   const enumeration_visitor *visitor, bitsolve_error *error)
{
    const dense_index *index = &walk->survey->index;
    const board *b = &walk->survey->game->board;
    index->kernel->unrank(index->tables, walk->layer, entry, walk->positions);
    int size = visitor->by_class ? walk_class_size(b, walk->positions, NULL,
                                                   board_position_at(b, walk->positions, 1))
                                 : 1;
    return size > 0 ? visitor->visit(visitor->context, walk->layer, walk->positions, size, error)
                    : BITSOLVE_OK;
}

static bitsolve_status visit_layer(dense_walk *walk, const enumeration_visitor *visitor,
                                   const job_tasks *layer, bitsolve_error *error)
{
    uint64_t entries = index_entries(&walk->survey->index, walk->layer);
    bitsolve_status status = BITSOLVE_OK;
    for (uint64_t first = 0; status == BITSOLVE_OK && first < entries; first += 64) {
        if (first % FORMAT_TABLE_BLOCK == 0) {
            job_report(&walk->job, "listing", layer->done + (double)first, layer->total);
            status = job_check(&walk->job, error);
        }
        uint64_t left = walk->step.reached[first / 64];
        for (; status == BITSOLVE_OK && left != 0; left &= left - 1) {
            if (visitor->wants == NULL || visitor->wants(visitor->context, walk->layer)) {
                status = visit_entry(walk, first + (uint64_t)bits_lowest(left), visitor, error);
            }
        }
    }
    return status;
}

static bitsolve_status walk_layers(dense_walk *walk, game_census *census,
                                   const enumeration_visitor *visitor, bitsolve_error *error)
{
    const dense_index *index = &walk->survey->index;
    const board *b = &walk->survey->game->board;
    int layers = count_layers(walk->survey);
    bitsolve_status status = BITSOLVE_OK;
    for (int layer = 0; status == BITSOLVE_OK && layer < layers; layer++) {
        walk->layer = layer;
        walk->step =
            (kernel_step){walk->live[!(layer % 2)], walk->live[layer % 2], walk->step.reached,
                          walk->paths[!(layer % 2)], walk->paths[layer % 2]};
        uint64_t entries = index_entries(index, layer);
        job_tasks tasks = {(entries + FORMAT_TABLE_BLOCK - 1) / FORMAT_TABLE_BLOCK,
                           reach_block,
                           walk,
                           visitor != NULL ? "listing" : "counting",
                           .done = index_total(index, layer),
                           .share = visitor != NULL ? 0 : (double)entries,
                           .total = index_total(index, layers)};
        status = job_run(&walk->job, &tasks, error);
        layer_tally tally = collect_tallies(walk);
        if (census != NULL) {
            census->layer_count = layer + 1;
            census->tallies[layer] = tally;
            /* Burnside's lemma. It needs the images of a reachable position to be reachable. */
            census->classes[layer] = tally.fixed / (uint64_t)b->game->symmetries(&b->shape);
        } else if (visitor != NULL && status == BITSOLVE_OK) {
            status = visit_layer(walk, visitor, &tasks, error);
        }
        if (tally.finished == tally.positions) {
            break;
        }
    }
    return status;
}

static bool equip(dense_walk *walk, bool lists, bool counts_games)
{
    const enumeration *survey = walk->survey;
    size_t largest = (size_t)index_largest(&survey->index, count_layers(survey));
    size_t bit_bytes = (largest / 64 + 1) * sizeof(uint64_t);
    walk->positions = board_new_positions(&survey->game->board, 2);
    walk->step.reached = lists ? malloc(bit_bytes) : NULL;
    bool equipped = walk->positions != NULL && (!lists || walk->step.reached != NULL);
    for (int i = 0; i < 2; i++) {
        walk->live[i] = malloc(bit_bytes);
        walk->paths[i] = counts_games ? malloc(largest * sizeof(uint64_t)) : NULL;
        equipped &= walk->live[i] != NULL && (!counts_games || walk->paths[i] != NULL);
    }
    for (dense_worker *w = walk->workers; w < walk->workers + walk->job.threads; w++) {
        w->workspace = kernel_new_workspace(kernel_of(survey->game), &survey->index);
        equipped &= w->workspace != NULL;
        if (!lists && survey->solved != NULL) {
            w->cursor = table_cursor_new(&survey->solved->file, 0);
            w->scores = malloc(FORMAT_TABLE_BLOCK);
            equipped &= w->cursor != NULL && w->scores != NULL;
        }
    }
    return equipped;
}

bitsolve_status walk_dense(enumeration *survey, game_census *census,
                           const enumeration_visitor *visitor, bitsolve_error *error)
{
    dense_walk walk = {.survey = survey, .job = job_fit(survey->job, 2 * THREAD_MEMORY)};
    double largest = index_largest(&survey->index, count_layers(survey));
    bool counts_games = census != NULL && survey->last_layer == ENUMERATION_WHOLE &&
                        largest <= MOST_ENTRIES_FOR_GAMES &&
                        4 * largest * sizeof(uint64_t) < (double)job_memory(survey->job);
    if (census != NULL) {
        census->has_games = counts_games;
    }
    bitsolve_status status = equip(&walk, census == NULL, counts_games)
                                 ? walk_layers(&walk, census, visitor, error)
                                 : error_no_memory(error);
    for (int i = 0; i < 2; i++) {
        free(walk.live[i]);
        free(walk.paths[i]);
    }
    for (dense_worker *w = walk.workers; w < walk.workers + walk.job.threads; w++) {
        free(w->workspace);
        table_cursor_free(w->cursor);
        free(w->scores);
    }
    free(walk.step.reached);
    free(walk.positions);
    return status;
}
