/* The forms of moves and flips that the searches use on the CPU path being compiled. */
#ifndef SOLVER_GAMES_OTHELLO_KERNELS_H
#define SOLVER_GAMES_OTHELLO_KERNELS_H

#include "solver/games/othello/worker.h"
#include "solver/search/proof.h"

#ifdef CPU_COMPILING_V3
#include "board/othello/avx2.h"
#define OTHELLO_FORM(name) name##_avx2
#else
#include "board/othello/scalar.h"
#define OTHELLO_FORM(name) name##_scalar
#endif

#define OTHELLO_INLINE static inline __attribute__((always_inline))
#define OTHELLO_APART static __attribute__((noinline))

OTHELLO_INLINE othello_set othello_moves(const othello_worker *worker, othello_discs discs)
{
    return OTHELLO_FORM(othello_moves)(&worker->tables, discs);
}

OTHELLO_INLINE othello_set othello_flips(const othello_worker *worker, othello_discs discs,
                                         size_t square)
{
#ifdef CPU_COMPILING_V3
    if (__builtin_expect(worker->quick_pext, true)) {
        const othello_crossing *at = &worker->crossings[square];
        othello_set flips = 0;
#pragma GCC unroll 4
        for (int line = 0; line < OTHELLO_LINES; line++) {
            othello_set mask = at->lines[line];
            size_t ends = at->places[line]->ends[_pext_u64(discs.opponent, mask)];
            flips |= _pdep_u64(at->places[line]->flips[ends & _pext_u64(discs.mover, mask)], mask);
        }
        return flips;
    }
#endif
    return OTHELLO_FORM(othello_flips)(&worker->tables, discs, (int)square);
}

/* How many discs `own` flips on the last empty square. */
OTHELLO_INLINE int othello_last_flips(const othello_worker *worker, othello_set own, size_t square)
{
    const othello_crossing *at = &worker->crossings[square];
#ifdef CPU_COMPILING_V3
    if (__builtin_expect(worker->quick_pext, true)) {
        int count = 0;
#pragma GCC unroll 4
        for (int line = 0; line < OTHELLO_LINES; line++) {
            count += at->places[line]->count[_pext_u64(own, at->lines[line])];
        }
        return count;
    }
#endif
    /* A multiplication gathers each line into the top byte. */
    const othello_set column_to_row = 0x0102040810204080;
    size_t column = square % OTHELLO_STRIDE;
    const uint8_t *by_column = at->places[OTHELLO_ROW]->count;
    return by_column[own >> (square - column) & OTHELLO_ROW_1] +
           by_column[(own & at->lines[OTHELLO_DIAGONAL]) * OTHELLO_COLUMN_A >> 56] +
           by_column[(own & at->lines[OTHELLO_ANTIDIAGONAL]) * OTHELLO_COLUMN_A >> 56] +
           at->places[OTHELLO_COLUMN]
               ->count[(own >> column & OTHELLO_COLUMN_A) * column_to_row >> 56];
}

/* Those of `squares` that are in `preferred`, or all of them if none is. */
OTHELLO_INLINE othello_set othello_prefer(othello_set squares, othello_set preferred)
{
    return (squares & preferred) != 0 ? squares & preferred : squares;
}

#endif
