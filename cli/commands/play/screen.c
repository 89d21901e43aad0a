#include <stdlib.h>
#include <string.h>

#include "cli/commands/play/session.h"

void screen_board(play_session *session, bool with_moves)
{
    const bitsolve_position *position = player_position(&session->game);
    bitsolve_move moves[PLAYER_MOVES];
    draw_mark marks[PLAYER_MOVES + 1];
    int count = with_moves ? (int)bitsolve_move_list(position, moves, PLAYER_MOVES) : 0;
    for (int i = 0; i < count; i++) {
        marks[i] = (draw_mark){bitsolve_move_cell(position, moves[i]), "+", .style = STYLE_GOOD};
    }
    draw_mark *last = &marks[count];
    *last = (draw_mark){.cell = -1, .ringed = true};
    for (int ply = player_plies(&session->game) - 1; ply >= 0; ply--) {
        if (!ply_is_pass(session->game.record, ply)) {
            last->cell = ply_cell(session->game.record, ply);
            break;
        }
    }
    output_text(&session->out, "\n");
    draw_text(&session->out, position, marks, count + 1);
}

static void print_proven(cli_output *out, const bitsolve_evaluation *move)
{
    const char *verb = move->lower > 0 ? "wins" : "loses";
    int plies = move->plies - 1;
    if (move->lower == 0) {
        output_text(out, " (draws with best play)");
    } else if (plies < 0) {
        output_print(out, " (%s by %d with best play)", verb, abs(move->lower));
    } else {
        output_print(out, " (%s in %d %s with best play)", verb, plies,
                     plies == 1 ? "ply" : "plies");
    }
}

static void print_guess(cli_output *out, const bitsolve_evaluation *move)
{
    output_text(out, " (a guess");
    if (move->estimated) {
        output_print(out, "; estimate %s", evaluation_mark(move, false).text + strlen("~"));
    }
    output_text(out, move->lower > 0    ? "; proven to win)"
                     : move->lower == 0 ? "; proven not to lose)"
                     : move->upper < 0  ? "; proven to lose)"
                                        : ")");
}

void screen_move(play_session *session, const bitsolve_evaluation *choice)
{
    const bitsolve_record *record = session->game.record;
    int ply = bitsolve_record_plies(record) - 1;
    char name[TEXT_MOVE_ROOM];
    if (ply_is_pass(record, ply)) {
        output_styled(&session->out, STYLE_BOLD, "%s has no move and passes.\n",
                      ply_side(record, ply));
        return;
    }
    output_styled(&session->out, STYLE_BOLD, "%s plays %s", ply_side(record, ply),
                  ply_move(record, ply, name));
    if (choice != NULL && !choice->mistake && !player_is_done(&session->game)) {
        (choice->best ? print_proven : print_guess)(&session->out, choice);
    }
    output_text(&session->out, ".\n");
}

/* Lists the moves if the board has no cell of its own for each. */
static void list_unseen(play_session *session, const bitsolve_move *moves, const draw_mark *marks,
                        int count)
{
    bool unseen = false;
    for (int i = 0; i < count; i++) {
        unseen |= marks[i].cell < 0;
        for (int other = 0; other < i; other++) {
            unseen |= marks[other].cell == marks[i].cell;
        }
    }
    for (int i = 0; unseen && i < count; i++) {
        char name[TEXT_MOVE_ROOM];
        bitsolve_move_text(player_position(&session->game), moves[i], name, sizeof name);
        output_print(&session->out, marks[i].ringed ? "[%s=%s]" : "%s=%s", name, marks[i].text);
        output_text(&session->out, i + 1 < count ? " " : "\n");
    }
}

void screen_hint(play_session *session)
{
    const bitsolve_position *position = player_position(&session->game);
    const bitsolve_evaluation *ratings[PLAYER_MOVES];
    bitsolve_move moves[PLAYER_MOVES];
    draw_mark marks[PLAYER_MOVES];
    int count = player_rate(&session->game, session->seconds, ratings);
    if (count == 0) {
        return;
    }
    const bitsolve_evaluation *top = ratings[0];
    const char *legend = top->by_plies ? "W wins and L loses in so many plies, and D draws"
                                       : "above 0 wins, below 0 loses";
    bool all_exact = true, has_best = false, estimated = false;
    for (int i = 0; i < count; i++) {
        moves[i] = ratings[i]->move;
        marks[i] = evaluation_mark(ratings[i], false);
        marks[i].cell = bitsolve_move_cell(position, moves[i]);
        has_best |= marks[i].ringed = ratings[i]->best;
        all_exact &= evaluation_is_exact(ratings[i]);
        estimated |= ratings[i]->estimated;
        top = ratings[i]->value > top->value ? ratings[i] : top;
    }
    /* Estimates rank the moves. Without them a guess takes a search of its own. */
    if (!has_best && !estimated && top->lower < 0) {
        top = player_choose(&session->game, session->seconds / 2);
    }
    for (int i = 0; i < count; i++) {
        marks[i].ringed |= !has_best && top != NULL && moves[i] == top->move;
    }
    output_text(&session->out, "\n");
    draw_text(&session->out, position, marks, count);
    list_unseen(session, moves, marks, count);
    output_print(&session->out, "Scores for %s: %s. The best %s in [ ].\n",
                 bitsolve_position_to_move(position), legend, has_best ? "moves are" : "guess is");
    if (!all_exact) {
        output_print(&session->out, "Some are too deep for --time-limit: %s.\n",
                     evaluation_legend(estimated));
    }
}

int screen_result(play_session *session)
{
    const bitsolve_position *position = player_position(&session->game);
    bitsolve_result result = bitsolve_position_result(position);
    int winner = bitsolve_position_side(position) ^ (result == BITSOLVE_LOSS);
    if (result == BITSOLVE_UNKNOWN) {
        output_styled(&session->out, STYLE_BOLD, "a draw by repetition");
        return NO_WINNER;
    }
    if (result == BITSOLVE_DRAW) {
        output_styled(&session->out, STYLE_BOLD, "a draw");
    } else {
        output_styled(&session->out, STYLE_BOLD, "%s wins",
                      bitsolve_position_side_name(position, winner));
    }
    int points = bitsolve_position_points(position, winner);
    if (points >= 0) {
        output_print(&session->out, ", %d to %d", points,
                     bitsolve_position_points(position, !winner));
    }
    return result == BITSOLVE_DRAW ? NO_WINNER : winner;
}
