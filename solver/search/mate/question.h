/*
 * One side's mate from one node. Its length lies between two bounds, which each call brings closer
 * by a given amount of work, so that several questions can take turns.
 */
#ifndef SOLVER_SEARCH_MATE_QUESTION_H
#define SOLVER_SEARCH_MATE_QUESTION_H

#include "solver/search/mate/team.h"

enum { MATE_LONGEST = 2000 }; /* in plies, of a mate that is asked for by its length */

typedef struct {
    mate_node node;
    int most;      /* the plies allowed, or MATE_ANY when any mate will do */
    int none;      /* there is no mate within this many; MATE_ANY if there is none at all */
    int found;     /* there is one within this many; MATE_ANY until then */
    bool too_deep; /* for a search without a bound */
    bool done;

    /* The shortest mate that has passed the checker, if `checked` is not MATE_ANY. */
    int checked, plies;
    bool shortest;
    board_move *line;
} mate_question;

void mate_question_open(const mate_team *team, mate_question *question, const void *position,
                        bool attacking, int most);
void mate_question_close(mate_question *question);

/* Searches about this many nodes, and more to check a mate. A failure sets team->status. */
void mate_question_advance(mate_team *team, mate_question *question, uint64_t budget);

#endif
