/* Reading a line once it is known where its position is. columns_choose.c decides that. */
#include "cli/input/columns.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/output/answer.h"
#include "cli/output/csv.h"
#include "cli/output/text.h"

enum { EXACT_DIGITS = 15, SCORE_BOUND = 127 /* no game has a score so large */ };

static const char digits[] = "0123456789";

bool columns_is_position(const cli_source *source, const char *text)
{
    const bitsolve_position *position;
    if (*text == '\0' ||
        bitsolve_parser_read(source->parser, text, &position, NULL) != BITSOLVE_OK) {
        return false;
    }
    /* In "1<tab>4453" the second number is no score. */
    const bitsolve_claim *claim;
    for (int i = 0; (claim = bitsolve_parser_claim(source->parser, i)) != NULL; i++) {
        if (claim->kind == BITSOLVE_CLAIM_SCORE && claim->move == BITSOLVE_NO_MOVE &&
            abs(claim->lower) >= SCORE_BOUND) {
            return false;
        }
    }
    return true;
}

text_kind columns_probe(const cli_source *source, const char *text)
{
    if (!columns_is_position(source, text)) {
        return TEXT_NO_POSITION;
    }
    int moves = bitsolve_parser_plies(source->parser);
    return moves == 0 ? TEXT_BOARD : moves == 1 || strlen(text) <= 2 ? TEXT_SLIGHT : TEXT_MOVES;
}

void columns_split(column_reader *reader, const char *line, char separator)
{
    memcpy(reader->split, line, strlen(line) + 1);
    int count = csv_split(reader->split, separator, reader->fields, MOST_COLUMNS);
    reader->count = count < MOST_COLUMNS ? count : MOST_COLUMNS;
    while (reader->count > 1 && *reader->fields[reader->count - 1] == '\0') {
        reader->count--;
    }
}

const char *columns_join(column_reader *reader, int first, int span)
{
    char *end = reader->text;
    *end = '\0';
    for (int i = first; i < first + span && i < reader->count; i++) {
        /* The board's reader would pass over an empty field, and shift the cells after it. */
        const char *field = *reader->fields[i] == '\0' && span > 1 ? "?" : reader->fields[i];
        end = stpcpy(stpcpy(end, i > first ? "," : ""), field);
    }
    return reader->text;
}

void columns_fault(column_reader *reader, source_item *item, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reader->fault, sizeof reader->fault, format, arguments);
    va_end(arguments);
    item->fault = reader->fault;
}

/* A spreadsheet takes a list of columns for a number, and keeps 15 digits: 4453.0, 2.25E+36. */
static void undo_number(column_reader *reader, source_item *item)
{
    char *text = reader->text;
    size_t length = strspn(text, digits);
    if (length > 0 && length <= EXACT_DIGITS && strcmp(text + length, ".0") == 0) {
        text[length] = '\0';
    }
    if (isdigit((unsigned char)text[0]) && (text[1] == '.' || text[1] == ',') &&
        strncasecmp(text + 2 + strspn(text + 2, digits), "e+", 2) == 0) {
        columns_fault(reader, item,
                      "a spreadsheet has rounded these moves as a number: format the column as "
                      "text, and enter them again");
    }
}

static void expect_score(column_reader *reader, char *field, source_item *item)
{
    if (heading_equals(field, "NA") || heading_equals(field, "NaN") ||
        heading_equals(field, "null")) {
        return;
    }
    char *comma = strchr(field, ',');
    if (comma != NULL) {
        *comma = '.';
    }
    char *end;
    double score = strtod(field, &end);
    if (*end != '\0' || !(fabs(score) < SCORE_BOUND) || score != floor(score)) {
        char quoted[TEXT_QUOTE];
        columns_fault(reader, item, "'%s' is not a score", text_quote(quoted, field));
        return;
    }
    item->expected.has_score = true;
    item->expected.score = (int)score;
}

static void expect_result(const char *field, source_item *item)
{
    for (int result = BITSOLVE_LOSS; result <= BITSOLVE_WIN; result++) {
        if (strcasecmp(field, answer_result_name(result)) == 0) {
            item->expected.has_result = true;
            item->expected.result = result;
        }
    }
}

/* A board may need the side to move. A move list, or a board that names it, takes none. */
static void add_side(column_reader *reader, const cli_source *source, const char *side)
{
    size_t length = strlen(reader->text);
    snprintf(reader->text + length, TEXT_MOVE_ROOM, " %s", side);
    if (columns_probe(source, reader->text) != TEXT_BOARD) {
        reader->text[length] = '\0';
    }
}

void columns_take_row(column_reader *reader, const cli_source *source, source_item *item)
{
    if (reader->count > reader->width ||
        (!reader->has_header && reader->count <= reader->first + reader->span - 1)) {
        columns_fault(reader, item, "this row has %d column%s, but %s has %d", reader->count,
                      text_plural(reader->count), reader->has_header ? "the header" : "the first",
                      reader->width);
        return;
    }
    if (*columns_join(reader, reader->first, reader->span) == '\0') {
        columns_fault(reader, item, "column %d is empty; write start for the first position",
                      reader->first + 1);
        return;
    }
    item->input = item->text = reader->text;
    undo_number(reader, item);
    bool checking = source->options.check;
    for (int i = 0; i < reader->width; i++) {
        if (i >= reader->first && i < reader->first + reader->span) {
            continue;
        }
        if (reader->roles[i] == COLUMN_MOVE) {
            item->move = i < reader->count ? reader->fields[i] : "";
        }
        if (i >= reader->count || *reader->fields[i] == '\0') {
            continue;
        }
        char *field = reader->fields[i];
        if (reader->roles[i] == COLUMN_SIDE) {
            add_side(reader, source, field);
        } else if (reader->roles[i] == COLUMN_SCORE && checking) {
            expect_score(reader, field, item);
        } else if (reader->roles[i] == COLUMN_RESULT && checking) {
            expect_result(field, item);
        }
    }
}

/* Cuts off a remark, and the empty columns that a spreadsheet pads a row with. */
static void cut_trailing(char *text)
{
    for (char *mark = strchr(text, '#'); mark != NULL; mark = strchr(mark + 1, '#')) {
        /* In "bm #3" it is no remark. */
        if (mark > text && isspace((unsigned char)mark[-1]) &&
            strspn(mark + 1, "+-0123456789") == 0) {
            *mark = '\0';
            break;
        }
    }
    size_t length = strlen(text);
    while (length > 1 && strchr(" \t,;", text[length - 1]) != NULL) {
        text[--length] = '\0';
    }
}

/* Where each digit is a move, "4,4,5,3" is a list, but "4453,1" may be a list and its score. */
static bool mixes_digits_and_commas(const cli_source *source, const char *text)
{
    text += strspn(text, ", ");
    size_t length = strspn(text, "0123456789,");
    if (bitsolve_game_describe(source->game)->width > 9 || memchr(text, ',', length) == NULL) {
        return false;
    }
    for (size_t i = 1; i < length; i++) {
        if (text[i] != ',' && text[i - 1] != ',') {
            return true;
        }
    }
    return strspn(text, digits) > 1;
}

void columns_take_line(column_reader *reader, const cli_source *source, char *line,
                       source_item *item)
{
    item->input = line = text_trim(line);
    if (strchr("\"'=", *line) != NULL) {
        char separator = line[strcspn(line, "\t")] != '\0' ? '\t' : ',';
        columns_split(reader, line, line[strlen(line) - 1] == ';' ? ';' : separator);
        bool quoted = reader->count == 1 && *reader->fields[0] != '\0';
        item->input = quoted ? reader->fields[0] : line;
    }
    item->text = memcpy(reader->text, item->input, strlen(item->input) + 1);
    cut_trailing(reader->text);
    /* The board's reader wants commas in a list of cells such as "x,b,o", and a TSV has tabs. */
    if (strcasestr(reader->text, "\tb") != NULL && !columns_is_position(source, reader->text)) {
        for (char *tab = reader->text; (tab = strchr(tab, '\t')) != NULL;) {
            *tab = ',';
        }
    }
    if (mixes_digits_and_commas(source, item->text)) {
        columns_fault(reader, item,
                      "a comma here may separate moves or columns: put one between all the moves "
                      "or none, or choose a column with --column");
    }
    undo_number(reader, item);
}
