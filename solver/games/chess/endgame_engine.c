#include "solver/games/chess/endgame_engine.h"

#include "solver/games/chess/endgame_graph.h"
#include "solver/games/chess/endgames.h"
#include "solver/platform/error.h"

static score_range range(const board *b, const void *position)
{
    board_verdict verdict = b->ops->judge(b, position);
    int score = distance_make(verdict == VERDICT_PLAYING ? 1 : verdict, 0);
    return (score_range){verdict == VERDICT_PLAYING ? -score : score, score};
}

static int plies(const board *b, const void *position, int score)
{
    return score == 0 && b->ops->judge(b, position) != VERDICT_PLAYING ? 0 : distance_plies(score);
}

static int key_bits(const board_shape *shape)
{
    (void)shape;
    return 0;
}

const game_scoring endgame_scoring = {range, plies, key_bits, .by_distance = true};

/* Solvers */

static bitsolve_status open_store(const bitsolve_game *game, size_t table_memory, void **kept,
                                  bitsolve_error *error)
{
    (void)table_memory;
    *kept = endgames_new(game);
    return *kept != NULL ? BITSOLVE_OK : error_no_memory(error);
}

static void close_store(void *kept)
{
    endgames_free(kept);
}

static bitsolve_status refuse(const endgame_store *store, const chess_position *position,
                              bitsolve_error *error)
{
    if (endgame_men(position) > MATERIAL_MOST_MEN) {
        return error_set(error, BITSOLVE_UNSUPPORTED,
                         "chess is too large to solve with more than %d men; 'solve --mate N' "
                         "proves mates in it",
                         MATERIAL_MOST_MEN);
    }
    if (position->castling != 0) {
        return error_set(error, BITSOLVE_UNSUPPORTED,
                         "castling rights are solved with at most %d men", ENDGAMES_ON_THE_SPOT);
    }
    chess_material material;
    char name[BOARD_NAME_TEXT];
    endgame_locate(endgames_index(store), position, &material);
    material_write_game(material, name);
    return error_set(error, BITSOLVE_UNSUPPORTED,
                     "five men need a table: run 'table build %s -o FILE', then give --table FILE",
                     name);
}

static bitsolve_status prove(void *kept, const void *position, score_proof *proof,
                             engine_request *request, bitsolve_error *error)
{
    if (request->choice == BITSOLVE_ENGINE_FAST) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "chess has only the retrograde engine");
    }
    int score = endgames_probe(kept, position);
    bitsolve_status status =
        score != DISTANCE_NONE ? BITSOLVE_OK
        : endgame_men(position) > ENDGAMES_ON_THE_SPOT
            ? refuse(kept, position, error)
            : endgames_score(kept, position, request->limits, request->outermost, &score, error);
    if (status == BITSOLVE_OK) {
        proof_raise(proof, score, MOVE_NONE);
        proof->range.upper = score;
        request->from_table = true;
    }
    return status;
}

const game_engine endgame_engine = {.open = open_store,
                                    .close = close_store,
                                    .prove = prove,
                                    .count = endgame_count,
                                    .label = endgame_label,
                                    .has_whole = material_is_named,
                                    .untimed_in_play = true};

/* Table files, which have a layer for each of the family */

static void prepare(void *index, const bitsolve_game *game)
{
    endgame_prepare_index(index, game);
}

static int layers(const void *index)
{
    return ((const endgame_index *)index)->layers.count;
}

static uint64_t entries(const void *context, int layer)
{
    const endgame_index *index = context;
    return endgame_entries(index, index->layers.materials[layer]);
}

static int same_layer(const void *context, int layer, const void *other_context)
{
    const endgame_index *index = context, *other = other_context;
    return endgame_find_layer(&other->layers, index->layers.materials[layer]);
}

static bool locate(const void *context, const void *state, distance_place *place)
{
    const endgame_index *index = context;
    const chess_position *position = state;
    if (position->castling != 0 || endgame_men(position) > MATERIAL_MOST_MEN) {
        return false;
    }
    chess_material material;
    place->entry = endgame_locate(index, position, &material);
    place->layer = endgame_find_layer(&index->layers, material);
    return place->layer >= 0;
}

static bool unrank(const void *context, distance_place place, void *position)
{
    const endgame_index *index = context;
    chess_setup setup;
    bool legal = endgame_unrank(index, index->layers.materials[place.layer], place.entry, &setup);
    if (legal) {
        index->board->ops->load(index->board, position, &setup);
    }
    return legal;
}

static bitsolve_status solve(const bitsolve_game *game, int layer, const table_file *file,
                             distance_sink *sink, bitsolve_limits *limits, bitsolve_error *error)
{
    endgame_family family;
    endgame_list_family(material_of_shape(&game->board.shape), &family);
    endgame_exits exits = {file, family.materials, NULL};
    graph_solution solution;
    bitsolve_status status = endgame_solve(family.materials[layer], &exits, game->board.cpu,
                                           limits_memory(limits), limits, &solution, error);
    if (status == BITSOLVE_OK) {
        status = distances_store(sink, &(distance_layer){solution.entries, solution.scores, NULL},
                                 error);
    }
    graph_release(&solution);
    return status;
}

const distance_index endgame_distances = {.numbering = NUMBERING_MEN,
                                          .size = sizeof(endgame_index),
                                          .prepare = prepare,
                                          .layers = layers,
                                          .entries = entries,
                                          .locate = locate,
                                          .unrank = unrank,
                                          .complete = true,
                                          .serves_family = true,
                                          .same_layer = same_layer,
                                          .solve = solve};
