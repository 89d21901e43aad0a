/*
 * bitsolve._core: the public API as plain functions over capsules, tuples and buffers. The classes
 * that people use are in python/bitsolve/, and _core.pyi there has the types of these functions.
 */
#ifndef PYTHON_BINDING_BINDING_H
#define PYTHON_BINDING_BINDING_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <bitsolve.h>

/* Each file's functions. */
extern PyMethodDef handle_methods[], position_methods[], solver_methods[], label_methods[],
    table_methods[], search_methods[], graph_methods[];

/* handles.c */

typedef enum {
    HANDLE_GAME,
    HANDLE_POSITION,
    HANDLE_SOLVER,
    HANDLE_LIMITS,
    HANDLE_TABLE,
} handle_kind;

/* A capsule that owns `object`, even after a failure, and keeps `parent` (or NULL) alive. */
PyObject *handle_new(handle_kind kind, void *object, PyObject *parent);
/* The parent of a handle, lent. */
PyObject *handle_parent(PyObject *handle);

/* Converters for "O&". A solver stands for its limits. The last two take None as NULL. */
typedef int handle_converter(PyObject *handle, void *pointer);
handle_converter to_game, to_position, to_solver, to_limits, to_solver_or_null, to_table_or_null;

/* calls.c */

/* Raises the exception for this status, and gives NULL. */
PyObject *raise_status(bitsolve_status status, const bitsolve_error *error);
/* The library's text, which may have been cut within a character. None for NULL. */
PyObject *text_or_none(const char *text);
PyObject *number_if(bool known, long number);
/* Appends `item` and releases it. If it is NULL or that fails, releases the list and sets it NULL.
 */
void list_add(PyObject **list, PyObject *item);

/*
 * A long call to the library, without the GIL. Its reports run the signal handlers and `progress`,
 * and an exception from either cancels it.
 */
typedef struct {
    bitsolve_limits *limits;
    PyObject *progress; /* a callable, or None */
    PyThreadState *thread;
    bool raised;
    bitsolve_error error;
} long_call;

void long_call_begin(long_call *call);
/* False if there is an exception: from a callback, or for the status. */
bool long_call_end(long_call *call, bitsolve_status status);

/* positions.c */

PyObject *move_name(const bitsolve_position *position, bitsolve_move move);

#endif
