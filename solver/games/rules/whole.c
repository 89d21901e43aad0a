/* Every position that play can reach in a user's game: counted, or listed with its scores. */
#include "board/bits/random.h"
#include "solver/database/table.h"
#include "solver/games/rules/engine.h"
#include "solver/games/rules/finished.h"
#include "solver/search/numbering.h"

enum { CHECK_ENTRIES = 4096 };

typedef struct {
    const game_rules *r;
    bitsolve_limits *limits;
    rules_solution *solution, own; /* a solver's, which then gives the scores */
    const bitsolve_table *table;   /* or else this does, unless it is NULL */
    finished_set finished;
} whole_game;

static bitsolve_status open_whole(whole_game *w, rules_solver *solver, const bitsolve_table *table,
                                  bitsolve_error *error)
{
    solution_open(&w->own, w->r);
    w->solution = solver != NULL ? &solver->solution : &w->own;
    w->table = solver == NULL ? table : NULL;
    finished_open(&w->finished, w->r);
    if (!w->solution->from_start) {
        solution_clear(w->solution);
    }
    return solution_reach(w->solution, w->r->start.words, &w->finished, w->limits, error);
}

static bitsolve_status solve_whole(whole_game *w, bitsolve_error *error)
{
    return w->solution != &w->own
               ? solution_solve(w->solution, finished_bytes(&w->finished), w->limits, error)
           : w->table != NULL ? solution_load(w->solution, &w->table->file, w->limits, error)
                              : BITSOLVE_OK;
}

static void close_whole(whole_game *w)
{
    finished_clear(&w->finished);
    solution_clear(&w->own);
}

static bool has_scores(const whole_game *w)
{
    return w->solution != &w->own || w->table != NULL;
}

static bitsolve_status keep_going(const whole_game *w, const char *stage, const state_space *space,
                                  uint64_t entry)
{
    return entry % CHECK_ENTRIES == 0
               ? limits_report(w->limits, stage, (double)entry, (double)space_end(space))
               : BITSOLVE_OK;
}

static bitsolve_status add_up(const whole_game *w, const state_space *space, bitsolve_tally *tally)
{
    const game_rules *r = w->r;
    bool finished = space != &w->solution->positions;
    bitsolve_status status = BITSOLVE_OK;
    for (uint64_t entry = 0; status == BITSOLVE_OK && entry < space_end(space); entry++) {
        status = keep_going(w, "counting", space, entry);
        if (status != BITSOLVE_OK || !space_has(space, entry)) {
            continue;
        }
        rules_state room;
        const uint64_t *state = space_state(space, entry, &room);
        uint64_t size = r->symmetric_start ? (uint64_t)rules_class(r, state, NULL) : 1;
        tally->classes++;
        tally->positions += size;
        tally->finished += finished ? size : 0;
        if (tally->solved) {
            int result =
                score_result(finished ? rules_score(r, state) : w->solution->scores[entry]);
            tally->for_mover[1 + result] += size;
            tally->for_first[1 + (rules_side(r, state) == 0 ? result : -result)] += size;
        }
    }
    return status;
}

static bitsolve_status add_up_finished(const whole_game *w, bitsolve_tally *tally)
{
    bitsolve_status status = BITSOLVE_OK;
    for (int part = 0; status == BITSOLVE_OK && part < FINISHED_PARTS; part++) {
        status = add_up(w, &w->finished.parts[part], tally);
    }
    return status;
}

bitsolve_status rules_count(const bitsolve_game *game, void *kept,
                            const bitsolve_census_options *options, bitsolve_limits *limits,
                            bitsolve_tally *tally, bitsolve_error *error)
{
    whole_game w = {rules_of(game), .limits = limits};
    bitsolve_status status = open_whole(&w, kept, options->table, error);
    *tally = (bitsolve_tally){.by_play = true, .solved = has_scores(&w)};
    status = status == BITSOLVE_OK ? add_up_finished(&w, tally) : status;
    finished_clear(&w.finished);
    status = status == BITSOLVE_OK ? solve_whole(&w, error) : status;
    status = status == BITSOLVE_OK ? add_up(&w, &w.solution->positions, tally) : status;
    close_whole(&w);
    return status;
}

typedef struct {
    whole_game whole;
    const bitsolve_label_options *options;
    bitsolve_label_visitor *visit;
    void *context;
    bool ended; /* by the visitor */
    /* A sample takes each position with the chance to_take / to_come. */
    uint64_t to_take, to_come;
    random_state random;
    bitsolve_moves legal;
    int32_t move_scores[BITSOLVE_MAX_MOVES], move_plies[BITSOLVE_MAX_MOVES];
} labeller;

static int score_of(const whole_game *w, const uint64_t *state)
{
    int score = solution_score(w->solution, state);
    return score != DISTANCE_NONE
               ? score
               : rules_blame(w->r, state, "the rules do not say the same each time");
}

static void label_scores(labeller *l, const uint64_t *state, bitsolve_label *label)
{
    const game_rules *r = l->whole.r;
    const board *b = &r->game.board;
    int score = score_of(&l->whole, state), side = rules_side(r, state);
    label->result = score_result(score);
    label->score = score_shown(&r->game, score);
    label->plies = r->scoring.plies(b, state, score);
    for (size_t i = 0; i < label->move_count; i++) {
        rules_state child;
        score_step step = rules_child(r, child.words, state, side, label->moves[i]);
        score = score_of(&l->whole, child.words);
        l->move_scores[i] = score_shown(&r->game, step_back(step, score));
        l->move_plies[i] = r->scoring.plies(b, child.words, score);
        l->move_plies[i] += l->move_plies[i] >= 0;
    }
    label->move_scores = l->move_scores;
    label->move_plies = l->options->move_plies ? l->move_plies : NULL;
}

static bitsolve_status label_class(labeller *l, const uint64_t *canonical, bitsolve_error *error)
{
    const game_rules *r = l->whole.r;
    bool by_class = l->options->by_class;
    rules_state images[RULES_MAX_SYMMETRIES];
    int size = rules_class(r, canonical, images);
    bitsolve_status status = BITSOLVE_OK;
    for (int i = 0; status == BITSOLVE_OK && !l->ended && i < (by_class ? 1 : size); i++) {
        if (l->options->sample > 0 && random_below(&l->random, l->to_come--) >= l->to_take) {
            continue;
        }
        const uint64_t *state = images[i].words;
        bitsolve_position view = position_view(&r->game, state);
        bool playing = rules_score(r, state) == BITSOLVE_PLAYING;
        bitsolve_label label = {&view,
                                .class_size = by_class ? size : 1,
                                .class_key = by_class && r->game.info.key_bits > 0 ? state : NULL,
                                .result = BITSOLVE_UNKNOWN,
                                .score = BITSOLVE_NO_SCORE,
                                .plies = -1,
                                .move_count = playing ? rules_moves(r, state, &l->legal) : 0,
                                .moves = l->legal.moves};
        if (has_scores(&l->whole)) {
            label_scores(l, state, &label);
        }
        status = rules_status(r, error);
        l->ended = status == BITSOLVE_OK && (!l->visit(l->context, &label) || --l->to_take == 0);
    }
    return status;
}

/* The start, then the unfinished positions, then the finished ones. */
static bitsolve_status label_all(labeller *l, bitsolve_error *error)
{
    const game_rules *r = l->whole.r;
    rules_state start = r->start, room;
    rules_canonical(r, start.words);
    bitsolve_status status = label_class(l, start.words, error);
    for (int part = -1; part < FINISHED_PARTS; part++) {
        const state_space *space =
            part < 0 ? &l->whole.solution->positions : &l->whole.finished.parts[part];
        for (uint64_t entry = 0; status == BITSOLVE_OK && !l->ended && entry < space_end(space);
             entry++) {
            status = keep_going(&l->whole, "listing", space, entry);
            const uint64_t *state =
                space_has(space, entry) ? space_state(space, entry, &room) : NULL;
            if (status == BITSOLVE_OK && state != NULL &&
                state_compare(r, state, start.words) != 0) {
                status = label_class(l, state, error);
            }
        }
    }
    return status;
}

bitsolve_status rules_label(const bitsolve_game *game, void *kept,
                            const bitsolve_label_options *options, bitsolve_limits *limits,
                            bitsolve_label_visitor *visit, void *context, bitsolve_error *error)
{
    labeller l = {{rules_of(game), .limits = limits},
                  options,
                  visit,
                  context,
                  .to_take = options->sample > 0 ? options->sample : UINT64_MAX,
                  .random = {options->seed}};
    whole_game *w = &l.whole;
    bitsolve_status status = open_whole(w, kept, options->table, error);
    status = status == BITSOLVE_OK ? solve_whole(w, error) : status;
    if (status == BITSOLVE_OK && options->sample > 0) {
        bitsolve_tally all = {0};
        status = add_up_finished(w, &all);
        status = status == BITSOLVE_OK ? add_up(w, &w->solution->positions, &all) : status;
        l.to_come = all.positions;
    }
    status = status == BITSOLVE_OK ? label_all(&l, error) : status;
    close_whole(w);
    return status;
}
