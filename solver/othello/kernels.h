/* The forms of moves and flips that the searches use on the CPU path being compiled. */
#ifndef SOLVER_OTHELLO_KERNELS_H
#define SOLVER_OTHELLO_KERNELS_H

#include "solver/othello/worker.h"
#include "solver/proof.h"

#ifdef CPU_COMPILING_V3
#include "board/othello/avx2.h"
#define OTHELLO_FORM(name) name##_avx2
#else
#include "board/othello/scalar.h"
#define OTHELLO_FORM(name) name##_scalar
#endif

#define OTHELLO_INLINE static inline __attribute__((always_inline))

OTHELLO_INLINE othello_set othello_moves(const othello_worker *worker, othello_discs discs)
{
    return OTHELLO_FORM(othello_moves)(&worker->tables, discs);
}

OTHELLO_INLINE othello_set othello_flips(const othello_worker *worker, othello_discs discs,
                                         int square)
{
    return OTHELLO_FORM(othello_flips)(&worker->tables, discs, square);
}

/* Those of `squares` that are in `preferred`, or all of them if none is. */
OTHELLO_INLINE othello_set othello_prefer(othello_set squares, othello_set preferred)
{
    return (squares & preferred) != 0 ? squares & preferred : squares;
}

#endif
