/* The plain walk: each layer is a set of positions, made by every move from the one before. */
#include <stdlib.h>

#include "solver/retrograde/walk.h"
#include "solver/search/proof.h"

enum { CHECK_EVERY = 1024 };

int walk_class_size(const board *b, const void *position, const position_set *reachable,
                    void *scratch)
{
    board_key own = b->ops->key(b, position);
    int images = 1;
    int fixed = 1;
    for (int symmetry = b->game->symmetries(&b->shape) - 1; symmetry > 0; symmetry--) {
        board_copy(b, scratch, position);
        b->ops->transform(b, scratch, symmetry);
        board_key key = b->ops->key(b, scratch);
        if (reachable == NULL || set_find(reachable, &key) != SET_ABSENT) {
            int order = key_compare(&key, &own);
            if (order < 0) {
                return 0;
            }
            images++;
            fixed += order == 0;
        }
    }
    return images / fixed; /* each image turns up as often as the position itself does */
}

static bitsolve_status count_member(game_walk *walk, const position_set *set, size_t member,
                                    walk_counts *counts, bitsolve_error *error)
{
    const board *b = set->board;
    const void *position = set_position(set, member);
    layer_tally *tally = &counts->tallies[set->layer];
    tally->positions++;
    if (b->ops->judge(b, position) != VERDICT_PLAYING) {
        tally->finished++;
        tally->games += set->members[member].paths;
    }
    int class_size = walk_class_size(b, position, set, set->scratch);
    counts->classes[set->layer] += class_size > 0;
    if (class_size == 0 || !walk->has_scores) {
        return BITSOLVE_OK;
    }
    int score = 0;
    bitsolve_status status = walk_score(walk, position, &score, error);
    tally->results[b->ops->to_move(b, position)][1 + score_result(score)] += class_size;
    return status;
}

static bitsolve_status visit_member(const position_set *set, size_t member,
                                    const walk_visitor *visitor, bitsolve_error *error)
{
    if (visitor->wants != NULL && !visitor->wants(visitor->context, set->layer)) {
        return BITSOLVE_OK;
    }
    const void *position = set_position(set, member);
    int size = visitor->by_class ? walk_class_size(set->board, position, set, set->scratch) : 1;
    return size > 0 ? visitor->visit(visitor->context, set->layer, position, size, error)
                    : BITSOLVE_OK;
}

static bitsolve_status walk_layer(game_walk *walk, const position_set *set, walk_counts *counts,
                                  const walk_visitor *visitor, bitsolve_error *error)
{
    uint32_t *order = NULL;
    bitsolve_status status =
        visitor != NULL ? set_sort(set, &order, walk->limits, error) : BITSOLVE_OK;
    for (size_t i = 0; status == BITSOLVE_OK && i < set->count; i++) {
        status = visitor != NULL ? visit_member(set, order[i], visitor, error)
                                 : count_member(walk, set, i, counts, error);
        if (status == BITSOLVE_OK && i % CHECK_EVERY == 0) {
            status =
                limits_report(walk->limits, "going through a ply", (double)i, (double)set->count);
        }
    }
    free(order);
    return status;
}

bitsolve_status walk_sets(game_walk *walk, walk_counts *counts, const walk_visitor *visitor,
                          bitsolve_error *error)
{
    position_set set;
    bitsolve_status status = set_start(&set, &walk->game->board, false, walk->limits, error);
    while (status == BITSOLVE_OK && set.count > 0) {
        if (counts != NULL) {
            counts->layer_count = set.layer + 1;
            counts->has_games = walk->last_layer == WALK_WHOLE;
        }
        if (counts != NULL || visitor != NULL) {
            status = walk_layer(walk, &set, counts, visitor, error);
        }
        if (status != BITSOLVE_OK || set.layer == walk->last_layer) {
            break;
        }
        position_set before = set;
        status = set_advance(&set, &before, walk->last_layer, walk->limits, error);
        set_release(&before);
    }
    set_release(&set);
    return status;
}
