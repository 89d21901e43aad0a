/*
 * A game that Python has explored into arrays, as rules for the library. A state is its number and
 * a move is its place in the state's list, so solving calls no Python and may use every thread.
 */
#include <string.h>

#include "python/binding/binding.h"

enum { SIDES, OUTCOMES, FIRST_MOVES, CHILDREN, SCORES, PLIES, BEST, BUFFERS };

/* In the order of the buffers. Those by state have `count` entries, and first_moves one more. */
typedef struct {
    const int8_t *sides;
    const int32_t *outcomes;
    const int64_t *first_moves;
    const uint32_t *children; /* by move */
    int32_t *scores, *plies;
    bool *best; /* by move */
    uint32_t count;
} game_graph;

static uint32_t number_of(const void *state)
{
    uint32_t number;
    memcpy(&number, state, sizeof number);
    return number;
}

static int to_move(void *context, const void *state)
{
    return ((const game_graph *)context)->sides[number_of(state)];
}

static int outcome(void *context, const void *state)
{
    return ((const game_graph *)context)->outcomes[number_of(state)];
}

static void list_moves(void *context, const void *state, bitsolve_moves *list)
{
    const int64_t *first = ((const game_graph *)context)->first_moves + number_of(state);
    for (bitsolve_move move = 0; move < first[1] - first[0]; move++) {
        bitsolve_moves_add(list, move);
    }
}

static void play(void *context, void *state, bitsolve_move move)
{
    const game_graph *graph = context;
    memcpy(state, &graph->children[graph->first_moves[number_of(state)] + move], sizeof(uint32_t));
}

static bitsolve_status solve_state(game_graph *graph, const bitsolve_game *game,
                                   bitsolve_solver *solver, uint32_t number, bitsolve_error *error)
{
    bitsolve_position *position;
    bitsolve_answer *answer = NULL;
    bitsolve_status status = bitsolve_position_from_state(game, &number, &position, error);
    if (status == BITSOLVE_OK &&
        (status = bitsolve_analyze(solver, position, &answer, error)) == BITSOLVE_OK) {
        bitsolve_answer_score(answer, &graph->scores[number]);
        graph->plies[number] = bitsolve_answer_plies(answer);
        for (int i = 0; bitsolve_answer_move(answer, i) != NULL; i++) {
            graph->best[graph->first_moves[number] + i] = bitsolve_answer_is_best(answer, i);
        }
    }
    bitsolve_answer_free(answer);
    bitsolve_position_free(position);
    return status;
}

static bool solve_states(game_graph *graph, const bitsolve_game *game, bitsolve_solver *solver,
                         long_call *call)
{
    enum { STATES_BETWEEN_SIGNALS = 1 << 14 };
    bool done = true;
    for (uint32_t number = 0; done && number < graph->count;) {
        bitsolve_status status;
        long_call_begin(call);
        do {
            status = solve_state(graph, game, solver, number++, &call->error);
        } while (status == BITSOLVE_OK && number < graph->count &&
                 number % STATES_BETWEEN_SIGNALS != 0);
        done = long_call_end(call, status) && PyErr_CheckSignals() == 0;
    }
    return done;
}

static bool solve_game(game_graph *graph, int max_score, const bitsolve_limits *limits,
                       long_call *call)
{
    bitsolve_rules rules = {sizeof rules,          "Rules",
                            sizeof(uint32_t),      graph,
                            .to_move = to_move,    .outcome = outcome,
                            .moves = list_moves,   .play = play,
                            .max_score = max_score};
    bitsolve_game *game;
    bitsolve_solver *solver = NULL;
    bitsolve_status status = bitsolve_game_from_rules(&rules, &game, &call->error);
    status = status == BITSOLVE_OK ? bitsolve_solver_new(game, &solver, &call->error) : status;
    if (status == BITSOLVE_OK) {
        call->limits = bitsolve_solver_limits(solver);
        bitsolve_solver_set(solver, BITSOLVE_ENGINE, BITSOLVE_ENGINE_RETROGRADE, NULL);
        bitsolve_solver_set(solver, BITSOLVE_THREADS, bitsolve_limits_get(limits, BITSOLVE_THREADS),
                            NULL);
    } else {
        raise_status(status, &call->error);
    }
    bool done = status == BITSOLVE_OK && solve_states(graph, game, solver, call);
    bitsolve_solver_free(solver);
    bitsolve_game_close(game);
    return done;
}

static PyObject *solve_graph(PyObject *module, PyObject *args)
{
    (void)module;
    long_call call = {0};
    bitsolve_limits *limits;
    int max_score;
    Py_buffer b[BUFFERS];
    if (!PyArg_ParseTuple(args, "O&Oiy*y*y*y*w*w*w*", to_limits, &limits, &call.progress,
                          &max_score, &b[SIDES], &b[OUTCOMES], &b[FIRST_MOVES], &b[CHILDREN],
                          &b[SCORES], &b[PLIES], &b[BEST])) {
        return NULL;
    }
    game_graph graph = {b[SIDES].buf,  b[OUTCOMES].buf, b[FIRST_MOVES].buf, b[CHILDREN].buf,
                        b[SCORES].buf, b[PLIES].buf,    b[BEST].buf,        (uint32_t)b[SIDES].len};
    bool done = solve_game(&graph, max_score, limits, &call);
    for (int i = 0; i < BUFFERS; i++) {
        PyBuffer_Release(&b[i]);
    }
    return done ? Py_NewRef(Py_None) : NULL;
}

PyMethodDef graph_methods[] = {
    {"solve_graph", solve_graph, METH_VARARGS, NULL},
    {0},
};
