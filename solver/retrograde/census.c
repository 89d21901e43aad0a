/* A game's positions in figures, for a caller. */
#include <stdlib.h>

#include "solver/platform/error.h"
#include "solver/platform/sized.h"
#include "solver/retrograde/call.h"
#include "solver/retrograde/walk.h"

enum { WIDE_DIGITS = 39 };

typedef struct {
    bitsolve_tally tally;
    char games[WIDE_DIGITS + 1];
} census_row;

struct bitsolve_census {
    int layer_count;
    census_row total, layers[GAME_MAX_PLIES];
};

int bitsolve_game_layers(const bitsolve_game *game)
{
    const index_game *index = game->adapter->index;
    const game_engine *engine = game->adapter->engine;
    return index != NULL ? index->layer_count(&game->board.shape)
                         : engine != NULL && (game->info.abilities & BITSOLVE_CAN_COUNT) != 0;
}

static const char *write_wide(uint128 number, char text[WIDE_DIGITS + 1])
{
    char *start = text + WIDE_DIGITS;
    *start = '\0';
    do {
        *--start = (char)('0' + number % 10);
    } while ((number /= 10) > 0);
    return start;
}

static void add_layers(census_row *row, const walk_counts *counts, int first, int end, bool solved)
{
    bitsolve_tally sum = {.by_play = true, .solved = solved};
    uint128 games = 0;
    for (int layer = first; layer < end; layer++) {
        const layer_tally *tally = &counts->tallies[layer];
        sum.positions += tally->positions;
        sum.classes += counts->classes[layer];
        sum.finished += tally->finished;
        games += tally->games;
        for (int result = 0; result < 3; result++) {
            uint64_t first_to_move = tally->results[SIDE_FIRST][result];
            sum.for_mover[result] += first_to_move + tally->results[SIDE_SECOND][result];
            sum.for_first[result] += first_to_move + tally->results[SIDE_SECOND][2 - result];
        }
    }
    sum.games = counts->has_games ? write_wide(games, row->games) : NULL;
    row->tally = sum;
}

static bitsolve_status count_by_play(bitsolve_census *census, const bitsolve_game *game,
                                     const bitsolve_census_options *options,
                                     bitsolve_limits *limits, bitsolve_error *error)
{
    bool whole = options->layers == 0 || options->layers >= bitsolve_game_layers(game);
    game_walk walk = {game,           limits,          whole ? WALK_WHOLE : options->layers - 1,
                      options->table, options->solver, .plain = options->by_search};
    walk_counts counts;
    bitsolve_status status = walk_open(&walk, error);
    status = status == BITSOLVE_OK ? walk_count(&walk, &counts, error) : status;
    if (status == BITSOLVE_OK) {
        census->layer_count = counts.layer_count;
        add_layers(&census->total, &counts, 0, counts.layer_count, walk.has_scores);
        for (int layer = 0; layer < counts.layer_count; layer++) {
            add_layers(&census->layers[layer], &counts, layer, layer + 1, walk.has_scores);
        }
    }
    walk_close(&walk);
    return status;
}

static bitsolve_status count_by_engine(bitsolve_census *census, const bitsolve_game *game,
                                       const bitsolve_census_options *options,
                                       bitsolve_limits *limits, bitsolve_error *error)
{
    void *kept;
    bitsolve_status status = call_engine(game, options->solver, options->table, &kept, error);
    if (status == BITSOLVE_OK) {
        status =
            game->adapter->engine->count(game, kept, options, limits, &census->total.tally, error);
    }
    census->layer_count = 1;
    census->layers[0] = census->total;
    return game_vouch(game, NULL, status, error);
}

static bitsolve_status count(bitsolve_census *census, const bitsolve_game *game,
                             const bitsolve_census_options *options, bitsolve_limits *limits,
                             bitsolve_error *error)
{
    if (options->layers < 0) {
        return error_set(error, BITSOLVE_BAD_OPTION, "the number of layers must be 0 or more");
    }
    if (game->adapter->engine != NULL) {
        return count_by_engine(census, game, options, limits, error);
    }
    if (game->adapter->count_legal == NULL) {
        return count_by_play(census, game, options, limits, error);
    }
    if (options->layers > 0 || options->table != NULL) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s is counted only as a whole", game->name);
    }
    bool counted = game->adapter->count_legal(&game->board, &census->total.tally.positions);
    return counted ? BITSOLVE_OK
                   : error_set(error, BITSOLVE_NO_MEMORY, "%s has too many positions to count",
                               game->name);
}

bitsolve_status bitsolve_census_new(const bitsolve_game *game,
                                    const bitsolve_census_options *options, bitsolve_limits *limits,
                                    bitsolve_census **census, bitsolve_error *error)
{
    *census = NULL;
    bitsolve_census_options ours;
    bitsolve_status status = sized_copy(&ours, sizeof ours, options, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    bitsolve_census *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return error_no_memory(error);
    }
    bitsolve_limits spare;
    limits = call_begin(ours.solver, limits, &spare);
    status = limits_check(limits);
    status = status == BITSOLVE_OK ? count(made, game, &ours, limits, error) : status;
    if (status == BITSOLVE_OK) {
        *census = made;
    } else {
        free(made);
    }
    return call_end(limits, status, error);
}

void bitsolve_census_free(bitsolve_census *census)
{
    free(census);
}

const bitsolve_tally *bitsolve_census_total(const bitsolve_census *census)
{
    return &census->total.tally;
}

const bitsolve_tally *bitsolve_census_layer(const bitsolve_census *census, int index)
{
    return index >= 0 && index < census->layer_count ? &census->layers[index].tally : NULL;
}
