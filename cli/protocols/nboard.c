/*
 * The NBoard protocol, version 2. The interface owns the game: "go" names a move without playing
 * it. Lines that are not understood are ignored, as the protocol asks; there are no error replies,
 * so a fault shows in the status line.
 */
#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/protocols/session.h"

/* Hints come in passes, each longer than the last, so that the first shows at once. */
static const double HINT_SHARES[] = {1.0 / 16, 3.0 / 16, 12.0 / 16};
enum { HINT_PASSES = sizeof HINT_SHARES / sizeof HINT_SHARES[0] };

static void complain(engine_session *session, const char *what, const char *cause)
{
    session->nboard.game_is_bad = true;
    output_print(&session->out, "status %s: %s\n", what, cause);
}

static void set_game(engine_session *session, const char *ggf)
{
    cli_player *game = &session->game;
    const char *size = ggf;
    int side;
    while (*size != '\0' && !text_accept(&size, "BO[")) {
        size++;
    }
    if (engine_read_number(&size, &side)) {
        engine_set_size(session, side);
    }
    if (game->status != STATUS_DONE) {
        return;
    }
    bitsolve_error error;
    bitsolve_record *record;
    const bitsolve_format *format = bitsolve_archive_format(game->game, ".ggf", NULL, 0);
    bitsolve_status status = bitsolve_record_import(game->game, format, ggf, &record, &error);
    if (status == BITSOLVE_BAD_POSITION) {
        complain(session, "cannot set the game", error.message);
    } else if (player_check(game, status, &error)) {
        bitsolve_record_free(game->record);
        game->record = record;
        session->nboard.game_is_bad = false;
    }
}

static void play(engine_session *session, char *move)
{
    bitsolve_error error;
    /* An evaluation and a time may follow. */
    move[strcspn(move, "/")] = '\0';
    if (!session->nboard.game_is_bad && !player_play_text(&session->game, -1, move, &error)) {
        complain(session, "cannot play the move", error.message);
    }
}

/*
 * NBoard drops older hints whenever the depth field changes, so the moves of one pass share it, and
 * the next pass has another. "100%" says that the scores are exact, and "100%W" that their signs
 * are.
 */
static void send_search(engine_session *session, const bitsolve_evaluation *const *moves, int count,
                        int pass)
{
    bool exact = true, decided = true;
    for (int i = 0; i < count; i++) {
        exact &= evaluation_is_exact(moves[i]);
        decided &= moves[i]->result != BITSOLVE_UNKNOWN;
    }
    char name[TEXT_MOVE_ROOM], number[TEXT_NUMBER];
    const char *depth = exact ? "100%" : decided ? "100%W" : text_integer(pass, number);
    for (int i = 0; i < count; i++) {
        output_print(&session->out, "search %s %.2f 0 %s%s\n",
                     engine_move_name(session, moves[i]->move, "PA", name), moves[i]->value, depth,
                     evaluation_is_exact(moves[i]) ? "" : " estimate");
    }
}

/* A ping must stop any search, so the search's reports look for one. */
static void watch_for_ping(void *context, const bitsolve_report *progress)
{
    (void)progress;
    engine_session *session = context;
    if (!session->nboard.pinged && input_has_line(session->input, "ping")) {
        session->nboard.pinged = true;
        bitsolve_limits_cancel(bitsolve_solver_limits(session->game.solver));
    }
}

static void send_cost(engine_session *session, double start)
{
    output_print(&session->out, "nodestats %" PRIu64 " %.3f\n",
                 bitsolve_player_nodes(session->game.player) - session->nboard.nodes_before,
                 report_seconds() - start);
}

static bool can_think(engine_session *session)
{
    if (session->nboard.game_is_bad) {
        output_text(&session->out, "status the position is unknown: set the game again\n");
    }
    bitsolve_limits_on_report(bitsolve_solver_limits(session->game.solver), watch_for_ping,
                              session);
    session->nboard.nodes_before = bitsolve_player_nodes(session->game.player);
    return !session->nboard.game_is_bad;
}

static void go(engine_session *session)
{
    if (player_is_done(&session->game) || player_must_pass(&session->game)) {
        output_text(&session->out, "=== PA\n");
        return;
    }
    double start = report_seconds();
    char name[TEXT_MOVE_ROOM];
    const bitsolve_evaluation *choice = player_choose(&session->game, session->seconds);
    if (choice != NULL && !session->nboard.pinged) {
        send_search(session, &choice, 1, 0);
        send_cost(session, start);
        output_print(&session->out, "=== %s/%.2f/%.3f\n",
                     engine_move_name(session, choice->move, "PA", name), choice->value,
                     report_seconds() - start);
    }
}

static int better_first(const void *one, const void *other)
{
    const bitsolve_evaluation *a = *(const bitsolve_evaluation *const *)one;
    const bitsolve_evaluation *b = *(const bitsolve_evaluation *const *)other;
    return a->value > b->value ? -1 : a->value < b->value ? 1 : a->move - b->move;
}

/* Sends the best `wanted` moves, and tells whether more time could change nothing. */
static bool send_hints(engine_session *session, int wanted, int pass)
{
    /* With no limit, the passes before the last share a second. */
    bool endless = isinf(session->seconds) && pass < HINT_PASSES - 1;
    double seconds = (endless ? 1 : session->seconds) * HINT_SHARES[pass];
    if (wanted <= 1) {
        const bitsolve_evaluation *choice = player_choose(&session->game, seconds);
        if (choice != NULL) {
            send_search(session, &choice, 1, pass);
        }
        return choice == NULL || choice->best;
    }
    const bitsolve_evaluation *moves[PLAYER_MOVES];
    int count = player_rate(&session->game, seconds, moves);
    qsort((void *)moves, count, sizeof(const bitsolve_evaluation *), better_first);
    bool exact = true;
    for (int i = 0; i < count; i++) {
        exact &= evaluation_is_exact(moves[i]);
    }
    send_search(session, moves, count < wanted ? count : wanted, pass);
    return exact;
}

static void hint(engine_session *session, const char *count)
{
    double start = report_seconds();
    int wanted = 1;
    engine_read_number(&count, &wanted);
    bool done = player_is_done(&session->game);
    for (int pass = 0; !done && pass < HINT_PASSES; pass++) {
        done = send_hints(session, wanted, pass);
        send_cost(session, start);
        done |= !output_flush(&session->out) || input_has_line(session->input, "ping");
    }
    output_text(&session->out, "status\n");
}

/* NBoard draws these as they come, on a graph where up is good for Black. */
static void analyze(engine_session *session)
{
    bitsolve_review *review = player_review(&session->game, 0, session->seconds);
    for (int ply = player_plies(&session->game);
         ply >= 0 && review != NULL && !session->nboard.pinged; ply--) {
        double value = bitsolve_review_position(review, ply)->value;
        int side = bitsolve_position_side(bitsolve_record_position(session->game.record, ply));
        output_print(&session->out, "analysis %d %.2f\n", ply, side == 0 ? value : 0 - value);
    }
    output_text(&session->out, "status\n");
    bitsolve_review_free(review);
}

/* Whether the text starts with this whole word. If so, advances to what follows it. */
static bool take_word(char **text, const char *word)
{
    const char *after = *text;
    if (!text_accept(&after, word) || (*after != '\0' && !isspace((unsigned char)*after))) {
        return false;
    }
    *text += text_skip_space(after) - *text;
    return true;
}

void nboard_answer(engine_session *session, const input_line *line)
{
    char *text = text_trim(line->text);
    if (line->fault != NULL) {
        complain(session, "cannot read a command", line->fault);
    } else if (take_word(&text, "nboard")) {
        output_text(&session->out, "set myname bitsolve\n");
    } else if (take_word(&text, "ping")) {
        text_make_printable(text);
        output_print(&session->out, "pong %s\n", text);
    } else if (take_word(&text, "set")) {
        if (take_word(&text, "game")) {
            set_game(session, text);
        }
    } else if (take_word(&text, "move")) {
        play(session, text);
    } else if (take_word(&text, "go") && can_think(session)) {
        go(session);
    } else if (take_word(&text, "hint") && can_think(session)) {
        hint(session, text);
    } else if (take_word(&text, "analyze") && can_think(session)) {
        analyze(session);
    } else if (take_word(&text, "learn")) {
        output_text(&session->out, "learned\n");
    } else if (take_word(&text, "quit")) {
        session->quit = true;
    }
    if (session->nboard.pinged && session->game.status == STATUS_INTERRUPTED) {
        session->game.status = STATUS_DONE;
    }
    session->nboard.pinged = false;
}
