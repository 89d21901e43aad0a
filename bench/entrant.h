/*
 * A board of Othello, chess, shogi, Go or Life as the benchmarks take it. A file that is given to
 * `make bench BOARD=FILE.c` defines `own_board`; bench/examples/othello-bytes.c is one.
 */
#ifndef BENCH_ENTRANT_H
#define BENCH_ENTRANT_H

#include "bench/harness/bench.h"
#include "board/life/life.h"

enum { BENCH_SQUARES_READ = 8 };

/* What goes with each position of Othello, chess or shogi. Squares and pieces are the set-up's. */
typedef struct {
    uint8_t any[BENCH_SQUARES_READ]; /* squares to read */
    uint8_t target, piece;           /* a square that holds no king, and what to write over it */
} bench_cell_input;

typedef struct {
    bench_pass *get, *set;
} bench_cell_passes;

/*
 * Defines the passes NAME_get_pass and NAME_set_pass around these two, which are inlined:
 *
 *     int NAME_get(const void *tables, const TYPE *position, int square);
 *     void NAME_set(const void *tables, TYPE *position, int square, int piece);
 */
// NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type
#define BENCH_CELL_PASSES(name, type)                                                              \
    static inline uint64_t name##_get_one(const bench_data *data, size_t i)                        \
    {                                                                                              \
        const bench_cell_input *input = (const bench_cell_input *)data->context + i;               \
        uint64_t seen = 0;                                                                         \
        for (int n = 0; n < BENCH_SQUARES_READ; n++) {                                             \
            seen =                                                                                 \
                5 * seen + bench_keep(name##_get(data->tables, (const type *)data->positions + i,  \
                                                 input->any[n]));                                  \
        }                                                                                          \
        return seen;                                                                               \
    }                                                                                              \
    static inline uint64_t name##_set_one(const bench_data *data, size_t i)                        \
    {                                                                                              \
        const bench_cell_input *input = (const bench_cell_input *)data->context + i;               \
        name##_set(data->tables, (type *)data->positions + i, input->target, input->piece);        \
        return 0;                                                                                  \
    }                                                                                              \
    BENCH_PASS(name##_get_pass, name##_get_one)                                                    \
    BENCH_PASS(name##_set_pass, name##_set_one)
// NOLINTEND(bugprone-macro-parentheses)

typedef struct {
    const char *game; /* "othello", "chess", "shogi", "go9", "go19" or "life" */
    bench_family family;
    /*
     * It needs position_size, load, store, to_move, judge, moves and play. The moves may come in
     * any order. A Go board is built as board/go/rules.h says.
     */
    const board_ops *ops;
    bench_cell_passes cells; /* optional */
    const life_board *life;  /* in Life, instead of those */
} bench_entrant;

/* Its address is NULL in a build without one. */
extern const bench_entrant own_board __attribute__((weak));

/* The user's board, if it is one of this game. Fills in what the harness must know of it. */
const bench_entrant *bench_own_entrant(bench_suite *suite, const char *game,
                                       bench_board_info *info);

#endif
