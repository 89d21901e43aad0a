#ifndef SOLVER_PLAY_PARSER_H
#define SOLVER_PLAY_PARSER_H

#include "board/reading.h"
#include "solver/bitsolve_record.h"

/* Begins a reading as a caller's options ask. */
bitsolve_status parser_configure(board_reading *reading, const bitsolve_parser_options *options,
                                 bitsolve_error *error);

#endif
