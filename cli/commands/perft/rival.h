/* Asking another program for its count below each move. */
#ifndef CLI_COMMANDS_PERFT_RIVAL_H
#define CLI_COMMANDS_PERFT_RIVAL_H

#include "cli/commands/perft/child.h"
#include "cli/output/report.h"

enum { RIVAL_MOST_MOVES = 2048, RIVAL_MOVE_TEXT = 16 };

/* In the order of --protocol's words. */
typedef enum { RIVAL_PERFTREE, RIVAL_UCI, RIVAL_USI, RIVAL_UNKNOWN } rival_protocol;

typedef struct {
    const char *command;
    rival_protocol protocol; /* if it is unknown, the first answer settles it */
    rival_protocol engine;   /* the one to try, if it is no script; RIVAL_UNKNOWN for neither */
    child_program child;
    bitsolve_error error; /* such as "crashed (Segmentation fault)" */
    /* The last answer. */
    size_t count;
    struct {
        char text[RIVAL_MOVE_TEXT];
        uint64_t leaves;
    } moves[RIVAL_MOST_MOVES];
} perft_rival;

typedef struct {
    const char *board, *moves; /* the position is the one after these moves */
    int depth;
    double seconds; /* to answer in */
} rival_question;

/* STATUS_FAILED, with the cause in rival->error, if it gives no proper answer. */
exit_status rival_ask(perft_rival *rival, const rival_question *question);
void rival_close(perft_rival *rival);

#endif
