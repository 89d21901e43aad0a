/* A Life world as a file. A failed write is left for output_close to report. */
#ifndef CLI_OUTPUT_LIFE_H
#define CLI_OUTPUT_LIFE_H

#include "board/life/world.h"
#include "cli/output/output.h"

/* RLE with its rule, torus and position, as Golly reads it. */
void life_write_rle(cli_output *out, const life_world *world);

/* A picture of the whole torus, or of the live part of the plane. */
void life_write_svg(cli_output *out, const life_world *world);

#endif
