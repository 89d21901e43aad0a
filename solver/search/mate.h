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

#include "solver/search/game.h"

/* What the search needs beyond board_ops. Each function takes the default representation. */
typedef struct mate_game {
    bool checks_only; /* the attacker must check on every move */
    bool (*in_check)(const board *b, const void *position);
    /* Removes moves that plainly give no check, and counts the rest. It keeps every check. */
    int (*keep_likely_checks)(const board *b, const void *position, board_move *moves, int count);
} mate_game;

#endif
