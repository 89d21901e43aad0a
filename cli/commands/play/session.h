/* A game being played at the terminal, and what is shown of it. */
#ifndef CLI_COMMANDS_PLAY_SESSION_H
#define CLI_COMMANDS_PLAY_SESSION_H

#include "cli/arguments/player.h"
#include "cli/input/input.h"
#include "cli/output/evaluation.h"

enum { NO_WINNER = 2 };

/* In the order of the words of --first and --second. */
typedef enum { PLAYER_HUMAN, PLAYER_PERFECT, PLAYER_RANDOM } player_kind;

typedef struct {
    cli_player game;
    int first_ply;          /* the plies that lead to the position where play begins */
    player_kind players[2]; /* for each side */
    double seconds;         /* for a move or a hint */
    cli_input *input;
    cli_output out;
} play_session;

/* screen.c */

/* Draws the board with the last move in brackets, and the legal moves if asked. */
void screen_board(play_session *session, bool with_moves);
/* Tells of the move just played. `choice` is NULL unless the solver chose it. */
void screen_move(play_session *session, const bitsolve_evaluation *choice);
/* Draws the board with what can be had of each move's score. */
void screen_hint(play_session *session);
/* Such as "X wins, 40 to 24", without a line end. Gives the winner's side, or NO_WINNER. */
int screen_result(play_session *session);

/* human.c */

/* Asks until it has played a move or taken one back. False when the person has left. */
bool human_turn(play_session *session);

#endif
