/*
 * Selection sampling: one walk counts the positions, and a second takes each with the chance
 * (still to take) / (still to come). So a sample of any size is streamed, in the survey's order.
 */
#include "solver/retrograde/sample.h"

#include "board/bits/random.h"

typedef struct {
    const enumeration_visitor *visitor;
    bool by_layer;
    random_state random;
    /* For each layer, or in the first entry for all of them. */
    uint64_t to_come[GAME_MAX_PLIES], to_take[GAME_MAX_PLIES];
} sampler;

static bool is_wanted(const enumeration_visitor *visitor, int layer)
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
    const enumeration_visitor *visitor = ((const sampler *)context)->visitor;
    return visitor->visit(visitor->context, layer, position, class_size, error);
}

bitsolve_status sample_list(enumeration *survey, sample_plan plan,
                            const enumeration_visitor *visitor, bitsolve_error *error)
{
    enumeration bare = *survey;
    bare.has_scores = false;
    game_census census;
    bitsolve_status status = enumeration_count(&bare, &census, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    sampler s = {visitor, plan.by_layer, .random = {plan.seed}};
    for (int layer = 0; layer < census.layer_count; layer++) {
        s.to_come[plan.by_layer ? layer : 0] +=
            is_wanted(visitor, layer) ? census.tallies[layer].positions : 0;
        s.to_take[layer] = plan.size;
    }
    return enumeration_list(survey, &(enumeration_visitor){false, takes, visit, &s}, error);
}
