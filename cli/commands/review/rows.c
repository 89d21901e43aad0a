#include <math.h>

#include "cli/batch/task.h"
#include "cli/commands/review/write.h"

static json_t *json_rounded(double number, double steps_in_one)
{
    /* Adding 0 turns -0 into 0. */
    return json_real(round(number * steps_in_one) / steps_in_one + 0);
}

static void add_if_known(cli_row *row, const char *name, bool known, int number)
{
    if (known) {
        row_integer(row, name, number);
    } else {
        row_null(row, name);
    }
}

static void add_finding(cli_row *row, const board *b, const move_finding *finding)
{
    const score_opinion *played = &finding->played, *best = &finding->best->opinion;
    char move[BOARD_MOVE_TEXT], best_moves[ADVISOR_MOVES * BOARD_MOVE_TEXT];
    b->game->write_move(b, played->move, move);
    board_write_moves(b, finding->best->best_moves, finding->best->best_count, best_moves);
    row_integer(row, "ply", finding->ply + 1);
    row_text(row, "to_move", finding->side);
    row_text(row, "move", move);
    bool scored = !finding->weak;
    add_if_known(row, "score", scored && opinion_is_exact(played), played->range.lower);
    add_if_known(row, "best_score", scored && opinion_is_exact(best), best->range.lower);
    row_json(row, "best_moves", json_words(finding->best->best_count > 0 ? best_moves : NULL));
    add_if_known(row, "lost", scored && finding->judged, finding->lost);
    row_json(row, "changed_result",
             finding->change == CHANGE_UNKNOWN ? json_null()
                                               : json_boolean(finding->change == CHANGE_FOR_WORSE));
    if (scored ? !opinion_is_exact(played) : opinion_result(played) == BITSOLVE_UNKNOWN) {
        row_integer(row, "lower", played->range.lower);
        row_integer(row, "upper", played->range.upper);
    }
    if (played->estimated) {
        row_json(row, "estimate", json_rounded(played->estimate, 10));
    }
    if (best->estimated) {
        row_json(row, "best_estimate", json_rounded(best->estimate, 10));
    }
}

void review_write_game(cli_output *out, const reviewed_game *game)
{
    for (int ply = game->retraced->first; ply < game->history->plies; ply++) {
        move_finding finding = finding_at(game->history, game->retraced, ply);
        cli_row row;
        task_open_answer(out, &row, game->item);
        add_finding(&row, game->history->board, &finding);
        row_end(&row);
    }
}

void review_write_error(cli_output *out, const source_item *item, const char *error)
{
    cli_row row;
    task_open_answer(out, &row, item);
    row_text(&row, "error", error);
    row_end(&row);
}

static json_t *json_share(uint64_t part, uint64_t whole)
{
    return whole > 0 ? json_rounded((double)part / (double)whole, 1e6) : json_null();
}

static json_t *side_fields(const review_summary *summary, int index)
{
    const side_summary *side = &summary->sides[index];
    return json_pack("{sI sI sI sI so so so}", "moves", (json_int_t)side->moves, "judged",
                     (json_int_t)side->judged, "best", (json_int_t)side->best, "kept_result",
                     (json_int_t)side->kept_result, "lost",
                     summary->weak ? json_null() : json_integer((json_int_t)side->lost),
                     "best_share", json_share(side->best, side->judged), "kept_result_share",
                     json_share(side->kept_result, side->judged));
}

void review_write_summary(cli_output *out, const review_summary *summary)
{
    output_row(out, json_pack("{s{sI sI so so so}}", "summary", "games", (json_int_t)summary->games,
                              "errors", (json_int_t)summary->errors, summary->names[SUMMARY_FIRST],
                              side_fields(summary, SUMMARY_FIRST), summary->names[SUMMARY_SECOND],
                              side_fields(summary, SUMMARY_SECOND), summary->names[SUMMARY_BOTH],
                              side_fields(summary, SUMMARY_BOTH)));
}
