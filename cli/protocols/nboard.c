/*
 * The NBoard protocol, version 2. The interface owns the game: "go" names a move without playing
 * it. Lines that are not understood are ignored, as the protocol asks; there are no error replies,
 * so a fault shows in the status line.
 */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/advice/retrace.h"
#include "cli/output/text.h"
#include "cli/protocols/session.h"
#include "cli/records/record.h"
#include "solver/platform/system.h"

/* Hints come in passes, each longer than the last, so that the first shows at once. */
static const double HINT_SHARES[] = {1.0 / 16, 3.0 / 16, 12.0 / 16};

static void complain(engine_session *session, const char *what, const char *cause)
{
    session->nboard.game_is_bad = true;
    output_print(&session->out, "status %s: %s\n", what, cause);
}

static void set_game(engine_session *session, const char *ggf)
{
    const char *board_size = strcasestr(ggf, "BO[");
    int side;
    if (board_size != NULL && reading_accept(&board_size, "BO[") &&
        reading_number(&board_size, &side)) {
        engine_set_size(session, side);
    }
    if (session->advisor.status != STATUS_DONE) {
        return;
    }
    game_record record = {0};
    if (!record_begin(&record, session->advisor.board)) {
        session->advisor.status = report_no_memory();
        return;
    }
    ggf_read(&record, ggf);
    history_close(&session->history);
    session->history = record.history;
    session->nboard.game_is_bad = false;
    if (record.fault[0] != '\0') {
        complain(session, "cannot set the game", record.fault);
    }
}

static void play(engine_session *session, char *move)
{
    board_reading reading;
    /* An evaluation and a time may follow. */
    move[strcspn(move, "/")] = '\0';
    if (!session->nboard.game_is_bad && !history_play_text(&session->history, move, &reading)) {
        complain(session, "cannot play the move", reading.error);
    }
}

static const char *move_name(const board *b, board_move move, char name[BOARD_MOVE_TEXT])
{
    b->game->write_move(b, move, name);
    name[0] = (char)toupper(name[0]);
    return move == MOVE_PASS ? "PA" : name;
}

/* In place of a depth, "100%" says that the score is exact and "100%W" that its sign is. */
static void send_search(engine_session *session, const score_opinion *move)
{
    char name[BOARD_MOVE_TEXT];
    output_print(&session->out, "search %s %.2f 0 %s\n",
                 move_name(session->advisor.board, move->move, name), opinion_value(move),
                 opinion_is_exact(move)                     ? "100%"
                 : opinion_result(move) != BITSOLVE_UNKNOWN ? "100%W estimate"
                                                            : "0 estimate");
}

static void send_cost(engine_session *session, double start)
{
    output_print(&session->out, "nodestats %" PRIu64 " %.3f\n", session->advisor.nodes,
                 system_seconds() - start);
}

static bool can_think(engine_session *session)
{
    if (session->nboard.game_is_bad) {
        output_text(&session->out, "status the position is unknown: set the game again\n");
    }
    session->advisor.nodes = 0;
    return !session->nboard.game_is_bad;
}

static void go(engine_session *session)
{
    if (history_is_over(&session->history) || history_must_pass(&session->history)) {
        output_text(&session->out, "=== PA\n");
        return;
    }
    double start = system_seconds();
    char name[BOARD_MOVE_TEXT];
    score_opinion move =
        choice_make(&session->advisor, &session->history, session->seconds).opinion;
    if (session->advisor.status == STATUS_DONE) {
        send_search(session, &move);
        send_cost(session, start);
        output_print(&session->out, "=== %s/%.2f/%.3f\n",
                     move_name(session->advisor.board, move.move, name), opinion_value(&move),
                     system_seconds() - start);
    }
}

static int better_first(const void *one, const void *other)
{
    const score_opinion *a = one, *b = other;
    double lead = opinion_value(a) - opinion_value(b);
    return lead > 0 ? -1 : lead < 0 ? 1 : a->move - b->move;
}

/* Sends the best `wanted` moves, and tells whether more time could change nothing. */
static bool send_hints(engine_session *session, int wanted, double seconds)
{
    const void *position = history_now(&session->history);
    if (wanted <= 1) {
        move_choice choice = choice_make(&session->advisor, &session->history, seconds);
        send_search(session, &choice.opinion);
        return !choice.guess;
    }
    score_opinion moves[ADVISOR_MOVES];
    int count = choice_rate_all(&session->advisor, position, seconds, moves);
    qsort(moves, count, sizeof moves[0], better_first);
    bool exact = true;
    for (int i = 0; i < count; i++) {
        exact &= opinion_is_exact(&moves[i]);
        if (i < wanted) {
            send_search(session, &moves[i]);
        }
    }
    return exact;
}

/* A ping asks the engine to stop thinking. */
static bool ping_is_waiting(engine_session *session)
{
    if (!input_has_more(session->input)) {
        return false;
    }
    size_t size;
    const unsigned char *next = input_peek(session->input, &size);
    return memmem(next, size, "ping", strlen("ping")) != NULL;
}

static void hint(engine_session *session, const char *count)
{
    double start = system_seconds();
    int wanted = 1;
    reading_number(&count, &wanted);
    bool done = history_is_over(&session->history);
    for (size_t pass = 0; !done && pass < sizeof HINT_SHARES / sizeof HINT_SHARES[0]; pass++) {
        done = send_hints(session, wanted, session->seconds * HINT_SHARES[pass]);
        send_cost(session, start);
        done |= !output_flush(&session->out) || ping_is_waiting(session);
    }
    output_text(&session->out, "status\n");
}

/* NBoard draws these as they come, on a graph where up is good for Black. */
static void analyze(engine_session *session)
{
    const game_history *history = &session->history;
    retraced_game *game = calloc(1, sizeof *game);
    if (game == NULL) {
        session->advisor.status = report_no_memory();
        return;
    }
    retrace_game(&session->advisor, history, 0, session->seconds, game);
    for (int ply = history->plies; ply >= 0 && session->advisor.status == STATUS_DONE; ply--) {
        double value = opinion_value(&game->positions[ply].opinion);
        output_print(&session->out, "analysis %d %.2f\n", ply,
                     history_side(history, ply) == SIDE_FIRST ? value : 0 - value);
    }
    output_text(&session->out, "status\n");
    free(game);
}

/* Whether the text starts with this whole word. If so, advances to what follows it. */
static bool take_word(char **text, const char *word)
{
    const char *after = *text;
    if (!reading_accept(&after, word) || (*after != '\0' && !isspace((unsigned char)*after))) {
        return false;
    }
    *text += reading_skip_space(after) - *text;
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
}
