/*
 * A position is a transcript, a board, or a board and then a transcript. Answers may follow it:
 *
 *     f5d6c3          1. F5 D6 2. C3          ..../.OX./.XO./.... X; b1:-10; a2:-10; % a remark
 *
 * Edax's forms are read too: "setboard" before a board, and moves after its semicolon.
 */
#include "board/othello/notation.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char spaces[] = " \t\r\n";

/* Moves */

/* Steps over a move number such as "12.". */
static const char *skip_move_number(const char *text)
{
    const char *after = text;
    int number;
    return reading_number(&after, &number) && *after == '.' ? reading_skip_space(after + 1) : text;
}

static bool is_square_name(const char *text)
{
    return isalpha((unsigned char)text[0]) && isdigit((unsigned char)text[1]);
}

/* Reads a pass or a square of the board, legal or not. */
static bool read_move_name(const board_shape *shape, const char **cursor, board_move *move,
                           board_reading *reading)
{
    if (reading_accept(cursor, "pass") || reading_accept(cursor, "pa") ||
        reading_accept(cursor, "ps") || reading_accept(cursor, "--")) {
        *move = MOVE_PASS;
        return true;
    }
    if (!is_square_name(*cursor)) {
        return reading_fail(reading, "a move is a square such as c4, or pass");
    }
    int column = tolower((unsigned char)*(*cursor)++) - 'a';
    int row = 0;
    reading_number(cursor, &row);
    if (column >= shape->width || row < 1 || row > shape->height) {
        return reading_fail(reading, "the squares are a1 to %c%d", 'a' + shape->width - 1,
                            shape->height);
    }
    *move = othello_square(column, row - 1);
    return true;
}

static bool refuse_move(const board *b, const void *position, board_move move,
                        board_reading *reading)
{
    othello_setup setup;
    b->ops->store(b, position, &setup);
    const char *side = b->game->side_name(b, position, setup.to_move);
    if (move == MOVE_PASS) {
        return reading_fail(reading, "%s has a move, and so may not pass", side);
    }
    if (setup.discs[move] != OTHELLO_EMPTY) {
        return reading_fail(reading, "the square is taken");
    }
    return reading_fail(reading, "%s would flip no discs there", side);
}

bool othello_read_move(const board *b, const void *position, const char **cursor, board_move *move,
                       board_reading *reading)
{
    const char *start = *cursor;
    *cursor = skip_move_number(start);
    if (!read_move_name(&b->shape, cursor, move, reading)) {
        return false;
    }
    board_move legal[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, position, legal);
    for (int i = 0; i < count; i++) {
        if (legal[i] == *move) {
            return true;
        }
    }
    if (count == 1 && legal[0] == MOVE_PASS) {
        *cursor = start;
        *move = MOVE_PASS;
        return true;
    }
    return refuse_move(b, position, *move, reading);
}

void othello_write_move(const board *b, board_move move, char text[BOARD_MOVE_TEXT])
{
    (void)b;
    char square[] = {(char)('a' + move % OTHELLO_STRIDE), (char)('1' + move / OTHELLO_STRIDE), 0};
    snprintf(text, BOARD_MOVE_TEXT, "%s", move == MOVE_PASS ? "pass" : square);
}

/* Boards */

/* Reads a cell's mark or the name of a side. */
static bool read_mark(const char **cursor, othello_disc *disc)
{
    static const struct {
        const char *text;
        othello_disc disc;
    } marks[] = {
        {"black", OTHELLO_X}, {"x", OTHELLO_X},     {"*", OTHELLO_X},     {"b", OTHELLO_X},
        {"●", OTHELLO_X},     {"white", OTHELLO_O}, {"o", OTHELLO_O},     {"w", OTHELLO_O},
        {"○", OTHELLO_O},     {"-", OTHELLO_EMPTY}, {".", OTHELLO_EMPTY},
    };
    /* In "b4" the b is a column. */
    if (tolower((unsigned char)**cursor) == 'b' && is_square_name(*cursor)) {
        return false;
    }
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        if (reading_accept(cursor, marks[i].text)) {
            *disc = marks[i].disc;
            return true;
        }
    }
    return false;
}

/* Steps over what may lie between marks, and tells whether it ends a row. */
static bool skip_gap(const char **cursor)
{
    size_t length = strspn(*cursor, " \t\r\n/");
    bool ends_row = strcspn(*cursor, "\n/") < length;
    *cursor += length;
    return ends_row;
}

/* Explains why `count` marks, with `rest` after them, are not a board and a side to move. */
static bool refuse_marks(const board_shape *shape, int count, const char *rest,
                         board_reading *reading)
{
    int cells = shape->width * shape->height;
    if (count <= cells && *rest != '\0') {
        char quoted[READING_QUOTE];
        reading_quote(quoted, rest, strcspn(rest, spaces));
        return count == cells
                   ? reading_fail(reading, "the side to move is X or O, not '%s'", quoted)
                   : reading_fail(reading, "cell %c%d ('%s'): a cell is X, O or -",
                                  'a' + count % shape->width, 1 + count / shape->width, quoted);
    }
    return reading_fail(reading,
                        "a board of %dx%d is %d cells and then the side to move, X or O: "
                        "%d marks in all, but this has %d",
                        shape->width, shape->height, cells, cells + 1, count);
}

static bool read_board(const board *b, void *position, const char **cursor, board_reading *reading)
{
    int width = b->shape.width;
    int cells = width * b->shape.height;
    othello_setup setup = {0};
    othello_disc disc = OTHELLO_EMPTY;
    int count = 0;
    int row_start = 0;
    while (read_mark(cursor, &disc)) {
        if (count < cells) {
            setup.discs[othello_square(count % width, count / width)] = (uint8_t)disc;
        }
        count++;
        if (skip_gap(cursor) && count <= cells && **cursor != '\0') {
            if (count % width != 0) {
                return reading_fail(reading, "row %d has %d cells, not %d", row_start / width + 1,
                                    count - row_start, width);
            }
            row_start = count;
        }
    }
    if (count != cells + 1) {
        return refuse_marks(&b->shape, count, *cursor, reading);
    }
    if (disc == OTHELLO_EMPTY) {
        return reading_fail(reading, "the side to move, X or O, must follow the %d cells", cells);
    }
    setup.to_move = disc == OTHELLO_X ? SIDE_FIRST : SIDE_SECOND;
    b->ops->load(b, position, &setup);
    return true;
}

void othello_write(const board *b, const void *position, char text[BOARD_TEXT])
{
    static const char marks[] = {[OTHELLO_EMPTY] = '.', [OTHELLO_X] = 'X', [OTHELLO_O] = 'O'};
    othello_setup setup;
    b->ops->store(b, position, &setup);
    for (int row = 0; row < b->shape.height; row++) {
        for (int column = 0; column < b->shape.width; column++) {
            *text++ = marks[setup.discs[othello_square(column, row)]];
        }
    }
    memcpy(text, setup.to_move == SIDE_FIRST ? " X" : " O", sizeof " X");
}

/* Answers */

static bool refuse_claim(board_reading *reading)
{
    return reading_fail(reading, "an answer is a move and its score, such as c4:+2, or a score");
}

/* Reads "+18", up to the end of the answer. The position is worth the best score that is read. */
static bool read_score(const board_shape *shape, const char **cursor, int *score,
                       board_reading *reading)
{
    board_claims *claims = &reading->claims;
    int sign = !reading_accept(cursor, "+") && reading_accept(cursor, "-") ? -1 : 1;
    int size = 0;
    if (!reading_number(cursor, &size) || strchr("; \t\r\n%#", **cursor) == NULL) {
        return refuse_claim(reading);
    }
    if (size > shape->width * shape->height) {
        return reading_fail(reading, "no score is beyond %d", shape->width * shape->height);
    }
    *score = sign * size;
    claims->score = claims->has_score && claims->score > *score ? claims->score : *score;
    claims->has_score = true;
    return true;
}

/* Reads "g8:+18", or the score alone. */
static bool read_claim(const board_shape *shape, const char **cursor, board_reading *reading)
{
    board_claims *claims = &reading->claims;
    board_move move = MOVE_NONE;
    int score = 0;
    if (isdigit((unsigned char)(*cursor)[**cursor == '+' || **cursor == '-'])) {
        return read_score(shape, cursor, &score, reading);
    }
    if (!read_move_name(shape, cursor, &move, reading)) {
        return false;
    }
    *cursor = reading_skip_space(*cursor);
    if (!reading_accept(cursor, ":")) {
        return refuse_claim(reading);
    }
    *cursor = reading_skip_space(*cursor);
    if (!read_score(shape, cursor, &score, reading)) {
        return false;
    }
    if (claims->move_count == CLAIMED_MOVES) {
        return reading_fail(reading, "a position has at most %d answers", CLAIMED_MOVES);
    }
    claims->moves[claims->move_count].move = move;
    claims->moves[claims->move_count++].score = score;
    return true;
}

static bool read_claims(const board_shape *shape, const char *text, board_reading *reading)
{
    for (int number = 1;; number++) {
        const char *start = text += strspn(text, "; \t\r\n");
        if (*text == '\0' || *text == '%' || *text == '#') {
            return true;
        }
        if (!read_claim(shape, &text, reading)) {
            char quoted[READING_QUOTE];
            return reading_fail(reading, "answer %d (%s): %s", number,
                                reading_quote(quoted, start, strcspn(start, ";")), reading->error);
        }
    }
}

/* Positions */

static bool read_board_and_moves(const board *b, void *position, const char *text,
                                 board_reading *reading)
{
    const char *after_mark = text;
    othello_disc disc;
    if (*text == '\0') {
        return reading_fail(reading, "there is no board or transcript before the ; or remark");
    }
    if (reading_accept(&text, "start")) {
        return board_read_moves(b, position, text, reading);
    }
    if (read_mark(&after_mark, &disc)) {
        if (!read_board(b, position, &text, reading)) {
            return false;
        }
        text = reading_skip_space(text);
        reading_accept(&text, "moves ");
    }
    return board_read_moves(b, position, text, reading);
}

/* Where the answers begin: at a semicolon that no moves follow, a remark, or a score after a space.
 */
static size_t position_length(const char *text)
{
    size_t length = strcspn(text, ";%#");
    if (text[length] == ';' && length > 0) {
        const char *next = reading_skip_space(text + length + 1);
        size_t part = strcspn(next, ";%#:");
        length = is_square_name(next) && next[part] != ':' ? (size_t)(next - text) + part : length;
    }
    size_t end = length, start;
    while (end > 0 && isspace((unsigned char)text[end - 1])) {
        end--;
    }
    for (start = end; start > 0 && isdigit((unsigned char)text[start - 1]);) {
        start--;
    }
    start -= start > 0 && start < end && strchr("+-", text[start - 1]) != NULL;
    return start > 0 && start < end && isspace((unsigned char)text[start - 1]) ? start : length;
}

bool othello_read(const board *b, void *position, const char *text, board_reading *reading)
{
    if (reading_accept(&text, "setboard ")) {
        text = reading_skip_space(text);
    }
    size_t length = position_length(text);
    char *before_claims = strndup(text, length);
    if (before_claims == NULL) {
        return reading_fail(reading, "out of memory");
    }
    char *semicolon = strchr(before_claims, ';');
    if (semicolon != NULL) {
        *semicolon = ' ';
    }
    bool good = read_board_and_moves(b, position, before_claims, reading);
    free(before_claims);
    return good && read_claims(&b->shape, text + length, reading);
}
