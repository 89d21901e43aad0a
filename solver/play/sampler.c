/*
 * A sample is made in rounds. Workers play the round's games; the quotas take their positions; and
 * workers score each game's from its end, so that the search table holds what comes after a move.
 */
#include <inttypes.h>
#include <stdlib.h>

#include "solver/api/workers.h"
#include "solver/platform/error.h"
#include "solver/platform/sized.h"
#include "solver/play/quotas.h"

enum { BYTES_PER_POSITION = 256, PILOT_GAMES = 64 };
/* A game that has estimates has them because its proofs end about this far from a full board. */
enum { MOST_PROVEN_PLIES = 40, EASY_PLIES = 16 };

typedef struct {
    bitsolve_solver *solver;
    bitsolve_sample_options options;
    bitsolve_label_visitor *visit;
    void *context;
    bool ended; /* by the visitor */

    bitsolve_position *start, *image, *children[2];
    worker_group workers;
    sample_quotas quotas;
    playout games[QUOTAS_MOST_GAMES];
    bitsolve_move moves[BOARD_MAX_MOVES];
    int32_t move_scores[BOARD_MAX_MOVES], move_plies[BOARD_MAX_MOVES];
} sampler;

static bitsolve_status play_game(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    sampler *s = context;
    return playout_run(&s->games[task], s->workers.solvers[worker], s->options.random, error);
}

static bool needs_scores(const sampler *s, const playout_step *step)
{
    return step->images != 0 && step->rows_through > s->options.skip;
}

static bitsolve_status score_game(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    sampler *s = context;
    for (int i = s->games[task].count - 1; i >= 0; i--) {
        playout_step *step = &s->games[task].steps[i];
        bitsolve_status status =
            needs_scores(s, step)
                ? bitsolve_analyze(s->workers.solvers[worker], step->position, &step->answer, error)
                : BITSOLVE_OK;
        if (status != BITSOLVE_OK) {
            bitsolve_answer_free(step->answer);
            step->answer = NULL;
            return status;
        }
    }
    return BITSOLVE_OK;
}

static bitsolve_status run_games(sampler *s, int count, uint64_t done,
                                 bitsolve_status (*run)(void *, int, uint64_t, bitsolve_error *),
                                 bitsolve_error *error)
{
    pool_tasks tasks = {(uint64_t)count,
                        .run = run,
                        .context = s,
                        .stage = "sampling",
                        .done = (double)done,
                        .share = (double)(s->quotas.taken - done),
                        .total = (double)s->options.count};
    return workers_run(&s->workers, tasks, error);
}

/* Giving the rows */

static void make_child(bitsolve_position *child, const bitsolve_position *parent,
                       bitsolve_move move)
{
    board_copy(&parent->game->board, child->state, parent->state);
    bitsolve_move_play(child, move, NULL);
}

/* The answer for the move that a symmetry maps to this move of the image. Not all rules say which.
 */
static const bitsolve_answer *find_twin(sampler *s, const playout_step *step, int symmetry,
                                        bitsolve_move move)
{
    make_child(s->children[0], s->image, move);
    const bitsolve_answer *twin;
    for (int i = 0; (twin = bitsolve_answer_move(step->answer, i)) != NULL; i++) {
        make_child(s->children[1], step->position, bitsolve_answer_best_move(twin));
        bitsolve_position_transform(s->children[1], symmetry, NULL);
        if (playout_same(s->children[0], s->children[1])) {
            break;
        }
    }
    return twin;
}

static int32_t score_of(const bitsolve_answer *answer)
{
    int score = BITSOLVE_NO_SCORE;
    bitsolve_answer_score(answer, &score);
    return score;
}

static bitsolve_status give_image(sampler *s, const playout_step *step, int symmetry,
                                  bitsolve_error *error)
{
    board_copy(&s->image->game->board, s->image->state, step->position->state);
    bitsolve_position_transform(s->image, symmetry, NULL);
    bitsolve_label label = {s->image,
                            step->ply,
                            .class_size = 1,
                            .result = BITSOLVE_UNKNOWN,
                            .score = BITSOLVE_NO_SCORE,
                            .plies = -1,
                            .move_count = bitsolve_move_list(s->image, s->moves, BOARD_MAX_MOVES),
                            .moves = s->moves};
    for (size_t i = 0; step->answer != NULL && i < label.move_count; i++) {
        const bitsolve_answer *move = symmetry == 0 ? bitsolve_answer_move(step->answer, (int)i)
                                                    : find_twin(s, step, symmetry, s->moves[i]);
        if (move == NULL) {
            return error_set(error, BITSOLVE_UNSUPPORTED,
                             "symmetry %d of %s does not map moves to moves", symmetry,
                             s->image->game->name);
        }
        s->move_scores[i] = score_of(move);
        s->move_plies[i] = bitsolve_answer_plies(move);
    }
    if (step->answer != NULL) {
        label.result = bitsolve_answer_result(step->answer);
        label.score = score_of(step->answer);
        label.plies = bitsolve_answer_plies(step->answer);
        label.move_scores = s->move_scores;
        label.move_plies = s->move_plies;
    }
    s->ended = !s->visit(s->context, &label);
    return BITSOLVE_OK;
}

/* Gives the round's rows, up to the first that a limit has left without its scores. */
static bitsolve_status give_rows(sampler *s, int count, bitsolve_error *error)
{
    bitsolve_status status = BITSOLVE_OK;
    for (const playout *game = s->games; game < s->games + count; game++) {
        for (int i = 0; i < game->count; i++) {
            const playout_step *step = &game->steps[i];
            if (needs_scores(s, step) && step->answer == NULL) {
                return status;
            }
            for (uint64_t left = step->images; left != 0 && !s->ended && status == BITSOLVE_OK;
                 left &= left - 1) {
                status = give_image(s, step, __builtin_ctzll(left), error);
            }
        }
    }
    return status;
}

/* Rounds */

static void clear_games(sampler *s, int count)
{
    for (int i = 0; i < count; i++) {
        playout_clear(&s->games[i]);
    }
}

static bitsolve_status run_round(sampler *s, int count, bitsolve_error *error)
{
    uint64_t done = s->quotas.taken;
    bitsolve_status status = run_games(s, count, done, play_game, error);
    for (int i = 0; i < count && status == BITSOLVE_OK; i++) {
        status = quotas_take(&s->quotas, &s->games[i]) ? BITSOLVE_OK : error_no_memory(error);
    }
    if (status != BITSOLVE_OK || s->quotas.taken == done) {
        return status;
    }
    status = run_games(s, count, done, score_game, error);
    bitsolve_status given = give_rows(s, count, error);
    return given != BITSOLVE_OK ? given : status;
}

/* The plies that have unfinished positions: all but a full board's, or as many as games show. */
static bitsolve_status find_length(sampler *s, int *plies, bitsolve_error *error)
{
    const bitsolve_game *game = s->solver->game;
    *plies = game->adapter->stones != NULL ? bitsolve_game_layers(game) - 1 : PLAYOUT_MOST_PLIES;
    if (game->adapter->stones != NULL || !s->options.by_ply || s->options.plies > 0) {
        return BITSOLVE_OK;
    }
    random_state random = {~s->options.seed};
    for (int i = 0; i < PILOT_GAMES; i++) {
        s->games[i] = (playout){s->start, .end_ply = *plies, .random = {random_next(&random)}};
    }
    bitsolve_status status = run_games(s, PILOT_GAMES, 0, play_game, error);
    *plies = s->options.first_ply < *plies ? s->options.first_ply + 1 : *plies;
    for (int i = 0; i < PILOT_GAMES; i++) {
        *plies = score_max(*plies, s->games[i].count);
    }
    clear_games(s, PILOT_GAMES);
    return status;
}

static bitsolve_status run_rounds(sampler *s, bitsolve_error *error)
{
    bitsolve_sample_options *options = &s->options;
    int length;
    bitsolve_status status = find_length(s, &length, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    if (options->first_ply >= length) {
        return error_set(error, BITSOLVE_BAD_OPTION, "%s has no ply %d to sample; its last is %d",
                         s->solver->game->name, options->first_ply, length - 1);
    }
    int first_proven = options->random < 1 ? 0 : options->first_ply;
    if ((s->solver->game->info.abilities & BITSOLVE_CAN_ESTIMATE) != 0 &&
        length - first_proven > MOST_PROVEN_PLIES) {
        return error_set(error, BITSOLVE_BAD_OPTION,
                         "the opening of %s is too deep to prove, so a sample needs both random "
                         "games and late plies: --random 1 --first-ply %d",
                         s->solver->game->name, length - EASY_PLIES);
    }
    length -= options->first_ply;
    options->plies = options->plies > 0 ? score_min(options->plies, length) : length;
    status = quotas_open(&s->quotas, options, s->start) ? BITSOLVE_OK : error_no_memory(error);
    for (int count;
         status == BITSOLVE_OK && !s->ended && (count = quotas_plan(&s->quotas, s->games)) > 0;) {
        status = run_round(s, count, error);
        clear_games(s, count);
    }
    quotas_close(&s->quotas);
    return status;
}

static bitsolve_status sample(sampler *s, bitsolve_error *error)
{
    bitsolve_position **positions[] = {&s->start, &s->image, &s->children[0], &s->children[1]};
    size_t count = sizeof positions / sizeof positions[0];
    bitsolve_status status = workers_open(&s->workers, s->solver, QUOTAS_MOST_GAMES, error);
    for (int i = 0; status == BITSOLVE_OK && i < s->workers.count; i++) {
        s->workers.solvers[i]->options.weak = s->workers.solvers[i]->options.line = false;
    }
    for (size_t i = 0; status == BITSOLVE_OK && i < count; i++) {
        status = bitsolve_position_parse(s->solver->game, "start", positions[i], error);
    }
    status = status == BITSOLVE_OK ? run_rounds(s, error) : status;
    for (size_t i = 0; i < count; i++) {
        bitsolve_position_free(*positions[i]);
    }
    workers_close(&s->workers);
    return status;
}

/* A game whose positions are placings of pieces has no start that matters. */
static bitsolve_status sample_placings(const sampler *s, bitsolve_error *error)
{
    const bitsolve_sample_options *given = &s->options;
    const bitsolve_game *game = s->solver->game;
    if ((game->info.abilities & BITSOLVE_CAN_COUNT) == 0) {
        return error_set(error, BITSOLVE_UNSUPPORTED,
                         "%s is too large to sample; an ending such as chess:KRvKP is not",
                         game->name);
    }
    if (given->first_ply != 0 || given->plies != 0 || given->by_ply || given->mirror) {
        return error_set(error, BITSOLVE_BAD_OPTION,
                         "%s is sampled evenly, with no plies and no images", game->name);
    }
    bitsolve_label_options options = {sizeof options,         .move_plies = true,
                                      .solver = s->solver,    .table = s->solver->table,
                                      .sample = given->count, .seed = given->seed};
    return given->count == 0
               ? BITSOLVE_OK
               : bitsolve_label_visit(game, &options, NULL, s->visit, s->context, error);
}

static bitsolve_status check_options(const bitsolve_sample_options *options, bitsolve_error *error)
{
    if (!(options->random >= 0 && options->random <= 1)) {
        return error_set(error, BITSOLVE_BAD_OPTION,
                         "the rate of random moves must be from 0 to 1");
    }
    if (options->first_ply < 0 || options->plies < 0) {
        return error_set(error, BITSOLVE_BAD_OPTION, "plies are counted from 0");
    }
    if (options->count > system_free_memory() / BYTES_PER_POSITION) {
        return error_set(error, BITSOLVE_NO_MEMORY,
                         "there is not the memory to keep %" PRIu64 " positions apart",
                         options->count);
    }
    return BITSOLVE_OK;
}

bitsolve_status bitsolve_sample_visit(bitsolve_solver *solver,
                                      const bitsolve_sample_options *options,
                                      bitsolve_label_visitor *visit, void *context,
                                      bitsolve_error *error)
{
    sampler *s = calloc(1, sizeof *s);
    if (s == NULL) {
        return error_no_memory(error);
    }
    s->solver = solver;
    s->visit = visit;
    s->context = context;
    bitsolve_status status = sized_copy(&s->options, sizeof s->options, options, error);
    if (status == BITSOLVE_OK && (status = check_options(&s->options, error)) == BITSOLVE_OK) {
        limits_begin(&solver->limits);
        status = solver->game->adapter->mate != NULL ? sample_placings(s, error) : sample(s, error);
        status = limits_end(&solver->limits, status);
    }
    free(s);
    return status;
}
