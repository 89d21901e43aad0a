/*
 * The mate search, for chess and shogi. In solver/search/mate/:
 *
 *   question.c         one side's mate: which lengths to try, and in what order
 *   proof_numbers.c    the search, with assumed.h for repetition and hand.h for pieces in hand
 *   table.c, team.c    its table and its threads
 *   line.c             a line from the proof, and the shortening of it
 *   checker.c          walks each proof on the array board before it is believed
 *   reference.c        the plain twin, which has no table
 */
#ifndef SOLVER_SEARCH_MATE_H
#define SOLVER_SEARCH_MATE_H

#include "solver/search/game.h"

enum { MATE_PRINTED_MOVE = 24 };

/* What a game gives them beyond board_ops. */
typedef struct mate_game {
    bool checks_only; /* the attacker must check on every move */
    /* These take the default representation. */
    bool (*in_check)(const board *b, const void *position);
    /* Removes moves that plainly give no check, and counts the rest. It keeps every check. */
    int (*keep_likely_checks)(const board *b, const void *position, board_move *moves, int count);
    /* For a game with hands: gives the side that is not to move every piece that is missing. */
    void (*deal_spare_pieces)(const board *b, void *position);
    bool (*has_defender)(const void *position); /* that side has a king */
    /* Optional: a move of a line as books print it, where that is not its usual text. */
    void (*print_move)(const board *b, const void *position, board_move move, bool first,
                       char text[MATE_PRINTED_MOVE]);

    const struct mate_hooks *hooks[CPU_PATHS];
    const struct checker_rules *rules;
} mate_game;

#endif
