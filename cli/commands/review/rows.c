#include <math.h>

#include "cli/batch/task.h"
#include "cli/commands/review/write.h"

static void add_rounded(cli_row *row, const char *name, double number, double steps_in_one)
{
    /* Adding 0 turns -0 into 0. */
    row_real(row, name, round(number * steps_in_one) / steps_in_one + 0);
}

static void add_finding(cli_row *row, const reviewed_game *game, const bitsolve_finding *finding)
{
    const bitsolve_evaluation *played = finding->played, *best = finding->position;
    char text[REVIEW_MOVES_TEXT];
    bool scored = !game->weak;
    row_integer(row, "ply", finding->ply + 1);
    row_text(row, "to_move", ply_side(game->record, finding->ply));
    row_text(row, "move", ply_move(game->record, finding->ply, text));
    row_integer_if(row, "score", scored && evaluation_is_exact(played), played->lower);
    row_integer_if(row, "best_score", scored && evaluation_is_exact(best), best->lower);
    row_words(row, "best_moves", review_best_moves(game, finding, text));
    row_integer_if(row, "lost", scored && finding->judged, finding->lost);
    if (finding->change == BITSOLVE_CHANGE_UNKNOWN) {
        row_null(row, "changed_result");
    } else {
        row_boolean(row, "changed_result", finding->change == BITSOLVE_CHANGE_FOR_WORSE);
    }
    if (scored ? !evaluation_is_exact(played) : played->result == BITSOLVE_UNKNOWN) {
        row_integer(row, "lower", played->lower);
        row_integer(row, "upper", played->upper);
    }
    if (played->estimated) {
        add_rounded(row, "estimate", played->value, 10);
    }
    if (best->estimated) {
        add_rounded(row, "best_estimate", best->value, 10);
    }
    row_boolean(row, "likely_mistake", finding->likely_mistake);
    row_boolean(row, "decisive", finding->decisive && !game->one_move);
}

void review_write_game(cli_output *out, const reviewed_game *game)
{
    const bitsolve_finding *finding;
    for (int i = 0; (finding = bitsolve_review_finding(game->review, i)) != NULL; i++) {
        cli_row row;
        task_open_answer(out, &row, game->item);
        add_finding(&row, game, finding);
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

static void add_share(cli_row *row, const char *name, int64_t part, int64_t whole)
{
    if (whole > 0) {
        add_rounded(row, name, (double)part / (double)whole, 1e6);
    } else {
        row_null(row, name);
    }
}

void review_write_summary(cli_output *out, const review_summary *summary)
{
    cli_row row;
    row_begin(&row, out);
    row_open_object(&row, "summary");
    row_integer(&row, "games", summary->games);
    row_integer(&row, "errors", summary->errors);
    for (const side_summary *side = summary->sides; side < summary->sides + SUMMARY_ROWS; side++) {
        row_open_object(&row, side->name);
        row_integer(&row, "moves", side->moves);
        row_integer(&row, "judged", side->judged);
        row_integer(&row, "best", side->best);
        row_integer(&row, "kept_result", side->kept_result);
        row_integer_if(&row, "lost", !summary->weak, side->lost);
        add_share(&row, "best_share", side->best, side->judged);
        add_share(&row, "kept_result_share", side->kept_result, side->judged);
        row_close(&row);
    }
    row_close(&row);
    row_end(&row);
}
