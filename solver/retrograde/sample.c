/*
 * Selection sampling: one walk counts the positions, and a second takes each with the chance
 * (still to take) / (still to come). So a sample of any size is streamed, in the walk's order.
 */
#include "solver/retrograde/sample.h"

#include "board/bits/random.h"

typedef struct {
    const walk_visitor *visitor;
    bool by_layer;
    random_state random;
    /* For each layer, or in the first entry for all of them. */
    uint64_t to_come[GAME_MAX_PLIES], to_take[GAME_MAX_PLIES];
} sampler;

static bool is_wanted(const walk_visitor *visitor, int layer)
{
    return visitor->wants == NULL || visitor->wants(visitor->context, layer);
}

static bool takes(void *context, int layer)
{
    sampler *s = context;
    int group = s->by_layer ? layer : 0;
    if (s->to_take[group] == 0 || !is_wanted(s->visitor, layer) ||
        random_below(&s->random, s->to_come[group]--) >= s->to_take[group]) {
        return false;
    }
    s->to_take[group]--;
    return true;
}

static bitsolve_status visit(void *context, int layer, const void *position, int class_size,
                             bitsolve_error *error)
{
    const walk_visitor *visitor = ((const sampler *)context)->visitor;
    return visitor->visit(visitor->context, layer, position, class_size, error);
}

bitsolve_status sample_list(game_walk *walk, sample_plan plan, const walk_visitor *visitor,
                            bitsolve_error *error)
{
    game_walk bare = *walk;
    bare.has_scores = false;
    walk_counts counts;
    bitsolve_status status = walk_count(&bare, &counts, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    sampler s = {visitor, plan.by_layer, .random = {plan.seed}};
    for (int layer = 0; layer < counts.layer_count; layer++) {
        s.to_come[plan.by_layer ? layer : 0] +=
            is_wanted(visitor, layer) ? counts.tallies[layer].positions : 0;
        s.to_take[layer] = plan.size;
    }
    return walk_list(walk, &(walk_visitor){false, takes, visit, &s}, error);
}
