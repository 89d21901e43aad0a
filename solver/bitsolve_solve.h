/* Solvers, their answers, and many positions at once. */
#ifndef BITSOLVE_SOLVE_H
#define BITSOLVE_SOLVE_H

#include "bitsolve_game.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bitsolve_solver bitsolve_solver;
typedef struct bitsolve_answer bitsolve_answer;

/* Solvers. One keeps what it has proven, which speeds up related positions. */

typedef enum {
    /* The reference where the key fits 18 bits or a part of it is switched off, else the fast. */
    BITSOLVE_ENGINE_DEFAULT = 0,
    BITSOLVE_ENGINE_REFERENCE = 1,
    BITSOLVE_ENGINE_FAST = 2,
    /* For a game of your own, which by default has the fast one until that meets a cycle. */
    BITSOLVE_ENGINE_RETROGRADE = 3,
} bitsolve_engine;

/* Told of a long search a few times a second, on the thread that asked for it. */
typedef void bitsolve_progress(void *context, uint64_t nodes, double seconds, int lower, int upper);

BITSOLVE_API bitsolve_status bitsolve_solver_new(const bitsolve_game *game,
                                                 bitsolve_solver **solver, bitsolve_error *error);
BITSOLVE_API void bitsolve_solver_free(bitsolve_solver *solver);
BITSOLVE_API bitsolve_status bitsolve_solver_set(bitsolve_solver *solver, bitsolve_option option,
                                                 double value, bitsolve_error *error);
BITSOLVE_API void bitsolve_solver_on_progress(bitsolve_solver *solver, bitsolve_progress *progress,
                                              void *context);
/* Answers from this table file wherever it has the position. */
BITSOLVE_API bitsolve_status bitsolve_solver_open_table(bitsolve_solver *solver, const char *path,
                                                        bitsolve_error *error);
/* Stops the call under way, or else the next one. Any thread or signal handler may call it. */
BITSOLVE_API void bitsolve_solver_cancel(bitsolve_solver *solver);
/* Its own limits, which live as long as it does: do not free them. */
BITSOLVE_API bitsolve_limits *bitsolve_solver_limits(bitsolve_solver *solver);

/*
 * Solving gives the position's score and a best move; analysis, every move's score too. After
 * BITSOLVE_TIME_LIMIT or BITSOLVE_CANCELLED there is still an answer, with what was proven by then.
 * After any other failure *answer is NULL.
 */
BITSOLVE_API bitsolve_status bitsolve_solve(bitsolve_solver *solver,
                                            const bitsolve_position *position,
                                            bitsolve_answer **answer, bitsolve_error *error);
BITSOLVE_API bitsolve_status bitsolve_analyze(bitsolve_solver *solver,
                                              const bitsolve_position *position,
                                              bitsolve_answer **answer, bitsolve_error *error);

/* Answers. Text and move answers that are taken from one live as long as it does. */

BITSOLVE_API void bitsolve_answer_free(bitsolve_answer *answer);
BITSOLVE_API bitsolve_result bitsolve_answer_result(const bitsolve_answer *answer);
/* False when only the result was asked for, or a limit stopped the search. */
BITSOLVE_API bool bitsolve_answer_score(const bitsolve_answer *answer, int *score);
/* The score is proven to be from *lower to *upper. */
BITSOLVE_API void bitsolve_answer_bounds(const bitsolve_answer *answer, int *lower, int *upper);
/* The moves left under best play, or -1 when that is not known. */
BITSOLVE_API int bitsolve_answer_plies(const bitsolve_answer *answer);
/* A best move; NULL when the game is over or none was proven. */
BITSOLVE_API const char *bitsolve_answer_best(const bitsolve_answer *answer);
/*
 * With BITSOLVE_LINE, best play to the end with a space between moves; otherwise NULL. Where play
 * can cycle, a draw's line ends at the first repetition, or after 132 plies.
 */
BITSOLVE_API const char *bitsolve_answer_line(const bitsolve_answer *answer);
/* "search", "table" or "book". */
BITSOLVE_API const char *bitsolve_answer_source(const bitsolve_answer *answer);
BITSOLVE_API uint64_t bitsolve_answer_nodes(const bitsolve_answer *answer);
BITSOLVE_API double bitsolve_answer_seconds(const bitsolve_answer *answer);
/*
 * In an analysis, the answer for the legal move at this index, or NULL after the last. It gives the
 * result, score and plies of playing that move, and its best move is the move itself.
 */
BITSOLVE_API const bitsolve_answer *bitsolve_answer_move(const bitsolve_answer *answer, int index);
/* bitsolve_answer_best as a number, or BITSOLVE_NO_MOVE. */
BITSOLVE_API bitsolve_move bitsolve_answer_best_move(const bitsolve_answer *answer);
/* Whether the move at this index of an analysis is proven to be as good as any. */
BITSOLVE_API bool bitsolve_answer_is_best(const bitsolve_answer *answer, int index);

/* Batches: an array of positions, answered on all the solver's threads. */

typedef struct {
    size_t size;
    size_t count;
    /* Either positions; or their cells, one board after another, with optional sides to move. */
    const bitsolve_position *const *positions;
    const int8_t *cells, *sides; /* as for bitsolve_position_from_cells */

    /* Each is optional, and gets an entry for each position. */
    int8_t *results; /* bitsolve_result */
    int32_t *scores;
    bitsolve_move *best;
    /*
     * For an analysis: bitsolve_game_info.moves entries for each position, by the moves' numbers.
     * Where that count is 0, they give BITSOLVE_UNSUPPORTED.
     */
    int8_t *move_results; /* BITSOLVE_UNKNOWN for a move that is not legal */
    int32_t *move_scores; /* likewise BITSOLVE_NO_SCORE */
} bitsolve_batch;

/*
 * The time limit is for the whole batch. After BITSOLVE_TIME_LIMIT or BITSOLVE_CANCELLED, what was
 * not proven is BITSOLVE_UNKNOWN, BITSOLVE_NO_SCORE or BITSOLVE_NO_MOVE. A bad position is found
 * before any search, and the message gives its index.
 */
BITSOLVE_API bitsolve_status bitsolve_solve_batch(bitsolve_solver *solver,
                                                  const bitsolve_batch *batch,
                                                  bitsolve_error *error);
BITSOLVE_API bitsolve_status bitsolve_analyze_batch(bitsolve_solver *solver,
                                                    const bitsolve_batch *batch,
                                                    bitsolve_error *error);

/*
 * Streams: tasks that arrive one by one, such as the lines of a pipe. They are worked on at once,
 * and delivered in order. Threads that have no task help with those that are left.
 */

typedef struct {
    int number;              /* from 0; no two tasks with the same one run at once */
    bitsolve_limits *limits; /* for this task's calls; cancelling the stream cancels them */
    bitsolve_solver *solver; /* which follows them, and shares what the stream's solver knows */
} bitsolve_worker;

typedef struct {
    size_t size;
    /* On one thread at a time: the next task, or NULL. Sets *more if another is ready. */
    void *(*take)(void *context, bool *more);
    /* On several threads at once. Returns the bytes that the task holds until it is delivered. */
    size_t (*work)(void *context, void *task, const bitsolve_worker *worker);
    /* On one thread at a time, for every task that was taken, in that order. */
    void (*deliver)(void *context, void *task);
    void *context;
    bitsolve_solver *solver; /* optional */
    size_t workers;          /* the most tasks at once; 0 for one on each thread */
} bitsolve_stream;

/*
 * Runs until `take` gives NULL or the stream is cancelled. Any thread may make the callbacks. The
 * time limit is for each call that a task makes: each task's limits start with it anew.
 */
BITSOLVE_API bitsolve_status bitsolve_stream_run(const bitsolve_stream *stream,
                                                 bitsolve_limits *limits, bitsolve_error *error);

#ifdef __cplusplus
}
#endif

#endif
