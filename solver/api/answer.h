/* The inside of an answer: analysis.c fills it in, and answer.c reads it out. */
#ifndef SOLVER_API_ANSWER_H
#define SOLVER_API_ANSWER_H

#include "solver/bitsolve_solve.h"
#include "solver/search/game.h"

struct bitsolve_answer {
    score_range range, shown; /* as it was proven, and as callers see it */
    bool weak, estimated;
    double estimate;
    int plies;                  /* -1 when not known */
    char best[BOARD_MOVE_TEXT]; /* "" for none */
    bitsolve_move best_move;
    char *line;
    const char *source;
    uint64_t nodes;
    double seconds;
    int move_count;
    bitsolve_answer *moves;
};

/* An answer with room for this many moves' answers. NULL when memory runs out. */
bitsolve_answer *answer_new(int move_count);

#endif
