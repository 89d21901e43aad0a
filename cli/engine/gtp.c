/*
 * The Go Text Protocol, version 2, with Quarry's additions for other games. A command is
 * "[ID] NAME ARGUMENT...", and its answer "=[ID] TEXT" or "?[ID] CAUSE" and then an empty line.
 *
 * Quarry sends no passes in Othello: it just asks the same colour again. Other controllers send
 * them. Both are followed.
 */
#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/engine/session.h"
#include "cli/records/empties.h"

enum { MOST_ARGUMENTS = 3, LONGEST_ID = 20 };
/* The clock is shared as if this many more moves were due, to leave some for the link. */
enum { SPARE_MOVES = 2 };
static const double LEAST_SECONDS = 0.001;

typedef struct {
    engine_session *session;
    const char *id;
    char *arguments[MOST_ARGUMENTS];
    board_side side; /* for a command whose first argument is a colour */
} gtp_request;

/* Writes the answer's start. The empty line that ends it is gtp_answer's. */
__attribute__((format(printf, 3, 4))) static void respond(const gtp_request *request, char sign,
                                                          const char *format, ...)
{
    char text[2 * READING_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    output_print(&request->session->out, "%c%s %s\n", sign, request->id, text);
}

static void agree(const gtp_request *request)
{
    respond(request, '=', "%s", "");
}

/* Reads an argument that is a number from 0 up, or else answers that it is not. */
static bool read_number(const gtp_request *request, int index, int *number)
{
    const char *text = request->arguments[index];
    bool good = reading_number(&text, number) && (*text == '\0' || *text == '.');
    if (!good) {
        respond(request, '?', "syntax error: expected a number");
    }
    return good;
}

/* Setting up */

static void set_game(const gtp_request *request)
{
    const char *name = request->arguments[0];
    if (strcasecmp(name, "Othello") == 0 || strcasecmp(name, "Reversi") == 0) {
        agree(request);
    } else {
        respond(request, '?', "unsupported game");
    }
}

static void clear_board(const gtp_request *request)
{
    history_restart(&request->session->history);
    request->session->gtp.undo_count = 0;
    agree(request);
}

static void boardsize(const gtp_request *request)
{
    int side;
    if (!read_number(request, 0, &side)) {
        return;
    }
    if (engine_set_size(request->session, side)) {
        clear_board(request);
    } else {
        respond(request, '?', "unacceptable size");
    }
}

static void time_settings(const gtp_request *request)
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

static void time_left(const gtp_request *request)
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

static void play(const gtp_request *request)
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
        respond(request, '?', "illegal move: %s", reading.error);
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
    return choice_make(&session->advisor, position, fmin(session->seconds, share)).opinion.move;
}

static void generate(const gtp_request *request, bool plays)
{
    engine_session *session = request->session;
    game_history *history = &session->history;
    int before = history->plies;
    board_reading reading;
    if (!history_give_turn(history, request->side, &reading)) {
        respond(request, '?', "%s", reading.error);
        return;
    }
    board_move move = think(session, request->side);
    if (session->advisor.status != STATUS_DONE) {
        respond(request, '?', "the search failed");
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
    respond(request, '=', "%c%s", move == MOVE_PASS ? name[0] : toupper(name[0]), name + 1);
}

static void genmove(const gtp_request *request)
{
    generate(request, true);
}

static void reg_genmove(const gtp_request *request)
{
    generate(request, false);
}

static void undo(const gtp_request *request)
{
    engine_session *session = request->session;
    if (session->gtp.undo_count == 0) {
        respond(request, '?', "cannot undo");
        return;
    }
    session->history.plies = session->gtp.undo_to[--session->gtp.undo_count];
    agree(request);
}

static void showboard(const gtp_request *request)
{
    const game_history *history = &request->session->history;
    if (history_is_over(history)) {
        respond(request, '=', "the game is over");
    } else {
        respond(request, '=', "%s to move", history_side_name(history, history->plies));
    }
    draw_position(&request->session->out, history->board, history_now(history), NULL, 0);
}

static void final_score(const gtp_request *request)
{
    const game_history *history = &request->session->history;
    const game_scoring *scoring = request->session->advisor.game->adapter->scoring;
    int score = scoring->range(history->board, history_now(history)).lower;
    bool black_wins = (score > 0) == (history_side(history, history->plies) == SIDE_FIRST);
    if (!history_is_over(history)) {
        respond(request, '?', "cannot score");
    } else if (score == 0) {
        respond(request, '=', "0");
    } else {
        respond(request, '=', "%c+%d", black_wins ? 'B' : 'W', abs(score));
    }
}

static void quit(const gtp_request *request)
{
    request->session->quit = true;
    agree(request);
}

/* The commands */

static void known_command(const gtp_request *request);
static void list_commands(const gtp_request *request);

static const struct gtp_command {
    const char *name;
    void (*act)(const gtp_request *request);
    const char *fixed_answer; /* where there is nothing to do */
    int arguments;
    bool takes_colour;
} commands[] = {
    {"protocol_version", .fixed_answer = "2"},
    {"name", .fixed_answer = "bitsolve"},
    {"version", .fixed_answer = BITSOLVE_VERSION},
    {"known_command", known_command, .arguments = 1},
    {"list_commands", .act = list_commands},
    {"quit", .act = quit},
    {"list_games", .fixed_answer = "Othello"},
    {"set_game", set_game, .arguments = 1},
    {"boardsize", boardsize, .arguments = 1},
    {"clear_board", .act = clear_board},
    {"komi", .fixed_answer = "", .arguments = 1},
    {"time_settings", time_settings, .arguments = 3},
    {"time_left", time_left, .arguments = 3, .takes_colour = true},
    {"play", play, .arguments = 2, .takes_colour = true},
    {"genmove", genmove, .arguments = 1, .takes_colour = true},
    {"reg_genmove", reg_genmove, .arguments = 1, .takes_colour = true},
    {"undo", .act = undo},
    {"showboard", .act = showboard},
    {"final_score", .act = final_score},
    {0},
};

static const struct gtp_command *find_command(const char *name)
{
    const struct gtp_command *command = commands;
    while (command->name != NULL && strcasecmp(command->name, name) != 0) {
        command++;
    }
    return command->name != NULL ? command : NULL;
}

static void known_command(const gtp_request *request)
{
    respond(request, '=', "%s", find_command(request->arguments[0]) != NULL ? "true" : "false");
}

static void list_commands(const gtp_request *request)
{
    respond(request, '=', "%s", commands[0].name);
    for (const struct gtp_command *command = commands + 1; command->name != NULL; command++) {
        output_print(&request->session->out, "%s\n", command->name);
    }
}

static bool read_colour(const char *text, board_side *side)
{
    bool black = strcasecmp(text, "b") == 0 || strcasecmp(text, "black") == 0;
    *side = black ? SIDE_FIRST : SIDE_SECOND;
    return black || strcasecmp(text, "w") == 0 || strcasecmp(text, "white") == 0;
}

static void act(gtp_request *request, const char *name, char **rest)
{
    const struct gtp_command *command = name != NULL ? find_command(name) : NULL;
    int count = 0;
    for (char *word; (word = strtok_r(NULL, " \t", rest)) != NULL; count++) {
        request->arguments[count < MOST_ARGUMENTS ? count : 0] = word;
    }
    if (command == NULL) {
        respond(request, '?', "unknown command");
    } else if (count != command->arguments) {
        respond(request, '?', "syntax error: %s takes %d argument%s", command->name,
                command->arguments, command->arguments == 1 ? "" : "s");
    } else if (command->takes_colour && !read_colour(request->arguments[0], &request->side)) {
        respond(request, '?', "syntax error: a colour is black or white");
    } else if (command->act != NULL) {
        command->act(request);
    } else {
        respond(request, '=', "%s", command->fixed_answer);
    }
}

void gtp_answer(engine_session *session, const input_line *line)
{
    gtp_request request = {session, .id = ""};
    char *rest;
    line->text[strcspn(line->text, "#")] = '\0';
    const char *name = strtok_r(line->text, " \t", &rest);
    if (name == NULL) {
        return;
    }
    if (name[strspn(name, "0123456789")] == '\0' && strlen(name) <= LONGEST_ID) {
        request.id = name;
        name = strtok_r(NULL, " \t", &rest);
    }
    if (line->fault != NULL) {
        respond(&request, '?', "%s", line->fault);
    } else {
        act(&request, name, &rest);
    }
    output_text(&session->out, "\n");
}
