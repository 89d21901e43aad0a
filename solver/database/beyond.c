#include "solver/database/beyond.h"

#include <stdalign.h>

#include "solver/search/proof.h"

/* The second ply gets only lower bounds, and those say nothing of a third. */
enum { PLIES_BEYOND = 2 };

/* A parent's score, which the book may hold with a best move. Otherwise it is bounded in turn. */
static bitsolve_status ask_parent(bitsolve_table *book, const void *parent, score_proof *known,
                                  bitsolve_error *error)
{
    int score;
    bitsolve_status status = table_look_up(book, parent, &score, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    if (score == TABLE_NOT_HELD) {
        return beyond_book(book, parent, &known->range, error);
    }
    known->range = (score_range){score, score};
    return table_look_up_move(book, parent, &known->best, error);
}

bitsolve_status beyond_book(bitsolve_table *book, const void *position, score_range *range,
                            bitsolve_error *error)
{
    const bitsolve_game *game = book->game;
    const board *b = &game->board;
    const game_stones *stones = game->adapter->stones;
    if (stones == NULL || !stones->gravity) {
        return BITSOLVE_OK;
    }
    int plies = game->adapter->index->layer(b, position) - (book->info.layers - 1);
    if (plies < 1 || plies > PLIES_BEYOND) {
        return BITSOLVE_OK;
    }
    int8_t cells[BOARD_MAX_CELLS];
    stones->store(b, position, cells);
    int width = game->info.width, mover = b->ops->to_move(b, position) == SIDE_FIRST;
    bitsolve_status status = BITSOLVE_OK;
    for (int cell = 0; cell < width * game->info.height && status == BITSOLVE_OK; cell++) {
        if (cells[cell] != mover + 1 || (cell >= width && cells[cell - width] != 0)) {
            continue;
        }
        alignas(BOARD_ALIGNMENT) char parent[GAME_KEYED_POSITION];
        board_reading reading = {0};
        score_proof known = proof_new(WINDOW_EXACT);
        cells[cell] = 0;
        if (stones->load(b, parent, cells, mover, &reading)) {
            status = ask_parent(book, parent, &known, error);
        }
        cells[cell] = (int8_t)(mover + 1);
        known.range.lower = known.best == cell % width ? known.range.lower : -SCORE_LIMIT;
        *range = range_meet(*range, range_negate(known.range));
    }
    return status;
}
