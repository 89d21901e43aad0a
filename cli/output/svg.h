/* A position as an SVG picture. */
#ifndef CLI_OUTPUT_SVG_H
#define CLI_OUTPUT_SVG_H

#include "cli/output/draw.h"

/* Writes a whole document: the board with its marks, and the caption below. */
void svg_draw(cli_output *out, const board *b, const void *position, const draw_mark *marks,
              int mark_count, const char *caption);

#endif
