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

PyMethodDef search_methods[] = {
    {"perft", perft, METH_VARARGS, NULL},
    {0},
};
