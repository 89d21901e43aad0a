/* Games and positions. A position never changes once it has a handle. */
#include <string.h>

#include "python/binding/binding.h"

enum { MOVE_ROOM = 32, BOARD_ROOM = 1024, MOST_MOVES = 1024 };

static PyObject *game_open(PyObject *module, PyObject *args)
{
    (void)module;
    const char *name;
    if (!PyArg_ParseTuple(args, "s", &name)) {
        return NULL;
    }
    bitsolve_game *game;
    bitsolve_error error;
    bitsolve_status status =
        (strchr(name, '/') != NULL ? bitsolve_game_load : bitsolve_game_open)(name, &game, &error);
    if (status != BITSOLVE_OK) {
        return raise_status(status, &error);
    }
    const bitsolve_game_info *info = bitsolve_game_describe(game);
    return Py_BuildValue("Nssiii", handle_new(HANDLE_GAME, game, NULL), bitsolve_game_name(game),
                         info->family->style, info->height, info->width, info->moves);
}

static PyObject *position_parse(PyObject *module, PyObject *args)
{
    (void)module;
    PyObject *owner;
    const char *text;
    bitsolve_game *game;
    if (!PyArg_ParseTuple(args, "Os", &owner, &text) || !to_game(owner, &game)) {
        return NULL;
    }
    bitsolve_position *position;
    bitsolve_error error;
    bitsolve_status status = bitsolve_position_parse(game, text, &position, &error);
    return status == BITSOLVE_OK ? handle_new(HANDLE_POSITION, position, owner)
                                 : raise_status(status, &error);
}

static PyObject *position_from_cells(PyObject *module, PyObject *args)
{
    (void)module;
    PyObject *owner;
    const int8_t *cells;
    Py_ssize_t count;
    int side;
    bitsolve_game *game;
    if (!PyArg_ParseTuple(args, "Oy#i", &owner, &cells, &count, &side) || !to_game(owner, &game)) {
        return NULL;
    }
    bitsolve_position *position;
    bitsolve_error error;
    bitsolve_status status =
        bitsolve_position_from_cells(game, cells, (size_t)count, side, &position, &error);
    return status == BITSOLVE_OK ? handle_new(HANDLE_POSITION, position, owner)
                                 : raise_status(status, &error);
}

/* Plays the moves of the text, or if that is None the action. */
static PyObject *position_play(PyObject *module, PyObject *args)
{
    (void)module;
    PyObject *handle;
    bitsolve_position *before;
    const char *text;
    int action;
    if (!PyArg_ParseTuple(args, "Ozi", &handle, &text, &action) || !to_position(handle, &before)) {
        return NULL;
    }
    bitsolve_position *position = bitsolve_position_copy(before);
    if (position == NULL) {
        return PyErr_NoMemory();
    }
    bitsolve_error error;
    bitsolve_status status = text != NULL ? bitsolve_position_play(position, text, &error)
                                          : bitsolve_move_play(position, action, &error);
    if (status != BITSOLVE_OK) {
        bitsolve_position_free(position);
        return raise_status(status, &error);
    }
    return handle_new(HANDLE_POSITION, position, handle_parent(handle));
}

static PyObject *position_describe(PyObject *module, PyObject *handle)
{
    (void)module;
    bitsolve_position *position;
    if (!to_position(handle, &position)) {
        return NULL;
    }
    char board[BOARD_ROOM];
    int8_t cells[BOARD_ROOM];
    bitsolve_position_board(position, board, sizeof board);
    size_t count = bitsolve_position_cells(position, cells, sizeof cells);
    return Py_BuildValue("NiNiy#", text_or_none(board), bitsolve_position_side(position),
                         text_or_none(bitsolve_position_to_move(position)),
                         (int)bitsolve_position_result(position), cells, (Py_ssize_t)count);
}

PyObject *move_name(const bitsolve_position *position, bitsolve_move move)
{
    char name[MOVE_ROOM];
    bitsolve_move_text(position, move, name, sizeof name);
    return text_or_none(name);
}

static PyObject *position_moves(PyObject *module, PyObject *handle)
{
    (void)module;
    bitsolve_position *position;
    if (!to_position(handle, &position)) {
        return NULL;
    }
    bitsolve_move moves[MOST_MOVES];
    size_t count = bitsolve_move_list(position, moves, MOST_MOVES);
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list != NULL && i < count; i++) {
        list_add(&list, Py_BuildValue("iN", moves[i], move_name(position, moves[i])));
    }
    return list;
}

static PyObject *list_texts(const char *const *texts, int count)
{
    PyObject *list = PyList_New(0);
    for (int i = 0; list != NULL && i < count; i++) {
        list_add(&list, text_or_none(texts[i]));
    }
    return list;
}

static PyObject *position_diagram(PyObject *module, PyObject *handle)
{
    (void)module;
    bitsolve_position *position;
    if (!to_position(handle, &position)) {
        return NULL;
    }
    const bitsolve_diagram *diagram;
    bitsolve_error error;
    bitsolve_status status = bitsolve_diagram_new(position, &diagram, &error);
    if (status != BITSOLVE_OK) {
        return raise_status(status, &error);
    }
    int cells = diagram->width * diagram->height;
    PyObject *drawn =
        Py_BuildValue("Ny#NNN", list_texts(diagram->cells, cells), diagram->light,
                      (Py_ssize_t)cells, list_texts(diagram->columns, diagram->width),
                      list_texts(diagram->rows, diagram->height), text_or_none(diagram->note));
    bitsolve_diagram_free(diagram);
    return drawn;
}

PyMethodDef position_methods[] = {
    {"game_open", game_open, METH_VARARGS, NULL},
    {"position_parse", position_parse, METH_VARARGS, NULL},
    {"position_from_cells", position_from_cells, METH_VARARGS, NULL},
    {"position_play", position_play, METH_VARARGS, NULL},
    {"position_describe", position_describe, METH_O, NULL},
    {"position_moves", position_moves, METH_O, NULL},
    {"position_diagram", position_diagram, METH_O, NULL},
    {0},
};
