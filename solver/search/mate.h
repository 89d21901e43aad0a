/*
 * The mate search, for chess and shogi.
 *
 * It proves the shortest forced mate, for or against the side to move, in at most a given number
 * of the winner's moves; or else that there is none. Every defence is searched, and every attack
 * that the game's rule for problems allows. Move order affects only the time taken and the choice
 * among equally good moves. A shortest mate repeats no position, so repetition needs no rule.
 */
#ifndef SOLVER_SEARCH_MATE_H
#define SOLVER_SEARCH_MATE_H

#include "solver/search/search_limits.h"

enum { MATE_MAX_MOVES = 64, MATE_MAX_PLIES = 2 * MATE_MAX_MOVES };

/* What the search needs beyond board_ops. Each function takes the default representation. */
typedef struct mate_game {
    bool checks_only; /* the attacker must check on every move */
    bool (*in_check)(const board *b, const void *position);
    /* Removes moves that plainly give no check, and counts the rest. It keeps every check. */
    int (*keep_likely_checks)(const board *b, const void *position, board_move *moves, int count);
} mate_game;

typedef enum { MATE_UNKNOWN, MATE_NONE, MATE_WIN, MATE_LOSS } mate_outcome;

typedef struct {
    mate_outcome outcome;
    int none_within; /* neither side mates in this many moves or fewer */
    /* Of a win or a loss: the winner hurries and the loser delays. Empty if it is over already. */
    int plies;
    board_move line[MATE_MAX_PLIES];
} mate_result;

/*
 * `moves` is from 1 to MATE_MAX_MOVES. The positions made are added to limits->nodes. The outcome
 * is MATE_UNKNOWN just when the status is not BITSOLVE_OK.
 */
bitsolve_status mate_search(const mate_game *game, const board *b, const void *position, int moves,
                            search_limits *limits, mate_result *result);

#endif
