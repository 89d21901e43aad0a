/*
 * The lower bound climbs one move at a time. The upper comes from a dive: a search with more plies
 * in hand, where some mate is easier to find than the shortest, and after that for a shorter one.
 */
#include "solver/search/mate/question.h"

#include <stdlib.h>

#include "solver/search/mate/checker.h"
#include "solver/search/mate/line.h"
#include "solver/search/mate/proof_numbers.h"

enum {
    SHORT_PLIES = 15,
    SPARE_PLIES = 6,              /* of a dive, beyond the lower bound */
    SHORTENING_NODES = 200,       /* for each turn of a line on the way to the shortest */
    PRINTED_NODES = 1000,         /* and of one that is the answer to a printed problem */
    LEAST_PRINTED_NODES = 400000, /* for that whole line */
    MOST_REWRITES = 8,
    ADVICE_BETWEEN_POLLS = 256,
    LEAST_CHECKER_MEMORY = 16 << 20,
};

void mate_question_open(const mate_team *team, mate_question *question, const void *position,
                        bool attacking, int most)
{
    *question = (mate_question){
        .most = most, .none = attacking ? -1 : -2, .found = MATE_ANY, .checked = MATE_ANY};
    mate_team_root(team, position, attacking, &question->node);
}

void mate_question_close(mate_question *question)
{
    free(question->line);
}

/* The longest mate that would still be news. */
static int longest_wanted(const mate_question *q)
{
    int most = q->most < MATE_LONGEST ? q->most : MATE_LONGEST - q->node.attacking;
    return q->found - 2 < most ? q->found - 2 : most;
}

static bool is_answered(const mate_question *q)
{
    return q->most == MATE_ANY ? q->found != MATE_ANY || q->none == MATE_ANY
                               : q->none >= longest_wanted(q);
}

/* Tries one length, and takes the nodes from the budget. False if they were too few. */
static bool try_length(mate_team *team, mate_question *q, mate_method *method, int left,
                       int64_t *budget)
{
    uint64_t nodes = team->workers[0]->nodes;
    mate_value value = mate_team_run(team, method, &q->node, left, (uint64_t)*budget);
    *budget -= (int64_t)(team->workers[0]->nodes - nodes);
    if (value.pn == 0 && value.plies <= MATE_LONGEST) {
        q->found = value.plies;
    } else if (value.dn == 0) {
        bool of_other_side = value.plies != MATE_ANY && (value.plies % 2 != 0) != q->node.attacking;
        q->none = value.plies - of_other_side;
    } else if (value.pn == 0 || (left == MATE_ANY && *budget > 0)) {
        q->too_deep = true;
    }
    return mate_is_settled(&value) && *budget > 0;
}

static void climb(mate_team *team, mate_question *q, int64_t budget)
{
    mate_method *method = team->hooks->sweep != NULL ? team->hooks->sweep : proof_search;
    while (!is_answered(q) && q->none < longest_wanted(q) &&
           try_length(team, q, method, q->none + 2, &budget)) {
    }
}

/* Where only checks count, a search with no bound is the quickest unless the bound is short. */
static void dive_by_checks(mate_team *team, mate_question *q, int64_t budget)
{
    for (bool more = true; more && !is_answered(q);) {
        bool unbounded = q->found == MATE_ANY && q->most > SHORT_PLIES && !q->too_deep;
        int before = q->found;
        more = try_length(team, q, proof_search, unbounded ? MATE_ANY : longest_wanted(q), &budget);
        if (q->found < before && !is_answered(q)) {
            q->found = mate_line_shorten(team, &q->node, q->found, SHORTENING_NODES);
        }
        more = more && (q->most != MATE_ANY || unbounded);
    }
}

/* Where every move counts, spare plies widen the tree so fast that only a few are allowed. */
static void dive_by_all_moves(mate_team *team, mate_question *q, int64_t budget)
{
    int64_t share = q->most == MATE_ANY ? budget : budget / 8 + 1;
    if (q->found == MATE_ANY && q->most > 2 * SHORT_PLIES && !q->too_deep && !is_answered(q)) {
        try_length(team, q, proof_search, MATE_ANY, &share);
    }
    for (bool more = true; more && !is_answered(q) && q->none < longest_wanted(q);) {
        int left =
            q->none + SPARE_PLIES < longest_wanted(q) ? q->none + SPARE_PLIES : longest_wanted(q);
        more = (q->found == MATE_ANY || left > q->none + 2) &&
               try_length(team, q, proof_search, left, &budget);
    }
}

/* The tables give the length itself, and a second try shows that none is shorter. */
static void ask_tables(mate_team *team, mate_question *q)
{
    int64_t plenty = MATE_NO_BUDGET;
    bool more = try_length(team, q, proof_search, MATE_ANY, &plenty);
    while (more && !is_answered(q)) {
        more = try_length(team, q, proof_search, longest_wanted(q), &plenty);
    }
}

typedef struct {
    mate_team *team;
    unsigned asked;
} adviser;

static bool advise(void *context, const void *setup, bool attacking, board_move interposed,
                   int plies, checker_advice *advice)
{
    adviser *a = context;
    mate_team *team = a->team;
    if (++a->asked % ADVICE_BETWEEN_POLLS == 0 && team->status == BITSOLVE_OK) {
        team->status = limits_check(team->limits);
    }
    mate_node node;
    node.attacking = attacking;
    team->b->ops->load(team->b, node.position, setup);
    team->hooks->make_key(&node, interposed);
    mate_value value = proof_settle(team, &node, plies);
    *advice = (checker_advice){value.plies, value.move & ~MATE_FUTILE,
                               (value.move & MATE_FUTILE) != 0, value.hand};
    return value.pn == 0 && team->status == BITSOLVE_OK;
}

static bool passes_checker(mate_team *team, const mate_question *q)
{
    adviser a = {team, 0};
    size_t memory = team->table.size / 2;
    checker_task task = {team->rules, team->tsume,
                         memory > LEAST_CHECKER_MEMORY ? memory : LEAST_CHECKER_MEMORY, advise, &a};
    checker_setup setup = {{0}};
    team->b->ops->store(team->b, q->node.position, &setup);
    checker_verdict verdict = checker_walk(&task, &setup, q->node.attacking, q->found);
    if (verdict != CHECKER_MATE && team->status == BITSOLVE_OK) {
        team->status = verdict == CHECKER_NO_MEMORY ? BITSOLVE_NO_MEMORY : BITSOLVE_UNSUPPORTED;
    }
    return verdict == CHECKER_MATE;
}

/*
 * A line that ends before its bound has followed a defence that only seemed the longest. It would
 * show a mate quicker than there is, so the bounds along it are brought up to date.
 */
static int write_line(mate_team *team, mate_question *q, bool shortest, board_move *line)
{
    int plies = mate_line_write(team, &q->node, q->found, shortest, line);
    for (int i = 0; i < MOST_REWRITES && plies < q->found && q->most == MATE_ANY &&
                    team->status == BITSOLVE_OK;
         i++) {
        q->found = mate_line_shorten(team, &q->node, q->found, 1);
        plies = mate_line_write(team, &q->node, q->found, shortest, line);
    }
    return plies;
}

/* What was accepted before stays if a limit cuts this short. */
static void accept(mate_team *team, mate_question *q, bool shortest)
{
    if (team->status != BITSOLVE_OK) {
        return;
    }
    board_move *line = malloc(MATE_DEEPEST * sizeof *line);
    if (line == NULL) {
        team->status = BITSOLVE_NO_MEMORY;
        return;
    }
    int plies = write_line(team, q, shortest, line);
    if (team->status != BITSOLVE_OK || (q->found < q->checked && !passes_checker(team, q))) {
        free(line);
        return;
    }
    free(q->line);
    q->line = line;
    q->plies = plies;
    q->checked = q->found;
    q->shortest = shortest;
}

/* After a quick pass, the line gets about as many nodes as the proof took, or that least. */
static void seek_printed_line(mate_team *team, mate_question *q)
{
    uint64_t nodes = team->workers[0]->nodes;
    q->found = mate_line_shorten(team, &q->node, q->found, PRINTED_NODES);
    uint64_t each =
        (nodes > LEAST_PRINTED_NODES ? nodes : LEAST_PRINTED_NODES) / (uint64_t)(q->found + 2);
    if (each > 2 * PRINTED_NODES) {
        q->found = mate_line_shorten(team, &q->node, q->found, each);
    }
    accept(team, q, false);
}

void mate_question_advance(mate_team *team, mate_question *q, uint64_t budget)
{
    bool any = q->most == MATE_ANY;
    int before = q->found;
    if (team->probe != NULL) {
        ask_tables(team, q);
    } else if (team->hooks->sweep != NULL) {
        climb(team, q, (int64_t)budget);
        dive_by_all_moves(team, q, (int64_t)budget / 2 + 1);
    } else {
        dive_by_checks(team, q, (int64_t)budget);
        climb(team, q, (int64_t)budget / (any ? 64 : 8) + 1);
    }
    bool answered = is_answered(q);
    /* While each turn finds a shorter mate, only the first is worth checking. */
    if (q->found != MATE_ANY && q->found <= q->most &&
        (answered || (q->found < q->checked && (q->found == before || q->line == NULL)))) {
        accept(team, q, answered && !any);
        if (any && team->tsume) {
            seek_printed_line(team, q);
        }
    }
    q->done = team->status == BITSOLVE_OK &&
              (answered || (any && q->too_deep && q->none >= longest_wanted(q)));
}
