/*
 * Samples and exports. Labels gather in columns without the GIL, and go to a Python function in
 * chunks. dataset.py reads them.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "python/binding/binding.h"

enum { CHUNK_ROWS = 1 << 16, TEXT_ROOM = 1024 };
enum { HEADS, MOVES, MOVE_SCORES, MOVE_PLIES, CELLS, TEXTS, COLUMNS };

typedef struct {
    long_call call;
    PyObject *sink;
    uint64_t skip;
    size_t rows; /* in this chunk */
    time_t begun;
    struct {
        FILE *stream;
        char *bytes;
        size_t size;
    } columns[COLUMNS];
} collector;

static bool open_columns(collector *c)
{
    for (int i = 0; i < COLUMNS; i++) {
        c->columns[i].stream = open_memstream(&c->columns[i].bytes, &c->columns[i].size);
        if (c->columns[i].stream == NULL) {
            PyErr_NoMemory();
            return false;
        }
    }
    c->begun = time(NULL);
    return true;
}

static void close_columns(collector *c)
{
    for (int i = 0; i < COLUMNS && c->columns[i].stream != NULL; i++) {
        fclose(c->columns[i].stream);
        free(c->columns[i].bytes);
    }
}

/* With the GIL: hands the chunk over, and begins the next. */
static bool deliver(collector *c)
{
    PyObject *chunk = PyList_New(0);
    for (int i = 0; chunk != NULL && i < COLUMNS; i++) {
        FILE *stream = c->columns[i].stream;
        list_add(&chunk, fflush(stream) == 0 && !ferror(stream)
                             ? PyBytes_FromStringAndSize(c->columns[i].bytes, ftell(stream))
                             : PyErr_NoMemory());
        rewind(stream);
    }
    c->rows = 0;
    c->begun = time(NULL);
    PyObject *result = chunk != NULL ? PyObject_CallFunction(c->sink, "N", chunk) : NULL;
    Py_XDECREF(result);
    return result != NULL;
}

/* A game without cells has a line for each board, and another for its moves. */
static void write_board(collector *c, const bitsolve_position *position)
{
    char text[TEXT_ROOM];
    size_t cells = bitsolve_position_cells(position, (int8_t *)text, sizeof text);
    fwrite(text, 1, cells, c->columns[CELLS].stream);
    if (cells == 0) {
        char moves[BITSOLVE_MAX_MOVES * 16];
        bitsolve_position_board(position, text, sizeof text);
        bitsolve_position_moves(position, moves, sizeof moves);
        fprintf(c->columns[TEXTS].stream, "%s\n%s\n", text, moves);
    }
}

/* Leaves out a book's last ply, whose moves have no scores. */
static bool collect(void *context, const bitsolve_label *label)
{
    collector *c = context;
    if (c->skip > 0 || (label->move_count > 0 && label->move_scores == NULL)) {
        c->skip -= c->skip > 0;
        return true;
    }
    int32_t head[] = {bitsolve_position_side(label->position), label->layer, label->score,
                      label->plies, (int32_t)label->move_count};
    fwrite(head, sizeof head, 1, c->columns[HEADS].stream);
    if (label->move_count > 0) {
        fwrite(label->moves, sizeof(int32_t), label->move_count, c->columns[MOVES].stream);
        fwrite(label->move_scores, sizeof(int32_t), label->move_count,
               c->columns[MOVE_SCORES].stream);
        fwrite(label->move_plies, sizeof(int32_t), label->move_count,
               c->columns[MOVE_PLIES].stream);
    }
    write_board(c, label->position);
    if (!c->call.raised && (++c->rows == CHUNK_ROWS || time(NULL) != c->begun)) {
        PyEval_RestoreThread(c->call.thread);
        c->call.raised = !deliver(c);
        c->call.thread = PyEval_SaveThread();
        return !c->call.raised;
    }
    return true;
}

/* Even after Ctrl-C or the time limit, the sink gets the last rows. */
static PyObject *finish(collector *c, bitsolve_status status)
{
    bool done = long_call_end(&c->call, status);
    PyObject *type, *value, *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    bool delivered = deliver(c);
    if (!done) {
        PyErr_Restore(type, value, traceback);
    }
    close_columns(c);
    return done && delivered ? Py_NewRef(Py_None) : NULL;
}

static PyObject *sample(PyObject *module, PyObject *args)
{
    (void)module;
    collector c = {0};
    bitsolve_solver *solver;
    bitsolve_sample_options options = {.size = sizeof options};
    unsigned long long count, seed, skip;
    if (!PyArg_ParseTuple(args, "O&OOKKKdiipp", to_solver, &solver, &c.call.progress, &c.sink,
                          &skip, &count, &seed, &options.random, &options.first_ply, &options.plies,
                          &options.by_ply, &options.mirror) ||
        !open_columns(&c)) {
        close_columns(&c);
        return NULL;
    }
    options.count = count;
    options.seed = seed;
    options.skip = c.skip = skip;
    c.call.limits = bitsolve_solver_limits(solver);
    long_call_begin(&c.call);
    return finish(&c, bitsolve_sample_visit(solver, &options, collect, &c, &c.call.error));
}

static PyObject *list_labels(PyObject *module, PyObject *args)
{
    (void)module;
    collector c = {0};
    bitsolve_game *game;
    bitsolve_label_options options = {.size = sizeof options, .move_plies = true};
    unsigned long long count, seed;
    int by_layer;
    if (!PyArg_ParseTuple(args, "O&OOO&O&O&KKiip", to_limits, &c.call.limits, &c.call.progress,
                          &c.sink, to_game, &game, to_solver_or_null, &options.solver,
                          to_table_or_null, &options.table, &count, &seed, &options.first_layer,
                          &options.layers, &by_layer) ||
        !open_columns(&c)) {
        close_columns(&c);
        return NULL;
    }
    options.sample = count;
    options.seed = seed;
    options.by_layer = by_layer;
    long_call_begin(&c.call);
    return finish(&c,
                  bitsolve_label_visit(game, &options, c.call.limits, collect, &c, &c.call.error));
}

PyMethodDef label_methods[] = {
    {"sample", sample, METH_VARARGS, NULL},
    {"list_labels", list_labels, METH_VARARGS, NULL},
    {0},
};
