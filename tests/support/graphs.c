#include "tests/support/graphs.h"

#include <stdlib.h>
#include <string.h>

#include "board/bits/random.h"

enum { MOST_POINTS = 5000 };

static const test_node *node_of(void *context, const void *state)
{
    return &((const test_graph *)context)->nodes[((const test_state *)state)->node];
}

static void place(const test_graph *graph, test_state *state, int node, int mirrored)
{
    state->node = (uint32_t)node;
    state->mirrored = (uint16_t)(mirrored && node > 0 && (graph->features & WITH_MIRROR));
    if (graph->features & WITH_WIDE_STATE) {
        state->tail[7] = (uint32_t)node % 3;
    }
}

test_state test_graph_state(const test_graph *graph, int node)
{
    test_state state = {0};
    place(graph, &state, node, node % 2);
    return state;
}

static int to_move(void *context, const void *state)
{
    return node_of(context, state)->side;
}

static int outcome(void *context, const void *state)
{
    const test_node *node = node_of(context, state);
    return node->count > 0 ? BITSOLVE_PLAYING : node->outcome + ((const test_state *)state)->lead;
}

/* The start is its own image, so it has each move to both of a child's images. */
static void moves(void *context, const void *state, bitsolve_moves *list)
{
    const test_graph *graph = context;
    bool both = (graph->features & WITH_MIRROR) && ((const test_state *)state)->node == 0;
    for (int i = 0; i < node_of(context, state)->count << both; i++) {
        bitsolve_moves_add(list, both ? i : 2 * i);
    }
}

static void play(void *context, void *state, bitsolve_move move)
{
    const test_node *node = node_of(context, state);
    test_state *s = state;
    place(context, s, node->children[move / 2], s->mirrored ^ (move & 1) ^ (move / 2 & 1));
    int lead = s->lead + node->gains[move / 2];
    s->lead = (int16_t)(to_move(context, s) == node->side ? lead : -lead);
}

static int bank(void *context, void *state, int *at_stake)
{
    (void)context, (void)at_stake;
    int lead = ((test_state *)state)->lead;
    ((test_state *)state)->lead = 0;
    return lead;
}

static void transform(void *context, void *state, int symmetry)
{
    test_state *s = state;
    place(context, s, (int)s->node, s->mirrored ^ symmetry);
}

static uint64_t index_of(void *context, const void *state)
{
    (void)context;
    return 2 * ((const test_state *)state)->node + ((const test_state *)state)->mirrored;
}

static void state_at(void *context, void *state, uint64_t index)
{
    place(context, state, (int)(index / 2), (int)(index % 2));
}

static void unmoves(void *context, const void *state, bitsolve_parent_visitor *visit, void *list)
{
    const test_graph *graph = context;
    const test_state *s = state;
    for (int node = 0; node < graph->size; node++) {
        for (int i = 0; i < graph->nodes[node].count; i++) {
            for (int both = 0;
                 graph->nodes[node].children[i] == (int)s->node && both < 1 + (s->node == 0);
                 both++) {
                test_state parent = {0};
                place(graph, &parent, node, s->mirrored ^ (i & 1) ^ both);
                visit(list, &parent);
            }
        }
    }
}

/* The twin */

static int worth(const test_graph *graph, const test_node *node, int move)
{
    const test_node *child = &graph->nodes[node->children[move]];
    return node->gains[move] + (child->side == node->side ? child->score : -child->score);
}

static void score_points(test_graph *graph)
{
    for (int n = graph->size - 1; n >= 0; n--) {
        test_node *node = &graph->nodes[n];
        node->score = node->count == 0 ? node->outcome : -MOST_POINTS;
        for (int i = 0; i < node->count; i++) {
            node->score = worth(graph, node, i) > node->score ? worth(graph, node, i) : node->score;
        }
    }
}

/* Round n decides the nodes that are won or lost in n plies. The rest are drawn. */
static void score_distances(test_graph *graph)
{
    for (int n = 0; n < graph->size; n++) {
        graph->nodes[n].score = graph->nodes[n].count == 0 ? graph->nodes[n].outcome : 0;
    }
    for (int round = 1, decided = 1; decided > 0; round++) {
        decided = 0;
        for (test_node *node = graph->nodes; node < graph->nodes + graph->size; node++) {
            int wins = 0, losses = 0;
            for (int i = 0; i < node->count && node->score == 0; i++) {
                bool earlier = graph->nodes[node->children[i]].plies < round;
                wins += earlier && worth(graph, node, i) > 0;
                losses += earlier && worth(graph, node, i) < 0;
            }
            if (wins > 0 || (losses > 0 && losses == node->count)) {
                node->score = wins > 0 ? 1 : -1;
                node->plies = round;
                decided++;
            }
        }
    }
}

static void mark_reached(test_graph *graph)
{
    graph->nodes[0].reached = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (const test_node *node = graph->nodes; node < graph->nodes + graph->size; node++) {
            for (int i = 0; node->reached && i < node->count; i++) {
                grew |= !graph->nodes[node->children[i]].reached;
                graph->nodes[node->children[i]].reached = true;
            }
        }
    }
}

static void make_nodes(test_graph *graph, uint64_t seed)
{
    random_state random = {seed};
    int reach = 2 + (int)random_below(&random, graph->size / 4 + 1);
    int endings = 4 + (int)random_below(&random, 30),
        spread = graph->features & WITH_POINTS ? 150 : 1;
    for (int n = 0; n < graph->size; n++) {
        test_node *node = &graph->nodes[n];
        bool over = n == graph->size - 1 || (n > 0 && random_below(&random, endings) == 0);
        *node = (test_node){n > 0 && random_below(&random, 2),
                            (int)random_below(&random, 2 * spread + 1) - spread,
                            .count = over ? 0 : 1 + (int)random_below(&random, GRAPH_WIDTH)};
        node->plies = over && (spread == 1 || node->outcome == 0) ? 0 : -1;
        for (int i = 0; i < node->count; i++) {
            int later = n + 1 + (int)random_below(&random, reach);
            bool back = (graph->features & WITH_CYCLES) && random_below(&random, 5) == 0;
            node->children[i] = back                  ? (int)random_below(&random, n + 1)
                                : later < graph->size ? later
                                                      : graph->size - 1;
            node->gains[i] = graph->features & WITH_BANK ? (int)random_below(&random, 3) : 0;
        }
    }
}

test_graph *test_graph_new(uint64_t seed, int size, unsigned features)
{
    features &= features & WITH_POINTS ? ~WITH_CYCLES : ~WITH_BANK;
    features &= features & WITH_BANK ? ~(WITH_INDEX | WITH_UNMOVES) : WITH_ALL;
    test_graph *graph = malloc(sizeof *graph + (size_t)size * sizeof(test_node));
    if (graph == NULL) {
        exit(1);
    }
    bool indexed = features & WITH_INDEX;
    *graph = (test_graph){
        features,
        size,
        (test_node *)(graph + 1),
        {sizeof graph->rules, "graph",
         features & WITH_WIDE_STATE ? sizeof(test_state) : offsetof(test_state, tail), graph,
         .to_move = to_move, .outcome = outcome, .moves = moves, .play = play,
         .max_score = features & WITH_POINTS ? MOST_POINTS : 0,
         .symmetries = features & WITH_MIRROR ? 2 : 1, .transform = transform,
         .bank = features & WITH_BANK ? bank : NULL, .index_size = indexed ? 2 * (uint64_t)size : 0,
         .index = indexed ? index_of : NULL, .state_at = indexed ? state_at : NULL,
         .unmoves = features & WITH_UNMOVES ? unmoves : NULL}};
    make_nodes(graph, seed);
    (features & WITH_POINTS ? score_points : score_distances)(graph);
    mark_reached(graph);
    return graph;
}

/* Comparing */

static bool says(const bitsolve_answer *answer, int score, int plies)
{
    int given;
    return bitsolve_answer_score(answer, &given) && given == score &&
           (plies < 0 || bitsolve_answer_plies(answer) == plies);
}

static const char *compare_moves(const test_graph *graph, const test_node *node,
                                 const bitsolve_answer *analysis, bitsolve_move chosen)
{
    const bitsolve_answer *move;
    bool chose_well = node->count == 0;
    for (int i = 0; (move = bitsolve_answer_move(analysis, i)) != NULL; i++) {
        int number = bitsolve_answer_best_move(move) / 2, score = worth(graph, node, number);
        bool timed = score != 0 && (graph->features & WITH_POINTS) == 0;
        int plies = timed ? graph->nodes[node->children[number]].plies + 1 : -1;
        bool best = score == node->score && (!timed || plies == node->plies);
        if (!says(move, score, plies) || bitsolve_answer_is_best(analysis, i) != best) {
            return "a move's score";
        }
        chose_well |= best && bitsolve_answer_best_move(move) == chosen;
    }
    return chose_well ? NULL : "the best move";
}

const char *test_graph_analyze(const test_graph *graph, const bitsolve_game *game,
                               bitsolve_solver *solver, int node, bitsolve_error *error)
{
    const test_node *twin = &graph->nodes[node];
    test_state state = test_graph_state(graph, node);
    bitsolve_position *position;
    bitsolve_answer *solved = NULL, *analysis = NULL;
    const char *fault = error->message;
    if (bitsolve_position_from_state(game, &state, &position, error) == BITSOLVE_OK &&
        bitsolve_solve(solver, position, &solved, error) == BITSOLVE_OK &&
        bitsolve_analyze(solver, position, &analysis, error) == BITSOLVE_OK) {
        fault = says(solved, twin->score, twin->plies) && says(analysis, twin->score, twin->plies)
                    ? compare_moves(graph, twin, analysis, bitsolve_answer_best_move(solved))
                    : "the score";
    }
    bitsolve_answer_free(solved);
    bitsolve_answer_free(analysis);
    bitsolve_position_free(position);
    return fault;
}

const char *test_graph_count(const test_graph *graph, const bitsolve_game *game,
                             bitsolve_solver *solver, bitsolve_error *error)
{
    bitsolve_tally twin = {0};
    for (int n = 0; n < graph->size; n++) {
        const test_node *node = &graph->nodes[n];
        uint64_t size = !node->reached ? 0 : n > 0 && (graph->features & WITH_MIRROR) ? 2 : 1;
        twin.classes += node->reached;
        twin.positions += size;
        twin.finished += node->count == 0 ? size : 0;
        twin.for_mover[1 + (node->score > 0) - (node->score < 0)] += size;
    }
    bitsolve_census *census;
    bitsolve_census_options options = {sizeof options, .solver = solver};
    if (bitsolve_census_new(game, &options, NULL, &census, error) != BITSOLVE_OK) {
        return error->message;
    }
    const bitsolve_tally *total = bitsolve_census_total(census);
    bool same = total->positions == twin.positions && total->classes == twin.classes &&
                total->finished == twin.finished &&
                memcmp(total->for_mover, twin.for_mover, sizeof twin.for_mover) == 0;
    bitsolve_census_free(census);
    return same ? NULL : "the count";
}
