#include "board/life/rule.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

bool life_read_number(const char **cursor, int64_t *number)
{
    const char *start = *cursor;
    for (*number = 0; isdigit((unsigned char)**cursor); ++*cursor) {
        int64_t longer = *number * 10 + (**cursor - '0');
        *number = longer <= LIFE_MAX_SIDE ? longer : LIFE_MAX_SIDE + 1;
    }
    return *cursor != start;
}

static unsigned read_counts(const char **cursor)
{
    unsigned counts = 0;
    for (; **cursor >= '0' && **cursor <= '0' + LIFE_NEIGHBOURS; ++*cursor) {
        counts |= 1U << (**cursor - '0');
    }
    return counts;
}

/* B3/S23 in either order and with or without its slash, or else the older 23/3. */
static bool read_digits(const char **cursor, life_rule *rule)
{
    bool births_first = reading_accept(cursor, "B");
    bool lettered = births_first || reading_accept(cursor, "S");
    unsigned first = read_counts(cursor);
    bool divided = reading_accept(cursor, "/");
    if (lettered) {
        divided = reading_accept(cursor, births_first ? "S" : "B");
    }
    unsigned second = read_counts(cursor);
    *rule = births_first ? (life_rule){first, second} : (life_rule){second, first};
    return divided;
}

/* Names the family of a rule that begins like ours and goes on with this text. */
static const char *family_of(const char *rest, const char *end)
{
    if (end - rest == 1 && strchr("HhVv", *rest) != NULL) {
        return toupper((unsigned char)*rest) == 'H' ? " (hexagonal)" : " (von Neumann)";
    }
    return *rest == '/' ? " (Generations)" : "";
}

bool life_read_rule(const char *text, size_t length, life_rule *rule, board_reading *reading)
{
    const char *at = text;
    *rule = LIFE_CONWAY;
    bool read = reading_accept(&at, "Life") || read_digits(&at, rule);
    if (read && at == text + length) {
        return true;
    }
    char quoted[READING_QUOTE];
    return reading_fail(reading,
                        "the rule '%s'%s is not supported: only rules of two states that count "
                        "eight neighbours are, such as B3/S23",
                        reading_quote(quoted, text, length),
                        read ? family_of(at, text + length) : "");
}

bool life_read_torus(const char **cursor, life_torus *torus)
{
    int64_t width, height;
    life_read_number(cursor, &width);
    height = width;
    if (reading_accept(cursor, ",") || reading_accept(cursor, "x")) {
        *cursor += strspn(*cursor, " ");
        life_read_number(cursor, &height);
    }
    *torus = (life_torus){(int)width, (int)height};
    return width >= 1 && width <= LIFE_MAX_SIDE && height >= 1 && height <= LIFE_MAX_SIDE;
}

bool life_read_grid(const char *text, size_t length, life_torus *torus, board_reading *reading)
{
    const char *at = text;
    if (reading_accept(&at, "T") && life_read_torus(&at, torus) && at == text + length) {
        return true;
    }
    int letter = toupper((unsigned char)*text);
    const char *kind = letter == 'P'   ? " (a bounded plane)"
                       : letter == 'K' ? " (a Klein bottle)"
                       : letter == 'C' ? " (a cross-surface)"
                       : letter == 'S' ? " (a sphere)"
                                       : "";
    char quoted[READING_QUOTE];
    return reading_fail(reading,
                        "the grid '%s'%s is not supported: only a torus without a shift is, such "
                        "as T72,48, with sides from 1 to %d",
                        reading_quote(quoted, text, length), kind, LIFE_MAX_SIDE);
}

static char *write_counts(char *text, const char *prefix, unsigned counts)
{
    text = stpcpy(text, prefix);
    for (int count = 0; count <= LIFE_NEIGHBOURS; count++) {
        if ((counts >> count & 1) != 0) {
            *text++ = (char)('0' + count);
        }
    }
    *text = '\0';
    return text;
}

void life_write_space(life_space space, char text[LIFE_RULE_TEXT])
{
    char *end = write_counts(write_counts(text, "B", space.rule.born), "/S", space.rule.survives);
    if (space.torus.width != 0) {
        snprintf(end, LIFE_RULE_TEXT - (end - text), ":T%d,%d", space.torus.width,
                 space.torus.height);
    }
}
