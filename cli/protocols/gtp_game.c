/*
 * What GTP's commands do to the game. Quarry sends no passes in Othello: it just asks the same
 * colour again. Other controllers send them. Both are followed.
 */
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "cli/input/empties.h"
#include "cli/protocols/gtp.h"

/* The clock is shared as if this many more moves were due, to leave some for the link. */
enum { SPARE_MOVES = 2 };
static const double LEAST_SECONDS = 0.001;

static void agree(const gtp_request *request)
{
    gtp_respond(request, '=', "%s", "");
}

/* Reads an argument that is a number from 0 up, or else answers that it is not. */
static bool read_number(const gtp_request *request, int index, int *number)
{
    const char *text = request->arguments[index];
    bool good = reading_number(&text, number) && (*text == '\0' || *text == '.');
    if (!good) {
        gtp_respond(request, '?', "syntax error: expected a number");
    }
    return good;
}

/* Setting up */

void gtp_set_game(const gtp_request *request)
{
    const char *name = request->arguments[0];
    if (strcasecmp(name, "Othello") == 0 || strcasecmp(name, "Reversi") == 0) {
        agree(request);
    } else {
        gtp_respond(request, '?', "unsupported game");
    }
}

void gtp_clear_board(const gtp_request *request)
{
    history_restart(&request->session->history);
    request->session->gtp.undo_count = 0;
    agree(request);
}

void gtp_boardsize(const gtp_request *request)
{
    int side;
    if (!read_number(request, 0, &side)) {
        return;
    }
    if (engine_set_size(request->session, side)) {
        gtp_clear_board(request);
    } else {
        gtp_respond(request, '?', "unacceptable size");
    }
}

void gtp_time_settings(const gtp_request *request)
{
    int main_time, overtime, moves;
    if (!read_number(request, 0, &main_time) || !read_number(request, 1, &overtime) ||
        !read_number(request, 2, &moves)) {
        return;
    }
    bool unlimited = overtime > 0 ? moves == 0 : main_time == 0;
    double seconds = main_time > 0 ? main_time : overtime;
    for (board_side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        request->session->gtp.clock[side] = unlimited ? INFINITY : seconds;
        request->session->gtp.clock_moves[side] = main_time > 0 ? 0 : moves;
    }
    agree(request);
}

void gtp_time_left(const gtp_request *request)
{
    int seconds, moves;
    if (read_number(request, 1, &seconds) && read_number(request, 2, &moves)) {
        request->session->gtp.clock[request->side] = seconds;
        request->session->gtp.clock_moves[request->side] = moves;
        agree(request);
    }
}

/* Playing */

/* Passes after the game's end change nothing, but there is room to take a few of them back. */
static void allow_undo(engine_session *session, int plies)
{
    if (session->gtp.undo_count < GAME_MAX_PLIES) {
        session->gtp.undo_to[session->gtp.undo_count++] = plies;
    }
}

void gtp_play(const gtp_request *request)
{
    game_history *history = &request->session->history;
    const char *move = request->arguments[1];
    int before = history->plies;
    board_reading reading;
    if ((history_is_over(history) && strcasecmp(move, "pass") == 0) ||
        history_play_as(history, request->side, move, &reading)) {
        allow_undo(request->session, before);
        agree(request);
    } else {
        gtp_respond(request, '?', "illegal move: %s", reading.error);
    }
}

static board_move think(engine_session *session, board_side side)
{
    const board *b = session->history.board;
    const void *position = history_now(&session->history);
    board_move moves[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, position, moves);
    if (count <= 1) {
        return count == 1 ? moves[0] : MOVE_PASS;
    }
    int due = session->gtp.clock_moves[side];
    due = due > 0 ? due : empties_count(b, position) / 2;
    double share = fmax(session->gtp.clock[side] / (due + SPARE_MOVES), LEAST_SECONDS);
    return choice_make(&session->advisor, &session->history, fmin(session->seconds, share))
        .opinion.move;
}

static void generate(const gtp_request *request, bool plays)
{
    engine_session *session = request->session;
    game_history *history = &session->history;
    int before = history->plies;
    board_reading reading;
    if (!history_give_turn(history, request->side, &reading)) {
        gtp_respond(request, '?', "%s", reading.error);
        return;
    }
    board_move move = think(session, request->side);
    if (session->advisor.status != STATUS_DONE) {
        gtp_respond(request, '?', "the search failed");
        return;
    }
    if (!plays) {
        history->plies = before;
    } else {
        allow_undo(session, before);
        if (!history_is_over(history)) {
            history_play(history, move);
        }
    }
    char name[BOARD_MOVE_TEXT];
    history->board->game->write_move(history->board, move, name);
    gtp_respond(request, '=', "%c%s", move == MOVE_PASS ? name[0] : toupper(name[0]), name + 1);
}

void gtp_genmove(const gtp_request *request)
{
    generate(request, true);
}

void gtp_reg_genmove(const gtp_request *request)
{
    generate(request, false);
}

void gtp_undo(const gtp_request *request)
{
    engine_session *session = request->session;
    if (session->gtp.undo_count == 0) {
        gtp_respond(request, '?', "cannot undo");
        return;
    }
    session->history.plies = session->gtp.undo_to[--session->gtp.undo_count];
    agree(request);
}

void gtp_showboard(const gtp_request *request)
{
    const game_history *history = &request->session->history;
    if (history_is_over(history)) {
        gtp_respond(request, '=', "the game is over");
    } else {
        gtp_respond(request, '=', "%s to move", history_side_name(history, history->plies));
    }
    draw_position(&request->session->out, history->board, history_now(history), NULL, 0);
}

void gtp_final_score(const gtp_request *request)
{
    const game_history *history = &request->session->history;
    const game_scoring *scoring = request->session->advisor.game->adapter->scoring;
    int score = scoring->range(history->board, history_now(history)).lower;
    bool black_wins = (score > 0) == (history_side(history, history->plies) == SIDE_FIRST);
    if (!history_is_over(history)) {
        gtp_respond(request, '?', "cannot score");
    } else if (score == 0) {
        gtp_respond(request, '=', "0");
    } else {
        gtp_respond(request, '=', "%c+%d", black_wins ? 'B' : 'W', abs(score));
    }
}

void gtp_quit(const gtp_request *request)
{
    request->session->quit = true;
    agree(request);
}
