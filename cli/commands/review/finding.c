#include "cli/commands/review/finding.h"

#include <string.h>

static result_change change_between(score_range best, score_range played)
{
    if (opinion_result_at(played.upper) < opinion_result_at(best.lower)) {
        return CHANGE_FOR_WORSE;
    }
    return opinion_result_at(played.lower) >= opinion_result_at(best.upper) ? CHANGE_NONE
                                                                            : CHANGE_UNKNOWN;
}

move_finding finding_at(const game_history *history, const retraced_game *game, int ply)
{
    const retraced_position *best = &game->positions[ply];
    score_opinion played = best->played;
    /* No move is worth more than its position, and a best one is worth as much. */
    played.range.upper = score_min(played.range.upper, best->opinion.range.upper);
    for (int i = 0; i < best->best_count; i++) {
        played.range = best->best_moves[i] == played.move ? best->opinion.range : played.range;
    }
    if (played.estimated) {
        opinion_set_estimate(&played, played.estimate);
    }
    bitsolve_result had = opinion_result(&best->opinion), left = opinion_result(&played);
    return (move_finding){
        .ply = ply,
        .side = history_side_name(history, ply),
        .played = played,
        .best = best,
        .weak = game->weak,
        .judged = game->weak ? had != BITSOLVE_UNKNOWN && left != BITSOLVE_UNKNOWN
                             : opinion_is_exact(&played) && opinion_is_exact(&best->opinion),
        .lost = game->weak ? had - left : best->opinion.range.lower - played.range.lower,
        .change = change_between(best->opinion.range, played.range),
    };
}

static void add_to_side(side_summary *side, const move_finding *finding)
{
    side->moves++;
    if (finding->judged) {
        side->judged++;
        side->best += finding->lost == 0;
        side->kept_result += finding->change == CHANGE_NONE;
        side->lost += finding->lost;
    }
}

review_summary summary_new(const board *b, const void *start, bool weak)
{
    return (review_summary){.weak = weak,
                            .names = {b->game->side_name(b, start, SIDE_FIRST),
                                      b->game->side_name(b, start, SIDE_SECOND), "both"}};
}

void summary_add(review_summary *summary, const move_finding *finding)
{
    if (finding->played.move != MOVE_PASS) {
        bool first = strcmp(finding->side, summary->names[SUMMARY_FIRST]) == 0;
        add_to_side(&summary->sides[first ? SUMMARY_FIRST : SUMMARY_SECOND], finding);
        add_to_side(&summary->sides[SUMMARY_BOTH], finding);
    }
}
