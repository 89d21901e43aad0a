/* Solvers: answers, batches and a player's choices. */
#include "python/binding/binding.h"

static PyObject *solver_new(PyObject *module, PyObject *args)
{
    (void)module;
    PyObject *owner;
    bitsolve_game *game;
    int weak, line, book;
    const char *table;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(args, "Opppz#", &owner, &weak, &line, &book, &table, &length) ||
        !to_game(owner, &game)) {
        return NULL;
    }
    bitsolve_solver *solver;
    bitsolve_error error;
    bitsolve_status status = bitsolve_solver_new(game, &solver, &error);
    if (status == BITSOLVE_OK) {
        bitsolve_solver_set(solver, BITSOLVE_WEAK, weak, NULL);
        bitsolve_solver_set(solver, BITSOLVE_LINE, line, NULL);
        bitsolve_solver_set(solver, BITSOLVE_BOOK, book, NULL);
        status = table != NULL ? bitsolve_solver_open_table(solver, table, &error) : status;
    }
    if (status != BITSOLVE_OK) {
        bitsolve_solver_free(solver);
        return raise_status(status, &error);
    }
    return handle_new(HANDLE_SOLVER, solver, owner);
}

/* The fields of an Answer, which an Analysis begins with. */
enum { RESULT, VALUE, SCORE, PLIES, BEST, ACTION, LOWER, UPPER, LINE, SOURCE, NODES, SECONDS };
enum { ANSWER_FIELDS = SECONDS + 1, MOVES = ANSWER_FIELDS, BEST_MOVES, BEST_ACTIONS, ALL_FIELDS };

/* A named tuple, as tuple.__new__ would make it. It takes over the fields, which may be NULL. */
static PyObject *make_record(PyTypeObject *type, PyObject **fields, int count)
{
    PyObject *record = PyErr_Occurred() == NULL ? type->tp_alloc(type, count) : NULL;
    for (int i = 0; i < count; i++) {
        if (record != NULL) {
            PyTuple_SET_ITEM(record, i, fields[i]);
        } else {
            Py_XDECREF(fields[i]);
        }
    }
    return record;
}

static void read_answer(const bitsolve_answer *answer, PyObject **fields)
{
    static const char *const results[] = {"loss", "draw", "win", "unknown"};
    int score = 0, lower, upper, plies = bitsolve_answer_plies(answer);
    bool exact = bitsolve_answer_score(answer, &score);
    bitsolve_result result = bitsolve_answer_result(answer);
    bitsolve_move best = bitsolve_answer_best_move(answer);
    bitsolve_answer_bounds(answer, &lower, &upper);
    fields[RESULT] = text_or_none(results[result + 1]);
    fields[VALUE] = number_if(result != BITSOLVE_UNKNOWN, result);
    fields[SCORE] = number_if(exact, score);
    fields[PLIES] = number_if(plies >= 0, plies);
    fields[BEST] = text_or_none(bitsolve_answer_best(answer));
    fields[ACTION] = number_if(best != BITSOLVE_NO_MOVE, best);
    fields[LOWER] = PyLong_FromLong(lower);
    fields[UPPER] = PyLong_FromLong(upper);
    fields[LINE] = text_or_none(bitsolve_answer_line(answer));
    fields[SOURCE] = text_or_none(bitsolve_answer_source(answer));
    fields[NODES] = PyLong_FromUnsignedLongLong(bitsolve_answer_nodes(answer));
    fields[SECONDS] = PyFloat_FromDouble(bitsolve_answer_seconds(answer));
}

static void read_moves(const bitsolve_answer *answer, PyTypeObject *type, PyObject **fields)
{
    fields[MOVES] = PyDict_New();
    fields[BEST_MOVES] = PyList_New(0);
    fields[BEST_ACTIONS] = PyList_New(0);
    const bitsolve_answer *move;
    for (int i = 0; PyErr_Occurred() == NULL && (move = bitsolve_answer_move(answer, i)) != NULL;
         i++) {
        PyObject *own[ANSWER_FIELDS];
        read_answer(move, own);
        PyObject *record = make_record(type, own, ANSWER_FIELDS);
        if (record != NULL && PyDict_SetItem(fields[MOVES], own[BEST], record) == 0 &&
            bitsolve_answer_is_best(answer, i) &&
            PyList_Append(fields[BEST_MOVES], own[BEST]) == 0) {
            PyList_Append(fields[BEST_ACTIONS], own[ACTION]);
        }
        Py_XDECREF(record);
    }
}

/* An analysis if its class is given too. Out of time, there is still an answer. */
static PyObject *ask(PyObject *module, PyObject *args)
{
    (void)module;
    bitsolve_solver *solver;
    bitsolve_position *position;
    PyTypeObject *type, *analysis = NULL;
    long_call call = {0};
    if (!PyArg_ParseTuple(args, "O&OO&O!|O!", to_solver, &solver, &call.progress, to_position,
                          &position, &PyType_Type, &type, &PyType_Type, &analysis)) {
        return NULL;
    }
    bitsolve_answer *answer;
    call.limits = bitsolve_solver_limits(solver);
    long_call_begin(&call);
    bitsolve_status status = (analysis != NULL ? bitsolve_analyze : bitsolve_solve)(
        solver, position, &answer, &call.error);
    PyObject *fields[ALL_FIELDS], *record = NULL;
    if (long_call_end(&call, status == BITSOLVE_TIME_LIMIT ? BITSOLVE_OK : status)) {
        read_answer(answer, fields);
        if (analysis != NULL) {
            read_moves(answer, type, fields);
        }
        record = analysis != NULL ? make_record(analysis, fields, ALL_FIELDS)
                                  : make_record(type, fields, ANSWER_FIELDS);
    }
    bitsolve_answer_free(answer);
    return record;
}

/* The buffers are the caller's, in the sizes and types of bitsolve_batch. */
static PyObject *analyze_batch(PyObject *module, PyObject *args)
{
    (void)module;
    enum { CELLS, SIDES, RESULTS, SCORES, MOVE_RESULTS, MOVE_SCORES, BUFFERS };
    bitsolve_solver *solver;
    long_call call = {0};
    Py_buffer b[BUFFERS];
    if (!PyArg_ParseTuple(args, "O&Oy*y*w*w*w*w*", to_solver, &solver, &call.progress, &b[CELLS],
                          &b[SIDES], &b[RESULTS], &b[SCORES], &b[MOVE_RESULTS], &b[MOVE_SCORES])) {
        return NULL;
    }
    bitsolve_batch batch = {sizeof batch,
                            (size_t)b[SIDES].len,
                            .cells = b[CELLS].buf,
                            .sides = b[SIDES].buf,
                            .results = b[RESULTS].buf,
                            .scores = b[SCORES].buf,
                            .move_results = b[MOVE_RESULTS].buf,
                            .move_scores = b[MOVE_SCORES].buf};
    call.limits = bitsolve_solver_limits(solver);
    long_call_begin(&call);
    bool done = long_call_end(&call, bitsolve_analyze_batch(solver, &batch, &call.error));
    for (int i = 0; i < BUFFERS; i++) {
        PyBuffer_Release(&b[i]);
    }
    return done ? Py_NewRef(Py_None) : NULL;
}

static bitsolve_status choose_once(bitsolve_solver *solver, const bitsolve_position *position,
                                   const bitsolve_player_style *style, bitsolve_move *move,
                                   bitsolve_error *error)
{
    bitsolve_player *player;
    const bitsolve_evaluation *choice;
    bitsolve_status status = bitsolve_player_new(solver, &player, error);
    if (status == BITSOLVE_OK &&
        (status = bitsolve_player_vary(player, style, error)) == BITSOLVE_OK &&
        (status = bitsolve_player_choose_at(player, position, &choice, error)) == BITSOLVE_OK) {
        *move = choice->move;
    }
    bitsolve_player_free(player);
    return status;
}

/* Each choice has a seed of its own, so that all of a Player's state is in Python, to be pickled.
 */
static PyObject *choose(PyObject *module, PyObject *args)
{
    (void)module;
    bitsolve_solver *solver;
    bitsolve_position *position;
    long_call call = {0};
    unsigned long long seed;
    double mistakes;
    if (!PyArg_ParseTuple(args, "O&OO&Kd", to_solver, &solver, &call.progress, to_position,
                          &position, &seed, &mistakes)) {
        return NULL;
    }
    bitsolve_player_style style = {sizeof style, seed, mistakes};
    bitsolve_move move = BITSOLVE_NO_MOVE;
    call.limits = bitsolve_solver_limits(solver);
    long_call_begin(&call);
    return long_call_end(&call, choose_once(solver, position, &style, &move, &call.error))
               ? PyLong_FromLong(move)
               : NULL;
}

PyMethodDef solver_methods[] = {
    {"solver_new", solver_new, METH_VARARGS, NULL},
    {"solve", ask, METH_VARARGS, NULL},
    {"analyze", ask, METH_VARARGS, NULL},
    {"analyze_batch", analyze_batch, METH_VARARGS, NULL},
    {"choose", choose, METH_VARARGS, NULL},
    {0},
};
