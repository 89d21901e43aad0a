/* A Life pattern as a file. A failed write is left for output_close to report. */
#ifndef CLI_OUTPUT_LIFE_H
#define CLI_OUTPUT_LIFE_H

#include "cli/output/output.h"

void life_print_rle(cli_output *out, const bitsolve_life *life);
/* A picture of the whole torus, or of the live part of the plane. */
void life_print_svg(cli_output *out, bitsolve_life *life);

#endif
