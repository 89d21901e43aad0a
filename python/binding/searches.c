/* Perft and mates. */
#include "python/binding/binding.h"

static PyObject *perft_fields(const bitsolve_position *position, const bitsolve_perft *found)
{
    PyObject *moves = PyList_New(0);
    for (size_t i = 0; moves != NULL && i < found->move_count; i++) {
        list_add(&moves, Py_BuildValue("NK", move_name(position, found->moves[i]),
                                       (unsigned long long)found->below[i]));
    }
    return Py_BuildValue("KNd", (unsigned long long)found->leaves, moves, found->seconds);
}

static PyObject *perft(PyObject *module, PyObject *args)
{
    (void)module;
    long_call call = {0};
    bitsolve_position *position;
    bitsolve_perft_options options = {.size = sizeof options};
    if (!PyArg_ParseTuple(args, "O&OO&ip", to_limits, &call.limits, &call.progress, to_position,
                          &position, &options.depth, &options.hash)) {
        return NULL;
    }
    const bitsolve_perft *found;
    long_call_begin(&call);
    bitsolve_status status =
        bitsolve_perft_count(position, &options, call.limits, &found, &call.error);
    PyObject *fields = long_call_end(&call, status) ? perft_fields(position, found) : NULL;
    bitsolve_perft_free(found);
    return fields;
}

static PyObject *line_names(const bitsolve_mate *mate)
{
    bitsolve_position *position = bitsolve_position_copy(mate->position);
    PyObject *names = position != NULL ? PyList_New(0) : PyErr_NoMemory();
    for (size_t i = 0; names != NULL && i < mate->plies; i++) {
        list_add(&names, move_name(position, mate->line[i]));
        bitsolve_move_play(position, mate->line[i], NULL);
    }
    bitsolve_position_free(position);
    return names;
}

/* In the order of Mate's fields. */
static PyObject *mate_fields(const bitsolve_mate *mate)
{
    static const char *const results[] = {"unknown", "no_mate", "win", "loss"};
    PyObject *moves = PyList_New(0);
    for (size_t i = 0; moves != NULL && i < mate->move_count; i++) {
        if (mate->moves[i]->outcome == BITSOLVE_MATE_WIN) {
            list_add(&moves, move_name(mate->position, mate->moves[i]->line[0]));
        }
    }
    bool mates = mate->outcome == BITSOLVE_MATE_WIN || mate->outcome == BITSOLVE_MATE_LOSS;
    return Py_BuildValue("sNNNiKd", results[mate->outcome],
                         number_if(mates && mate->shortest, mate->within), line_names(mate), moves,
                         mate->none_within, (unsigned long long)mate->nodes, mate->seconds);
}

/* Out of time, there are still findings. */
static PyObject *mate(PyObject *module, PyObject *args)
{
    (void)module;
    long_call call = {0};
    bitsolve_position *position;
    bitsolve_mate_options options = {.size = sizeof options};
    int analysis;
    if (!PyArg_ParseTuple(args, "O&OO&ipp", to_solver, &options.solver, &call.progress, to_position,
                          &position, &options.moves, &options.tsume, &analysis)) {
        return NULL;
    }
    const bitsolve_mate *found;
    call.limits = bitsolve_solver_limits(options.solver);
    long_call_begin(&call);
    bitsolve_status status = (analysis ? bitsolve_mate_analyze : bitsolve_mate_find)(
        position, &options, call.limits, &found, &call.error);
    PyObject *fields = long_call_end(&call, status == BITSOLVE_TIME_LIMIT ? BITSOLVE_OK : status)
                           ? mate_fields(found)
                           : NULL;
    bitsolve_mate_free(found);
    return fields;
}

PyMethodDef search_methods[] = {
    {"perft", perft, METH_VARARGS, NULL},
    {"mate", mate, METH_VARARGS, NULL},
    {0},
};
