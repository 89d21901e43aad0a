/* Within the GTP engine: gtp.c reads a command, and a function of gtp_game.c acts on it. */
#ifndef CLI_PROTOCOLS_GTP_H
#define CLI_PROTOCOLS_GTP_H

#include "cli/protocols/session.h"

enum { GTP_MOST_ARGUMENTS = 3 };

typedef struct {
    engine_session *session;
    const char *id;
    const char *arguments[GTP_MOST_ARGUMENTS];
    int side; /* for a command whose first argument is a colour */
} gtp_request;

/* Writes an answer's first line. `sign` is = for success and ? for failure. */
__attribute__((format(printf, 3, 4))) void gtp_respond(const gtp_request *request, char sign,
                                                       const char *format, ...);

/* Each gets the right number of arguments, and responds once. */
void gtp_set_game(const gtp_request *request);
void gtp_clear_board(const gtp_request *request);
void gtp_boardsize(const gtp_request *request);
void gtp_time_settings(const gtp_request *request);
void gtp_time_left(const gtp_request *request);
void gtp_play(const gtp_request *request);
void gtp_genmove(const gtp_request *request);
void gtp_reg_genmove(const gtp_request *request);
void gtp_undo(const gtp_request *request);
void gtp_showboard(const gtp_request *request);
void gtp_final_score(const gtp_request *request);
void gtp_quit(const gtp_request *request);

#endif
