#include "solver/retrograde/solver_group.h"

#include <stdlib.h>

#include "solver/platform/error.h"

bitsolve_status group_new_worker(bitsolve_solver *parent, int count, int number,
                                 bitsolve_solver **worker, bitsolve_error *error)
{
    bitsolve_status status = solver_new_worker(parent, count, worker, error);
    if (status == BITSOLVE_OK) {
        size_t share = (*worker)->limits.memory;
        limits_init_child(&(*worker)->limits, &parent->limits, number == 0);
        (*worker)->limits.memory = share;
    }
    return status;
}

bitsolve_status group_run(solver_group *group, bitsolve_solver *parent, pool_tasks tasks,
                          bitsolve_limits *limits, bitsolve_error *error)
{
    const board *b = &parent->game->board;
    int count = solver_worker_limit(parent);
    count = tasks.count < (uint64_t)count ? score_max((int)tasks.count, 1) : count;
    *group = (solver_group){b, count, .scratch = board_new_positions(b, (size_t)count)};
    bitsolve_status status = group->scratch != NULL ? BITSOLVE_OK : error_no_memory(error);
    for (int i = 0; status == BITSOLVE_OK && i < count; i++) {
        status = group_new_worker(parent, count, i, &group->solvers[i], error);
        if (status == BITSOLVE_OK) {
            group->solvers[i]->limits.threads = limits->threads / count;
            status = bitsolve_solver_set(group->solvers[i], BITSOLVE_BOOK, 0, error);
        }
    }
    tasks.threads = count;
    status = status == BITSOLVE_OK ? pool_run_tasks(&tasks, limits, error) : status;
    for (int i = 0; i < count; i++) {
        bitsolve_solver_free(group->solvers[i]);
    }
    free(group->scratch);
    return status;
}

bitsolve_status group_solve(const solver_group *group, int worker, const void *position,
                            score_proof *proof, bitsolve_error *error)
{
    *proof = proof_new(WINDOW_EXACT);
    return solver_prove(group->solvers[worker], position, proof, NULL, error);
}

bitsolve_status group_move_reaches(const solver_group *group, int worker, const void *position,
                                   board_move move, int score, bool *reaches, bitsolve_error *error)
{
    void *child = board_position_at(group->board, group->scratch, (size_t)worker);
    board_child(group->board, child, position, move);
    score_proof reply = proof_new(window_at(1 - score));
    bitsolve_status status = solver_prove(group->solvers[worker], child, &reply, NULL, error);
    *reaches = -reply.range.upper >= score;
    return status;
}
