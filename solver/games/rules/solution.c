/* Scoring the positions that were reached: as a graph for graph.h, or by points from the end back.
 */
#include "solver/games/rules/solution.h"

#include <stdlib.h>

#include "solver/database/budget.h"
#include "solver/database/distances.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"
#include "solver/retrograde/graph.h"

enum { ON_PATH = INT16_MAX, CHECK_ENTRIES = 4096, GRAPH_ENTRY_BYTES = 7 };

void solution_open(rules_solution *s, const game_rules *r)
{
    *s = (rules_solution){r, .positions = space_empty(r)};
}

void solution_clear(rules_solution *s)
{
    space_clear(&s->positions);
    free(s->queue.words);
    kept_clear(&s->moves);
    free(s->scores);
    solution_open(s, s->r);
}

static size_t bytes_taken(const rules_solution *s)
{
    return space_bytes(&s->positions) + s->moves.bytes + s->queue.room * sizeof *s->queue.words +
           (size_t)s->score_count * sizeof *s->scores;
}

size_t solution_spare(const rules_solution *s, size_t memory)
{
    return memory > bytes_taken(s) ? memory - bytes_taken(s) : 0;
}

/* Of the free memory, a part is left to the lists of a round and to the rest of the system. */
size_t solution_memory(const rules_solution *s, const bitsolve_limits *limits)
{
    size_t available = system_free_memory() / 8 * 7 + bytes_taken(s);
    return limits->memory > 0 && limits->memory < available ? limits->memory : available;
}

static int score_at(const rules_solution *s, uint64_t entry)
{
    return entry < s->score_count ? s->scores[entry] : DISTANCE_NONE;
}

static uint64_t find_entry(const rules_solution *s, const void *position)
{
    rules_state state = state_load(s->r, position);
    rules_canonical(s->r, state.words);
    uint64_t entry = space_find(&s->positions, state.words, space_key(&s->positions, state.words));
    /* A state that play does not reach may have the index of one that it does. */
    return !s->positions.indexed || rules_index_holds(s->r, state.words, entry) ? entry
                                                                                : SPACE_NONE;
}

int solution_score(const rules_solution *s, const uint64_t *state)
{
    int score = rules_score(s->r, state);
    return score != BITSOLVE_PLAYING ? score
           : s->solved > 0           ? score_at(s, find_entry(s, state))
                                     : DISTANCE_NONE;
}

bitsolve_status solution_conclude(rules_solution *s, bitsolve_status status, bitsolve_error *error)
{
    bitsolve_status fault = rules_status(s->r, error);
    status = fault != BITSOLVE_OK ? fault : status;
    if (status != BITSOLVE_OK && status != BITSOLVE_TIME_LIMIT && status != BITSOLVE_CANCELLED) {
        solution_clear(s);
    }
    return status;
}

void solution_blame_cycle(const game_rules *r, const uint64_t *state)
{
    rules_blame(r, state, "play can return to it, but a game with a max_score must always end");
}

/* The graph's entries are the solution's from `base` on. A move to a scored one is an exit. */
typedef struct {
    rules_solution *s;
    uint64_t base;
} unsolved_part;

/* Gives the best of the moves that end the game, and lists the states after the others. */
static int list_children(const rules_solution *s, const uint64_t *state, uint64_t *children,
                         uint64_t *keys, graph_node *node)
{
    const game_rules *r = s->r;
    bitsolve_moves legal;
    int best = DISTANCE_NONE, side = rules_side(r, state);
    for (int i = 0, count = rules_moves(r, state, &legal); i < count; i++) {
        uint64_t *child = children + (size_t)node->count * (size_t)r->words;
        score_step step = rules_child(r, child, state, side, legal.moves[i]);
        int score = rules_score(r, child);
        if (score != BITSOLVE_PLAYING) {
            best = score_max(best, step_back(step, score));
            continue;
        }
        rules_canonical(r, child);
        keys[node->count] = space_key(&s->positions, child);
        __builtin_prefetch(space_first_miss(&s->positions, keys[node->count]));
        node->children[node->count++] = step.again;
    }
    return best;
}

static bitsolve_status describe(const unsolved_part *part, uint64_t entry, graph_node *node,
                                bitsolve_error *error)
{
    const rules_solution *s = part->s;
    const game_rules *r = s->r;
    rules_state room;
    alignas(rules_state) uint64_t children[BITSOLVE_MAX_MOVES * RULES_MAX_WORDS];
    uint64_t keys[BITSOLVE_MAX_MOVES];
    const uint64_t *state = space_state(&s->positions, entry, &room);
    node->count = 0;
    node->exit = list_children(s, state, children, keys, node);
    int count = node->count;
    for (int i = 0; i < count; i++) {
        __builtin_prefetch(space_second_miss(&s->positions, keys[i]));
    }
    node->count = 0;
    for (int i = 0; i < count; i++) {
        score_step step = {node->children[i] != 0, r->scoring.by_distance};
        uint64_t child = space_find(&s->positions, children + (size_t)i * r->words, keys[i]);
        int score = score_at(s, child);
        if (child == SPACE_NONE) {
            rules_blame(r, state, "the rules do not say the same each time");
        } else if (score == DISTANCE_NONE || score == ON_PATH) {
            node->children[node->count++] = graph_edge_to(child - part->base, step.again);
        } else {
            node->exit = score_max(node->exit, step_back(step, score));
        }
    }
    return r->fault->found ? rules_status(r, error) : BITSOLVE_OK;
}

static bool is_unsolved(const rules_solution *s, uint64_t entry)
{
    return space_has(&s->positions, entry) && score_at(s, entry) == DISTANCE_NONE;
}

static bitsolve_status expand(void *context, int worker, uint64_t entry, graph_node *node,
                              bitsolve_error *error)
{
    (void)worker;
    const unsolved_part *part = context;
    entry += part->base;
    bitsolve_status status = is_unsolved(part->s, entry) && !kept_read(&part->s->moves, entry, node)
                                 ? describe(part, entry, node, error)
                                 : BITSOLVE_OK;
    /* Any other move holds out longer than one that loses at once, so this need not be recalled. */
    if (node->count > 0 && node->exit == distance_make(-1, 1)) {
        node->exit = DISTANCE_NONE;
    }
    return status;
}

static void forget_moves(void *context)
{
    kept_clear(&((unsolved_part *)context)->s->moves);
}

typedef struct {
    const unsolved_part *part;
    int side, count;
    graph_edge *parents;
} parent_list;

static void add_parent(void *context, const void *parent)
{
    parent_list *list = context;
    const rules_solution *s = list->part->s;
    uint64_t entry = find_entry(s, parent);
    if (is_unsolved(s, entry) && list->count++ < GRAPH_MAX_UNMOVES) {
        list->parents[list->count - 1] =
            graph_edge_to(entry - list->part->base, rules_side(s->r, parent) == list->side);
    }
}

static bitsolve_status unmoves(void *context, int worker, uint64_t entry, graph_edge *parents,
                               int *count, bitsolve_error *error)
{
    (void)worker;
    const unsolved_part *part = context;
    const game_rules *r = part->s->r;
    rules_state room;
    const uint64_t *state = space_state(&part->s->positions, part->base + entry, &room);
    parent_list list = {part, .side = rules_side(r, state)};
    list.parents = parents;
    r->user.unmoves(r->user.context, state, add_parent, &list);
    *count = list.count <= GRAPH_MAX_UNMOVES
                 ? list.count
                 : rules_blame(r, state, "there are more than %d unmoves", GRAPH_MAX_UNMOVES);
    return r->fault->found ? rules_status(r, error) : BITSOLVE_OK;
}

/* Distances that follow from the moves are the true ones, so wrong unmoves can't go unseen. */
static bitsolve_status confirm(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    (void)worker;
    const unsolved_part *part = context;
    const rules_solution *s = part->s;
    graph_edge children[BITSOLVE_MAX_MOVES];
    uint64_t first = part->base + task * CHECK_ENTRIES;
    for (uint64_t entry = first; entry < first + CHECK_ENTRIES; entry++) {
        graph_node node = {.children = children};
        if (space_has(&s->positions, entry) && describe(part, entry, &node, error) == BITSOLVE_OK &&
            node.exit != s->scores[entry]) {
            rules_state room;
            const uint64_t *state = space_state(&s->positions, entry, &room);
            if (rules_examine(s->r, state)) {
                rules_blame(s->r, state, "an unmove leads to it that no move undoes");
            }
        }
    }
    return rules_status(s->r, error);
}

static bitsolve_status solve_graph(unsolved_part *part, size_t memory, bitsolve_limits *limits,
                                   bitsolve_error *error)
{
    rules_solution *s = part->s;
    game_graph graph = {s->score_count - part->base,
                        part,
                        expand,
                        s->r->user.unmoves != NULL ? unmoves : NULL,
                        .name = s->r->game.name,
                        .listed = forget_moves};
    /* The graph's copy of the kept moves is no larger than they are, and they go before its peak.
     */
    if (solution_spare(s, memory) < s->moves.bytes + graph.entries * GRAPH_ENTRY_BYTES) {
        kept_clear(&s->moves);
    }
    size_t spare = solution_spare(s, memory) + s->moves.bytes;
    graph_solution found;
    bitsolve_status status = graph_solve(&graph, spare, limits, &found, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    for (uint64_t entry = 0; entry < graph.entries; entry++) {
        if (found.scores[entry] != DISTANCE_NONE) {
            s->scores[part->base + entry] = found.scores[entry];
        }
    }
    graph_release(&found);
    pool_tasks tasks = {graph.unmoves != NULL ? graph.entries / CHECK_ENTRIES + 1 : 0,
                        .run = confirm, .context = part, .stage = "confirming"};
    status = pool_run_tasks(&tasks, limits, error);
    if (status != BITSOLVE_OK) {
        solution_clear(s);
    }
    return status;
}

/* Depth first, with the path on the heap. An entry stays there until its children have scores. */
static bitsolve_status score_from(const unsolved_part *part, word_list *stack,
                                  bitsolve_limits *limits, bitsolve_error *error)
{
    rules_solution *s = part->s;
    graph_edge children[BITSOLVE_MAX_MOVES];
    bitsolve_status status = BITSOLVE_OK;
    while (status == BITSOLVE_OK && stack->count > 0) {
        uint64_t entry = stack->words[stack->count - 1];
        graph_node node = {s->scores[entry], .children = children};
        if (node.exit == DISTANCE_NONE || node.exit == ON_PATH) {
            status = describe(part, entry, &node, error);
            s->solved += node.count == 0;
            if (status == BITSOLVE_OK && node.count == 0 && s->solved % CHECK_ENTRIES == 0) {
                status = limits_report(limits, "solving backwards", (double)s->solved,
                                       (double)s->positions.count);
            }
        }
        s->scores[entry] = (distance_score)(node.count > 0 ? ON_PATH : node.exit);
        stack->count -= node.count == 0;
        if (!words_reserve(stack, (size_t)node.count)) {
            return error_no_memory(error);
        }
        for (int i = 0; i < node.count; i++) {
            uint64_t child = stack->words[stack->count++] = children[i] >> 1;
            if (s->scores[child] == ON_PATH) {
                rules_state room;
                solution_blame_cycle(s->r, space_state(&s->positions, child, &room));
                return rules_status(s->r, error);
            }
        }
    }
    return status;
}

static bitsolve_status solve_points(rules_solution *s, uint64_t first, bitsolve_limits *limits,
                                    bitsolve_error *error)
{
    word_list stack = {0};
    bitsolve_status status = words_reserve(&stack, 1) ? BITSOLVE_OK : error_no_memory(error);
    for (uint64_t entry = s->score_count; status == BITSOLVE_OK && entry-- > first;) {
        if (is_unsolved(s, entry)) {
            stack.words[stack.count++] = entry;
            status = score_from(&(unsolved_part){s, 0}, &stack, limits, error);
        }
    }
    free(stack.words);
    if (status != BITSOLVE_OK) {
        solution_clear(s);
    }
    return status;
}

static bitsolve_status add_scores(rules_solution *s, size_t spare, bitsolve_error *error)
{
    uint64_t end = space_end(&s->positions);
    double needed = (double)(end - s->score_count) * sizeof *s->scores;
    if (needed > (double)spare) {
        return budget_refuse(s->r->game.name, needed, (double)spare, "further memory", error);
    }
    distance_score *scores = realloc(s->scores, ((size_t)end + 1) * sizeof *scores);
    if (scores == NULL) {
        return error_no_memory(error);
    }
    for (s->scores = scores; s->score_count < end; s->score_count++) {
        scores[s->score_count] = DISTANCE_NONE;
    }
    return BITSOLVE_OK;
}

bitsolve_status solution_solve(rules_solution *s, size_t held, bitsolve_limits *limits,
                               bitsolve_error *error)
{
    if (s->solved == s->positions.count) {
        return BITSOLVE_OK;
    }
    size_t memory = solution_memory(s, limits);
    memory -= limits->memory > 0 && held < memory ? held : 0;
    unsolved_part part = {s, s->positions.indexed ? 0 : s->solved};
    if (solution_spare(s, memory) < s->positions.count * sizeof *s->scores) {
        kept_clear(&s->moves);
    }
    bitsolve_status status = add_scores(s, solution_spare(s, memory), error);
    if (status == BITSOLVE_OK) {
        status = s->r->scoring.by_distance ? solve_graph(&part, memory, limits, error)
                                           : solve_points(s, part.base, limits, error);
    }
    s->solved = status == BITSOLVE_OK ? s->positions.count : s->solved;
    return solution_conclude(s, status, error);
}

/* Gives the number of the solution's positions that the layer has a possible score for. */
static uint64_t take_scores(rules_solution *s, const distance_layer *layer)
{
    const game_rules *r = s->r;
    const size_t key_bytes = (size_t)r->words * sizeof(uint64_t);
    int most = r->scoring.by_distance ? distance_make(1, 1) : r->user.max_score;
    uint64_t taken = 0;
    for (uint64_t i = 0; i < layer->entries; i++) {
        uint64_t entry = i;
        if (layer->keys != NULL) {
            rules_state state = state_load(r, layer->keys + i * key_bytes);
            entry = space_find(&s->positions, state.words, state_hash(r, state.words));
        }
        if (is_unsolved(s, entry) && abs(layer->scores[i]) <= most) {
            s->scores[entry] = layer->scores[i];
            taken++;
        }
    }
    return taken;
}

bitsolve_status solution_load(rules_solution *s, const table_file *file, bitsolve_limits *limits,
                              bitsolve_error *error)
{
    kept_clear(&s->moves);
    distance_layer layer = {0};
    bitsolve_status status = add_scores(s, solution_spare(s, solution_memory(s, limits)), error);
    status = status == BITSOLVE_OK ? distances_load(file, 0, limits, &layer, error) : status;
    if (status == BITSOLVE_OK && (s->solved = take_scores(s, &layer)) < s->positions.count) {
        status = error_set(error, BITSOLVE_BAD_TABLE, "%s: a position is missing", file->path);
    }
    distances_unload(&layer);
    return solution_conclude(s, status, error);
}

bitsolve_status solution_extend(rules_solution *s, const uint64_t *root, bitsolve_limits *limits,
                                bitsolve_error *error)
{
    bitsolve_status status = solution_reach(s, root, NULL, limits, error);
    return status == BITSOLVE_OK ? solution_solve(s, 0, limits, error) : status;
}
