/* A format of game records, as a game's adapter lists it. */
#ifndef SOLVER_PLAY_FORMAT_H
#define SOLVER_PLAY_FORMAT_H

#include "board/archive.h"
#include "solver/bitsolve_record.h"

typedef struct game_format {
    bitsolve_format format;
    const archive_format *reader;
} game_format;

#endif
