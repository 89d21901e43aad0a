/*
 * Walks a mate's whole proof on the plain array board. It lists the defences itself, and believes
 * nothing that it is told: advice only picks the attacker's move, and makes his task harder.
 */
#ifndef SOLVER_SEARCH_MATE_CHECKER_H
#define SOLVER_SEARCH_MATE_CHECKER_H

#include "board/board.h"

enum { CHECKER_SETUP = 112, CHECKER_DEEPEST = 4000 };

/* A game's set-up, which is also its array board's position. */
typedef struct {
    int32_t words[CHECKER_SETUP / sizeof(int32_t)];
} checker_setup;

typedef struct checker_rules {
    const board_ops *array;
    /* Zeroes the move counters, and with them all that tells two equal positions apart. */
    void (*forget_counters)(void *setup);

    /* The rest is for a game with hands, where the attacker checks on every move. */
    bool (*in_check)(const void *setup);
    bool (*is_drop)(board_move move);
    /* Gives the side to move what the other holds beyond `kept`, which has a byte for each kind. */
    void (*concede)(void *setup, uint64_t kept);
    /* If `capture` has just taken the piece of `drop`, gives that back and says so. */
    bool (*give_back)(void *setup, board_move drop, board_move capture);
} checker_rules;

typedef struct {
    int plies;       /* that the mate should take */
    board_move move; /* the attacker's */
    bool futile;     /* it takes a futile interposition */
    uint64_t kept;   /* the pieces in hand that he needs */
} checker_advice;

typedef struct {
    const checker_rules *rules;
    bool tsume;    /* futile interpositions are not counted */
    size_t memory; /* for remembering what has been walked */
    /* `interposed` is the last move if it may be futile, or else MOVE_NONE. False to give up. */
    bool (*advise)(void *context, const void *setup, bool attacking, board_move interposed,
                   int plies, checker_advice *advice);
    void *context;
} checker_task;

typedef enum { CHECKER_MATE, CHECKER_UNPROVEN, CHECKER_NO_MEMORY } checker_verdict;

checker_verdict checker_walk(const checker_task *task, const checker_setup *setup, bool attacking,
                             int plies);

#endif
