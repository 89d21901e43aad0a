/* Everything on a cell is drawn around its centre, in a group that is moved there. */
#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "cli/output/draw.h"
#include "cli/output/text.h"

enum { CELL = 48, HALF = CELL / 2, MARGIN = 32, LINE_HEIGHT = 22, LETTER_WIDTH = 9 };

typedef enum { GROUND_GRID, GROUND_HOLES, GROUND_CHEQUERS, GROUND_POINTS } ground_kind;

typedef struct theme theme;
struct theme {
    const char *style; /* as bitsolve_family names it */
    ground_kind ground;
    const char *fill, *lines;
    const char *sides[2]; /* the dark one's colour, then the light one's */
    void (*piece)(cli_output *out, const theme *look, const char *text, bool light);
};

static void write_escaped(cli_output *out, const char *text, size_t length)
{
    char printable[TEXT_BOARD_ROOM];
    snprintf(printable, sizeof printable, "%.*s", (int)length, text);
    text_make_printable(printable);
    for (const char *c = printable; *c != '\0'; c++) {
        if (strchr("<>&\"", *c) != NULL) {
            output_print(out, "&#%d;", *c);
        } else {
            output_write(out, c, 1);
        }
    }
}

/* Text centred on a point. A shift of the baseline does that in every viewer. */
static void write_label(cli_output *out, int x, int y, int size, const char *colour,
                        const char *text)
{
    output_print(out, "<text x='%d' y='%d' font-size='%d' fill='%s'>", x, y + size * 36 / 100, size,
                 colour);
    write_escaped(out, text, strcspn(text, "\n"));
    output_text(out, "</text>");
}

static void draw_cross_or_circle(cli_output *out, const theme *look, const char *text, bool light)
{
    (void)text;
    output_print(out, "<%s fill='none' stroke='%s' stroke-width='5' stroke-linecap='round'/>",
                 light ? "circle r='14'" : "path d='M-13-13l26 26M13-13l-26 26'",
                 look->sides[light]);
}

static void draw_disc(cli_output *out, const theme *look, const char *text, bool light)
{
    (void)text;
    output_print(out, "<circle r='%d' fill='%s' stroke='#222'/>",
                 look->ground == GROUND_POINTS ? HALF - 1 : HALF - 4, look->sides[light]);
}

/* The letter ties a colour to the name that the caption uses. */
static void draw_lettered_disc(cli_output *out, const theme *look, const char *text, bool light)
{
    draw_disc(out, look, text, light);
    write_label(out, 0, 0, 18, light ? "#8a6400" : "#ffd9d4", text);
}

/* Both sides take the solid figures, which can be filled. U+FE0E keeps the pawn from emoji. */
static void draw_chessman(cli_output *out, const theme *look, const char *text, bool light)
{
    static const char order[] = "kqrbnp";
    const char *kind = strchr(order, tolower((unsigned char)*text));
    output_print(out,
                 "<text y='15' font-size='42' fill='%s' stroke='#111' stroke-width='1.2'>"
                 "&#%d;&#xFE0E;</text>",
                 look->sides[light], 0x265a + (kind != NULL ? (int)(kind - order) : 0));
}

/* A shogi piece points at the other side. */
static void draw_wedge(cli_output *out, const theme *look, const char *text, bool light)
{
    output_print(out, "<path d='M0-21l14 6l4 35h-36l4-35z' fill='%s' stroke='#222'%s/>",
                 look->sides[light], light ? " transform='rotate(180)'" : "");
    write_label(out, 0, light ? -2 : 2, 19, *text == '+' ? "#b3261e" : "#111", text);
}

/* The last serves any other style. */
static const theme themes[] = {
    {"crosses", GROUND_GRID, "#fdfdfb", "#555", {"#1f4e9c", "#c25a00"}, draw_cross_or_circle},
    {"holes", GROUND_HOLES, "#1f57b5", "#fff", {"#d6372b", "#f7ce35"}, draw_lettered_disc},
    {"discs", GROUND_GRID, "#2f8552", "#14452a", {"#151515", "#fafafa"}, draw_disc},
    {"chessmen", GROUND_CHEQUERS, "#eedcbb", "#b28a62", {"#151515", "#fff"}, draw_chessman},
    {"wedges", GROUND_GRID, "#e6c17c", "#4d3a17", {"#fae6b4", "#fffaf0"}, draw_wedge},
    {"stones", GROUND_POINTS, "#e2b96b", "#4d3a17", {"#151515", "#fafafa"}, draw_disc},
    {NULL, GROUND_GRID, "#fdfdfb", "#555", {"#d6372b", "#f7ce35"}, draw_lettered_disc},
};

static const theme *find_theme(const bitsolve_game *game)
{
    const char *style = bitsolve_game_describe(game)->family->style;
    const theme *look = themes;
    while (look->style != NULL && strcmp(look->style, style) != 0) {
        look++;
    }
    return look;
}

static void draw_ground(cli_output *out, const theme *look, const bitsolve_diagram *diagram)
{
    int width = diagram->width * CELL, height = diagram->height * CELL;
    output_print(out, "<rect width='%d' height='%d' rx='%d' fill='%s'/>\n", width, height,
                 look->ground == GROUND_HOLES ? 8 : 0, look->fill);
    if (look->ground != GROUND_GRID && look->ground != GROUND_POINTS) {
        return;
    }
    int inset = look->ground == GROUND_POINTS ? HALF : 0;
    output_print(out, "<path stroke='%s' stroke-width='1.5' stroke-linecap='square' d='",
                 look->lines);
    for (int x = inset; x <= width; x += CELL) {
        output_print(out, "M%d %dV%d", x, inset, height - inset);
    }
    for (int y = inset; y <= height; y += CELL) {
        output_print(out, "M%d %dH%d", inset, y, width - inset);
    }
    output_text(out, "'/>\n");
}

static void draw_score(cli_output *out, const draw_mark *mark)
{
    const char *colour = mark->style == STYLE_GOOD  ? "#14692e"
                         : mark->style == STYLE_BAD ? "#b3261e"
                                                    : "#444";
    if (mark->text[0] == '\0') {
        output_text(out, mark->ringed ? "<circle r='5' fill='#e0218a' stroke='#fff'/>" : "");
        return;
    }
    /* A tag, since anything round would pass for a stone. */
    output_print(out,
                 "<rect x='-19' y='-12' width='38' height='24' rx='4' fill='%s' stroke='%s' "
                 "stroke-width='2'/>",
                 mark->ringed ? colour : "#fff6dc", mark->ringed ? "#ffc928" : "#d9cba0");
    write_label(out, 0, 0, 15, mark->ringed ? "#fff" : colour, mark->text);
}

static void draw_cell(cli_output *out, const theme *look, const bitsolve_diagram *diagram, int cell,
                      const draw_mark *marks, int mark_count)
{
    int column = cell % diagram->width, row = cell / diagram->width;
    output_print(out, "<g transform='translate(%d %d)'>", column * CELL + HALF, row * CELL + HALF);
    if (look->ground == GROUND_CHEQUERS && (column + row) % 2 == 1) {
        output_print(out, "<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/>", -HALF, -HALF,
                     CELL, CELL, look->lines);
    }
    if (diagram->cells[cell][0] != '\0') {
        look->piece(out, look, diagram->cells[cell], diagram->light[cell]);
    } else if (look->ground == GROUND_HOLES) {
        output_print(out, "<circle r='%d' fill='%s'/>", HALF - 4, look->lines);
    }
    for (int i = 0; i < mark_count; i++) {
        if (marks[i].cell == cell && draw_is_shown(&marks[i], marks, mark_count)) {
            draw_score(out, &marks[i]);
        }
    }
    output_text(out, "</g>\n");
}

static void draw_labels(cli_output *out, const bitsolve_diagram *diagram)
{
    for (int column = 0; column < diagram->width; column++) {
        write_label(out, column * CELL + HALF, -MARGIN / 2, 15, "#555", diagram->columns[column]);
    }
    for (int row = 0; row < diagram->height && diagram->rows[row][0] != '\0'; row++) {
        write_label(out, -MARGIN / 2, row * CELL + HALF, 15, "#555", diagram->rows[row]);
    }
    output_text(out, "\n");
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

void draw_svg(cli_output *out, const bitsolve_position *position, const draw_mark *marks,
              int mark_count, const char *caption)
{
    const bitsolve_diagram *diagram;
    if (bitsolve_diagram_new(position, &diagram, NULL) != BITSOLVE_OK) {
        output_fail(out, ENOMEM);
        return;
    }
    char legend[2 * TEXT_BOARD_ROOM];
    snprintf(legend, sizeof legend, "%s\n%s", caption, diagram->note);
    /* A sentence on each line keeps the picture narrow. */
    for (char *stop = legend; (stop = strstr(stop, ". ")) != NULL;) {
        *++stop = '\n';
    }

    int board_width = diagram->width * CELL, board_height = diagram->height * CELL;
    int width = board_width + 2 * MARGIN, height = board_height + MARGIN + LINE_HEIGHT;
    for (const char *line = legend; *line != '\0'; line = next_line(line)) {
        int needed = (int)strcspn(line, "\n") * LETTER_WIDTH + MARGIN / 2;
        width = needed > width ? needed : width;
        height += LINE_HEIGHT;
    }

    output_print(out,
                 "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                 "viewBox='0 0 %d %d' role='img' font-family='sans-serif' text-anchor='middle'>\n"
                 "<title>",
                 width, height, width, height);
    write_escaped(out, caption, strlen(caption));
    output_print(out,
                 "</title>\n<rect width='%d' height='%d' fill='#fff'/>\n"
                 "<g transform='translate(%d %d)'>\n",
                 width, height, (width - board_width) / 2, MARGIN);
    const theme *look = find_theme(bitsolve_position_game(position));
    draw_ground(out, look, diagram);
    draw_labels(out, diagram);
    for (int cell = 0; cell < diagram->width * diagram->height; cell++) {
        draw_cell(out, look, diagram, cell, marks, mark_count);
    }
    int y = board_height;
    for (const char *line = legend; *line != '\0'; line = next_line(line)) {
        y += LINE_HEIGHT;
        write_label(out, board_width / 2, y, 15, line == legend ? "#111" : "#555", line);
    }
    output_text(out, "\n</g>\n</svg>\n");
    bitsolve_diagram_free(diagram);
}
