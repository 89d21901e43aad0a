#include "board/pieces/record.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool record_field_ends(const char *text)
{
    return *text == '\0' || *text == ';' || isspace((unsigned char)*text);
}

static size_t field_length(const char *text)
{
    size_t length = 0;
    while (!record_field_ends(text + length)) {
        length++;
    }
    return length;
}

bool record_accept(const char **cursor, const char *word)
{
    const char *next = reading_skip_space(*cursor);
    bool found = reading_accept(&next, word) && record_field_ends(next);
    *cursor = found ? next : *cursor;
    return found;
}

bool record_accept_number(const char **cursor, int *number)
{
    const char *next = reading_skip_space(*cursor);
    int value;
    if (!reading_number(&next, &value) || !record_field_ends(next)) {
        return false;
    }
    *number = value;
    *cursor = next;
    return true;
}

bool record_expected(board_reading *reading, const char *what, const char *text)
{
    char quoted[READING_QUOTE];
    text = reading_skip_space(text);
    return record_field_ends(text) ? reading_fail(reading, "expected %s, but found nothing", what)
                                   : reading_fail(reading, "expected %s, but found '%s'", what,
                                                  reading_quote(quoted, text, field_length(text)));
}

bool record_read_side(const char **cursor, char first, uint8_t *side, board_reading *reading)
{
    bool white = record_accept(cursor, "w");
    if (!white && !record_accept(cursor, "b")) {
        return record_expected(reading, "the side to move (w or b)", *cursor);
    }
    *side = white == (first == 'w') ? SIDE_FIRST : SIDE_SECOND;
    return true;
}

static bool read_leaves(const char **cursor, int depth, board_reading *reading)
{
    board_claims *claims = &reading->claims;
    if (depth >= CLAIMED_DEPTHS) {
        return reading_fail(reading, "D%d: the deepest count that a line may give is D%d", depth,
                            CLAIMED_DEPTHS - 1);
    }
    const char *digits = reading_skip_space(*cursor);
    char *end;
    errno = 0;
    uint64_t leaves = strtoull(digits, &end, 10);
    if (!isdigit((unsigned char)*digits) || errno != 0 || !record_field_ends(end)) {
        record_expected(reading, "a count below 2^64, in digits alone", digits);
        return reading_fail(reading, "D%d: %s", depth, reading->error);
    }
    if ((claims->depths >> depth & 1) != 0 && claims->leaves[depth] != leaves) {
        return reading_fail(reading, "D%d is given twice, with different counts", depth);
    }
    claims->depths |= 1U << depth;
    claims->leaves[depth] = leaves;
    *cursor = end;
    return true;
}

static bool read_mate(const char **cursor, board_reading *reading)
{
    const char *text = *cursor = reading_skip_space(*cursor);
    int sign = **cursor == '-' ? -1 : 1;
    *cursor += **cursor == '-' || **cursor == '+';
    int moves;
    if (!record_accept_number(cursor, &moves) || moves == 0) {
        return record_expected(reading, "the number of moves to mate", text);
    }
    reading->claims.mate = sign * moves;
    return true;
}

/* Advances past "D3" and the like. */
static bool accept_depth(const char **cursor, int *depth)
{
    const char *next = reading_skip_space(*cursor);
    if (!reading_accept(&next, "D") || !isdigit((unsigned char)*next) ||
        !record_accept_number(&next, depth)) {
        return false;
    }
    *cursor = next;
    return true;
}

/* Reads what matters in the operation at *cursor. A bare count is for the depth after the last. */
static bool read_operation(const char **cursor, int *last_depth, board_reading *reading)
{
    const char *first = reading_skip_space(*cursor);
    size_t digits = strspn(first, "0123456789");
    if (digits > 0 && strchr(";", *reading_skip_space(first + digits)) != NULL) {
        return read_leaves(cursor, ++*last_depth, reading);
    }
    if (record_accept(cursor, "moves")) {
        return reading_fail(reading, "moves must follow the board, before any semicolon");
    }
    if (record_accept(cursor, "dm")) {
        return read_mate(cursor, reading);
    }
    if (record_accept(cursor, "bm")) {
        *cursor = reading_skip_space(*cursor);
        return !reading_accept(cursor, "#") || read_mate(cursor, reading);
    }
    /* Some suites leave out the semicolons between counts. */
    while (accept_depth(cursor, last_depth)) {
        if (!read_leaves(cursor, *last_depth, reading)) {
            return false;
        }
    }
    return true;
}

static const char *next_operation(const char *text)
{
    for (bool quoted = false; *text != '\0' && (quoted || *text != ';'); text++) {
        quoted ^= *text == '"';
    }
    return text + (*text == ';');
}

static bool read_operations(const char *text, board_reading *reading)
{
    for (int depth = 0; *text != '\0'; text = next_operation(text)) {
        if (!read_operation(&text, &depth, reading)) {
            return false;
        }
    }
    return true;
}

bool record_find_number(const char *text, const char *name, int *number, board_reading *reading)
{
    for (; *text != '\0'; text = next_operation(text)) {
        if (record_accept(&text, name) && !record_accept_number(&text, number)) {
            record_expected(reading, "a number", text);
            return reading_fail(reading, "%s: %s", name, reading->error);
        }
    }
    return true;
}

/* Whether an operation follows a board. In doubt it is a move, which is never skipped unread. */
static bool starts_operation(const char *text)
{
    static const char *const common[] = {"bm", "dm", "am", "id", "c0", "hmvc", "fmvn"};
    for (size_t i = 0; i < sizeof common / sizeof *common; i++) {
        if (record_accept(&text, common[i])) {
            return true;
        }
    }
    text = reading_skip_space(text);
    size_t letters = strspn(text, "abcdefghijklmnopqrstuvwxyz_");
    bool is_word = letters >= 2 && record_field_ends(text + letters);
    bool is_numbered = strchr("cvD", *text) != NULL && field_length(text) <= 3 && *text != '\0' &&
                       isdigit((unsigned char)text[1]);
    return (is_word && strchr(text, ';') != NULL) || is_numbered;
}

static bool read_moves(const board *b, void *position, const char *text, board_reading *reading)
{
    size_t length = strcspn(text, ";");
    if (text[length] == '\0') {
        return board_read_moves(b, position, text, reading);
    }
    if (length > RECORD_MOVES_TEXT) {
        return reading_fail(reading, "more than %d bytes of moves come before the semicolon",
                            RECORD_MOVES_TEXT);
    }
    char moves[RECORD_MOVES_TEXT + 1];
    memcpy(moves, text, length);
    moves[length] = '\0';
    return board_read_moves(b, position, moves, reading) && read_operations(text + length, reading);
}

bool record_read(const board *b, void *position, const char *text, record_board_reader *read_board,
                 board_reading *reading)
{
    record_accept(&text, "position");
    bool has_board = record_accept(&text, "fen") || record_accept(&text, "sfen");
    text = reading_skip_space(text);
    has_board |= memchr(text, '/', field_length(text)) != NULL;
    if (has_board && !read_board(b, position, &text, reading)) {
        return false;
    }
    bool placed = has_board || record_accept(&text, "startpos") || record_accept(&text, "start");
    return !record_accept(&text, "moves") && placed && starts_operation(text)
               ? read_operations(text, reading)
               : read_moves(b, position, text, reading);
}
