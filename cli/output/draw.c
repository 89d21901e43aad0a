#include "cli/output/draw.h"

#include <errno.h>
#include <string.h>

bool draw_is_shown(const draw_mark *mark, const draw_mark *marks, int mark_count)
{
    for (const draw_mark *other = marks; !mark->ringed && other < marks + mark_count; other++) {
        if (other->cell == mark->cell && other->text[0] != '\0' &&
            (other->ringed || strcmp(other->text, mark->text) != 0)) {
            return false;
        }
    }
    return true;
}

/* What a cell shows, with any mark on it. */
static draw_mark cell_look(const bitsolve_diagram *diagram, int cell, const draw_mark *marks,
                           int mark_count)
{
    const char *stone = diagram->cells[cell];
    output_style side = diagram->light[cell] ? STYLE_LIGHT_SIDE : STYLE_DARK_SIDE;
    draw_mark look = {cell, .style = *stone != '\0' ? side : STYLE_FAINT};
    snprintf(look.text, sizeof look.text, "%s", *stone != '\0' ? stone : ".");
    for (int i = 0; i < mark_count; i++) {
        if (marks[i].cell == cell && marks[i].text[0] != '\0') {
            look = draw_is_shown(&marks[i], marks, mark_count) ? marks[i] : look;
        } else if (marks[i].cell == cell) {
            look.ringed = marks[i].ringed;
        }
    }
    return look;
}

static int wider(int width, const char *text)
{
    return (int)strlen(text) > width ? (int)strlen(text) : width;
}

typedef struct {
    int label, cell; /* the widths of the row labels and of the cells */
    int gap;         /* between cells: room for one bracket, or for two */
} text_layout;

static text_layout measure(const bitsolve_diagram *diagram, const draw_mark *marks, int mark_count)
{
    text_layout layout = {.cell = 1, .gap = 1};
    int rings = 0;
    for (int row = 0; row < diagram->height; row++) {
        layout.label = wider(layout.label, diagram->rows[row]);
    }
    for (int cell = 0; cell < diagram->width * diagram->height; cell++) {
        draw_mark look = cell_look(diagram, cell, marks, mark_count);
        layout.cell = wider(wider(layout.cell, look.text), diagram->columns[cell % diagram->width]);
        rings += look.ringed;
    }
    layout.gap += rings > 1;
    return layout;
}

static void draw_row(cli_output *out, const bitsolve_diagram *diagram, int row, text_layout layout,
                     const draw_mark *marks, int mark_count)
{
    output_styled(out, STYLE_FAINT, "%*s", layout.label + 1, diagram->rows[row]);
    int closed = 0; /* the last cell's bracket takes a part of the gap */
    for (int column = 0; column < diagram->width; column++) {
        draw_mark look = cell_look(diagram, row * diagram->width + column, marks, mark_count);
        int room = layout.gap + layout.cell - closed - (int)strlen(look.text);
        output_print(out, "%*s", room, look.ringed ? "[" : "");
        output_styled(out, look.style, "%s", look.text);
        output_print(out, "%s", look.ringed ? "]" : "");
        closed = look.ringed;
    }
    output_print(out, "\n");
}

void draw_text(cli_output *out, const bitsolve_position *position, const draw_mark *marks,
               int mark_count)
{
    const bitsolve_diagram *diagram;
    if (bitsolve_diagram_new(position, &diagram, NULL) != BITSOLVE_OK) {
        output_fail(out, ENOMEM);
        return;
    }
    text_layout layout = measure(diagram, marks, mark_count);
    if (diagram->columns[0][0] != '\0') {
        output_print(out, "%*s", layout.label + 1, "");
        for (int column = 0; column < diagram->width; column++) {
            output_styled(out, STYLE_FAINT, "%*s", layout.gap + layout.cell,
                          diagram->columns[column]);
        }
        output_print(out, "\n");
    }
    for (int row = 0; row < diagram->height; row++) {
        draw_row(out, diagram, row, layout, marks, mark_count);
    }
    if (diagram->note[0] != '\0') {
        output_print(out, "%s\n", diagram->note);
    }
    bitsolve_diagram_free(diagram);
}
