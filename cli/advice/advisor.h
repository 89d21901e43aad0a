/*
 * A solver with a clock, for the commands that must say something in time: play, engine and review.
 * It proves what it can, and marks the rest as a guess. Deadlines are on system_seconds' clock.
 */
#ifndef CLI_ADVICE_ADVISOR_H
#define CLI_ADVICE_ADVISOR_H

#include "cli/advice/opinion.h"
#include "cli/arguments/options.h"

#define ADVISOR_OPTIONS                                                                            \
    &option_threads, &option_memory, &option_table, &option_no_book, &option_engine

/* No game that can be solved offers more moves at once. */
enum { ADVISOR_MOVES = BOARD_MAX_SIDE };

typedef struct {
    bitsolve_game *game;
    const board *board;
    bitsolve_solver *solver;
    void *child, *scratch; /* room for a position each */
    uint64_t nodes;
    /* For each board_side: its last chosen move that was proven not to lose. */
    struct {
        int plies; /* of the game after the move; 0 for none */
        board_key key;
        int score;
    } promises[2];
    /* The first failure, which has been reported. After one, nothing more is proven. */
    exit_status status;
} game_advisor;

/* Opens the game of this name too. It reports its failure, and must be closed even then. */
exit_status advisor_open(game_advisor *advisor, const cli_arguments *arguments, const char *name);
void advisor_close(game_advisor *advisor);

/* Until it is closed, Ctrl-C stops the search instead of the program. */
void advisor_heed_interrupt(game_advisor *advisor);

/* The value of an option that gives a time limit, where 0 becomes INFINITY. */
double advisor_seconds(const cli_arguments *arguments, const cli_option *option, double otherwise);

/* Each of these narrows the proof, and tells whether it was settled in time. */
bool advisor_prove(game_advisor *advisor, const void *position, score_proof *proof,
                   double deadline);
/* The result first and then the score, so that a deadline leaves the part that matters most. */
bool advisor_solve(game_advisor *advisor, const void *position, score_proof *proof,
                   double deadline);
/* Narrows the opinion of a move until it is settled within `window`. */
bool advisor_prove_move(game_advisor *advisor, const void *position, score_opinion *move,
                        score_range window, double deadline);

/* A move that is worth the proof's lower bound, or MOVE_NONE if time runs out. */
board_move advisor_find_move(game_advisor *advisor, const void *position, const score_proof *proof,
                             double deadline);

/* What the rules alone say of a legal move. */
score_opinion advisor_glance(game_advisor *advisor, const void *position, board_move move);
/* Likewise of every legal move, in board order. Returns how many there are. */
int advisor_list_moves(game_advisor *advisor, const void *position,
                       score_opinion moves[ADVISOR_MOVES]);

/* Whether two legal moves lead to the same position, but for a symmetry. */
bool advisor_moves_alike(game_advisor *advisor, const void *position, board_move one,
                         board_move other);

/* Adds an estimate and the move that it favours to a position's opinion, if the game has them. */
bool advisor_estimate(game_advisor *advisor, const void *position, score_opinion *opinion,
                      double seconds);
/* Likewise to a move's opinion, unless its score is exact. */
void advisor_estimate_move(game_advisor *advisor, const void *position, score_opinion *move,
                           double seconds);

#endif
