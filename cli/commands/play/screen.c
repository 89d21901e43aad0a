#include <stdlib.h>
#include <string.h>

#include "board/othello/othello.h"
#include "cli/commands/play/session.h"

/* The index of the last move that put down a stone, or -1. */
static int last_stone(const game_history *history)
{
    int ply = history->plies - 1;
    while (ply >= 0 && history->moves[ply] == MOVE_PASS) {
        ply--;
    }
    return ply;
}

void screen_board(play_session *session, bool with_moves)
{
    const game_history *history = &session->history;
    const board *b = history->board;
    board_move moves[BOARD_MAX_MOVES];
    draw_mark marks[ADVISOR_MOVES + 1];
    int count = with_moves ? b->ops->moves(b, history_now(history), moves) : 0;
    for (int i = 0; i < count; i++) {
        marks[i] = (draw_mark){b->game->move_cell(b, history_now(history), moves[i]), "+",
                               .style = STYLE_GOOD};
    }
    int last = last_stone(history);
    if (last >= 0) {
        marks[count++] = (draw_mark){
            b->game->move_cell(b, history_at(history, last), history->moves[last]), .ringed = true};
    }
    output_text(&session->out, "\n");
    draw_position(&session->out, b, history_now(history), marks, count);
}

static void print_proven(play_session *session, const score_opinion *move)
{
    const game_history *history = &session->history;
    const game_scoring *scoring = session->advisor.game->adapter->scoring;
    int score = move->range.lower;
    const char *verb = score > 0 ? "wins" : "loses";
    if (score == 0) {
        output_text(&session->out, " (draws with best play)");
    } else if (scoring->plies == NULL) {
        output_print(&session->out, " (%s by %d with best play)", verb, abs(score));
    } else {
        int plies = scoring->plies(history->board, history_now(history), -score);
        output_print(&session->out, " (%s in %d %s with best play)", verb, plies,
                     plies == 1 ? "ply" : "plies");
    }
}

static void print_guess(play_session *session, const score_opinion *move)
{
    output_text(&session->out, " (a guess");
    if (move->estimated) {
        output_print(&session->out, "; estimate %s", opinion_mark(move).text + strlen("~"));
    }
    output_text(&session->out, move->range.lower > 0    ? "; proven to win)"
                               : move->range.lower == 0 ? "; proven not to lose)"
                               : move->range.upper < 0  ? "; proven to lose)"
                                                        : ")");
}

void screen_move(play_session *session, const move_choice *choice)
{
    const game_history *history = &session->history;
    const char *side = history_side_name(history, history->plies - 1);
    board_move move = history->moves[history->plies - 1];
    if (move == MOVE_PASS) {
        output_styled(&session->out, STYLE_BOLD, "%s has no move and passes.\n", side);
        return;
    }
    char name[BOARD_MOVE_TEXT];
    history->board->game->write_move(history->board, move, name);
    output_styled(&session->out, STYLE_BOLD, "%s plays %s", side, name);
    if (choice != NULL && !history_is_over(history)) {
        (choice->guess ? print_guess : print_proven)(session, &choice->opinion);
    }
    output_text(&session->out, ".\n");
}

/* Estimates rank the moves. Without them it takes a search of its own. */
static board_move best_guess(play_session *session, const score_opinion *moves, int count,
                             bool estimated)
{
    int top = 0;
    for (int i = 1; i < count; i++) {
        top = opinion_value(&moves[i]) > opinion_value(&moves[top]) ? i : top;
    }
    if (estimated || moves[top].range.lower >= 0) {
        return moves[top].move;
    }
    return choice_make(&session->advisor, &session->history, session->seconds / 2).opinion.move;
}

void screen_hint(play_session *session)
{
    const board *b = session->history.board;
    const void *position = history_now(&session->history);
    score_opinion moves[ADVISOR_MOVES] = {0};
    draw_mark marks[ADVISOR_MOVES];
    int count = choice_rate_all(&session->advisor, position, session->seconds, moves);
    int most = -SCORE_LIMIT;
    bool all_exact = true, has_best = false, estimated = false;
    for (int i = 0; i < count; i++) {
        most = score_max(most, moves[i].range.upper);
        all_exact &= opinion_is_exact(&moves[i]);
        estimated |= moves[i].estimated;
    }
    for (int i = 0; i < count; i++) {
        marks[i] = opinion_mark(&moves[i]);
        marks[i].cell = b->game->move_cell(b, position, moves[i].move);
        has_best |= marks[i].ringed = moves[i].range.lower >= most;
    }
    board_move guess = has_best ? MOVE_NONE : best_guess(session, moves, count, estimated);
    for (int i = 0; i < count; i++) {
        marks[i].ringed |= moves[i].move == guess;
    }
    output_text(&session->out, "\n");
    draw_position(&session->out, b, position, marks, count);
    output_print(&session->out, "Scores for %s: above 0 wins, below 0 loses. The best %s in [ ].\n",
                 history_side_name(&session->history, session->history.plies),
                 has_best ? "moves are" : "guess is");
    if (!all_exact) {
        output_print(&session->out, "Some are too deep for --time-limit: %s.\n",
                     estimated ? "~ marks an estimate" : "W is a win, L a loss, ? unknown");
    }
}

void screen_result(play_session *session)
{
    const game_history *history = &session->history;
    const board *b = history->board;
    const void *position = history_now(history);
    board_verdict verdict = b->ops->judge(b, position);
    bool first_won = (b->ops->to_move(b, position) == SIDE_FIRST) == (verdict == VERDICT_WON);
    if (verdict == VERDICT_DRAWN) {
        output_styled(&session->out, STYLE_BOLD, "a draw");
    } else {
        output_styled(&session->out, STYLE_BOLD, "%s wins",
                      b->game->side_name(b, position, first_won ? SIDE_FIRST : SIDE_SECOND));
    }
    if (b->game == &othello_game) {
        board_diagram diagram = {0};
        b->game->draw(b, position, &diagram);
        int dark = 0, light = 0;
        for (int cell = 0; cell < diagram.width * diagram.height; cell++) {
            light += diagram.cells[cell].light;
            dark += diagram.cells[cell].text[0] != '\0' && !diagram.cells[cell].light;
        }
        output_print(&session->out, ", %d to %d", score_max(dark, light), score_min(dark, light));
    }
}
