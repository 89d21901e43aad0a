#include "solver/api/workers.h"

#include <assert.h>
#include <stdlib.h>

#include "solver/platform/error.h"

int solver_worker_limit(const bitsolve_solver *parent)
{
    size_t shares = solver_memory(parent) / LIMITS_LEAST_MEMORY;
    return shares < (size_t)parent->limits.threads ? (int)shares : parent->limits.threads;
}

bitsolve_status solver_new_worker(bitsolve_solver *parent, int count, bitsolve_solver **worker,
                                  bitsolve_error *error)
{
    assert(count > 0);
    *worker = NULL;
    bool shares = !parent->options.fresh;
    bitsolve_status status = shares ? solver_prepare(parent, error) : BITSOLVE_OK;
    if (status != BITSOLVE_OK) {
        return status;
    }
    bitsolve_solver *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return error_no_memory(error);
    }
    made->game = parent->game;
    made->options = parent->options;
    limits_init_child(&made->limits, &parent->limits, false);
    made->limits.seconds = parent->limits.seconds;
    made->limits.memory = made->engine_memory = solver_memory(parent) / (size_t)count;
    made->table = parent->table;
    made->book = parent->book;
    made->transpositions = shares ? parent->transpositions : NULL;
    made->kept = shares ? parent->kept : NULL;
    *worker = made;
    return BITSOLVE_OK;
}
