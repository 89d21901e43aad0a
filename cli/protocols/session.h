/* An Othello engine talking to another program, one line at a time. */
#ifndef CLI_PROTOCOLS_SESSION_H
#define CLI_PROTOCOLS_SESSION_H

#include "cli/arguments/player.h"
#include "cli/input/input.h"
#include "cli/output/evaluation.h"

enum { GTP_MOST_UNDONE = 132 };

/* In the order of --protocol's words. */
typedef enum { PROTOCOL_GTP, PROTOCOL_NBOARD, PROTOCOL_UNKNOWN } engine_protocol;

typedef struct {
    const cli_arguments *arguments;
    engine_protocol protocol;
    cli_player game;
    double seconds; /* for a move */
    cli_input *input;
    cli_output out;
    bool quit;

    struct {
        /* The plies before each move that undo can take back, which may have needed a pass. */
        int undo_count, undo_to[GTP_MOST_UNDONE];
        /* For each side: the time left (INFINITY without a clock), and the moves due in it. */
        double clock[2];
        int clock_moves[2];
    } gtp;
    struct {
        bool game_is_bad;      /* the other program holds a position that we could not follow */
        bool pinged;           /* and so the search was stopped */
        uint64_t nodes_before; /* the command at hand */
    } nboard;
} engine_session;

/* Starts a game on the board of this name. It reports its failure, which ends the session. */
exit_status engine_open_game(engine_session *session, const char *name);
/* Likewise on a square board, unless it is on one. False if there is no such size. */
bool engine_set_size(engine_session *session, int side);

/* Reads decimal digits and advances past them. A number above 1,000,000 reads as 1,000,000. */
bool engine_read_number(const char **cursor, int *number);
/* A move's text in capitals, or `pass` if it is one. */
const char *engine_move_name(const engine_session *session, bitsolve_move move, const char *pass,
                             char name[TEXT_MOVE_ROOM]);

/* Answers each line of the input, until it ends or says to quit. */
exit_status engine_serve(engine_session *session);

/* Each acts on one command. */
void gtp_answer(engine_session *session, const input_line *line);
void nboard_answer(engine_session *session, const input_line *line);

#endif
