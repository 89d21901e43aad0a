#include "board/lines/notation.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/lines/validate.h"

/* 128 moves of the form "10, " fit with room to spare. */
enum { MOVE_LIST_TEXT = 1024 };

/* The labels of the UCI data sets. They speak of X, whoever is to move. */
static const struct {
    const char *word;
    int worst, best;
} labels[] = {
    {"positive", 1, 1}, {"negative", -1, 0}, {"true", 1, 1},   {"false", -1, 0},
    {"win", 1, 1},      {"draw", 0, 0},      {"loss", -1, -1},
};

static bool accept_label(const char **cursor, bool x_to_move, board_claims *claims)
{
    for (size_t i = 0; i < sizeof labels / sizeof labels[0]; i++) {
        if (reading_accept(cursor, labels[i].word)) {
            claims->has_result = true;
            claims->worst_result = x_to_move ? labels[i].worst : -labels[i].best;
            claims->best_result = x_to_move ? labels[i].best : -labels[i].worst;
            return true;
        }
    }
    return false;
}

static void accept_score(const char **cursor, board_claims *claims)
{
    const char *next = *cursor;
    bool negative = reading_accept(&next, "-") || reading_accept(&next, "−");
    if (!negative) {
        reading_accept(&next, "+");
    }
    if (reading_number(&next, &claims->score)) {
        claims->has_score = true;
        claims->score = negative ? -claims->score : claims->score;
        *cursor = next;
    }
}

/* Reads what follows a position: nothing, a label or, in a file, a score. */
static bool read_answer(const board *b, const char *text, bool x_to_move, bool labelled,
                        board_reading *reading)
{
    static const char separators[] = ",; \t\r\n";
    const char *rest = text += strspn(text, separators);
    if (!(labelled && accept_label(&rest, x_to_move, &reading->claims)) && reading->in_file) {
        accept_score(&rest, &reading->claims);
    }
    char quoted[READING_QUOTE];
    int best = (lines_cells(&b->shape) + 1) / 2;
    if (abs(reading->claims.score) > best) {
        return reading_fail(reading, "'%s' after the position is no score: they run from -%d to %d",
                            reading_quote(quoted, text, (size_t)(rest - text)), best, best);
    }
    return rest[strspn(rest, separators)] == '\0' ||
           reading_fail(reading, "unexpected '%s' after the position%s",
                        reading_quote(quoted, text, SIZE_MAX),
                        reading->in_file ? ", where only its score may follow" : "");
}

/*
 * In a file a score may follow the moves, after white space. Where moves are digits, any white
 * space ends them unless it follows a comma. Cells' numbers with spaces between take no score.
 */
static size_t move_list_length(const board *b, const char *text, bool gravity)
{
    size_t digits = strspn(text, "0123456789");
    if (!gravity && digits > 0 && text[digits] == ' ' &&
        (digits == 1 || lines_cells(&b->shape) > 10)) {
        return strcspn(text, ";\t");
    }
    gravity |= digits > 0;
    size_t length = 0;
    for (; text[length] != '\0'; length++) {
        if (length > 0 && isspace((unsigned char)text[length]) &&
            !isspace((unsigned char)text[length - 1]) &&
            (gravity ? text[length - 1] != ','
                     : !isalpha((unsigned char)*reading_skip_space(text + length)))) {
            break;
        }
    }
    return length;
}

static bool read_moves(const board *b, void *position, const char *text, bool gravity,
                       board_reading *reading)
{
    size_t length = reading->in_file ? move_list_length(b, text, gravity) : strlen(text);
    if (text[length] == '\0') {
        return board_read_moves(b, position, text, reading);
    }
    char moves[MOVE_LIST_TEXT];
    if (length >= sizeof moves) {
        return reading_fail(reading, "the move list is longer than %d characters",
                            MOVE_LIST_TEXT - 1);
    }
    memcpy(moves, text, length);
    moves[length] = '\0';
    return board_read_moves(b, position, moves, reading) &&
           read_answer(b, text + length, true, false, reading);
}

static bool read_board(const board *b, void *position, const char *text, bool gravity,
                       board_reading *reading)
{
    lines_letters letters;
    lines_grid grid;
    if (!cells_read(&b->shape, &text, gravity, &letters, reading) ||
        !grid_validate(&b->shape, &letters, gravity, &grid, reading)) {
        return false;
    }
    b->ops->load(b, position, &grid);
    const char *moves = reading_skip_space(text);
    if (reading_accept(&moves, "moves ")) {
        return read_moves(b, position, reading_skip_space(moves), gravity, reading);
    }
    return read_answer(b, text, *grid_side_name(&grid, grid_to_move(&grid)) == 'X', true, reading);
}

bool lines_read(const board *b, void *position, const char *text, bool gravity,
                board_reading *reading)
{
    if (reading_accept(&text, "start")) {
        return read_answer(b, text, true, false, reading);
    }
    if (cells_recognise(b, text, gravity, reading->layout)) {
        return read_board(b, position, text, gravity, reading);
    }
    return read_moves(b, position, text, gravity, reading);
}

void lines_start(const board *b, void *position)
{
    b->ops->load(b, position, &(lines_grid){0});
}

static const char *cell_text(const lines_grid *grid, int cell)
{
    lines_mark mark = grid_get(grid, cell);
    return mark == MARK_EMPTY ? "" : grid_side_name(grid, (board_side)(mark - 1));
}

void lines_write(const board *b, const void *position, char text[BOARD_TEXT])
{
    lines_grid grid;
    b->ops->store(b, position, &grid);
    int length = 0;
    for (int cell = 0; cell < lines_cells(&b->shape); cell++) {
        if (cell > 0 && cell % b->shape.width == 0) {
            text[length++] = '/';
        }
        text[length++] = grid_get(&grid, cell) == MARK_EMPTY ? '.' : *cell_text(&grid, cell);
    }
    bool needs_side = grid.o_first && grid_to_move(&grid) == SIDE_FIRST;
    snprintf(text + length, BOARD_TEXT - length, "%s", needs_side ? " O" : "");
}

const char *lines_side_name(const board *b, const void *position, board_side side)
{
    lines_grid grid;
    b->ops->store(b, position, &grid);
    return grid_side_name(&grid, side);
}

void lines_draw(const board *b, const void *position, board_diagram *diagram)
{
    lines_grid grid;
    b->ops->store(b, position, &grid);
    diagram->width = b->shape.width;
    diagram->height = b->shape.height;
    for (int cell = 0; cell < lines_cells(&b->shape); cell++) {
        diagram->cells[cell].text[0] = *cell_text(&grid, cell);
        diagram->cells[cell].light = diagram->cells[cell].text[0] == 'O';
    }
}
