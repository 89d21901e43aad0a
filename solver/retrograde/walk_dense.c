/* The fast walk: each layer is a bit for each entry of the dense index. */
#include <stdlib.h>

#include "solver/database/budget.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"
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
    game_walk *walk;
    int threads;
    int layer;
    kernel_step step;
    /* Layers take turns in these. */
    uint64_t *live[2], *paths[2];
    void *positions;
    dense_worker workers[SYSTEM_MAX_THREADS];
} dense_walk;

static int count_layers(const game_walk *walk)
{
    int all = walk->index.layer_count;
    return walk->last_layer < all ? walk->last_layer + 1 : all;
}

double walk_dense_bytes(const game_walk *walk)
{
    return 3 * index_largest(&walk->index, count_layers(walk)) / 8 + THREAD_MEMORY;
}

static bitsolve_status reach_block(void *context, int worker, uint64_t block, bitsolve_error *error)
{
    dense_walk *dense = context;
    dense_worker *w = &dense->workers[worker];
    const dense_index *index = &dense->walk->index;
    uint64_t left = index_entries(index, dense->layer) - block * FORMAT_TABLE_BLOCK;
    kernel_span span = {dense->layer, block * FORMAT_TABLE_BLOCK,
                        left < FORMAT_TABLE_BLOCK ? (size_t)left : FORMAT_TABLE_BLOCK};
    const int8_t *scores =
        w->cursor != NULL
            ? table_cursor_scores(w->cursor, span.layer, span.first, span.count, w->scores)
            : NULL;
    kernel_of(dense->walk->game)->reach(w->workspace, span, &dense->step, scores, &w->tally);
    return w->cursor != NULL ? table_cursor_status(w->cursor, error) : BITSOLVE_OK;
}

static layer_tally collect_tallies(dense_walk *dense)
{
    layer_tally sum = {0};
    for (dense_worker *w = dense->workers; w < dense->workers + dense->threads; w++) {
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

static bitsolve_status visit_entry(dense_walk *dense, uint64_t entry, const walk_visitor *visitor,
                                   bitsolve_error *error)
{
    const dense_index *index = &dense->walk->index;
    const board *b = &dense->walk->game->board;
    index->kernel->unrank(index->tables, dense->layer, entry, dense->positions);
    int size = visitor->by_class ? walk_class_size(b, dense->positions, NULL,
                                                   board_position_at(b, dense->positions, 1))
                                 : 1;
    return size > 0 ? visitor->visit(visitor->context, dense->layer, dense->positions, size, error)
                    : BITSOLVE_OK;
}

static bitsolve_status visit_layer(dense_walk *dense, const walk_visitor *visitor,
                                   const pool_tasks *layer, bitsolve_error *error)
{
    uint64_t entries = index_entries(&dense->walk->index, dense->layer);
    bitsolve_status status = BITSOLVE_OK;
    for (uint64_t first = 0; status == BITSOLVE_OK && first < entries; first += 64) {
        if (first % FORMAT_TABLE_BLOCK == 0) {
            status = limits_report(dense->walk->limits, "listing", layer->done + (double)first,
                                   layer->total);
        }
        uint64_t left = dense->step.reached[first / 64];
        for (; status == BITSOLVE_OK && left != 0; left &= left - 1) {
            if (visitor->wants == NULL || visitor->wants(visitor->context, dense->layer)) {
                status = visit_entry(dense, first + (uint64_t)bits_lowest(left), visitor, error);
            }
        }
    }
    return status;
}

static bitsolve_status walk_layers(dense_walk *dense, walk_counts *counts,
                                   const walk_visitor *visitor, bitsolve_error *error)
{
    const dense_index *index = &dense->walk->index;
    const board *b = &dense->walk->game->board;
    int layers = count_layers(dense->walk);
    bitsolve_status status = BITSOLVE_OK;
    for (int layer = 0; status == BITSOLVE_OK && layer < layers; layer++) {
        dense->layer = layer;
        dense->step =
            (kernel_step){dense->live[!(layer % 2)], dense->live[layer % 2], dense->step.reached,
                          dense->paths[!(layer % 2)], dense->paths[layer % 2]};
        uint64_t entries = index_entries(index, layer);
        pool_tasks tasks = {.count = (entries + FORMAT_TABLE_BLOCK - 1) / FORMAT_TABLE_BLOCK,
                            .threads = dense->threads,
                            .run = reach_block,
                            .context = dense,
                            .stage = visitor != NULL ? "listing" : "counting",
                            .done = index_total(index, layer),
                            .share = visitor != NULL ? 0 : (double)entries,
                            .total = index_total(index, layers)};
        status = pool_run_tasks(&tasks, dense->walk->limits, error);
        layer_tally tally = collect_tallies(dense);
        if (counts != NULL) {
            counts->layer_count = layer + 1;
            counts->tallies[layer] = tally;
            /* Burnside's lemma. It needs the images of a reachable position to be reachable. */
            counts->classes[layer] = tally.fixed / (uint64_t)b->game->symmetries(&b->shape);
        } else if (visitor != NULL && status == BITSOLVE_OK) {
            status = visit_layer(dense, visitor, &tasks, error);
        }
        if (tally.finished == tally.positions) {
            break;
        }
    }
    return status;
}

static bool equip(dense_walk *dense, bool lists, bool counts_games)
{
    const game_walk *walk = dense->walk;
    size_t largest = (size_t)index_largest(&walk->index, count_layers(walk));
    size_t bit_bytes = (largest / 64 + 1) * sizeof(uint64_t);
    dense->positions = board_new_positions(&walk->game->board, 2);
    dense->step.reached = lists ? malloc(bit_bytes) : NULL;
    bool equipped = dense->positions != NULL && (!lists || dense->step.reached != NULL);
    for (int i = 0; i < 2; i++) {
        dense->live[i] = malloc(bit_bytes);
        dense->paths[i] = counts_games ? malloc(largest * sizeof(uint64_t)) : NULL;
        equipped &= dense->live[i] != NULL && (!counts_games || dense->paths[i] != NULL);
    }
    for (dense_worker *w = dense->workers; w < dense->workers + dense->threads; w++) {
        w->workspace = kernel_new_workspace(kernel_of(walk->game), &walk->index);
        equipped &= w->workspace != NULL;
        if (!lists && walk->solved != NULL) {
            w->cursor = table_cursor_new(&walk->solved->file, 0);
            w->scores = malloc(FORMAT_TABLE_BLOCK);
            equipped &= w->cursor != NULL && w->scores != NULL;
        }
    }
    return equipped;
}

bitsolve_status walk_dense(game_walk *walk, walk_counts *counts, const walk_visitor *visitor,
                           bitsolve_error *error)
{
    dense_walk dense = {.walk = walk, .threads = budget_threads(walk->limits, 2 * THREAD_MEMORY)};
    double largest = index_largest(&walk->index, count_layers(walk));
    bool counts_games = counts != NULL && walk->last_layer == WALK_WHOLE &&
                        largest <= MOST_ENTRIES_FOR_GAMES &&
                        4 * largest * sizeof(uint64_t) < (double)limits_memory(walk->limits);
    if (counts != NULL) {
        counts->has_games = counts_games;
    }
    bitsolve_status status = equip(&dense, counts == NULL, counts_games)
                                 ? walk_layers(&dense, counts, visitor, error)
                                 : error_no_memory(error);
    for (int i = 0; i < 2; i++) {
        free(dense.live[i]);
        free(dense.paths[i]);
    }
    for (dense_worker *w = dense.workers; w < dense.workers + dense.threads; w++) {
        free(w->workspace);
        table_cursor_free(w->cursor);
        free(w->scores);
    }
    free(dense.step.reached);
    free(dense.positions);
    return status;
}
