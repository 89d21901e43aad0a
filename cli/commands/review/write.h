/* A review's findings as text for people (text.c), and as rows of JSON or CSV (rows.c). */
#ifndef CLI_COMMANDS_REVIEW_WRITE_H
#define CLI_COMMANDS_REVIEW_WRITE_H

#include "cli/arguments/player.h"
#include "cli/input/source.h"
#include "cli/output/evaluation.h"

#define REVIEW_COLUMNS                                                                             \
    "input,line,ply,to_move,move,score,best_score,best_moves,lost,changed_result,lower,upper,"     \
    "estimate,best_estimate,error,likely_mistake,decisive"

enum { REVIEW_MOVES_TEXT = PLAYER_MOVES * TEXT_MOVE_ROOM };

/* In text, which --resume reads: the width of a figure, and what starts a change of the result. */
enum { REVIEW_WIDTH = 6 };
#define REVIEW_CHANGE "turns a "

/* A reviewed game, or the one move of a POSITION ; MOVE line. */
typedef struct {
    const source_item *item;
    const bitsolve_record *record;
    bitsolve_review *review;
    bool one_move;
    bool weak; /* only results are to be shown */
} reviewed_game;

/* Passes are not counted. `best`, `kept_result` and `lost` are of the judged moves. */
typedef struct {
    const char *name;
    int64_t moves, judged, best, kept_result, lost;
} side_summary;

/* The sides go by name, since a typed board may let either start. */
enum { SUMMARY_FIRST, SUMMARY_SECOND, SUMMARY_BOTH, SUMMARY_ROWS };

typedef struct {
    bool weak; /* `lost` is not to be shown */
    int64_t games, errors;
    side_summary sides[SUMMARY_ROWS];
} review_summary;

/* Adds the figures of one move to those of its side, and of both. */
void review_count_move(review_summary *summary, const char *side, side_summary move);

/* What a move's row of text starts with. */
const char *review_label(const bitsolve_record *record, int ply, char text[TEXT_MESSAGE]);
/* With spaces between them; NULL unless all are known. */
const char *review_best_moves(const reviewed_game *game, const bitsolve_finding *finding,
                              char text[REVIEW_MOVES_TEXT]);
void review_print_game(cli_output *out, const reviewed_game *game);
void review_print_summary(cli_output *out, const review_summary *summary);

void review_write_game(cli_output *out, const reviewed_game *game);
void review_write_error(cli_output *out, const source_item *item, const char *error);
void review_write_summary(cli_output *out, const review_summary *summary);

#endif
