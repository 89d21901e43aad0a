/* Counting and listing every legal placing of an endgame's men, without en passant rights. */
#include <stdlib.h>

#include "board/bits/random.h"
#include "solver/database/reader.h"
#include "solver/games/chess/endgame_engine.h"
#include "solver/games/chess/endgames.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"
#include "solver/search/numbering.h"
#include "solver/search/step.h"

enum { TASK_ENTRIES = 8192, LABEL_CACHE = 32 << 20 };

/* A game's scores, from a table file or else from tables in memory. */
typedef struct {
    const bitsolve_game *game;
    const endgame_index *index;
    chess_material material; /* as it is stored */
    bool swapped;            /* the game has it the other way round */
    uint64_t entries;
    const distance_score *scores;
    distance_layer loaded;
    endgame_store *store, *own_store;
} placings;

/* Whatever this returns, they must be closed. */
static bitsolve_status placings_open(placings *all, const bitsolve_game *game, endgame_store *kept,
                                     const bitsolve_table *table, bitsolve_limits *limits,
                                     bitsolve_error *error)
{
    chess_material material = material_of_shape(&game->board.shape);
    *all = (placings){game, .material = material_for_white(material),
                      .swapped = material_favours_black(material),
                      .own_store = kept == NULL ? endgames_new(game) : NULL};
    all->store = kept != NULL ? kept : all->own_store;
    if (all->store == NULL) {
        return error_no_memory(error);
    }
    if (!material_is_named(&game->board.shape)) {
        return error_set(
            error, BITSOLVE_UNSUPPORTED,
            "chess is too large to solve whole; an endgame such as chess:KRvKP is not");
    }
    all->index = endgames_index(all->store);
    all->entries = endgame_entries(all->index, all->material);
    if (table == NULL) {
        return endgames_build(all->store, material, limits, limits, &all->scores, error);
    }
    bitsolve_status status = distances_load(&table->file, 0, limits, &all->loaded, error);
    all->scores = all->loaded.scores;
    return status;
}

static void placings_close(placings *all)
{
    distances_unload(&all->loaded);
    endgames_free(all->own_store);
}

static bool is_placing(const placings *all, uint64_t entry)
{
    bool may_pass = material_has_pawns(all->material, SIDE_FIRST) &&
                    material_has_pawns(all->material, SIDE_SECOND);
    chess_setup setup;
    return all->scores[entry] != DISTANCE_NONE &&
           (!may_pass || (endgame_unrank(all->index, all->material, entry, &setup) &&
                          setup.en_passant == CHESS_NO_SQUARE));
}

/* False only if a damaged file has a score for an entry that is no position. */
static bool load_image(const placings *all, uint64_t entry, int symmetry, bool swapped,
                       chess_position *position)
{
    chess_setup setup;
    if (!endgame_unrank(all->index, all->material, entry, &setup)) {
        return false;
    }
    setup = symmetry != 0 || swapped ? endgame_image(&setup, symmetry, swapped) : setup;
    all->game->board.ops->load(&all->game->board, position, &setup);
    return true;
}

/* The placings in an entry's class, or 0 if the class is left to its other entry. */
static int class_size(const placings *all, uint64_t entry, int images)
{
    _Alignas(BOARD_ALIGNMENT) chess_position image;
    chess_material material;
    if (images != MIRROR_DIAGONAL || !load_image(all, entry, MIRROR_DIAGONAL, false, &image)) {
        return images;
    }
    uint64_t other = endgame_locate(all->index, &image, &material);
    return other == entry ? images : other > entry ? 2 * images : 0;
}

static bool is_finished(const placings *all, uint64_t entry)
{
    const board *b = &all->game->board;
    _Alignas(BOARD_ALIGNMENT) chess_position position;
    return all->scores[entry] == -DISTANCE_WON ||
           (all->scores[entry] == 0 && load_image(all, entry, 0, false, &position) &&
            b->ops->judge(b, &position) != VERDICT_PLAYING);
}

typedef struct {
    const placings *all;
    thread_mutex lock;
    bitsolve_tally *sum;
} counter;

static void add_tally(bitsolve_tally *sum, const bitsolve_tally *part)
{
    sum->classes += part->classes;
    sum->finished += part->finished;
    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        sum->longest_win[side] = score_max(sum->longest_win[side], part->longest_win[side]);
        for (int result = 0; result < 3; result++) {
            uint64_t count = part->for_side[side][result];
            sum->positions += count;
            sum->for_side[side][result] += count;
            sum->for_mover[result] += count;
            sum->for_first[side == SIDE_FIRST ? result : 2 - result] += count;
        }
    }
}

static bitsolve_status count_task(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    (void)worker, (void)error;
    counter *c = context;
    const placings *all = c->all;
    bitsolve_tally part = {.longest_win = {-1, -1}};
    int square_bits = 6 * (material_men(all->material) - 2);
    int images = 0;
    for (uint64_t entry = task * TASK_ENTRIES;
         entry < (task + 1) * TASK_ENTRIES && entry < all->entries; entry++) {
        if (images == 0 || entry >> square_bits << square_bits == entry) {
            images = endgame_images(all->index, all->material, entry);
        }
        if (is_placing(all, entry)) {
            int score = all->scores[entry];
            int side = (int)(entry >> square_bits & 1) ^ all->swapped;
            part.for_side[side][score_result(score) + 1] += (uint64_t)images;
            part.longest_win[side] =
                score_max(part.longest_win[side], score > 0 ? distance_plies(score) : -1);
            part.classes += class_size(all, entry, images) > 0;
            part.finished += is_finished(all, entry) ? (uint64_t)images : 0;
        }
    }
    mutex_lock(&c->lock);
    add_tally(c->sum, &part);
    mutex_unlock(&c->lock);
    return BITSOLVE_OK;
}

static bitsolve_status count_placings(const placings *all, bitsolve_limits *limits,
                                      bitsolve_tally *tally, bitsolve_error *error)
{
    *tally =
        (bitsolve_tally){.by_play = true, .solved = true, .by_side = true, .longest_win = {-1, -1}};
    counter c = {all, .sum = tally};
    uint64_t count = (all->entries + TASK_ENTRIES - 1) / TASK_ENTRIES;
    pool_tasks tasks = {count,
                        .run = count_task,
                        .context = &c,
                        .stage = "counting",
                        .share = (double)count,
                        .total = (double)count};
    mutex_init(&c.lock);
    bitsolve_status status = pool_run_tasks(&tasks, limits, error);
    mutex_destroy(&c.lock);
    return status;
}

bitsolve_status endgame_count(const bitsolve_game *game, void *kept,
                              const bitsolve_census_options *options, bitsolve_limits *limits,
                              bitsolve_tally *tally, bitsolve_error *error)
{
    placings all;
    bitsolve_status status = placings_open(&all, game, kept, options->table, limits, error);
    status = status == BITSOLVE_OK ? count_placings(&all, limits, tally, error) : status;
    placings_close(&all);
    return status;
}

typedef struct {
    placings all;
    const bitsolve_label_options *options;
    table_reader *reader; /* or NULL, without a file */
    bitsolve_label_visitor *visit;
    void *context;
    bool ended; /* by the visitor */
    /* A sample takes each placing with the chance (still to take) / (still to come). */
    random_state random;
    uint64_t to_come, to_take;
} labeller;

static bitsolve_status label_placing(labeller *l, uint64_t entry, int symmetry, int size,
                                     bitsolve_error *error)
{
    const bitsolve_game *game = l->all.game;
    const board *b = &game->board;
    _Alignas(BOARD_ALIGNMENT) chess_position position;
    if (!load_image(&l->all, entry, symmetry, l->all.swapped, &position)) {
        return error_set(error, BITSOLVE_BAD_TABLE, "the table has a score for no position");
    }
    board_move moves[BOARD_MAX_MOVES];
    int32_t scores[BOARD_MAX_MOVES];
    int32_t plies[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, &position, moves);
    for (int i = 0; i < count; i++) {
        _Alignas(BOARD_ALIGNMENT) chess_position child;
        board_move unused;
        board_child(b, &child, &position, moves[i]);
        int reply = l->reader != NULL ? table_reader_score(l->reader, &child, &unused)
                                      : endgames_probe(l->all.store, &child);
        scores[i] = -score_shown(game, reply);
        plies[i] = endgame_scoring.plies(b, &child, reply);
        plies[i] += plies[i] >= 0;
    }
    int score = l->all.scores[entry];
    bitsolve_position view = position_view(game, &position);
    board_key key = {{entry}};
    bitsolve_label label = {&view,
                            .class_size = size,
                            .class_key = l->options->by_class ? key.word : NULL,
                            .result = score_result(score),
                            .score = score_shown(game, score),
                            .plies = endgame_scoring.plies(b, &position, score),
                            .move_count = (size_t)count,
                            .moves = moves,
                            .move_scores = scores,
                            .move_plies = plies};
    bitsolve_status status =
        l->reader != NULL ? table_cursor_status(l->reader->cursor, error) : BITSOLVE_OK;
    l->ended = status == BITSOLVE_OK && !l->visit(l->context, &label);
    return status;
}

static bitsolve_status label_entry(labeller *l, uint64_t entry, bitsolve_error *error)
{
    int images = endgame_images(l->all.index, l->all.material, entry);
    if (l->options->by_class) {
        int size = class_size(&l->all, entry, images);
        return size > 0 ? label_placing(l, entry, 0, size, error) : BITSOLVE_OK;
    }
    bitsolve_status status = BITSOLVE_OK;
    for (int symmetry = 0; status == BITSOLVE_OK && !l->ended && symmetry < images; symmetry++) {
        if (l->options->sample == 0 || random_below(&l->random, l->to_come--) < l->to_take) {
            l->to_take--;
            status = label_placing(l, entry, symmetry, 1, error);
        }
    }
    return status;
}

bitsolve_status endgame_label(const bitsolve_game *game, void *kept,
                              const bitsolve_label_options *options, bitsolve_limits *limits,
                              bitsolve_label_visitor *visit, void *context, bitsolve_error *error)
{
    labeller l = {
        .options = options, .visit = visit, .context = context, .random = {options->seed}};
    bitsolve_status status = placings_open(&l.all, game, kept, options->table, limits, error);
    if (status == BITSOLVE_OK && options->table != NULL) {
        l.reader = table_reader_new(options->table, LABEL_CACHE);
        status = l.reader != NULL ? status : error_no_memory(error);
    }
    bitsolve_tally tally = {0};
    if (status == BITSOLVE_OK && options->sample > 0) {
        status = count_placings(&l.all, limits, &tally, error);
    }
    l.to_come = tally.positions;
    l.to_take = options->sample;
    for (uint64_t entry = 0; status == BITSOLVE_OK && !l.ended && entry < l.all.entries; entry++) {
        if (entry % 1024 == 0) {
            status = limits_report(limits, "listing", (double)entry, (double)l.all.entries);
        }
        if (status == BITSOLVE_OK && is_placing(&l.all, entry)) {
            status = label_entry(&l, entry, error);
        }
    }
    table_reader_free(l.reader);
    placings_close(&l.all);
    return status;
}
