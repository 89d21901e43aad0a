#include "solver/play/quotas.h"

#include <stdlib.h>
#include <string.h>

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

#include "solver/search/game.h"

/* A quota is given up after so many misses. Before that, its games start ever further back. */
enum { PATIENCE = 2000, MISSES_PER_PLY_BACK = 8 };
enum { GAMES_PER_STRETCH = 128, USUAL_YIELD = 16 };

typedef struct seen_position {
    UT_hash_handle hh;
    bool taken, given; /* an image is given without being taken */
    char identity[];
} seen_position;

bool quotas_open(sample_quotas *q, const bitsolve_sample_options *options,
                 const bitsolve_position *start)
{
    int count = options->by_ply ? options->plies : 1;
    *q = (sample_quotas){
        options, start, {options->seed}, .quotas = calloc((size_t)count, sizeof *q->quotas)};
    q->count = q->quotas != NULL ? count : 0;
    for (int i = 0; i < q->count; i++) {
        q->quotas[i].wanted = options->count * (uint64_t)(i + 1) / (uint64_t)count -
                              options->count * (uint64_t)i / (uint64_t)count;
    }
    return q->quotas != NULL;
}

void quotas_close(sample_quotas *q)
{
    for (int i = 0; i < q->count; i++) {
        for (uint64_t j = 0; q->quotas[i].positions != NULL && j < q->quotas[i].taken; j++) {
            bitsolve_position_free(q->quotas[i].positions[j]);
        }
        free(q->quotas[i].positions);
    }
    free(q->quotas);
    seen_position *seen = q->seen;
    HASH_CLEAR(hh, q->seen);
    for (seen_position *next; seen != NULL; seen = next) {
        next = seen->hh.next;
        free(seen);
    }
}

static uint64_t shortfall(const sample_quota *quota)
{
    return quota->wanted - quota->taken;
}

/* Planning */

/* What an exhausted quota lacks goes to the smallest of the others. */
static void give_up(sample_quotas *q, sample_quota *exhausted)
{
    for (; shortfall(exhausted) > 0; exhausted->wanted--) {
        sample_quota *least = NULL;
        for (sample_quota *quota = q->quotas; quota < q->quotas + q->count; quota++) {
            if (quota->misses < PATIENCE && (least == NULL || quota->wanted < least->wanted)) {
                least = quota;
            }
        }
        if (least == NULL) {
            exhausted->wanted = exhausted->taken;
            return;
        }
        least->wanted++;
    }
}

/* A game for the open quotas from `first` up to `end`. */
static playout plan_game(sample_quotas *q, int first, int end)
{
    const bitsolve_sample_options *options = q->options;
    playout game = {q->start, .random = {random_next(&q->random)},
                    .end_ply = options->first_ply + (options->by_ply ? end : options->plies)};
    uint64_t reach = 1 + (uint64_t)q->quotas[first].misses / MISSES_PER_PLY_BACK;
    int from = first - 1 - (int)random_below(&game.random, reach);
    while (from >= 0 && q->quotas[from].taken == 0) {
        from--;
    }
    if (from >= 0) {
        game.from = q->quotas[from].positions[random_below(&game.random, q->quotas[from].taken)];
        game.from_ply = options->first_ply + from;
    }
    return game;
}

/* So many games are worth playing for a quota before looking again. */
static uint64_t games_due(const sample_quotas *q, const sample_quota *quota)
{
    int plies = q->options->by_ply ? 1 : q->options->plies;
    uint64_t yield = (uint64_t)(plies < USUAL_YIELD ? plies : USUAL_YIELD);
    uint64_t due = (shortfall(quota) + yield - 1) / yield;
    return due > (uint64_t)quota->misses ? due : (uint64_t)quota->misses;
}

int quotas_plan(sample_quotas *q, playout games[QUOTAS_MOST_GAMES])
{
    for (int i = 0; i < q->count; i++) {
        if (q->quotas[i].misses >= PATIENCE) {
            give_up(q, &q->quotas[i]);
        }
    }
    int count = 0;
    for (int first = 0, end = 0; first < q->count; first = ++end) {
        uint64_t due = GAMES_PER_STRETCH;
        for (; end < q->count && shortfall(&q->quotas[end]) > 0; end++) {
            uint64_t own = games_due(q, &q->quotas[end]);
            due = own < due ? own : due;
        }
        for (; end > first && due > 0 && count < QUOTAS_MOST_GAMES; due--) {
            games[count++] = plan_game(q, first, end);
        }
    }
    return count;
}

/* Taking */

/* Finds or adds the position's entry. NULL when memory runs out. */
static seen_position *see(sample_quotas *q, const bitsolve_position *position)
{
    board_key key;
    size_t size;
    const void *identity = playout_identity(position, &key, &size);
    seen_position *seen;
    HASH_FIND(hh, q->seen, identity, (unsigned)size, seen);
    if (seen != NULL || (seen = calloc(1, sizeof *seen + size)) == NULL) {
        return seen;
    }
    memcpy(seen->identity, identity, size);
    HASH_ADD(hh, q->seen, identity, (unsigned)size, seen);
    if (seen->hh.tbl == NULL) {
        free(seen);
        return NULL;
    }
    return seen;
}

static bool mark_images(sample_quotas *q, playout_step *step)
{
    int symmetries = q->options->mirror ? step->position->game->info.symmetries : 1;
    for (int symmetry = 0; symmetry == 0 || symmetry < symmetries; symmetry++) {
        bitsolve_position *image = bitsolve_position_copy(step->position);
        seen_position *seen = NULL;
        if (image != NULL) {
            bitsolve_position_transform(image, symmetry, NULL);
            seen = see(q, image);
        }
        bitsolve_position_free(image);
        if (seen == NULL) {
            return false;
        }
        step->images |= (uint64_t)!seen->given << symmetry;
        q->rows += !seen->given;
        seen->given = true;
    }
    step->rows_through = q->rows;
    return true;
}

/* The list doubles whenever its length is a power of two. */
static bool keep_position(sample_quota *quota, const bitsolve_position *position)
{
    if ((quota->taken & (quota->taken - 1)) == 0) {
        bitsolve_position **positions =
            realloc(quota->positions, (size_t)(2 * quota->taken + 1) * sizeof(void *));
        if (positions == NULL) {
            return false;
        }
        quota->positions = positions;
    }
    return (quota->positions[quota->taken] = bitsolve_position_copy(position)) != NULL;
}

static bool offer(sample_quotas *q, sample_quota *quota, playout_step *step)
{
    seen_position *seen = see(q, step->position);
    if (seen == NULL || seen->taken) {
        return seen != NULL;
    }
    if (q->options->by_ply && !keep_position(quota, step->position)) {
        return false;
    }
    seen->taken = true;
    quota->taken++;
    q->taken++;
    quota->misses = 0;
    return mark_images(q, step);
}

/* Until it brings more, a game is a miss for the open quotas that it reached or was meant for. */
static void count_misses(sample_quotas *q, const playout *game)
{
    int first_ply = q->options->first_ply;
    int reached = game->count > 0 ? game->steps[game->count - 1].ply : game->from_ply;
    bool is_first = true;
    for (int i = 0; i < q->count && first_ply + i < game->end_ply; i++) {
        if (shortfall(&q->quotas[i]) > 0 && first_ply + i >= game->from_ply) {
            q->quotas[i].misses += is_first || first_ply + i <= reached;
            is_first = false;
        } else {
            is_first = true;
        }
    }
}

bool quotas_take(sample_quotas *q, playout *game)
{
    count_misses(q, game);
    for (int i = 0; i < game->count; i++) {
        int index = game->steps[i].ply - q->options->first_ply;
        if (index < 0) {
            continue;
        }
        sample_quota *quota = &q->quotas[q->options->by_ply ? index : 0];
        if (shortfall(quota) > 0 && !offer(q, quota, &game->steps[i])) {
            return false;
        }
    }
    return true;
}
