/* What a review finds of one move, and the sum of its findings for each side. */
#ifndef CLI_COMMANDS_REVIEW_FINDING_H
#define CLI_COMMANDS_REVIEW_FINDING_H

#include "cli/advice/retrace.h"

typedef enum { CHANGE_UNKNOWN, CHANGE_NONE, CHANGE_FOR_WORSE } result_change;

typedef struct {
    int ply; /* from 0 */
    const char *side;
    score_opinion played;
    const retraced_position *best;
    bool weak;   /* only results are to be shown */
    bool judged; /* both scores are exact, or if weak, both results are proven */
    int lost;    /* if judged: in score, or if weak, in result */
    result_change change;
} move_finding;

move_finding finding_at(const game_history *history, const retraced_game *game, int ply);

/* Passes are not counted. `best`, `kept_result` and `lost` are of the judged moves. */
typedef struct {
    uint64_t moves, judged, best, kept_result, lost;
} side_summary;

/* The sides go by name, since a typed board may let either start. */
enum { SUMMARY_FIRST, SUMMARY_SECOND, SUMMARY_BOTH, SUMMARY_ROWS };

typedef struct {
    bool weak; /* `lost` is not to be shown */
    uint64_t games, errors;
    const char *names[SUMMARY_ROWS];
    side_summary sides[SUMMARY_ROWS];
} review_summary;

/* `start` is the game's first position. */
review_summary summary_new(const board *b, const void *start, bool weak);
void summary_add(review_summary *summary, const move_finding *finding);

#endif
