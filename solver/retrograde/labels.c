/* A game's positions one by one, with their scores and those of their moves, for a caller. */
#include <stdlib.h>

#include "solver/platform/error.h"
#include "solver/platform/sized.h"
#include "solver/retrograde/call.h"
#include "solver/retrograde/sample.h"
#include "solver/search/numbering.h"
#include "solver/search/proof.h"

typedef struct {
    game_walk walk;
    bitsolve_label_options options;
    bitsolve_label_visitor *visit;
    void *context;
    bool ended; /* by the visitor */
    void *scratch;
    bitsolve_move moves[BOARD_MAX_MOVES];
    int32_t move_scores[BOARD_MAX_MOVES], move_plies[BOARD_MAX_MOVES];
} labeller;

size_t bitsolve_game_moves(const bitsolve_game *game, bitsolve_move *moves, size_t room)
{
    const index_game *index = game->adapter->index;
    board_move all[BOARD_MAX_MOVES];
    size_t count = index != NULL ? (size_t)index->all_moves(&game->board.shape, all) : 0;
    for (size_t i = 0; i < count && i < room; i++) {
        moves[i] = move_to_number(game, all[i]);
    }
    return count;
}

static int plies_left(const bitsolve_game *game, const void *position, int score)
{
    const game_scoring *scoring = game->adapter->scoring;
    return scoring->plies != NULL ? scoring->plies(&game->board, position, score) : -1;
}

static bitsolve_status label_moves(labeller *l, const void *position, bitsolve_label *label,
                                   bitsolve_error *error)
{
    const bitsolve_game *game = l->walk.game;
    board_move moves[BOARD_MAX_MOVES];
    label->move_count = (size_t)game->board.ops->moves(&game->board, position, moves);
    bool known = l->walk.has_scores;
    for (size_t i = 0; i < label->move_count; i++) {
        l->moves[i] = move_to_number(game, moves[i]);
    }
    for (size_t i = 0; known && i < label->move_count; i++) {
        int reply;
        board_child(&game->board, l->scratch, position, moves[i]);
        bitsolve_status status = walk_score(&l->walk, l->scratch, &reply, error);
        if (status != BITSOLVE_OK) {
            return status;
        }
        known = reply != TABLE_NOT_HELD;
        l->move_scores[i] = -reply;
        if (known && l->options.move_plies) {
            int plies = plies_left(game, l->scratch, reply);
            l->move_plies[i] = plies + (plies >= 0);
        }
    }
    label->moves = l->moves;
    label->move_scores = known ? l->move_scores : NULL;
    label->move_plies = known && l->options.move_plies ? l->move_plies : NULL;
    return BITSOLVE_OK;
}

static bitsolve_status label_score(labeller *l, const void *position, bitsolve_label *label,
                                   bitsolve_error *error)
{
    int score;
    bitsolve_status status = walk_score(&l->walk, position, &score, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    if (score == TABLE_NOT_HELD) {
        return error_set(error, BITSOLVE_BAD_TABLE, "a position is missing from the book");
    }
    label->result = score_result(score);
    label->score = score;
    label->plies = plies_left(l->walk.game, position, score);
    return BITSOLVE_OK;
}

static bitsolve_status label_position(void *context, int layer, const void *position,
                                      int class_size, bitsolve_error *error)
{
    labeller *l = context;
    bitsolve_position view = position_view(l->walk.game, position);
    bitsolve_label label = {
        &view,      layer, class_size, .result = BITSOLVE_UNKNOWN, .score = BITSOLVE_NO_SCORE,
        .plies = -1};
    board_key key;
    if (l->options.by_class) {
        key = board_canonical_key(&l->walk.game->board, position, l->scratch, NULL);
        label.class_key = key.word;
    }
    bitsolve_status status =
        l->walk.has_scores ? label_score(l, position, &label, error) : BITSOLVE_OK;
    status = status == BITSOLVE_OK ? label_moves(l, position, &label, error) : status;
    l->ended = status == BITSOLVE_OK && !l->visit(l->context, &label);
    return l->ended ? BITSOLVE_CANCELLED : status;
}

static bool wants(void *context, int layer)
{
    return layer >= ((const labeller *)context)->options.first_layer;
}

static bitsolve_status list(labeller *l, const bitsolve_game *game, bitsolve_limits *limits,
                            bitsolve_error *error)
{
    const bitsolve_label_options *options = &l->options;
    if (options->first_layer < 0 || options->layers < 0) {
        return error_set(error, BITSOLVE_BAD_OPTION, "layers are counted from 0");
    }
    if (options->by_class && options->sample > 0) {
        return error_set(error, BITSOLVE_BAD_OPTION, "a sample is of positions, not of classes");
    }
    const game_engine *engine = game->adapter->engine;
    if (engine != NULL) {
        void *kept;
        bitsolve_status status = call_engine(game, options->solver, options->table, &kept, error);
        if (status == BITSOLVE_OK && options->first_layer == 0) {
            status = engine->label(game, kept, options, limits, l->visit, l->context, error);
        }
        return game_vouch(game, NULL, status, error);
    }
    int end = options->table != NULL && options->solver == NULL && options->layers == 0
                  ? options->table->info.layers
                  : bitsolve_game_layers(game);
    if (options->layers > 0 && options->layers < end - options->first_layer) {
        end = options->first_layer + options->layers;
    }
    l->walk = (game_walk){game,           limits,          end - 1,
                          options->table, options->solver, .plain = options->by_search};
    l->scratch = board_new_positions(&game->board, 1);
    bitsolve_status status =
        l->scratch != NULL ? walk_open(&l->walk, error) : error_no_memory(error);
    walk_visitor visitor = {options->by_class, wants, label_position, l};
    sample_plan sample = {options->sample, options->seed, options->by_layer};
    if (status == BITSOLVE_OK) {
        status = sample.size > 0 ? sample_list(&l->walk, sample, &visitor, error)
                                 : walk_list(&l->walk, &visitor, error);
    }
    walk_close(&l->walk);
    free(l->scratch);
    return l->ended ? BITSOLVE_OK : status;
}

bitsolve_status bitsolve_label_visit(const bitsolve_game *game,
                                     const bitsolve_label_options *options, bitsolve_limits *limits,
                                     bitsolve_label_visitor *visit, void *context,
                                     bitsolve_error *error)
{
    labeller l = {.visit = visit, .context = context};
    bitsolve_status status = sized_copy(&l.options, sizeof l.options, options, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    bitsolve_limits spare;
    limits = call_begin(l.options.solver, limits, &spare);
    return call_end(limits, list(&l, game, limits, error), error);
}
