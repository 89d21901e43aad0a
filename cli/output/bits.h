/* A position as the solver holds it: its bitboards, its key, and the key's symmetric images. */
#ifndef CLI_OUTPUT_BITS_H
#define CLI_OUTPUT_BITS_H

#include "cli/output/row.h"

#define BITS_COLUMNS ",bitboards,key_bits,key,images,canonical_key,canonical_symmetry"

/* Adds those fields to `row`. If that is NULL, prints lines of text, each after a line end. */
bitsolve_status bits_write(cli_output *out, cli_row *row, const bitsolve_position *position,
                           bitsolve_error *error);

#endif
