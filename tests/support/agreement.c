#include "tests/support/agreement.h"

#include <stdio.h>
#include <stdlib.h>

enum { SMALLEST_MEMORY = 1 << 20, REFERENCE_MEMORY = 2 << 20, MOST_SOLVERS = 3 * CPU_PATHS };

typedef struct {
    bitsolve_game *game;
    bitsolve_solver *solver;
    bitsolve_position *position;
    int threads;
} contestant;

void agreement_position(const board *b, void *position, int back, random_state *random)
{
    void *line = board_new_positions(b, GAME_MAX_PLIES + 2);
    int plies = 0;
    b->game->start(b, line);
    for (bool playing = true; playing; plies += playing) {
        void *parent = board_position_at(b, line, plies);
        void *child = board_position_at(b, line, plies + 1);
        board_move moves[BOARD_MAX_MOVES];
        int count = b->ops->moves(b, parent, moves);
        for (playing = false; !playing && count > 0;) {
            int chosen = (int)random_below(random, count);
            board_child(b, child, parent, moves[chosen]);
            playing = b->ops->judge(b, child) == VERDICT_PLAYING;
            moves[chosen] = moves[--count];
        }
    }
    board_copy(b, position, board_position_at(b, line, score_max(plies - back, 0)));
    free(line);
}

static contestant enter(const agreement *a, cpu_path cpu, bitsolve_engine engine, int threads)
{
    contestant c = {.threads = threads};
    if (game_open(a->game, NULL, cpu, &c.game, NULL) != BITSOLVE_OK ||
        bitsolve_solver_new(c.game, &c.solver, NULL) != BITSOLVE_OK ||
        bitsolve_position_parse(c.game, "start", &c.position, NULL) != BITSOLVE_OK) {
        abort();
    }
    bool fast = engine == BITSOLVE_ENGINE_FAST;
    bitsolve_solver_set(c.solver, BITSOLVE_ENGINE, engine, NULL);
    bitsolve_solver_set(c.solver, BITSOLVE_THREADS, threads, NULL);
    bitsolve_solver_set(c.solver, BITSOLVE_MEMORY, fast ? SMALLEST_MEMORY : REFERENCE_MEMORY, NULL);
    bitsolve_solver_set(c.solver, BITSOLVE_BOOK, 0, NULL);
    solver_tune(c.solver, a->tuning);
    return c;
}

static void leave(contestant *c)
{
    bitsolve_position_free(c->position);
    bitsolve_solver_free(c->solver);
    bitsolve_game_close(c->game);
}

/* False when the position is too deep for the reference's memory. */
static bool true_score(contestant *reference, const bitsolve_position *position, int *score)
{
    score_proof proof = proof_new(WINDOW_EXACT);
    bitsolve_status status = solver_prove(reference->solver, position->state, &proof, NULL, NULL);
    *score = proof.range.lower;
    return status == BITSOLVE_OK;
}

/* NULL, or what is wrong with the answer. */
static const char *judge_answer(contestant *reference, const bitsolve_answer *answer, bool weak,
                                int score)
{
    int lower;
    int upper;
    bitsolve_answer_bounds(answer, &lower, &upper);
    if (lower > score || upper < score || (!weak && lower != upper) ||
        bitsolve_answer_result(answer) != score_result(score)) {
        return "a wrong score";
    }
    const char *best = bitsolve_answer_best(answer);
    bitsolve_position *child = bitsolve_position_copy(reference->position);
    bool legal = best != NULL && bitsolve_position_play(child, best, NULL) == BITSOLVE_OK;
    int reply = 0;
    bool known = legal && true_score(reference, child, &reply);
    bitsolve_position_free(child);
    if (!legal ||
        (known && (weak ? score_result(-reply) != score_result(score) : -reply != score))) {
        return "a wrong move";
    }
    return NULL;
}

static bool agrees(agreement *a, contestant *reference, contestant *c, bool weak, int score)
{
    const board *b = &reference->game->board;
    char text[BOARD_TEXT];
    b->game->write(b, reference->position->state, text);
    bitsolve_position_free(c->position);
    bitsolve_position_parse(c->game, text, &c->position, NULL);
    bitsolve_solver_set(c->solver, BITSOLVE_WEAK, weak, NULL);
    bitsolve_answer *answer = NULL;
    const char *fault = c->position && !bitsolve_solve(c->solver, c->position, &answer, NULL)
                            ? judge_answer(reference, answer, weak, score)
                            : "no answer";
    bitsolve_answer_free(answer);
    if (fault != NULL) {
        snprintf(a->fault, sizeof a->fault, "%s for %s '%s', which scores %d (%s, %d threads%s)",
                 fault, a->game, text, score, cpu_name(c->game->board.cpu), c->threads,
                 weak ? ", weak" : "");
    }
    return fault == NULL;
}

int agreement_check(agreement *a)
{
    contestant reference = enter(a, cpu_choose(), BITSOLVE_ENGINE_REFERENCE, 1);
    contestant fast[MOST_SOLVERS];
    int count = 0;
    for (cpu_path cpu = 0; cpu < CPU_PATHS; cpu++) {
        for (int i = 0; cpu_supports(cpu) && a->threads[i] != 0; i++) {
            fast[count++] = enter(a, cpu, BITSOLVE_ENGINE_FAST, a->threads[i]);
        }
    }
    random_state random = {a->seed};
    int compared = 0;
    for (int i = 0; i < a->positions && compared >= 0; i++) {
        int score;
        agreement_position(&reference.game->board, reference.position->state,
                           (int)random_below(&random, a->back + 1), &random);
        if (!true_score(&reference, reference.position, &score)) {
            continue;
        }
        compared++;
        for (int j = 0; j < count && compared >= 0; j++) {
            compared = agrees(a, &reference, &fast[j], i % 4 == 3, score) ? compared : -1;
        }
    }
    while (count > 0) {
        leave(&fast[--count]);
    }
    leave(&reference);
    return compared;
}
