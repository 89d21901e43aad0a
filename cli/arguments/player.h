/* What play, review and engine work with: a game so far, and a solver that answers in time. */
#ifndef CLI_ARGUMENTS_PLAYER_H
#define CLI_ARGUMENTS_PLAYER_H

#include "cli/arguments/options.h"

#define PLAYER_OPTIONS                                                                             \
    &option_threads, &option_memory, &option_table, &option_no_book, &option_engine

/* No game that can be solved offers more moves at once. */
enum { PLAYER_MOVES = 512 };

extern const cli_option option_move_time, option_mistakes;

typedef struct {
    bitsolve_game *game;
    bitsolve_solver *solver;
    bitsolve_player *player;
    bitsolve_record *record;
    exit_status status; /* the first failure, which has been reported */
} cli_player;

/* Opens the game of this name, at its start. It must be closed even after a failure. */
exit_status player_open(cli_player *player, const cli_arguments *arguments, const char *name);
void player_close(cli_player *player);
/* Chess is solved only with few men: this refuses any other position, and builds the tables. */
bool player_accept(cli_player *player);

/* Whether --seed or --mistakes asks for choices by chance. */
bool player_is_seeded(const cli_arguments *arguments);
/* That of --seed, or else one from the clock. */
uint64_t player_seed(const cli_arguments *arguments);
/* Makes it choose among equal moves by chance, and follow --mistakes. */
void player_vary(cli_player *player, const cli_arguments *arguments, uint64_t seed);

/* The value of an option that gives a time limit, where 0 becomes INFINITY. */
double player_seconds(const cli_arguments *arguments, const cli_option *option, double otherwise);
/* That of option_move_time. */
double player_move_seconds(const cli_arguments *arguments);

const bitsolve_position *player_position(const cli_player *player);
int player_plies(const cli_player *player);
bool player_is_done(const cli_player *player);
bool player_must_pass(const cli_player *player);

/* Each of the rest fails with NULL or false, and sets the status. */

bool player_check(cli_player *player, bitsolve_status status, const bitsolve_error *error);
bool player_play(cli_player *player, bitsolve_move move);
/* A move that is not legal is left for the caller to tell of. `side` is -1 for either. */
bool player_play_text(cli_player *player, int side, const char *move, bitsolve_error *error);
const bitsolve_evaluation *player_choose(cli_player *player, double seconds);
/* Rates every move, and returns how many there are. */
int player_rate(cli_player *player, double seconds, const bitsolve_evaluation *moves[PLAYER_MOVES]);
/* To be released. After Ctrl-C there is both a review and a status. */
bitsolve_review *player_review(cli_player *player, int first_ply, double seconds);

#endif
