/* What comes before a Life file's cells: its format, rule, grid and position. */
#include "board/life/pattern.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "board/life/rule.h"

enum { GENERATION_DIGITS = 18 };

/* What the comments and the header say, and how far the live cells extend. */
typedef struct {
    const char *rule; /* NULL, or the text from the rule to the end of its line */
    bool has_position;
    int64_t declared_width, declared_height;
    bool has_cells;
    int64_t left, top, width, height;
} pattern_facts;

static const char *foreign_format(const char *text)
{
    static const struct {
        const char *start, *name;
    } formats[] = {
        {"[M2]", "macrocell"},
        {"#MCell", "MCell"},
        {"@RULE", "Golly rule"},
    };
    for (size_t i = 0; i < sizeof formats / sizeof formats[0]; i++) {
        if (reading_accept(&text, formats[i].start)) {
            return formats[i].name;
        }
    }
    bool apgcode = text[0] == 'x' && text[1] != '\0' && strchr("spq", text[1]) != NULL &&
                   isdigit((unsigned char)text[2]);
    return apgcode ? "apgcode" : NULL;
}

static const char *skip_blanks(const char *at)
{
    return at + strspn(at, " \t");
}

/* Accepts "NAME =", with or without blanks and a comma before. */
static bool accept_field(const char **cursor, const char *name)
{
    const char *at = *cursor + strspn(*cursor, ", \t");
    if (!reading_accept(&at, name) || *(at = skip_blanks(at)) != '=') {
        return false;
    }
    *cursor = skip_blanks(at + 1);
    return true;
}

/* Golly's "#CXRLE Pos=-36,-24 Gen=5". */
static bool read_extension(life_pattern *pattern, pattern_facts *facts, const char *at,
                           board_reading *reading)
{
    for (const char *end = life_line_end(at); at < end; at += at < end) {
        if (accept_field(&at, "Pos")) {
            facts->has_position = life_read_coordinate(&at, &pattern->x) &&
                                  reading_accept(&at, ",") &&
                                  life_read_coordinate(&at, &pattern->y);
            if (!facts->has_position) {
                return reading_fail(reading, "expected Pos=X,Y, each within %d of 0",
                                    LIFE_MAX_SIDE);
            }
        } else if (accept_field(&at, "Gen")) {
            size_t digits = strspn(at, "0123456789");
            if (digits == 0 || digits > GENERATION_DIGITS || !isspace((unsigned char)at[digits])) {
                return reading_fail(reading, "expected Gen=N, with at most %d digits",
                                    GENERATION_DIGITS);
            }
            pattern->generation = strtoll(at, NULL, 10);
        }
    }
    return true;
}

/* Leaves pattern->cells at the start of the first line that is neither blank nor a comment. */
static bool read_comments(life_pattern *pattern, pattern_facts *facts, board_reading *reading)
{
    const char *at = reading_skip_space(pattern->text);
    for (; *at == '#' || *at == '!'; at = reading_skip_space(life_line_end(at))) {
        /* In RLE #r gives a rule, but #R a position. */
        bool has_rule = pattern->format >= LIFE_105 || strncmp(at, "#r", 2) == 0;
        if ((has_rule && reading_accept(&at, "#r ")) || reading_accept(&at, "!Rule:")) {
            facts->rule = skip_blanks(at);
        } else if (reading_accept(&at, "#CXRLE") && !read_extension(pattern, facts, at, reading)) {
            return life_fail_at(pattern, at, reading);
        }
    }
    if (pattern->format >= LIFE_105) {
        pattern->cells = reading_skip_space(pattern->text);
        return true;
    }
    if (*at == '\0') {
        return reading_fail(reading, "there is no pattern: expected RLE or plaintext");
    }
    while (at > pattern->text && at[-1] != '\n') {
        at--;
    }
    pattern->cells = at;
    return true;
}

/* Reads RLE's "x = 3, y = 3, rule = B3/S23". Without that, a file is RLE if it looks it. */
static bool read_header(life_pattern *pattern, pattern_facts *facts, board_reading *reading)
{
    const char *at = pattern->cells;
    if (pattern->format >= LIFE_105) {
        return true;
    }
    if (!accept_field(&at, "x")) {
        size_t length = strspn(at, "0123456789bo$.A \t\r");
        bool whole = at[length] == '\n' || at[length] == '\0';
        bool is_rle = at[length] == '!' || (whole && strcspn(at, "b$") < length);
        pattern->format = is_rle ? LIFE_RLE : LIFE_PLAINTEXT;
        return true;
    }
    pattern->format = LIFE_RLE;
    pattern->cells = life_line_end(at);
    bool sized = life_read_number(&at, &facts->declared_width) && accept_field(&at, "y") &&
                 life_read_number(&at, &facts->declared_height);
    if (sized && accept_field(&at, "rule")) {
        facts->rule = at;
    } else if (!sized || at + strspn(at, ", \t\r") != pattern->cells) {
        reading_fail(reading, "expected a header such as 'x = 3, y = 3, rule = B3/S23'");
        return life_fail_at(pattern, at, reading);
    }
    return true;
}

/* What the caller replaces is not read, so a file's rule or grid need not be one that we know. */
static bool read_space(life_pattern *pattern, const char *text, const life_rule *rule,
                       const life_torus *torus, board_reading *reading)
{
    life_space *space = &pattern->space;
    *space =
        (life_space){rule != NULL ? *rule : LIFE_CONWAY, torus != NULL ? *torus : space->torus};
    if (text == NULL) {
        return true;
    }
    const char *end = life_line_end(text);
    while (end > text && (isspace((unsigned char)end[-1]) || end[-1] == ',')) {
        end--;
    }
    const char *colon = memchr(text, ':', end - text);
    size_t length = (colon != NULL ? colon : end) - text, suffix = strlen("History");
    pattern->has_history =
        length > suffix && strncasecmp(text + length - suffix, "History", suffix) == 0;
    return ((rule != NULL || life_read_rule(text, length - (pattern->has_history ? suffix : 0),
                                            &space->rule, reading)) &&
            (torus != NULL || colon == NULL ||
             life_read_grid(colon + 1, end - colon - 1, &space->torus, reading))) ||
           life_fail_at(pattern, text, reading);
}

static bool measure(void *context, int64_t x, int64_t y, int64_t length)
{
    pattern_facts *facts = context;
    if (!facts->has_cells) {
        facts->left = x, facts->top = y;
    }
    int64_t right = facts->left + facts->width, bottom = facts->top + facts->height;
    facts->has_cells = true;
    facts->left = x < facts->left ? x : facts->left;
    facts->top = y < facts->top ? y : facts->top;
    facts->width = (x + length > right ? x + length : right) - facts->left;
    facts->height = (y + 1 > bottom ? y + 1 : bottom) - facts->top;
    return true;
}

/* On a torus, a pattern that gives no position is centred, as Golly does it. */
static bool fit(life_pattern *pattern, const pattern_facts *facts, board_reading *reading)
{
    life_torus torus = pattern->space.torus;
    if (torus.width == 0) {
        return (pattern->space.rule.born & 1) == 0 ||
               reading_fail(reading, "a rule with B0 would fill the plane, so it needs a torus");
    }
    if (!facts->has_position) {
        pattern->x = -((facts->declared_width > 0 ? facts->declared_width : facts->width) / 2);
        pattern->y = -((facts->declared_height > 0 ? facts->declared_height : facts->height) / 2);
    }
    return (facts->width <= torus.width && facts->height <= torus.height) ||
           reading_fail(reading,
                        "the pattern is %" PRId64 "x%" PRId64 ", too large for a %dx%d torus",
                        facts->width, facts->height, torus.width, torus.height);
}

bool life_read_pattern(life_pattern *pattern, const char *text, const life_rule *rule,
                       const life_torus *torus, board_reading *reading)
{
    *pattern = (life_pattern){.text = text};
    const char *format = foreign_format(reading_skip_space(text));
    if (format != NULL) {
        return reading_fail(reading,
                            "the %s format is not supported: only RLE, plaintext and Life 1.0x are",
                            format);
    }
    const char *start = reading_skip_space(text);
    pattern->format = reading_accept(&start, "#Life 1.05")   ? LIFE_105
                      : reading_accept(&start, "#Life 1.06") ? LIFE_106
                                                             : LIFE_PLAINTEXT;
    /* The other formats start from their top left corner, which counts towards their size. */
    pattern_facts facts = {.has_position = pattern->format >= LIFE_105,
                           .has_cells = pattern->format < LIFE_105};
    return read_comments(pattern, &facts, reading) && read_header(pattern, &facts, reading) &&
           read_space(pattern, facts.rule, rule, torus, reading) &&
           life_read_cells(pattern, measure, &facts, reading) && fit(pattern, &facts, reading);
}

typedef struct {
    const life_pattern *pattern;
    life_world *world;
} placement;

static bool place(void *context, int64_t x, int64_t y, int64_t length)
{
    const placement *to = context;
    return life_add_run(to->world, to->pattern->x + x, to->pattern->y + y, length);
}

life_world *life_place_pattern(const life_pattern *pattern, const life_board *representation,
                               size_t memory)
{
    placement to = {pattern, life_new(representation, pattern->space, memory)};
    board_reading reading = {0};
    if (to.world != NULL && !life_read_cells(pattern, place, &to, &reading)) {
        life_free(to.world);
        return NULL;
    }
    return to.world;
}
