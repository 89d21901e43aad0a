/* Whole games: tables, books and counts. */
#include "python/binding/binding.h"

/* With a solver, it builds a book to this depth. */
static PyObject *table_build(PyObject *module, PyObject *args)
{
    (void)module;
    long_call call = {0};
    bitsolve_game *game;
    bitsolve_solver *solver;
    const char *path;
    int depth;
    if (!PyArg_ParseTuple(args, "O&OO&O&yi", to_limits, &call.limits, &call.progress, to_game,
                          &game, to_solver_or_null, &solver, &path, &depth)) {
        return NULL;
    }
    long_call_begin(&call);
    bitsolve_status status = solver != NULL
                                 ? bitsolve_table_build_book(solver, depth, path, NULL, &call.error)
                                 : bitsolve_table_build(game, path, NULL, call.limits, &call.error);
    return long_call_end(&call, status) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *table_open(PyObject *module, PyObject *args)
{
    (void)module;
    const char *path;
    PyObject *owner; /* the game, or None for the one that the file names */
    bitsolve_game *game = NULL;
    if (!PyArg_ParseTuple(args, "yO", &path, &owner) ||
        (owner != Py_None && !to_game(owner, &game))) {
        return NULL;
    }
    bitsolve_table *table;
    bitsolve_error error;
    bitsolve_status status = game != NULL ? bitsolve_table_open_for(game, path, &table, &error)
                                          : bitsolve_table_open(path, &table, &error);
    if (status != BITSOLVE_OK) {
        return raise_status(status, &error);
    }
    const bitsolve_table_info *info = bitsolve_table_describe(table);
    return Py_BuildValue("NsiiK", handle_new(HANDLE_TABLE, table, owner),
                         bitsolve_game_name(info->game), info->book, info->layers,
                         (unsigned long long)info->entries);
}

static PyObject *table_verify(PyObject *module, PyObject *args)
{
    (void)module;
    long_call call = {0};
    bitsolve_table *table;
    unsigned long long sample, seed;
    if (!PyArg_ParseTuple(args, "O&OO&KK", to_limits, &call.limits, &call.progress,
                          to_table_or_null, &table, &sample, &seed)) {
        return NULL;
    }
    bitsolve_verify_options options = {sizeof options, sample, seed};
    const bitsolve_verification *found;
    long_call_begin(&call);
    return long_call_end(&call,
                         bitsolve_table_verify(table, &options, call.limits, &found, &call.error))
               ? PyLong_FromUnsignedLongLong(found->positions)
               : NULL;
}

/* In the order of Counts's fields. */
static PyObject *tally_fields(const bitsolve_tally *tally)
{
    const uint64_t *results = tally->for_mover;
    return Py_BuildValue("KNNNNNN", (unsigned long long)tally->positions,
                         number_if(tally->by_play, (long)tally->classes),
                         number_if(tally->by_play, (long)tally->finished),
                         tally->games != NULL ? PyLong_FromString(tally->games, NULL, 10)
                                              : Py_NewRef(Py_None),
                         number_if(tally->solved, (long)results[BITSOLVE_WIN + 1]),
                         number_if(tally->solved, (long)results[BITSOLVE_DRAW + 1]),
                         number_if(tally->solved, (long)results[BITSOLVE_LOSS + 1]));
}

/* Gives the total, and then each layer. */
static PyObject *count(PyObject *module, PyObject *args)
{
    (void)module;
    long_call call = {0};
    bitsolve_game *game;
    bitsolve_census_options options = {.size = sizeof options};
    if (!PyArg_ParseTuple(args, "O&OO&O&i", to_limits, &call.limits, &call.progress, to_game, &game,
                          to_solver_or_null, &options.solver, &options.layers)) {
        return NULL;
    }
    bitsolve_census *census;
    long_call_begin(&call);
    bitsolve_status status = bitsolve_census_new(game, &options, call.limits, &census, &call.error);
    PyObject *list = long_call_end(&call, status)
                         ? Py_BuildValue("[N]", tally_fields(bitsolve_census_total(census)))
                         : NULL;
    const bitsolve_tally *layer;
    for (int i = 0; list != NULL && (layer = bitsolve_census_layer(census, i)) != NULL; i++) {
        list_add(&list, tally_fields(layer));
    }
    bitsolve_census_free(census);
    return list;
}

PyMethodDef table_methods[] = {
    {"table_build", table_build, METH_VARARGS, NULL},
    {"table_open", table_open, METH_VARARGS, NULL},
    {"table_verify", table_verify, METH_VARARGS, NULL},
    {"count", count, METH_VARARGS, NULL},
    {0},
};
