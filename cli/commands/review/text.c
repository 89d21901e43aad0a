#include <inttypes.h>
#include <math.h>

#include "cli/commands/review/write.h"
#include "cli/output/answer.h"
#include "cli/output/text.h"

static void print_score(cli_output *out, int width, const score_opinion *opinion, bool weak)
{
    draw_mark mark = weak ? opinion_result_mark(opinion) : opinion_mark(opinion);
    output_styled(out, mark.style, "%*s", width, mark.text);
}

static bool has_number(const score_opinion *opinion)
{
    return opinion->estimated || opinion_is_exact(opinion);
}

static void print_lost(cli_output *out, const move_finding *finding)
{
    const score_opinion *best = &finding->best->opinion;
    bool has_numbers = !finding->weak && has_number(best) && has_number(&finding->played);
    /* Rounded as the two columns before it are, so that the three add up. */
    long lost = lround(opinion_value(best)) - lround(opinion_value(&finding->played));
    char text[TEXT_NUMBER] = "";
    if (has_numbers && lost > 0) {
        snprintf(text, sizeof text, "%s%ld", finding->judged ? "" : "~", lost);
    }
    output_print(out, "%*s", has_number(best) || finding->best->best_count > 0 ? 6 : 0, text);
}

/* All the best moves, or else the one that is known or guessed. */
static void print_best_moves(cli_output *out, const board *b, const retraced_position *best,
                             const char *label)
{
    char moves[ADVISOR_MOVES * BOARD_MOVE_TEXT];
    if (best->best_count > 0) {
        board_write_moves(b, best->best_moves, best->best_count, moves);
        output_print(out, "%s%s", label, moves);
    } else if (best->opinion.move != MOVE_NONE && has_number(&best->opinion)) {
        b->game->write_move(b, best->opinion.move, moves);
        output_print(out, "%s%s%s%s", label, best->opinion.estimated ? "~" : "", moves,
                     best->opinion.estimated ? "" : " (and perhaps others)");
    }
}

static void print_change(cli_output *out, const move_finding *finding, const char *before)
{
    if (finding->change == CHANGE_FOR_WORSE) {
        bitsolve_result had = opinion_result(&finding->best->opinion);
        bitsolve_result left = opinion_result(&finding->played);
        output_styled(out, STYLE_BAD, "%sturns a %s into a %s", before,
                      had == BITSOLVE_UNKNOWN ? "draw or better" : answer_result_name(had),
                      left == BITSOLVE_UNKNOWN ? "draw or worse" : answer_result_name(left));
    }
}

static void print_row(cli_output *out, const game_history *history, const move_finding *finding)
{
    const board *b = history->board;
    char move[BOARD_MOVE_TEXT];
    b->game->write_move(b, finding->played.move, move);
    if (finding->played.move == MOVE_PASS) {
        output_print(out, "%4s %s %s\n", "", finding->side, move);
        return;
    }
    output_print(out, "%4d %s %-3s", history_move_number(history, finding->ply), finding->side,
                 move);
    output_styled(out, STYLE_BAD, "%2s", finding->change == CHANGE_FOR_WORSE ? "??" : "");
    print_score(out, 6, &finding->played, finding->weak);
    print_score(out, 6, &finding->best->opinion, finding->weak);
    print_lost(out, finding);
    print_best_moves(out, b, finding->best, "  ");
    print_change(out, finding, "  <- ");
    output_text(out, "\n");
}

static void print_one_move(cli_output *out, const reviewed_game *game)
{
    move_finding finding = finding_at(game->history, game->retraced, game->retraced->first);
    output_echo(out, game->item->input);
    if (game->item->move != NULL) {
        output_text(out, " ; ");
        output_echo(out, game->item->move);
    }
    output_text(out, ": score ");
    print_score(out, 0, &finding.played, finding.weak);
    output_text(out, ", best ");
    print_score(out, 0, &finding.best->opinion, finding.weak);
    if (finding.judged && !finding.weak) {
        output_print(out, ", lost %d", finding.lost);
    }
    print_best_moves(out, game->history->board, finding.best, ", best moves: ");
    print_change(out, &finding, "; ");
    output_text(out, "\n");
}

/* Says how things stood at the earliest point from which every result is proven. */
static void print_standing(cli_output *out, const game_history *history, const retraced_game *game)
{
    int ply = history->plies + 1;
    while (ply > 0 && opinion_result(&game->positions[ply - 1].opinion) != BITSOLVE_UNKNOWN) {
        ply--;
    }
    if (ply == 0 || ply > history->plies) {
        return;
    }
    const board *b = history->board;
    bitsolve_result result = opinion_result(&game->positions[ply].opinion);
    int moves_made = history_move_number(history, ply) - 1;
    if (result == BITSOLVE_DRAW) {
        output_styled(out, STYLE_BOLD, "After move %d, best play draws.\n", moves_made);
        return;
    }
    bool first_loses = (history_side(history, ply) == SIDE_FIRST) == (result == BITSOLVE_LOSS);
    output_styled(
        out, STYLE_BOLD, "Against best play, %s had already lost by move %d.\n",
        b->game->side_name(b, history_at(history, ply), first_loses ? SIDE_FIRST : SIDE_SECOND),
        moves_made);
}

void review_print_game(cli_output *out, const reviewed_game *game)
{
    if (game->one_move) {
        print_one_move(out, game);
        return;
    }
    const game_history *history = game->history;
    if (game->item->line > 0) {
        output_print(out, "line %ld: ", game->item->line);
        output_echo(out, game->item->input);
        output_text(out, "\n");
    }
    output_styled(out, STYLE_FAINT, "move         score  best  lost  best moves\n");
    int unjudged = 0;
    bool estimated = false;
    for (int ply = 0; ply < history->plies; ply++) {
        move_finding finding = finding_at(history, game->retraced, ply);
        print_row(out, history, &finding);
        unjudged += !finding.judged && finding.played.move != MOVE_PASS;
        estimated |= finding.best->opinion.estimated;
    }
    if (unjudged > 0) {
        output_print(out, "%d move%s could not be judged in time: %s.\n", unjudged,
                     text_plural(unjudged),
                     estimated ? "~ marks an estimate" : "W is a win, L a loss, ? unknown");
        print_standing(out, history, game->retraced);
    }
    output_text(out, "\n");
}

static void print_share(cli_output *out, const char *label, uint64_t part, uint64_t whole)
{
    uint64_t thousandths = (1000 * part + whole / 2) / whole;
    /* 100% means all, and 0% none. */
    thousandths -= thousandths == 1000 && part < whole;
    thousandths += thousandths == 0 && part > 0;
    output_print(out, "%s%" PRIu64 " (%" PRIu64 ".%" PRIu64 "%%)", label, part, thousandths / 10,
                 thousandths % 10);
}

void review_print_summary(cli_output *out, const review_summary *summary)
{
    for (int i = 0; i < SUMMARY_ROWS; i++) {
        const side_summary *side = &summary->sides[i];
        if (side->moves == 0 || (i == SUMMARY_BOTH && summary->games == 1)) {
            continue;
        }
        output_print(out, "%s: judged %" PRIu64 " of %" PRIu64, summary->names[i], side->judged,
                     side->moves);
        if (side->judged > 0) {
            print_share(out, "; best ", side->best, side->judged);
            print_share(out, ", kept the result ", side->kept_result, side->judged);
        }
        if (side->judged > 0 && !summary->weak) {
            output_print(out, ", lost %" PRIu64, side->lost);
        }
        output_text(out, "\n");
    }
}
