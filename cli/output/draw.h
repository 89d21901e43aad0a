/* A position for people to look at: in text, or as an SVG picture. */
#ifndef CLI_OUTPUT_DRAW_H
#define CLI_OUTPUT_DRAW_H

#include "board/board.h"
#include "cli/output/output.h"

/* Something to show on a cell: a move's score on an empty one, or emphasis on a stone. */
typedef struct {
    int cell;     /* as move_cell gives it; a pass (-1) is not shown */
    char text[8]; /* "" keeps what the cell holds */
    output_style style;
    bool ringed; /* in brackets, or circled: the best move, the last move */
} draw_mark;

/* Draws the board as text, with its labels and its note. `marks` may be NULL. */
void draw_position(cli_output *out, const board *b, const void *position, const draw_mark *marks,
                   int mark_count);

#endif
