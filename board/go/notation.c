/*
 * Go's notation. A move is a GTP vertex: A1 is bottom left, and there is no column I.
 * A board is its rows from the top, the side to move, and whatever else the next move depends on:
 *
 *     .XO./XO.O/.XO./.... X ko C3 passes 1 komi 6.5
 */
#include "board/go/notation.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char column_letters[] = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
static const char marks[] = {[GO_EMPTY] = '.', [GO_BLACK] = 'X', [GO_WHITE] = 'O'};

static bool read_vertex(const board *b, const char **cursor, board_move *move,
                        board_reading *reading)
{
    const char *letter = strchr(column_letters, toupper((unsigned char)**cursor));
    const char *end = *cursor + 1;
    int row;
    if (letter == NULL || *letter == '\0' || !reading_number(&end, &row)) {
        return reading_fail(reading, "expected a point such as D4 (there is no column I), or pass");
    }
    *cursor = end;
    int column = (int)(letter - column_letters);
    if (column >= b->shape.width || row < 1 || row > b->shape.height) {
        return reading_fail(reading, "it is off the %dx%d board", b->shape.width, b->shape.height);
    }
    *move = (b->shape.height - row) * b->shape.width + column;
    return true;
}

bool go_read_move(const board *b, const void *position, const char **cursor, board_move *move,
                  board_reading *reading)
{
    *move = MOVE_PASS;
    return (reading_accept(cursor, "pass") || read_vertex(b, cursor, move, reading)) &&
           go_check_move(b, position, *move, reading);
}

void go_write_move(const board *b, board_move move, char text[BOARD_MOVE_TEXT])
{
    if (move == MOVE_PASS) {
        snprintf(text, BOARD_MOVE_TEXT, "pass");
    } else {
        snprintf(text, BOARD_MOVE_TEXT, "%c%hhu", column_letters[move % b->shape.width],
                 (unsigned char)(b->shape.height - move / b->shape.width));
    }
}

bool go_read_komi(const char **cursor, int *komi)
{
    int sign = reading_accept(cursor, "-") ? -1 : 1;
    int whole = 0;
    reading_accept(cursor, "+");
    bool has_digits = reading_number(cursor, &whole);
    *komi = sign * whole * 100;
    if (reading_accept(cursor, ".") || reading_accept(cursor, ",")) {
        for (int worth = 10; isdigit((unsigned char)**cursor); ++*cursor, worth /= 10) {
            *komi += sign * worth * (**cursor - '0');
            has_digits = true;
        }
    }
    return has_digits && whole < 1000;
}

bool go_load_checked(const board *b, void *position, const go_setup *setup, board_reading *reading)
{
    board_move smothered = go_smothered_point(&b->shape, setup->points);
    if (smothered != MOVE_NONE) {
        char vertex[BOARD_MOVE_TEXT];
        go_write_move(b, smothered, vertex);
        return reading_fail(reading, "the chain at %s has no liberty", vertex);
    }
    b->ops->load(b, position, setup);
    return true;
}

static bool read_rows(const board *b, const char **cursor, go_setup *setup, board_reading *reading)
{
    for (int row = 0, point = 0; row < b->shape.height; row++) {
        *cursor += strspn(*cursor, "/ \t\r\n");
        for (int column = 0; column < b->shape.width; column++, ++*cursor) {
            const char *mark = memchr(marks, toupper((unsigned char)**cursor), sizeof marks);
            if (mark == NULL && **cursor != '-') {
                return reading_fail(reading, "row %d from the top needs %d points: X, O or .",
                                    row + 1, b->shape.width);
            }
            setup->points[point++] = mark != NULL ? (go_colour)(mark - marks) : GO_EMPTY;
        }
    }
    return **cursor == '\0' || isspace((unsigned char)**cursor) ||
           reading_fail(reading, "the board has more than %dx%d points", b->shape.width,
                        b->shape.height);
}

/* Reads one of the words that may follow the rows. */
static bool read_detail(const board *b, const char **cursor, go_setup *setup,
                        board_reading *reading)
{
    go_tally *tally = &setup->tally;
    if (reading_accept(cursor, "komi ")) {
        return go_read_komi(cursor, &tally->komi);
    }
    if (reading_accept(cursor, "passes ")) {
        return reading_number(cursor, &tally->passes) && tally->passes <= 2;
    }
    board_move move = 0;
    if (reading_accept(cursor, "ko ") && read_vertex(b, cursor, &move, reading)) {
        setup->barred[move] = true;
        return setup->points[move] == GO_EMPTY;
    }
    return false;
}

bool go_read_board(const board *b, void *position, const char *text, board_reading *reading)
{
    go_setup setup = {0};
    if (!read_rows(b, &text, &setup, reading)) {
        return false;
    }
    text = reading_skip_space(text);
    if (!reading_accept(&text, "X") && reading_accept(&text, "O")) {
        setup.tally.to_move = SIDE_SECOND;
    }
    while (*(text = reading_skip_space(text)) != '\0') {
        char quoted[READING_QUOTE];
        reading_quote(quoted, text, SIZE_MAX);
        if (!read_detail(b, &text, &setup, reading)) {
            return reading_fail(reading,
                                "'%s' after the board: expected X or O, then any of "
                                "'ko POINT', 'passes 1', 'passes 2' and 'komi NUMBER'",
                                quoted);
        }
    }
    return go_load_checked(b, position, &setup, reading);
}

/* Writes a komi with as many decimals as it needs, in any locale. */
static void write_komi(int komi, char *text, size_t size)
{
    int length =
        snprintf(text, size, "%s%d.%02d", komi < 0 ? "-" : "", abs(komi) / 100, abs(komi) % 100);
    text[length - (komi % 100 == 0 ? 3 : komi % 10 == 0)] = '\0';
}

void go_write(const board *b, const void *position, char text[BOARD_TEXT])
{
    /* The longest board leaves room for 14 ko points. */
    enum { ROOM_AT_END = sizeof " ko T19 passes 2 komi -999.99" };
    go_setup setup;
    b->ops->store(b, position, &setup);
    int used = 0;
    for (int point = 0; point < go_points(&b->shape); point++) {
        if (point > 0 && point % b->shape.width == 0) {
            text[used++] = '/';
        }
        text[used++] = marks[setup.points[point]];
    }
    used += sprintf(text + used, " %c", marks[go_colour_of(setup.tally.to_move)]);
    for (int point = 0; point < go_points(&b->shape) && used <= BOARD_TEXT - ROOM_AT_END; point++) {
        if (setup.barred[point]) {
            char vertex[BOARD_MOVE_TEXT];
            go_write_move(b, point, vertex);
            used += sprintf(text + used, " ko %s", vertex);
        }
    }
    bool over = b->ops->judge(b, position) != VERDICT_PLAYING;
    if (over || setup.tally.passes > 0) {
        used += sprintf(text + used, " passes %d", over ? 2 : 1);
    }
    if (setup.tally.komi != 0) {
        used += sprintf(text + used, " komi ");
        write_komi(setup.tally.komi, text + used, BOARD_TEXT - used);
    }
}

void go_draw(const board *b, const void *position, board_diagram *diagram)
{
    go_setup setup;
    b->ops->store(b, position, &setup);
    diagram->width = b->shape.width;
    diagram->height = b->shape.height;
    for (int point = 0; point < go_points(&b->shape); point++) {
        if (setup.points[point] != GO_EMPTY) {
            diagram->cells[point].text[0] = marks[setup.points[point]];
            diagram->cells[point].light = setup.points[point] == GO_WHITE;
        }
    }
    for (int column = 0; column < b->shape.width; column++) {
        diagram->columns[column][0] = column_letters[column];
    }
    for (int row = 0; row < b->shape.height; row++) {
        snprintf(diagram->rows[row], sizeof diagram->rows[row], "%hhu",
                 (unsigned char)(b->shape.height - row));
    }

    go_summary sum = go_summarize(b, position);
    char komi[sizeof "-2147483648.00"];
    write_komi(setup.tally.komi, komi, sizeof komi);
    snprintf(diagram->note, sizeof diagram->note,
             "Black (X): captured %d, stones %d, area %d. "
             "White (O): captured %d, stones %d, area %d, komi %s.",
             sum.captures[SIDE_FIRST], sum.stones[SIDE_FIRST], sum.area[SIDE_FIRST],
             sum.captures[SIDE_SECOND], sum.stones[SIDE_SECOND], sum.area[SIDE_SECOND], komi);
}
