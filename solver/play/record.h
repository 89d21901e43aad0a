/* The inside of a record: a history, with its positions as callers see them. */
#ifndef SOLVER_PLAY_RECORD_H
#define SOLVER_PLAY_RECORD_H

#include "board/history.h"
#include "solver/bitsolve_record.h"
#include "solver/search/game.h"

struct bitsolve_record {
    const bitsolve_game *game;
    game_history history;
    int view_count;
    bitsolve_position *views; /* one for each position that the history has room for */
};

typedef bool record_reader(game_history *history, const char *text, board_reading *reading);

/* A new record, which `read` fills from the text. */
bitsolve_status record_new(const bitsolve_game *game, record_reader *read, const char *text,
                           board_reading *reading, bitsolve_record **record, bitsolve_error *error);

#endif
