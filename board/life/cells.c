#include "board/life/cells.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "board/life/rule.h"

typedef struct {
    const life_pattern *pattern;
    const char *at;
    int64_t x, y, left;
    life_visitor *visit;
    void *context;
    board_reading *reading;
} cell_reader;

bool life_fail_at(const life_pattern *pattern, const char *place, board_reading *reading)
{
    size_t line = 1;
    for (const char *at = pattern->text; at < place; at++) {
        line += *at == '\n';
    }
    return reading_fail(reading, "line %zu: %s", line, reading->error);
}

bool life_read_coordinate(const char **cursor, int64_t *coordinate)
{
    *cursor += strspn(*cursor, " \t");
    bool negative = reading_accept(cursor, "-");
    bool read = life_read_number(cursor, coordinate) && *coordinate <= LIFE_MAX_SIDE;
    *coordinate *= negative ? -1 : 1;
    return read;
}

static bool refuse(const cell_reader *reader, const char *cause)
{
    char quoted[READING_QUOTE];
    reading_fail(reader->reading, "at '%s': %s",
                 reading_quote(quoted, reader->at, life_line_end(reader->at) - reader->at), cause);
    return life_fail_at(reader->pattern, reader->at, reader->reading);
}

static bool refuse_size(const cell_reader *reader)
{
    reading_fail(reader->reading,
                 "a run or the pattern is larger than the limit of %d cells a side", LIFE_MAX_SIDE);
    return life_fail_at(reader->pattern, reader->at, reader->reading);
}

static bool take_run(cell_reader *reader, bool alive, int64_t length)
{
    reader->x += length;
    if (reader->x > LIFE_MAX_SIDE) {
        return refuse_size(reader);
    }
    return !alive || reader->visit(reader->context, reader->x - length, reader->y, length);
}

static bool take_rows(cell_reader *reader, int64_t count)
{
    reader->x = reader->left;
    reader->y += count;
    return reader->y < LIFE_MAX_SIDE || refuse_size(reader);
}

/* Lines get wrapped anywhere, even inside a number. A count too large stays too large. */
static int64_t read_count(cell_reader *reader)
{
    int64_t count = 0;
    for (; isdigit((unsigned char)*reader->at); reader->at = reading_skip_space(reader->at + 1)) {
        count = count > LIFE_MAX_SIDE ? count : count * 10 + (*reader->at - '0');
    }
    return count;
}

static bool take_tag(cell_reader *reader, int64_t count)
{
    const char *at = reader->at;
    if (*at == '$') {
        return take_rows(reader, count);
    }
    /* With a history, the odd states are alive. F is a wall, which no rule of two states has. */
    if (reader->pattern->has_history && *at >= 'A' && *at <= 'F') {
        return *at != 'F'
                   ? take_run(reader, (*at - 'A') % 2 == 0, count)
                   : refuse(reader, "LifeHistory's boundary cells, state F, are not supported");
    }
    /* A is state 1 of many; a letter from p to y before a capital makes a state above 24. */
    if ((*at > 'A' && *at <= 'X') || (*at >= 'p' && *at <= 'y' && isupper((unsigned char)at[1]))) {
        return refuse(reader, "cells with more than two states are not supported");
    }
    /* Some files mark live cells of special interest with x, y or z. */
    bool alive = *at == 'o' || *at == 'A' || (*at >= 'x' && *at <= 'z');
    return alive || *at == 'b' || *at == '.' ? take_run(reader, alive, count)
                                             : refuse(reader, "expected b, o, $ or ! in RLE");
}

static bool read_rle(cell_reader *reader)
{
    while (*(reader->at = reading_skip_space(reader->at)) != '\0') {
        if (*reader->at == '#') {
            reader->at = life_line_end(reader->at);
            continue;
        }
        int64_t count = isdigit((unsigned char)*reader->at) ? read_count(reader) : 1;
        if (*reader->at == '!') {
            return true;
        }
        if (*reader->at == '\0') {
            reading_fail(reader->reading, "the file ends in the middle of a run");
            return life_fail_at(reader->pattern, reader->at - 1, reader->reading);
        }
        if (count == 0) {
            return refuse(reader, "the count before it is 0");
        }
        if (!take_tag(reader, count)) {
            return false;
        }
        reader->at++;
    }
    snprintf(reader->reading->warning, sizeof reader->reading->warning,
             "the RLE has no closing '!', so it may have been cut short");
    return true;
}

/* Spaces before a row count as dead cells. Within it they might only be spacing, so they do not. */
static bool read_plain_row(cell_reader *reader)
{
    const char *end = life_line_end(reader->at);
    const char *last = end;
    while (last > reader->at && isspace((unsigned char)last[-1])) {
        last--;
    }
    for (bool indent = true; reader->at < last; reader->at++) {
        indent &= isspace((unsigned char)*reader->at) != 0;
        bool alive = strchr("Oo*Xx", *reader->at) != NULL;
        if (!alive && !indent && *reader->at != '.') {
            return refuse(reader, "expected . or O in plaintext");
        }
        if (!take_run(reader, alive, 1)) {
            return false;
        }
    }
    reader->at = end;
    return take_rows(reader, 1);
}

/* The rest of a line such as "#P -1 2", or "-1 2" in Life 1.06. */
static bool read_place(cell_reader *reader, const char *at)
{
    if (!life_read_coordinate(&at, &reader->x) || !life_read_coordinate(&at, &reader->y) ||
        at + strspn(at, " \t\r") != life_line_end(at)) {
        return refuse(reader, "expected X and Y, two whole numbers within 10^9 of 0");
    }
    reader->left = reader->x;
    reader->at = life_line_end(at);
    return true;
}

static bool read_coordinates(cell_reader *reader)
{
    while (*(reader->at = reading_skip_space(reader->at)) != '\0') {
        if (*reader->at == '#') {
            reader->at = life_line_end(reader->at);
        } else if (!read_place(reader, reader->at) || !take_run(reader, true, 1)) {
            return false;
        }
    }
    return true;
}

/* Life 1.05 is plaintext in blocks, each with its place. */
static bool read_plaintext(cell_reader *reader)
{
    for (; *reader->at != '\0'; reader->at += *reader->at == '\n') {
        const char *line = reader->at + strspn(reader->at, " \t");
        if (reader->pattern->format == LIFE_105 && reading_accept(&line, "#P")) {
            if (!read_place(reader, line)) {
                return false;
            }
        } else if (*line == '!' || *line == '#') {
            reader->at = life_line_end(reader->at);
        } else if (!read_plain_row(reader)) {
            return false;
        }
    }
    return true;
}

bool life_read_cells(const life_pattern *pattern, life_visitor *visit, void *context,
                     board_reading *reading)
{
    cell_reader reader = {pattern, pattern->cells, 0, 0, 0, visit, context, reading};
    return pattern->format == LIFE_RLE   ? read_rle(&reader)
           : pattern->format == LIFE_106 ? read_coordinates(&reader)
                                         : read_plaintext(&reader);
}
