/*
 * What GTP's commands do to the game. Quarry sends no passes in Othello: it just asks the same
 * colour again. Other controllers send them. Both are followed.
 */
#include <math.h>
#include <stdlib.h>
#include <strings.h>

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
    bool good = engine_read_number(&text, number) && (*text == '\0' || *text == '.');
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
    bitsolve_record_rewind(request->session->game.record, 0);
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
    for (int side = 0; side < 2; side++) {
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
    if (session->gtp.undo_count < GTP_MOST_UNDONE) {
        session->gtp.undo_to[session->gtp.undo_count++] = plies;
    }
}

void gtp_play(const gtp_request *request)
{
    cli_player *game = &request->session->game;
    const char *move = request->arguments[1];
    int before = player_plies(game);
    bitsolve_error error;
    if ((player_is_done(game) && strcasecmp(move, "pass") == 0) ||
        player_play_text(game, request->side, move, &error)) {
        allow_undo(request->session, before);
        agree(request);
    } else if (game->status == STATUS_DONE) {
        gtp_respond(request, '?', "illegal move: %s", error.message);
    }
}

static int count_empties(const bitsolve_position *position)
{
    return (int)bitsolve_position_cells(position, NULL, 0) - bitsolve_position_points(position, 0) -
           bitsolve_position_points(position, 1);
}

/* BITSOLVE_NO_MOVE once the game is over, and after a failure. */
static bitsolve_move think(engine_session *session)
{
    const bitsolve_position *position = player_position(&session->game);
    bitsolve_move only = BITSOLVE_NO_MOVE;
    if (bitsolve_move_list(position, &only, 1) <= 1) {
        return only;
    }
    int side = bitsolve_position_side(position), due = session->gtp.clock_moves[side];
    due = due > 0 ? due : count_empties(position) / 2;
    double share = fmax(session->gtp.clock[side] / (due + SPARE_MOVES), LEAST_SECONDS);
    const bitsolve_evaluation *choice =
        player_choose(&session->game, fmin(session->seconds, share));
    return choice != NULL ? choice->move : BITSOLVE_NO_MOVE;
}

static void generate(const gtp_request *request, bool plays)
{
    engine_session *session = request->session;
    cli_player *game = &session->game;
    int before = player_plies(game);
    if (!player_is_done(game) && bitsolve_position_side(player_position(game)) != request->side) {
        if (!player_must_pass(game)) {
            gtp_respond(request, '?', "it is %s's turn", ply_side(game->record, before));
            return;
        }
        player_play(game, think(session));
    }
    char room[TEXT_MOVE_ROOM];
    bitsolve_move move = think(session);
    const char *name = engine_move_name(session, move, "pass", room);
    if (!plays) {
        bitsolve_record_rewind(game->record, before);
    } else {
        allow_undo(session, before);
        if (move != BITSOLVE_NO_MOVE) {
            player_play(game, move);
        }
    }
    bool good = game->status == STATUS_DONE;
    gtp_respond(request, good ? '=' : '?', "%s", good ? name : "the search failed");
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
    bitsolve_record_rewind(session->game.record, session->gtp.undo_to[--session->gtp.undo_count]);
    agree(request);
}

void gtp_showboard(const gtp_request *request)
{
    const bitsolve_position *position = player_position(&request->session->game);
    if (player_is_done(&request->session->game)) {
        gtp_respond(request, '=', "the game is over");
    } else {
        gtp_respond(request, '=', "%s to move", bitsolve_position_to_move(position));
    }
    draw_text(&request->session->out, position, NULL, 0);
}

void gtp_final_score(const gtp_request *request)
{
    const bitsolve_position *position = player_position(&request->session->game);
    int lead = bitsolve_position_points(position, 0) - bitsolve_position_points(position, 1);
    if (!player_is_done(&request->session->game)) {
        gtp_respond(request, '?', "cannot score");
    } else if (lead == 0) {
        gtp_respond(request, '=', "0");
    } else {
        /* The winner takes the empty squares. */
        gtp_respond(request, '=', "%c+%d", lead > 0 ? 'B' : 'W',
                    abs(lead) + count_empties(position));
    }
}

void gtp_quit(const gtp_request *request)
{
    request->session->quit = true;
    agree(request);
}
