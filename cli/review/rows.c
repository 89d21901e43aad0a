#include <math.h>

#include "cli/review/write.h"

static json_t *json_score(const score_opinion *opinion)
{
    return opinion_is_exact(opinion) ? json_integer(opinion->range.lower) : json_null();
}

static json_t *json_rounded(double number, double steps_in_one)
{
    /* Adding 0 turns -0 into 0. */
    return json_real(round(number * steps_in_one) / steps_in_one + 0);
}

/* Adds fields to the item's own, and writes the row. */
static void write_row(cli_output *out, const source_item *item, json_t *fields)
{
    json_t *row = json_pack("{so so}", "input", json_echo(item->input), "line",
                            item->line > 0 ? json_integer(item->line) : json_null());
    if (json_object_update_new(row, fields) != 0) {
        json_decref(row);
        row = NULL;
    }
    output_row(out, row);
}

/* Adds the fields that stand in for a score that was not proven. False when memory runs out. */
static bool add_unproven(json_t *fields, const move_finding *finding)
{
    const score_opinion *played = &finding->played, *best = &finding->best->opinion;
    int failures = 0;
    if (!opinion_is_exact(played)) {
        failures |= json_object_set_new(fields, "lower", json_integer(played->range.lower));
        failures |= json_object_set_new(fields, "upper", json_integer(played->range.upper));
    }
    if (played->estimated) {
        failures |= json_object_set_new(fields, "estimate", json_rounded(played->estimate, 10));
    }
    if (best->estimated) {
        failures |= json_object_set_new(fields, "best_estimate", json_rounded(best->estimate, 10));
    }
    return failures == 0;
}

static json_t *move_fields(const board *b, const move_finding *finding)
{
    char move[BOARD_MOVE_TEXT], best_moves[ADVISOR_MOVES * BOARD_MOVE_TEXT];
    b->game->write_move(b, finding->played.move, move);
    board_write_moves(b, finding->best->best_moves, finding->best->best_count, best_moves);
    json_t *fields = json_pack(
        "{si ss ss so so so so so}", "ply", finding->ply + 1, "to_move", finding->side, "move",
        move, "score", json_score(&finding->played), "best_score",
        json_score(&finding->best->opinion), "best_moves",
        json_words(finding->best->best_count > 0 ? best_moves : NULL), "lost",
        finding->judged ? json_integer(finding->lost) : json_null(), "changed_result",
        finding->change == CHANGE_UNKNOWN ? json_null()
                                          : json_boolean(finding->change == CHANGE_FOR_WORSE));
    if (!add_unproven(fields, finding)) {
        json_decref(fields);
        return NULL;
    }
    return fields;
}

void review_write_game(cli_output *out, const reviewed_game *game)
{
    for (int ply = game->retraced->first; ply < game->history->plies; ply++) {
        move_finding finding = finding_at(game->history, game->retraced, ply);
        write_row(out, game->item, move_fields(game->history->board, &finding));
    }
}

void review_write_error(cli_output *out, const source_item *item, const char *error)
{
    write_row(out, item, json_pack("{so}", "error", json_echo(error)));
}

static json_t *json_share(uint64_t part, uint64_t whole)
{
    return whole > 0 ? json_rounded((double)part / (double)whole, 1e6) : json_null();
}

static json_t *side_fields(const side_summary *side)
{
    return json_pack("{sI sI sI sI sI so so}", "moves", (json_int_t)side->moves, "judged",
                     (json_int_t)side->judged, "best", (json_int_t)side->best, "kept_result",
                     (json_int_t)side->kept_result, "lost", (json_int_t)side->lost, "best_share",
                     json_share(side->best, side->judged), "kept_result_share",
                     json_share(side->kept_result, side->judged));
}

void review_write_summary(cli_output *out, const review_summary *summary)
{
    output_row(out, json_pack("{s{sI sI so so so}}", "summary", "games", (json_int_t)summary->games,
                              "errors", (json_int_t)summary->errors, summary_names[SUMMARY_X],
                              side_fields(&summary->sides[SUMMARY_X]), summary_names[SUMMARY_O],
                              side_fields(&summary->sides[SUMMARY_O]), summary_names[SUMMARY_BOTH],
                              side_fields(&summary->sides[SUMMARY_BOTH])));
}
