#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "cli/commands/review/write.h"
#include "cli/output/answer.h"

const char *review_best_moves(const reviewed_game *game, const bitsolve_finding *finding,
                              char text[REVIEW_MOVES_TEXT])
{
    const bitsolve_position *position = bitsolve_record_position(game->record, finding->ply);
    char *end = text;
    for (size_t i = 0; i < finding->best_count; i++) {
        end += bitsolve_move_text(position, finding->best_moves[i], end, TEXT_MOVE_ROOM);
        *end++ = i + 1 < finding->best_count ? ' ' : '\0';
    }
    return finding->best_count > 0 ? text : NULL;
}

static void print_score(cli_output *out, int width, const bitsolve_evaluation *score, bool weak)
{
    draw_mark mark = evaluation_mark(score, weak);
    output_styled(out, mark.style, "%*s", width, mark.text);
}

static bool has_number(const bitsolve_evaluation *score)
{
    return score->estimated || evaluation_is_exact(score);
}

static void print_lost(cli_output *out, const bitsolve_finding *finding, bool weak)
{
    const bitsolve_evaluation *best = finding->position;
    /* Rounded as the two columns before it are, so that the three add up. */
    long lost = lround(best->value) - lround(finding->played->value);
    char text[TEXT_NUMBER] = "";
    if (!weak && has_number(best) && has_number(finding->played) && lost > 0) {
        snprintf(text, sizeof text, "%s%ld", finding->judged ? "" : "~", lost);
    }
    output_print(out, "%*s", has_number(best) || finding->best_count > 0 ? REVIEW_WIDTH : 0, text);
}

/* All the best moves, or else the one that is known or guessed. */
static void print_best_moves(cli_output *out, const reviewed_game *game,
                             const bitsolve_finding *finding, const char *label)
{
    const bitsolve_evaluation *best = finding->position;
    char moves[REVIEW_MOVES_TEXT];
    if (review_best_moves(game, finding, moves) != NULL) {
        output_print(out, "%s%s", label, moves);
    } else if (best->move != BITSOLVE_NO_MOVE && has_number(best)) {
        bitsolve_move_text(bitsolve_record_position(game->record, finding->ply), best->move, moves,
                           sizeof moves);
        output_print(out, "%s%s%s%s", label, best->estimated ? "~" : "", moves,
                     best->estimated ? "" : " (and perhaps others)");
    }
}

static void print_change(cli_output *out, const bitsolve_finding *finding, const char *before)
{
    if (finding->change == BITSOLVE_CHANGE_FOR_WORSE) {
        bitsolve_result had = finding->position->result, left = finding->played->result;
        output_styled(out, STYLE_BAD, "%s" REVIEW_CHANGE "%s into a %s", before,
                      had == BITSOLVE_UNKNOWN ? "draw or better" : answer_result_name(had),
                      left == BITSOLVE_UNKNOWN ? "draw or worse" : answer_result_name(left));
    } else if (finding->likely_mistake) {
        output_styled(out, STYLE_BAD, "%slikely mistake", before);
    }
}

/* The room for a side and its move. Moves that are not counted, as in chess, tend to be longer. */
static int move_width(const bitsolve_record *record)
{
    const bitsolve_position *start = bitsolve_record_position(record, 0);
    size_t first = strlen(bitsolve_position_side_name(start, 0));
    size_t second = strlen(bitsolve_position_side_name(start, 1));
    bool counted = bitsolve_game_describe(bitsolve_position_game(start))->moves > 0;
    return (int)((first > second ? first : second) + strlen(counted ? " a10" : " a7a8q"));
}

const char *review_label(const bitsolve_record *record, int ply, char text[TEXT_MESSAGE])
{
    char move[TEXT_MOVE_ROOM], number[TEXT_NUMBER];
    const char *side = ply_side(record, ply);
    snprintf(text, TEXT_MESSAGE, "%4s %s %-*s",
             ply_is_pass(record, ply) ? "" : text_integer(ply_number(record, ply), number), side,
             move_width(record) - 1 - (int)strlen(side), ply_move(record, ply, move));
    return text;
}

static void print_row(cli_output *out, const reviewed_game *game, const bitsolve_finding *finding)
{
    char label[TEXT_MESSAGE];
    output_text(out, review_label(game->record, finding->ply, label));
    if (ply_is_pass(game->record, finding->ply)) {
        output_text(out, "\n");
        return;
    }
    output_styled(out, STYLE_BAD, "%2s",
                  finding->change == BITSOLVE_CHANGE_FOR_WORSE ? "??"
                  : finding->likely_mistake                    ? "?!"
                                                               : "");
    print_score(out, REVIEW_WIDTH, finding->played, game->weak);
    print_score(out, REVIEW_WIDTH, finding->position, game->weak);
    print_lost(out, finding, game->weak);
    print_best_moves(out, game, finding, "  ");
    print_change(out, finding, "  <- ");
    output_text(out, "\n");
}

static void print_one_move(cli_output *out, const reviewed_game *game)
{
    const bitsolve_finding *finding = bitsolve_review_finding(game->review, 0);
    output_echo(out, game->item->input);
    if (game->item->move != NULL) {
        output_text(out, " ; ");
        output_echo(out, game->item->move);
    }
    output_text(out, ": score ");
    print_score(out, 0, finding->played, game->weak);
    output_text(out, ", best ");
    print_score(out, 0, finding->position, game->weak);
    if (finding->judged && !game->weak) {
        output_print(out, ", lost %d", finding->lost);
    }
    print_best_moves(out, game, finding, ", best moves: ");
    print_change(out, finding, "; ");
    output_text(out, "\n");
}

/* Says how things stood at the earliest point from which every result is proven. */
static void print_standing(cli_output *out, const reviewed_game *game)
{
    int last = bitsolve_record_plies(game->record), ply = last + 1;
    while (ply > 0 && bitsolve_review_position(game->review, ply - 1)->result != BITSOLVE_UNKNOWN) {
        ply--;
    }
    if (ply == 0 || ply > last) {
        return;
    }
    const bitsolve_position *position = bitsolve_record_position(game->record, ply);
    bitsolve_result result = bitsolve_review_position(game->review, ply)->result;
    int moves_made = ply_number(game->record, ply) - 1;
    int loser = bitsolve_position_side(position) ^ (result == BITSOLVE_WIN);
    if (result == BITSOLVE_DRAW) {
        output_styled(out, STYLE_BOLD, "After move %d, best play draws.\n", moves_made);
    } else {
        output_styled(out, STYLE_BOLD, "Against best play, %s had already lost by move %d.\n",
                      bitsolve_position_side_name(position, loser), moves_made);
    }
}

static void print_decisive(cli_output *out, const reviewed_game *game,
                           const bitsolve_finding *finding)
{
    char move[TEXT_MOVE_ROOM];
    const char *what = finding->change != BITSOLVE_CHANGE_FOR_WORSE
                           ? "By the estimates, the losing move was"
                       : finding->played->result == BITSOLVE_LOSS ? "The losing move was"
                                                                  : "The win was lost with move";
    output_styled(out, STYLE_BOLD, "%s %d, %s %s", what, ply_number(game->record, finding->ply),
                  ply_side(game->record, finding->ply), ply_move(game->record, finding->ply, move));
    print_best_moves(out, game, finding, "; better: ");
    output_text(out, "\n");
}

/* Names the moves to look at again. */
static void print_verdict(cli_output *out, const reviewed_game *game)
{
    const bitsolve_finding *finding, *decisive = NULL;
    int flagged = 0;
    for (int i = 0; (finding = bitsolve_review_finding(game->review, i)) != NULL; i++) {
        char move[TEXT_MOVE_ROOM];
        decisive = finding->decisive ? finding : decisive;
        if (finding->likely_mistake) {
            output_print(out, "%s%d %s %s (~%ld)",
                         flagged++ > 0 ? ", " : "Likely mistakes: ", ply_number(game->record, i),
                         ply_side(game->record, i), ply_move(game->record, i, move),
                         lround(finding->position->value) - lround(finding->played->value));
        }
    }
    output_text(out, flagged > 0 ? "\n" : "");
    if (decisive != NULL) {
        print_decisive(out, game, decisive);
    }
}

void review_print_game(cli_output *out, const reviewed_game *game)
{
    if (game->one_move) {
        print_one_move(out, game);
        return;
    }
    if (game->item->line > 0) {
        output_print(out, "line %ld: ", game->item->line);
        output_echo(out, game->item->input);
        output_text(out, "\n");
    }
    output_styled(out, STYLE_FAINT, "move %*s   score  best  lost  best moves\n",
                  move_width(game->record), "");
    int unjudged = 0;
    bool estimated = false;
    const bitsolve_finding *finding;
    for (int ply = 0; (finding = bitsolve_review_finding(game->review, ply)) != NULL; ply++) {
        print_row(out, game, finding);
        unjudged += !finding->judged && !ply_is_pass(game->record, ply);
        estimated |= finding->position->estimated;
    }
    if (unjudged > 0) {
        output_print(out, "%d move%s could not be judged in time: %s.\n", unjudged,
                     text_plural(unjudged), evaluation_legend(estimated));
        print_standing(out, game);
    }
    print_verdict(out, game);
    output_text(out, "\n");
}

static void print_share(cli_output *out, const char *label, int64_t part, int64_t whole)
{
    int64_t thousandths = (1000 * part + whole / 2) / whole;
    /* 100% means all, and 0% none. */
    thousandths -= thousandths == 1000 && part < whole;
    thousandths += thousandths == 0 && part > 0;
    output_print(out, "%s%" PRId64 " (%" PRId64 ".%" PRId64 "%%)", label, part, thousandths / 10,
                 thousandths % 10);
}

void review_print_summary(cli_output *out, const review_summary *summary)
{
    for (int i = 0; i < SUMMARY_ROWS; i++) {
        const side_summary *side = &summary->sides[i];
        if (side->moves == 0 || (i == SUMMARY_BOTH && summary->games == 1)) {
            continue;
        }
        output_print(out, "%s: judged %" PRId64 " of %" PRId64, side->name, side->judged,
                     side->moves);
        if (side->judged > 0) {
            print_share(out, "; best ", side->best, side->judged);
            print_share(out, ", kept the result ", side->kept_result, side->judged);
        }
        if (side->judged > 0 && !summary->weak) {
            output_print(out, ", lost %" PRId64, side->lost);
        }
        output_text(out, "\n");
    }
}
