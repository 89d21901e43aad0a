/*
 * The unfinished positions that play can reach from some roots, one for each symmetry class, and
 * their scores by retrograde analysis. A further root costs only the positions that it adds.
 */
#ifndef SOLVER_GAMES_RULES_SOLUTION_H
#define SOLVER_GAMES_RULES_SOLUTION_H

#include "solver/database/file.h"
#include "solver/games/rules/kept_moves.h"
#include "solver/games/rules/round_log.h"
#include "solver/games/rules/space.h"
#include "solver/platform/limits.h"

typedef struct {
    uint64_t *words;
    size_t count, room;
} word_list;

/* Makes room for so many more words. False when memory runs out. */
bool words_reserve(word_list *list, size_t more);

typedef struct finished_set finished_set;

typedef struct {
    const game_rules *r;
    state_space positions;
    bool from_start; /* the start is its only root */

    /* Those whose moves are still to be followed: the last so many entries, or these indexes. */
    uint64_t unexplored;
    word_list queue;
    round_log *log;   /* NULL, unless it serves a build */
    kept_moves moves; /* only until the first scores are known */

    uint64_t solved; /* how many positions have scores */
    uint64_t score_count;
    distance_score *scores; /* by entry, or DISTANCE_NONE */
} rules_solution;

void solution_open(rules_solution *s, const game_rules *r);
/* Releases all that it holds, and leaves it empty. */
void solution_clear(rules_solution *s);
/* Out of `memory`, the bytes that it has not taken. */
size_t solution_spare(const rules_solution *s, size_t memory);
/* The most bytes that it may take in all, under these limits. */
size_t solution_memory(const rules_solution *s, const bitsolve_limits *limits);

/* The score of any state; DISTANCE_NONE if that is not known. */
int solution_score(const rules_solution *s, const uint64_t *state);

/*
 * Each of the steps below needs a call that has begun. What a time limit or a cancellation leaves
 * undone, the next call takes up. After any other failure the solution is empty.
 */

/* Both of the next two. */
bitsolve_status solution_extend(rules_solution *s, const uint64_t *root, bitsolve_limits *limits,
                                bitsolve_error *error);
/*
 * reach.c: adds all that can be reached from a root. Unless `finished` is NULL, it gets the
 * finished positions that follow from any of the solution's.
 */
bitsolve_status solution_reach(rules_solution *s, const uint64_t *root, finished_set *finished,
                               bitsolve_limits *limits, bitsolve_error *error);
/* Scores the positions that were added. `held` bytes are in use beside the solution. */
bitsolve_status solution_solve(rules_solution *s, size_t held, bitsolve_limits *limits,
                               bitsolve_error *error);
/* Or takes all the scores from a table of the game. One pass over it beats a look-up for each. */
bitsolve_status solution_load(rules_solution *s, const table_file *file, bitsolve_limits *limits,
                              bitsolve_error *error);

/* Gives `status`, after emptying the solution if that is a failure. */
bitsolve_status solution_conclude(rules_solution *s, bitsolve_status status, bitsolve_error *error);
/* For a game that is won on points. */
void solution_blame_cycle(const game_rules *r, const uint64_t *state);

#endif
