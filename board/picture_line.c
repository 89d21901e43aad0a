#include "board/picture_line.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char gaps[] = " \t,;|";

void picture_skip_fraction(const char **cursor)
{
    if (reading_accept(cursor, ".")) {
        *cursor += strspn(*cursor, "0");
        reading_accept(cursor, "e+00");
    }
}

const char *picture_accept_mark(const char **cursor, bool *numeric)
{
    static const char *const numbers[][2] = {
        {"0", "."}, {"-0", "."}, {"1", "X"}, {"2", "O"}, {"-1", "O"}};
    static const char *const marks[] = {".", "X", "O", "-", "x", "o", "_", "*", "b",  "B",
                                        "w", "W", "·", "×", "○", "●", "◯", "✕", "〇", "・"};
    const char *end = *cursor, *mark = NULL;
    bool is_number = isdigit((unsigned char)end[*end == '-']);
    for (size_t i = 0; is_number && mark == NULL && i < sizeof numbers / sizeof *numbers; i++) {
        mark = reading_accept(&end, numbers[i][0]) ? numbers[i][1] : NULL;
    }
    if (mark != NULL) {
        picture_skip_fraction(&end);
    }
    for (size_t i = 0; !is_number && mark == NULL && i < sizeof marks / sizeof *marks; i++) {
        if (*end == *marks[i] && strncmp(end, marks[i], strlen(marks[i])) == 0) {
            end += strlen(mark = marks[i]);
        }
    }
    /* In "b2" the b is a column. */
    if (mark == NULL || isdigit((unsigned char)*end)) {
        return NULL;
    }
    *numeric |= is_number;
    *cursor = end;
    return mark;
}

const char *picture_accept_side(const char **cursor)
{
    bool numeric = false;
    const char *side = reading_accept(cursor, "black")   ? "X"
                       : reading_accept(cursor, "white") ? "O"
                                                         : picture_accept_mark(cursor, &numeric);
    return numeric || side == NULL || strstr(". - _ · ・", side) != NULL ? NULL : side;
}

/* Trims the line, and turns the characters that draw boxes into bars and rules. */
static bool copy_line(const char *text, size_t length, char plain[PICTURE_LINE])
{
    size_t used = 0;
    for (size_t i = strspn(text, " \t"); i < length; i++) {
        bool box = text[i] == '\xe2' && i + 2 < length && (text[i + 1] & 0xfe) == 0x94;
        bool bar = box && (strncmp(text + i, "│", 3) == 0 || strncmp(text + i, "┃", 3) == 0 ||
                           strncmp(text + i, "║", 3) == 0);
        if (used + 1 == PICTURE_LINE) {
            return false;
        }
        plain[used++] = (char)(bar ? '|' : box ? '=' : text[i]);
        i += box ? 2 : 0;
    }
    while (used > 0 && isspace((unsigned char)plain[used - 1])) {
        used--;
    }
    plain[used] = '\0';
    return used > 0;
}

/* A rule of dashes alone has more of them than an empty row has. */
static bool is_rule(const board_shape *shape, const char *text, picture_line *line)
{
    int dashes = 0;
    for (const char *c = text; *c != '\0'; c++) {
        if (strchr("-_+=| ", *c) == NULL) {
            return false;
        }
        dashes += *c == '-' || *c == '_';
    }
    bool drawn = strpbrk(text, "+=") != NULL;
    line->is_board = !drawn && dashes == shape->width * shape->height;
    return drawn ? strlen(text) >= strlen("-+-") : dashes > shape->width;
}

/* "a b c" (Go has no i), "1 2 3" or "0 1 2", with or without the spaces. */
static bool is_labels(int width, const char *text)
{
    text += strspn(text, gaps);
    bool letters = isalpha((unsigned char)*text);
    int next = letters ? 'a' : *text != '0';
    for (int column = 0; column < width; column++, next++) {
        next += next == 'i' && tolower((unsigned char)*text) == 'j';
        char label[sizeof "-2147483648"] = {(char)(letters ? next : '0' + next)};
        if (!letters && next > 9) {
            snprintf(label, sizeof label, "%d", next);
        }
        if (!reading_accept(&text, label)) {
            return false;
        }
        text += strspn(text, " \t|");
    }
    return width > 1 && *text == '\0';
}

/* Advances past the first of these phrases that the text starts with. */
static bool accept_any(const char **cursor, const char *const *phrases)
{
    while (*phrases != NULL && !reading_accept(cursor, *phrases)) {
        phrases++;
    }
    return *phrases != NULL;
}

/* "O", "White to move" or "Next player: O". A bare "Player O" may be who has just moved. */
static bool is_side(const char *text, picture_line *line)
{
    static const char *const before[] = {
        "turn: ",           "to move: ", "side to move: ", "next: ", "next player: ",
        "current player: ", NULL};
    static const char *const after[] = {" to move", " to play", "'s turn", "'s move", NULL};
    bool said = accept_any(&text, before), player = reading_accept(&text, "player ");
    const char *side = picture_accept_side(&text);
    said |= accept_any(&text, after);
    text += said ? strspn(text, ".:!") : 0;
    return side != NULL && *text == '\0' && (said || !player) &&
           snprintf(line->rest, PICTURE_LINE, "%s", side) > 0;
}

/* In "| X     |" the bars are a frame, and not those around the middle one of three cells. */
static bool is_off_centre(const char *text)
{
    const char *close = *text == '|' ? strchr(text + 1, '|') : NULL;
    if (close == NULL || close[1] != '\0') {
        return false;
    }
    size_t before = strspn(text + 1, " "), after = 0;
    while (*(close - after - 1) == ' ') {
        after++;
    }
    return before > after + 1 || after > before + 1;
}

/* "X| |O" or "| X |   | O |": between bars, a space is an empty cell. Returns what follows. */
static const char *read_barred(int width, const char *text, picture_line *line)
{
    int bars = 0;
    for (const char *c = text; *c != '\0'; c++) {
        bars += *c == '|';
    }
    text = reading_skip_space(text);
    bool framed = bars == width + 1 && reading_accept(&text, "|");
    if (bars == 0 || (!framed && (bars != width - 1 || is_off_centre(text)))) {
        return NULL;
    }
    bool blank = true;
    for (int cell = 0; cell < width; cell++) {
        text = reading_skip_space(text);
        const char *mark = picture_accept_mark(&text, &line->numeric);
        line->marks[cell] = mark != NULL ? mark : ".";
        blank &= mark == NULL;
        if (cell + 1 < width || framed) {
            text = reading_skip_space(text);
            if (!reading_accept(&text, "|")) {
                return NULL;
            }
        }
    }
    line->count = width;
    line->blank = blank;
    return text;
}

/* Past the board's width, a gap ends the cells of a row that may have more after it. */
static const char *read_marks(int width, const char *text, bool ends_at_gap, picture_line *line)
{
    line->packed = true;
    while (line->count < width + PICTURE_OVERRUN) {
        const char *next = text + strspn(text, gaps);
        bool apart = next != text, numeric = false;
        const char *mark = picture_accept_mark(&next, &numeric);
        if (mark == NULL || (line->count >= width && apart && ends_at_gap) ||
            (line->count > 0 && numeric != line->numeric)) {
            break;
        }
        line->marks[line->count++] = mark;
        line->numeric = numeric;
        line->packed &= !apart;
        text = next;
    }
    return text;
}

/* A number is the row's label, unless the cells are numbers too. */
static const char *read_label(const char *text, int *label)
{
    const char *end = text;
    int number;
    if (!reading_number(&end, &number) || strspn(end, " \t|") == 0) {
        return text;
    }
    const char *next = end + strspn(end, gaps);
    if (isdigit((unsigned char)next[*next == '-']) && *next != '\0') {
        return text;
    }
    *label = number;
    return end;
}

/* The rest of a board that is on one line is no caption. */
static bool has_more_cells(const char *text)
{
    bool numeric = false;
    int marks = 0;
    for (; marks < 2 && picture_accept_mark(&text, &numeric) != NULL; marks++) {
        text += strspn(text, gaps);
    }
    return (marks == 2 && !numeric) || strchr(text, '/') != NULL;
}

static bool is_row(const board_shape *shape, const char *text, bool last, picture_line *line)
{
    text = read_label(text, &line->label);
    bool may_go_on = last || line->label >= 0;
    const char *rest = read_barred(shape->width, text, line);
    rest = rest != NULL ? rest : read_marks(shape->width, text, may_go_on, line);
    size_t gap = strspn(rest, gaps);
    const char *after = rest += gap;
    int number;
    if (reading_number(&after, &number) && number == line->label) {
        rest = reading_skip_space(after);
    }
    memcpy(line->rest, rest, strlen(rest) + 1);
    return line->count > 0 && line->count < shape->width * shape->height &&
           (*rest == '\0' ||
            (may_go_on && gap > 0 && line->count == shape->width && !has_more_cells(rest)));
}

/* Single characters between bars are meant as a row, even if they are no cells. */
static bool is_garbled_row(const board_shape *shape, const char *text, picture_line *line)
{
    int bars = 0, others = 0;
    for (; *text != '\0'; text++) {
        if (isalnum((unsigned char)text[0]) && isalnum((unsigned char)text[1])) {
            return false;
        }
        bars += *text == '|';
        others += *text != '|' && *text != ' ';
    }
    line->count = 0;
    line->numeric = line->packed = line->blank = false;
    line->rest[0] = '\0';
    return bars >= 2 && bars <= shape->width + 1 && others <= shape->width + 1 &&
           others < shape->width * shape->height;
}

void picture_read_line(const board_shape *shape, const char *text, bool last, picture_line *line)
{
    char plain[PICTURE_LINE];
    size_t length = strcspn(text, "\n");
    line->length = length + (text[length] == '\n');
    line->count = 0;
    line->label = -1;
    line->is_board = line->blank = line->numeric = line->packed = false;
    line->rest[0] = '\0';
    line->kind = *text == '\0'                              ? LINE_END
                 : !copy_line(text, length, plain)          ? LINE_OTHER
                 : is_rule(shape, plain, line)              ? LINE_RULE
                 : shape->width > 1 && is_side(plain, line) ? LINE_SIDE
                 : is_row(shape, plain, last, line)         ? LINE_ROW
                                                            : LINE_OTHER;
    /* "0 1 2" is a row as well, which only the lines around it can tell. */
    if (line->kind == LINE_OTHER && length > 0 && length < PICTURE_LINE &&
        is_labels(shape->width, plain)) {
        line->kind = LINE_LABELS;
    } else if (line->kind == LINE_OTHER && length < PICTURE_LINE &&
               is_garbled_row(shape, plain, line)) {
        line->kind = LINE_ROW;
    }
}
