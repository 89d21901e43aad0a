/* A position for people to look at: in text, or as an SVG picture. */
#ifndef CLI_OUTPUT_DRAW_H
#define CLI_OUTPUT_DRAW_H

#include "cli/output/output.h"

/* Something to show on a cell: a move's score on an empty one, or emphasis on a stone. */
typedef struct {
    int cell;      /* as bitsolve_move_cell gives it; a pass (-1) is not shown */
    char text[12]; /* "" keeps what the cell holds */
    output_style style;
    bool ringed; /* in brackets, or circled: the best move, the last move */
} draw_mark;

/* Where moves with different marks end on one cell, as in chess, only a ringed one is shown. */
bool draw_is_shown(const draw_mark *mark, const draw_mark *marks, int mark_count);

/* Draws the board as text, with its labels and its note. `marks` may be NULL. */
void draw_text(cli_output *out, const bitsolve_position *position, const draw_mark *marks,
               int mark_count);
/* Writes a whole SVG document: the board with its marks, and the caption below. */
void draw_svg(cli_output *out, const bitsolve_position *position, const draw_mark *marks,
              int mark_count, const char *caption);

#endif
