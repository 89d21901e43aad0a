/* Verification for a caller. It adds what the database can't do: solving a book's sample again. */
#include <stdio.h>

#include "solver/database/verify.h"
#include "solver/platform/error.h"
#include "solver/platform/sized.h"
#include "solver/retrograde/call.h"
#include "solver/retrograde/solver_group.h"

typedef struct {
    const bitsolve_table *book;
    const book_claim *claims;
    solver_group group;
} claim_checker;

static bitsolve_status check_claim(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    const claim_checker *c = context;
    book_claim claim = c->claims[task];
    score_proof proof;
    bitsolve_status status = group_solve(&c->group, worker, claim.position, &proof, error);
    if (status == BITSOLVE_OK && proof.range.lower != claim.score) {
        char fault[64];
        snprintf(fault, sizeof fault, "a score of %d is %d by search", claim.score,
                 proof.range.lower);
        return verify_refuse(c->book, claim.position, fault, error);
    }
    bool reaches = true;
    if (status == BITSOLVE_OK && claim.move != proof.best) {
        status = group_move_reaches(&c->group, worker, claim.position, claim.move, claim.score,
                                    &reaches, error);
    }
    return status == BITSOLVE_OK && !reaches
               ? verify_refuse(c->book, claim.position, "the stored move is not a best one", error)
               : status;
}

static bitsolve_status check_claims(const bitsolve_table *book, const book_claim *claims,
                                    uint64_t count, bitsolve_limits *limits, bitsolve_error *error)
{
    bitsolve_solver *solver;
    bitsolve_status status = bitsolve_solver_new(book->game, &solver, error);
    if (status == BITSOLVE_OK) {
        limits_init_child(&solver->limits, limits, true);
        solver->limits.threads = limits->threads;
        claim_checker checker = {.book = book, .claims = claims};
        pool_tasks tasks = {.count = count,
                            .run = check_claim,
                            .context = &checker,
                            .stage = "searching",
                            .share = (double)count,
                            .total = (double)count};
        status = group_run(&checker.group, solver, tasks, limits, error);
    }
    bitsolve_solver_free(solver);
    return status;
}

bitsolve_status bitsolve_table_verify(bitsolve_table *table, const bitsolve_verify_options *options,
                                      bitsolve_limits *limits,
                                      const bitsolve_verification **verification,
                                      bitsolve_error *error)
{
    bitsolve_limits spare;
    bitsolve_verify_options ours;
    limits = call_begin(NULL, limits, &spare);
    bitsolve_status status = sized_copy(&ours, sizeof ours, options, error);
    if (status == BITSOLVE_OK) {
        verify_sample sample = {ours.sample, ours.seed, check_claims};
        status = table_verify(table, sample, limits, &table->verification, error);
    }
    if (verification != NULL) {
        *verification = status == BITSOLVE_OK ? &table->verification : NULL;
    }
    return call_end(limits, status, error);
}
