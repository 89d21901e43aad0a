#include "solver/play/record.h"

#include <stdlib.h>

#include "solver/platform/error.h"
#include "solver/play/parser.h"
#include "solver/search/numbering.h"

/* A move may need a pass before it, which is seen to be wrong only after one more. */
enum { PLIES_FOR_A_MOVE = 3 };

/* The views come first, so that a failure leaves them pointing at the positions. */
static bool make_room(bitsolve_record *record, int more_plies)
{
    game_history *history = &record->history;
    int count = history->plies + more_plies + 1;
    if (count <= record->view_count) {
        return true;
    }
    count += record->view_count;
    bitsolve_position *views = malloc(count * sizeof *views);
    if (views == NULL || !history_reserve(history, count - 1)) {
        free(views);
        return false;
    }
    for (int ply = 0; ply < count; ply++) {
        views[ply] = (bitsolve_position){record->game, history_at(history, ply)};
    }
    free(record->views);
    record->views = views;
    record->view_count = count;
    return true;
}

bitsolve_status record_new(const bitsolve_game *game, record_reader *read, const char *text,
                           board_reading *reading, bitsolve_record **record, bitsolve_error *error)
{
    *record = NULL;
    bitsolve_record *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return error_no_memory(error);
    }
    made->game = game;
    bool good = history_open(&made->history, &game->board) && read(&made->history, text, reading);
    if (good && make_room(made, 0)) {
        *record = made;
        return BITSOLVE_OK;
    }
    bool out_of_memory = good || made->history.out_of_memory;
    bitsolve_record_free(made);
    return out_of_memory ? error_no_memory(error)
                         : error_set(error, BITSOLVE_BAD_POSITION, "%s", reading->error);
}

bitsolve_status bitsolve_record_parse(const bitsolve_game *game, const char *text,
                                      const bitsolve_parser_options *options,
                                      bitsolve_record **record, bitsolve_error *error)
{
    *record = NULL;
    board_reading reading;
    bitsolve_status status = parser_configure(&reading, options, error);
    return status == BITSOLVE_OK ? record_new(game, history_read, text, &reading, record, error)
                                 : status;
}

void bitsolve_record_free(bitsolve_record *record)
{
    if (record != NULL) {
        history_close(&record->history);
        free(record->views);
        free(record);
    }
}

int bitsolve_record_plies(const bitsolve_record *record)
{
    return record->history.plies;
}

const bitsolve_position *bitsolve_record_position(const bitsolve_record *record, int ply)
{
    return ply >= 0 && ply <= record->history.plies ? &record->views[ply] : NULL;
}

bitsolve_move bitsolve_record_move(const bitsolve_record *record, int ply)
{
    return ply >= 0 && ply < record->history.plies
               ? move_to_number(record->game, record->history.moves[ply])
               : BITSOLVE_NO_MOVE;
}

bitsolve_status bitsolve_record_play(bitsolve_record *record, bitsolve_move move,
                                     bitsolve_error *error)
{
    game_history *history = &record->history;
    if (!make_room(record, 1)) {
        return error_no_memory(error);
    }
    bitsolve_position *next = &record->views[history->plies + 1];
    board_copy(history->board, next->state, history_now(history));
    bitsolve_status status = bitsolve_move_play(next, move, error);
    if (status == BITSOLVE_OK) {
        history->moves[history->plies++] = move_from_number(record->game, move);
    }
    return status;
}

bitsolve_status bitsolve_record_play_text(bitsolve_record *record, int side, const char *move,
                                          bitsolve_error *error)
{
    if (side < HISTORY_ANY_SIDE || side > SIDE_SECOND) {
        return error_set(error, BITSOLVE_BAD_OPTION, "the side must be 0, 1 or -1");
    }
    if (!make_room(record, PLIES_FOR_A_MOVE)) {
        return error_no_memory(error);
    }
    board_reading reading = {0};
    return history_play_as(&record->history, side, move, &reading)
               ? BITSOLVE_OK
               : error_set(error, BITSOLVE_BAD_POSITION, "%s", reading.error);
}

void bitsolve_record_rewind(bitsolve_record *record, int plies)
{
    if (plies < record->history.plies) {
        record->history.plies = plies > 0 ? plies : 0;
    }
}

size_t bitsolve_record_text(const bitsolve_record *record, char *text, size_t size)
{
    const game_history *history = &record->history;
    const game_adapter *adapter = record->game->adapter;
    const char *separator = adapter->scoring == NULL || adapter->mate != NULL ? " "
                            : history_runs_together(history)                  ? ""
                                                                              : ",";
    return history_join(history, history->plies, separator, text, size);
}
