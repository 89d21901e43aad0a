#include "solver/games/chess/endgames.h"

#include <stdlib.h>

#include "solver/database/budget.h"
#include "solver/games/chess/endgame_castling.h"
#include "solver/games/chess/endgame_graph.h"
#include "solver/platform/error.h"
#include "solver/platform/thread.h"

enum { MOST_TABLES = 1 + 5 + 30 + 110 }; /* of two men, three, four and five */
static const double WAIT_SECONDS = 0.02;

struct endgame_store {
    endgame_index index;
    /* A table is counted once it is whole, and never changes, so look-ups take no lock. */
    atomic_int count;
    chess_material materials[MOST_TABLES];
    const distance_score *scores[MOST_TABLES];

    /* The rest is for one builder at a time, who has all the threads. */
    thread_mutex lock;
    thread_condition builder_left;
    bool has_builder;
    graph_solution solutions[MOST_TABLES];
    double bytes;
    castling_table *castling; /* the last that was needed, or NULL */
};

endgame_store *endgames_new(const bitsolve_game *game)
{
    endgame_store *store = calloc(1, sizeof *store);
    if (store != NULL) {
        endgame_prepare_index(&store->index, game);
        mutex_init(&store->lock);
        condition_init(&store->builder_left);
    }
    return store;
}

void endgames_free(endgame_store *store)
{
    if (store == NULL) {
        return;
    }
    for (int i = 0; i < store->count; i++) {
        graph_release(&store->solutions[i]);
    }
    castling_free(store->castling);
    mutex_destroy(&store->lock);
    condition_destroy(&store->builder_left);
    free(store);
}

const endgame_index *endgames_index(const endgame_store *store)
{
    return &store->index;
}

static const distance_score *find_scores(const endgame_store *store, chess_material material)
{
    for (int i = store->count - 1; i >= 0; i--) {
        if (store->materials[i] == material) {
            return store->scores[i];
        }
    }
    return NULL;
}

int endgames_probe(const endgame_store *store, const chess_position *position)
{
    if (position->castling != 0 || endgame_men(position) > MATERIAL_MOST_MEN) {
        return DISTANCE_NONE;
    }
    chess_material material;
    uint64_t entry = endgame_locate(&store->index, position, &material);
    const distance_score *scores = find_scores(store, material);
    return scores != NULL ? scores[entry] : DISTANCE_NONE;
}

/* Waits to be the builder, unless the limits say stop first. */
static bitsolve_status begin_building(endgame_store *store, bitsolve_limits *limits)
{
    for (;;) {
        mutex_lock(&store->lock);
        if (store->has_builder) {
            condition_wait_for(&store->builder_left, &store->lock, WAIT_SECONDS);
        }
        bool ours = !store->has_builder;
        store->has_builder = true;
        mutex_unlock(&store->lock);
        bitsolve_status status = ours ? BITSOLVE_OK : limits_check(limits);
        if (ours || status != BITSOLVE_OK) {
            return status;
        }
    }
}

static void end_building(endgame_store *store)
{
    mutex_lock(&store->lock);
    store->has_builder = false;
    condition_broadcast(&store->builder_left);
    mutex_unlock(&store->lock);
}

/* A worker builds with its caller's threads, since the other workers are likely to be waiting. */
static bitsolve_limits *widen(bitsolve_limits *limits, const bitsolve_limits *means,
                              bitsolve_limits *spare)
{
    if (limits == means) {
        return limits;
    }
    limits_init_child(spare, limits, true);
    spare->threads = means->threads;
    spare->memory = means->memory;
    limits_begin(spare);
    return spare;
}

static bitsolve_status check_memory(const endgame_store *store, const endgame_family *family,
                                    const bitsolve_limits *limits, bitsolve_error *error)
{
    double needed = store->bytes;
    for (int layer = 0; layer < family->count; layer++) {
        if (find_scores(store, family->materials[layer]) == NULL) {
            needed += (double)endgame_entries(&store->index, family->materials[layer]) *
                      sizeof(distance_score);
        }
    }
    double available = (double)system_free_memory() + store->bytes;
    available = limits->memory > 0 && (double)limits->memory < available ? (double)limits->memory
                                                                         : available;
    char name[BOARD_NAME_TEXT];
    material_write_game(family->materials[0], name);
    return needed <= available ? BITSOLVE_OK
                               : budget_refuse(name, needed, available, "memory", error);
}

static bitsolve_status build_family(endgame_store *store, chess_material material,
                                    bitsolve_limits *limits, bitsolve_error *error)
{
    endgame_family family;
    endgame_list_family(material, &family);
    bitsolve_status status = check_memory(store, &family, limits, error);
    endgame_exits exits = {NULL, store->materials, store->scores};
    for (int layer = family.count - 1; status == BITSOLVE_OK && layer >= 0; layer--) {
        if (find_scores(store, family.materials[layer]) != NULL) {
            continue;
        }
        graph_solution *solution = &store->solutions[store->count];
        status = endgame_solve(family.materials[layer], &exits, store->index.board->cpu,
                               system_free_memory(), limits, solution, error);
        if (status == BITSOLVE_OK) {
            store->materials[store->count] = family.materials[layer];
            store->scores[store->count] = solution->scores;
            store->bytes += (double)solution->entries * sizeof(distance_score);
            store->count++;
        }
    }
    return status;
}

bitsolve_status endgames_build(endgame_store *store, chess_material material,
                               bitsolve_limits *limits, const bitsolve_limits *means,
                               const distance_score **scores, bitsolve_error *error)
{
    material = material_for_white(material);
    bitsolve_status status = BITSOLVE_OK;
    if (find_scores(store, material) == NULL &&
        (status = begin_building(store, limits)) == BITSOLVE_OK) {
        bitsolve_limits spare;
        status = build_family(store, material, widen(limits, means, &spare), error);
        end_building(store);
    }
    *scores = find_scores(store, material);
    return status;
}

static int probe_for_castling(const void *store, const chess_position *position)
{
    return endgames_probe(store, position);
}

bitsolve_status endgames_score(endgame_store *store, const chess_position *position,
                               bitsolve_limits *limits, const bitsolve_limits *means, int *score,
                               bitsolve_error *error)
{
    chess_material material;
    uint64_t entry = endgame_locate(&store->index, position, &material);
    const distance_score *scores;
    bitsolve_status status = endgames_build(store, material, limits, means, &scores, error);
    if (status == BITSOLVE_OK && position->castling == 0) {
        *score = scores[entry];
    } else if (status == BITSOLVE_OK && (status = begin_building(store, limits)) == BITSOLVE_OK) {
        castling_exits exits = {store->index.board, probe_for_castling, store};
        status = castling_score(&store->castling, &exits, position, limits, score, error);
        end_building(store);
    }
    return status;
}
