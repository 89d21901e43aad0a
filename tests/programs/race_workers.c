/*
 * Workers with helpers of their own solve positions at once, while the table that they share grows
 * under them. Each score must be the one that a single thread finds.
 */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "solver/api/solver.h"
#include "solver/bitsolve_sample.h"
#include "tests/support/agreement.h"

enum { WORKERS = 4, POSITIONS = 3 /* for each */ };

typedef struct {
    bitsolve_solver *solver;
    void *positions;
    int scores[POSITIONS];
    pthread_t thread;
} share;

static void require(bool holds, const char *game, const char *fault)
{
    if (!holds) {
        fprintf(stderr, "%s: %s\n", game, fault);
        abort();
    }
}

static int score_of(bitsolve_solver *solver, void *positions, int index)
{
    const bitsolve_game *game = solver->game;
    const void *position = board_position_at(&game->board, positions, index);
    score_proof proof = proof_new(WINDOW_EXACT);
    require(solver_prove(solver, position, &proof, NULL, NULL) == BITSOLVE_OK, game->name,
            "no answer");
    return proof.range.lower;
}

static void *solve_share(void *argument)
{
    share *s = argument;
    for (int i = 0; i < POSITIONS; i++) {
        s->scores[i] = score_of(s->solver, s->positions, i);
    }
    return NULL;
}

static bitsolve_solver *new_solver(const bitsolve_game *game)
{
    bitsolve_solver *solver;
    require(bitsolve_solver_new(game, &solver, NULL) == BITSOLVE_OK, game->name, "no solver");
    bitsolve_solver_set(solver, BITSOLVE_THREADS, 1, NULL);
    return solver;
}

static void start_share(share *s, bitsolve_solver *parent, int back, random_state *random)
{
    const bitsolve_game *game = parent->game;
    s->positions = board_new_positions(&game->board, POSITIONS);
    require(s->positions != NULL &&
                solver_new_worker(parent, WORKERS, &s->solver, NULL) == BITSOLVE_OK,
            game->name, "no worker");
    bitsolve_solver_set(s->solver, BITSOLVE_THREADS, 2, NULL);
    for (int i = 0; i < POSITIONS; i++) {
        agreement_position(&game->board, board_position_at(&game->board, s->positions, i), back,
                           random);
    }
    require(pthread_create(&s->thread, NULL, solve_share, s) == 0, game->name, "no thread");
}

static void race(const char *name, int back)
{
    bitsolve_game *game;
    require(bitsolve_game_open(name, &game, NULL) == BITSOLVE_OK, name, "no such game");
    bitsolve_solver *parent = new_solver(game);
    bitsolve_solver *alone = new_solver(game);
    solver_tune(parent, (fast_tuning){.eager = true});
    share shares[WORKERS];
    random_state random = {1};
    for (int i = 0; i < WORKERS; i++) {
        start_share(&shares[i], parent, back, &random);
    }
    for (share *s = shares; s < shares + WORKERS; s++) {
        pthread_join(s->thread, NULL);
        for (int i = 0; i < POSITIONS; i++) {
            require(s->scores[i] == score_of(alone, s->positions, i), name, "a wrong score");
        }
        bitsolve_solver_free(s->solver);
        free(s->positions);
    }
    require(parent->transpositions->bucket_bits > parent->transpositions->least_bits, name,
            "the table never grew");
    bitsolve_solver_free(alone);
    bitsolve_solver_free(parent);
    bitsolve_game_close(game);
}

static bool add_score(void *sum, const bitsolve_label *label)
{
    *(uint64_t *)sum = *(uint64_t *)sum * 31 + (uint64_t)label->score;
    return true;
}

static void race_samples(const char *name)
{
    bitsolve_game *game;
    require(bitsolve_game_open(name, &game, NULL) == BITSOLVE_OK, name, "no such game");
    bitsolve_sample_options options = {sizeof options, .count = 100, .random = 0.5, .by_ply = 1};
    uint64_t sums[2] = {0};
    for (int i = 0; i < 2; i++) {
        bitsolve_solver *solver = new_solver(game);
        bitsolve_solver_set(solver, BITSOLVE_THREADS, i == 0 ? 1 : WORKERS, NULL);
        require(bitsolve_sample_visit(solver, &options, add_score, &sums[i], NULL) == BITSOLVE_OK,
                name, "no sample");
        bitsolve_solver_free(solver);
    }
    require(sums[0] == sums[1], name, "the threads changed the sample");
    bitsolve_game_close(game);
}

int main(void)
{
    race("connect4:6x5", 25);
    race("mnk:4x4x3:misere", 11);
    race_samples("connect4:5x4");
    puts("workers that share a growing table agree with a single thread");
    return 0;
}
