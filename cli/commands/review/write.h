/* A review's findings as text for people (text.c), and as rows of JSON or CSV (rows.c). */
#ifndef CLI_COMMANDS_REVIEW_WRITE_H
#define CLI_COMMANDS_REVIEW_WRITE_H

#include "cli/commands/review/finding.h"
#include "cli/input/source.h"

#define REVIEW_COLUMNS                                                                             \
    "input,line,ply,to_move,move,score,best_score,best_moves,lost,changed_result,lower,upper,"     \
    "estimate,best_estimate,error"

/* A reviewed game, or the one move of a POSITION ; MOVE line. */
typedef struct {
    const source_item *item;
    const game_history *history;
    const retraced_game *retraced;
    bool one_move;
} reviewed_game;

void review_print_game(cli_output *out, const reviewed_game *game);
void review_print_summary(cli_output *out, const review_summary *summary);

void review_write_game(cli_output *out, const reviewed_game *game);
void review_write_error(cli_output *out, const source_item *item, const char *error);
void review_write_summary(cli_output *out, const review_summary *summary);

#endif
