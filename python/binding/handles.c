/* The library's objects as capsules, and the limits that long calls follow. */
#include <string.h>

#include "python/binding/binding.h"

static const char *const names[] = {"bitsolve.game", "bitsolve.position", "bitsolve.solver",
                                    "bitsolve.limits", "bitsolve.table"};

static void release(handle_kind kind, void *object)
{
    switch (kind) {
    case HANDLE_GAME:
        bitsolve_game_close(object);
        break;
    case HANDLE_POSITION:
        bitsolve_position_free(object);
        break;
    case HANDLE_SOLVER:
        bitsolve_solver_free(object);
        break;
    case HANDLE_LIMITS:
        bitsolve_limits_free(object);
        break;
    case HANDLE_TABLE:
        bitsolve_table_close(object);
        break;
    }
}

static void destroy(PyObject *handle)
{
    const char *name = PyCapsule_GetName(handle);
    for (handle_kind kind = HANDLE_GAME; kind <= HANDLE_TABLE; kind++) {
        if (name == names[kind]) {
            release(kind, PyCapsule_GetPointer(handle, name));
        }
    }
    Py_XDECREF(handle_parent(handle));
}

PyObject *handle_new(handle_kind kind, void *object, PyObject *parent)
{
    PyObject *handle = PyCapsule_New(object, names[kind], destroy);
    if (handle == NULL) {
        release(kind, object);
        return NULL;
    }
    Py_XINCREF(parent);
    PyCapsule_SetContext(handle, parent);
    return handle;
}

PyObject *handle_parent(PyObject *handle)
{
    return PyCapsule_GetContext(handle);
}

static int convert(handle_kind kind, PyObject *handle, void *pointer)
{
    void *object = PyCapsule_GetPointer(handle, names[kind]);
    memcpy(pointer, &object, sizeof object);
    return object != NULL;
}

int to_game(PyObject *handle, void *pointer)
{
    return convert(HANDLE_GAME, handle, pointer);
}

int to_position(PyObject *handle, void *pointer)
{
    return convert(HANDLE_POSITION, handle, pointer);
}

int to_solver(PyObject *handle, void *pointer)
{
    return convert(HANDLE_SOLVER, handle, pointer);
}

int to_limits(PyObject *handle, void *pointer)
{
    bitsolve_solver *solver;
    if (!PyCapsule_IsValid(handle, names[HANDLE_SOLVER]) || !to_solver(handle, &solver)) {
        return convert(HANDLE_LIMITS, handle, pointer);
    }
    *(bitsolve_limits **)pointer = bitsolve_solver_limits(solver);
    return 1;
}

int to_solver_or_null(PyObject *handle, void *pointer)
{
    *(bitsolve_solver **)pointer = NULL;
    return handle == Py_None || to_solver(handle, pointer);
}

int to_table_or_null(PyObject *handle, void *pointer)
{
    *(bitsolve_table **)pointer = NULL;
    return handle == Py_None || convert(HANDLE_TABLE, handle, pointer);
}

static PyObject *limits_new(PyObject *module, PyObject *args)
{
    (void)module, (void)args;
    bitsolve_limits *limits;
    bitsolve_error error;
    bitsolve_status status = bitsolve_limits_new(&limits, &error);
    return status == BITSOLVE_OK ? handle_new(HANDLE_LIMITS, limits, NULL)
                                 : raise_status(status, &error);
}

static PyObject *limits_set(PyObject *module, PyObject *args)
{
    (void)module;
    bitsolve_limits *limits;
    int option;
    double value;
    if (!PyArg_ParseTuple(args, "O&id", to_limits, &limits, &option, &value)) {
        return NULL;
    }
    bitsolve_error error;
    bitsolve_status status = bitsolve_limits_set(limits, (bitsolve_option)option, value, &error);
    return status == BITSOLVE_OK ? Py_NewRef(Py_None) : raise_status(status, &error);
}

PyMethodDef handle_methods[] = {
    {"limits_new", limits_new, METH_NOARGS, NULL},
    {"limits_set", limits_set, METH_VARARGS, NULL},
    {0},
};
