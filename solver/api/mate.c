/* A call to the mate search: its questions, their turns, and the findings. */
#include "solver/bitsolve_mate.h"

#include <stdio.h>
#include <stdlib.h>

#include "solver/api/position.h"
#include "solver/api/solver.h"
#include "solver/platform/error.h"
#include "solver/platform/sized.h"
#include "solver/search/distance.h"
#include "solver/search/mate.h"
#include "solver/search/mate/proof_numbers.h"
#include "solver/search/mate/question.h"
#include "solver/search/mate/reference.h"

enum { MOST_MOVES = MATE_LONGEST / 2, FIRST_BUDGET = 4096, NODES_BEFORE_TABLES = 1 << 17 };
enum { USUAL_MEMORY = 256 << 20 };
enum { WIN, LOSS, FIRST_MOVES }; /* the order of the questions */

typedef struct {
    mate_team team;
    bitsolve_mate_options asked;
    bitsolve_mate *mate;
    int move_count; /* in an analysis */
    board_move moves[BOARD_MAX_MOVES];
    mate_question questions[];
} mate_call;

/* The most moves of the attacker in which a question's mate is ruled out. */
static int moves_ruled_out(const mate_call *call, const mate_question *q, int plies_before)
{
    int most = call->asked.moves == BITSOLVE_MATE_ANY ? MOST_MOVES : call->asked.moves;
    int moves = (q->none + plies_before + 1) / 2;
    return moves < 0 ? 0 : moves < most ? moves : most;
}

static bool is_live(const mate_call *call, int index)
{
    const mate_question *q = call->questions;
    if (index == LOSS && (call->asked.moves == BITSOLVE_MATE_ANY || call->asked.tsume)) {
        return false;
    }
    /* Where one side mates the other does not. */
    return !q[index].done && q[index == LOSS ? WIN : LOSS].found == MATE_ANY &&
           (index < FIRST_MOVES || !q[WIN].done || q[WIN].line != NULL);
}

static bool is_finished(const mate_call *call)
{
    bool live = false;
    for (int i = 0; i < FIRST_MOVES + call->move_count; i++) {
        live = live || is_live(call, i);
    }
    return !live || call->team.status != BITSOLVE_OK;
}

static int probe(void *context, const void *position)
{
    mate_call *call = context;
    score_proof proof = proof_new((score_range){-DISTANCE_WON, DISTANCE_WON});
    proof.range = proof.window;
    bitsolve_status status = solver_prove(call->asked.solver, position, &proof, NULL, NULL);
    call->team.limits->lower = call->team.limits->upper = NULL;
    if (status == BITSOLVE_CANCELLED || status == BITSOLVE_TIME_LIMIT) {
        call->team.status = status;
    }
    return status == BITSOLVE_OK ? proof.range.lower : DISTANCE_NONE;
}

/* Tables may take seconds to build, so they are asked only once the search has proved long. */
static void try_tables(mate_call *call)
{
    const bitsolve_solver *solver = call->asked.solver;
    if (solver != NULL && solver->game->adapter->scoring != NULL &&
        probe(call, call->questions[WIN].node.position) != DISTANCE_NONE) {
        /* The search's own mates are longer than the tables', and their proofs far larger. */
        mate_table_clear(&call->team.table);
        call->team.probe = probe;
        call->team.probe_context = call;
        call->mate->source = "table";
    }
}

static void ask_in_turns(mate_call *call)
{
    mate_team *team = &call->team;
    for (uint64_t budget = FIRST_BUDGET; !is_finished(call);
         budget += budget < UINT32_MAX ? budget / 2 : 0) {
        if (budget >= NODES_BEFORE_TABLES && budget < NODES_BEFORE_TABLES * 3 / 2) {
            try_tables(call);
        }
        for (int i = 0; i < FIRST_MOVES + call->move_count && team->status == BITSOLVE_OK; i++) {
            if (is_live(call, i)) {
                /* People ask mostly for the mover's mate. */
                bool lesser = i > WIN && is_live(call, WIN);
                uint64_t share = !lesser ? budget : budget / (i == LOSS ? 8 : call->move_count);
                mate_question_advance(team, &call->questions[i], share);
                team->limits->done = moves_ruled_out(call, &call->questions[WIN], 0);
            }
        }
    }
}

/* Gives findings a question's mate, if it has one. `first` is a move before it, or MOVE_NONE. */
static bool take_mate(bitsolve_mate *mate, const mate_question *q, board_move first)
{
    int before = first != MOVE_NONE;
    bitsolve_move *line = malloc(((size_t)q->plies + 1) * sizeof *line);
    if (line == NULL) {
        return false;
    }
    line[0] = first;
    for (int ply = 0; ply < q->plies; ply++) {
        line[before + ply] = q->line[ply];
    }
    mate->line = line;
    mate->plies = (size_t)before + q->plies;
    if (q->line != NULL) {
        mate->within = before + q->checked;
        mate->outcome = mate->within % 2 == 1 ? BITSOLVE_MATE_WIN : BITSOLVE_MATE_LOSS;
        mate->shortest = q->shortest;
    }
    return true;
}

static bool is_refuted(const mate_question *q)
{
    return q->none >= q->most;
}

static bool list_first_moves(const mate_call *call)
{
    bitsolve_mate *mate = call->mate;
    bitsolve_mate **list = calloc((size_t)call->move_count + 1, sizeof(bitsolve_mate *));
    mate->moves = (const bitsolve_mate *const *)list;
    for (int i = 0; list != NULL && i < call->move_count; i++) {
        const mate_question *q = &call->questions[FIRST_MOVES + i];
        if (is_refuted(q) || is_refuted(&call->questions[WIN]) ||
            mate->outcome == BITSOLVE_MATE_LOSS) {
            continue;
        }
        bitsolve_mate *part = malloc(sizeof *part);
        if (part == NULL) {
            return false;
        }
        *part = (bitsolve_mate){.none_within = moves_ruled_out(call, q, 1),
                                .checks_only = mate->checks_only,
                                .in_check = mate->in_check,
                                .position = mate->position,
                                .source = mate->source};
        list[mate->move_count++] = part;
        if (!take_mate(part, q, call->moves[i])) {
            return false;
        }
    }
    return list != NULL;
}

static bool sum_up(const mate_call *call)
{
    bitsolve_mate *mate = call->mate;
    const mate_question *win = &call->questions[WIN], *loss = &call->questions[LOSS];
    const mate_question *q = loss->found != MATE_ANY ? loss : win;
    bool both =
        call->asked.moves != BITSOLVE_MATE_ANY && !call->asked.tsume && q->found == MATE_ANY;
    int for_loss = moves_ruled_out(call, loss, 0);
    mate->none_within = moves_ruled_out(call, q, 0);
    mate->none_within = both && for_loss < mate->none_within ? for_loss : mate->none_within;
    if (is_refuted(q) && (!both || is_refuted(loss))) {
        mate->outcome = BITSOLVE_MATE_NONE;
    }
    return take_mate(mate, q, MOVE_NONE) && (call->move_count == 0 || list_first_moves(call));
}

static void open_questions(mate_call *call, const bitsolve_position *position)
{
    const mate_team *team = &call->team;
    bool any = call->asked.moves == BITSOLVE_MATE_ANY;
    int plies = 2 * call->asked.moves;
    mate_question *q = call->questions;
    mate_question_open(team, &q[WIN], position->state, true, any ? MATE_ANY : plies - 1);
    mate_question_open(team, &q[LOSS], position->state, false, any ? MATE_ANY : plies);
    for (int i = 0; i < call->move_count; i++) {
        mate_node child;
        mate_team_child(team, &q[WIN].node, call->moves[i], &child);
        mate_question_open(team, &q[FIRST_MOVES + i], child.position, false,
                           any ? MATE_ANY : plies - 2);
    }
}

/* The moves that the rule for problems allows, in board order. */
static int list_attacks(const bitsolve_position *position, board_move *moves)
{
    const board *b = &position->game->board;
    const mate_game *game = position->game->adapter->mate;
    int kept = 0;
    for (int i = 0, count = b->ops->moves(b, position->state, moves); i < count; i++) {
        mate_node child;
        board_child(b, child.position, position->state, moves[kept] = moves[i]);
        kept += !game->checks_only || game->in_check(b, child.position);
    }
    return kept;
}

static bitsolve_status search(const bitsolve_mate_options *asked, bool analysis,
                              bitsolve_limits *limits, bitsolve_mate *mate)
{
    const bitsolve_game *game = mate->position->game;
    board_move moves[BOARD_MAX_MOVES];
    int count = analysis ? list_attacks(mate->position, moves) : 0;
    size_t size = sizeof(mate_call) + (FIRST_MOVES + (size_t)count) * sizeof(mate_question);
    mate_call *call = aligned_alloc(alignof(mate_call), size);
    if (call == NULL) {
        return BITSOLVE_NO_MEMORY;
    }
    *call = (mate_call){{.b = &game->board,
                         .hooks = game->adapter->mate->hooks[game->board.cpu],
                         .rules = game->adapter->mate->rules,
                         .limits = limits,
                         .stacks_size = proof_stacks_size(),
                         .tsume = asked->tsume,
                         .status = limits_status(limits)},
                        *asked,
                        mate,
                        .move_count = count};
    memcpy(call->moves, moves, count * sizeof *moves);
    open_questions(call, mate->position);
    bool enough = mate_team_open(&call->team, limits->memory > 0 ? limits->memory : USUAL_MEMORY);
    if (enough) {
        ask_in_turns(call);
    }
    bitsolve_status status = enough && sum_up(call) ? call->team.status : BITSOLVE_NO_MEMORY;
    for (int i = 0; i < FIRST_MOVES + count; i++) {
        mate_question_close(&call->questions[i]);
    }
    mate_team_close(&call->team);
    free(call);
    return status;
}

static bitsolve_status search_plainly(int moves, bitsolve_limits *limits, bitsolve_mate *mate)
{
    board_move *line = malloc(2 * (size_t)moves * sizeof *line);
    mate->line = line;
    return line != NULL ? mate_reference_find(mate->position, moves, limits, mate, line)
                        : BITSOLVE_NO_MEMORY;
}

static bool wants_reference(const bitsolve_mate_options *asked)
{
    return asked->solver != NULL && asked->solver->options.engine == BITSOLVE_ENGINE_REFERENCE;
}

static bitsolve_status check_question(const bitsolve_game *game, const bitsolve_mate_options *asked,
                                      bool analysis, const bitsolve_limits *limits,
                                      bitsolve_error *error)
{
    bool any = asked->moves == BITSOLVE_MATE_ANY;
    if ((game->info.abilities & BITSOLVE_CAN_MATE) == 0) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s has no mate search%s", game->name,
                         game->adapter->mate != NULL ? " but on its default board" : "");
    }
    if ((!any && (asked->moves < 1 || asked->moves > MOST_MOVES)) || (unsigned)asked->tsume > 1) {
        return error_set(error, BITSOLVE_BAD_OPTION,
                         "the moves must be from 1 to %d or any, and `tsume` 0 or 1", MOST_MOVES);
    }
    if (asked->tsume && game->adapter->mate->deal_spare_pieces == NULL) {
        return error_set(error, BITSOLVE_BAD_OPTION, "tsume is for shogi, not %s", game->name);
    }
    if (asked->solver != NULL &&
        (asked->solver->game != game || (limits != NULL && limits != &asked->solver->limits))) {
        return error_set(error, BITSOLVE_BAD_OPTION, "the solver is of another game or limits");
    }
    if (wants_reference(asked) &&
        (any || asked->moves > MATE_REFERENCE_MOVES || asked->tsume || analysis)) {
        return error_set(error, BITSOLVE_BAD_OPTION,
                         "the reference engine only finds the shortest mate within %d moves",
                         MATE_REFERENCE_MOVES);
    }
    return BITSOLVE_OK;
}

/* NULL when memory runs out. */
static bitsolve_mate *new_findings(const bitsolve_position *position, bool tsume)
{
    const bitsolve_game *game = position->game;
    bitsolve_mate *mate = malloc(sizeof *mate);
    bitsolve_position *own = mate != NULL ? bitsolve_position_copy(position) : NULL;
    if (own == NULL) {
        free(mate);
        return NULL;
    }
    if (tsume) {
        game->adapter->mate->deal_spare_pieces(&game->board, own->state);
    }
    *mate = (bitsolve_mate){.checks_only = game->adapter->mate->checks_only,
                            .in_check = game->adapter->mate->in_check(&game->board, own->state),
                            .position = own,
                            .source = "search"};
    return mate;
}

static void free_findings(bitsolve_mate *mate)
{
    for (size_t i = 0; i < mate->move_count; i++) {
        free((void *)mate->moves[i]->line);
        free((void *)mate->moves[i]);
    }
    free((void *)mate->moves);
    free((void *)mate->line);
    bitsolve_position_free((bitsolve_position *)mate->position);
    free(mate);
}

static bitsolve_status answer(const bitsolve_position *position,
                              const bitsolve_mate_options *options, bool analysis,
                              bitsolve_limits *limits, const bitsolve_mate **findings,
                              bitsolve_error *error)
{
    *findings = NULL;
    bitsolve_mate_options asked;
    bitsolve_status status = sized_copy(&asked, sizeof asked, options, error);
    if (status != BITSOLVE_OK ||
        (status = check_question(position->game, &asked, analysis, limits, error)) != BITSOLVE_OK) {
        return status;
    }
    if (asked.tsume && !position->game->adapter->mate->has_defender(position->state)) {
        return error_set(error, BITSOLVE_BAD_POSITION,
                         "in a problem the side to move attacks, but the only king is %s's own",
                         bitsolve_position_to_move(position));
    }
    bitsolve_mate *mate = new_findings(position, asked.tsume);
    if (mate == NULL) {
        return error_no_memory(error);
    }
    bitsolve_limits spare;
    limits = asked.solver != NULL ? &asked.solver->limits : limits_or_default(limits, &spare);
    limits_begin(limits);
    uint64_t nodes = limits->nodes;
    limits->stage = "looking for a mate";
    limits->total = asked.moves > 0 ? asked.moves : 0;
    status = wants_reference(&asked) ? search_plainly(asked.moves, limits, mate)
                                     : search(&asked, analysis, limits, mate);
    mate->nodes = limits->nodes - nodes;
    mate->seconds = limits_elapsed(limits);
    if (status == BITSOLVE_NO_MEMORY || status == BITSOLVE_UNSUPPORTED) {
        error_write(error, status == BITSOLVE_NO_MEMORY
                               ? "out of memory"
                               : "a mate was found, but its proof could not be checked");
        free_findings(mate);
    } else {
        *findings = mate;
    }
    return limits_end(limits, limits_explain(limits, status, error));
}

bitsolve_status bitsolve_mate_find(const bitsolve_position *position,
                                   const bitsolve_mate_options *options, bitsolve_limits *limits,
                                   const bitsolve_mate **mate, bitsolve_error *error)
{
    return answer(position, options, false, limits, mate, error);
}

bitsolve_status bitsolve_mate_analyze(const bitsolve_position *position,
                                      const bitsolve_mate_options *options, bitsolve_limits *limits,
                                      const bitsolve_mate **mate, bitsolve_error *error)
{
    return answer(position, options, true, limits, mate, error);
}

size_t bitsolve_mate_line_text(const bitsolve_mate *mate, bool printed, char *text, size_t size)
{
    const board *b = &mate->position->game->board;
    const mate_game *game = mate->position->game->adapter->mate;
    mate_node at;
    board_copy(b, at.position, mate->position->state);
    size_t length = (size_t)snprintf(text, size, "%s", "");
    for (size_t ply = 0; ply < mate->plies; ply++) {
        char move[MATE_PRINTED_MOVE];
        if (printed && game->print_move != NULL) {
            game->print_move(b, at.position, mate->line[ply], ply == 0, move);
        } else {
            b->game->write_move(b, mate->line[ply], move);
        }
        bool fits = length < size;
        length += (size_t)snprintf(fits ? text + length : NULL, fits ? size - length : 0, "%s%s",
                                   ply > 0 ? " " : "", move);
        b->ops->play(b, at.position, mate->line[ply]);
    }
    return length;
}

void bitsolve_mate_free(const bitsolve_mate *mate)
{
    if (mate != NULL) {
        free_findings((bitsolve_mate *)mate);
    }
}
