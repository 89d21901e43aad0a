/* bitsolve play: a game or a match between people, the solver and chance. */
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "board/bits/random.h"
#include "cli/commands/commands.h"
#include "cli/commands/play/session.h"
#include "cli/output/interrupt.h"
#include "cli/output/text.h"

enum { MOST_GAMES = 100000000, CLOCK_SEEDS = 1000000 };

#define PLAYERS "human|perfect|random"
static const char *const player_names[] = {"human", "perfect", "random"};

static const cli_option option_first = {
    "first", OPTION_CHOICE, PLAYERS,
    .help = "who plays X, or Black; by default you, unless you are --second"};
static const cli_option option_second = {
    "second", OPTION_CHOICE, PLAYERS,
    .help = "who plays O, or White; by default perfect, unless that is --first"};
static const cli_option option_games = {
    "games",    OPTION_INTEGER,     "N",
    .least = 1, .most = MOST_GAMES, .help = "play a match of N games, and print the tally"};

typedef struct {
    play_session session;
    random_state random;
    bool brief; /* one line a game */
    uint64_t wins[2], draws, guesses;
} play_match;

static void computer_turn(play_match *match, player_kind player)
{
    play_session *session = &match->session;
    const board *b = session->history.board;
    const void *position = history_now(&session->history);
    board_move moves[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, position, moves);
    bool thinks = player == PLAYER_PERFECT && count > 1;
    move_choice choice = {.opinion.move = moves[0]};
    if (thinks) {
        choice = choice_make(&session->advisor, &session->history, session->seconds);
    } else if (count > 1) {
        choice.opinion.move = moves[random_below(&match->random, count)];
    }
    if (session->advisor.status == STATUS_DONE) {
        match->guesses += choice.guess;
        history_play(&session->history, choice.opinion.move);
        if (!match->brief) {
            screen_move(session, thinks ? &choice : NULL);
        }
    }
}

/* Tells whether the game was played to its end. */
static bool play_game(play_match *match)
{
    play_session *session = &match->session;
    game_history *history = &session->history;
    history->plies = session->first_ply;
    while (!history_is_over(history)) {
        player_kind player = session->players[history_side(history, history->plies)];
        bool must_pass = history_must_pass(history);
        if (player == PLAYER_HUMAN && !must_pass) {
            if (!human_turn(session)) {
                return false;
            }
            continue;
        }
        if (!match->brief && !(must_pass && player != PLAYER_HUMAN)) {
            screen_board(session, false);
            output_flush(&session->out);
        }
        computer_turn(match, player);
        if (session->advisor.status != STATUS_DONE || session->out.error != 0 ||
            interrupt_requested()) {
            return false;
        }
    }
    return true;
}

static void conclude_game(play_match *match, int number, bool finished)
{
    play_session *session = &match->session;
    const game_history *history = &session->history;
    char moves[HISTORY_TEXT];
    history_write(history, moves);
    if (match->brief) {
        output_print(&session->out, "game %d: %s: ", number, moves);
    } else if (finished) {
        screen_board(session, false);
        output_text(&session->out, "Game over: ");
    }
    if (finished) {
        screen_result(session);
        board_verdict verdict = history->board->ops->judge(history->board, history_now(history));
        board_side side = history_side(history, history->plies);
        match->wins[side] += verdict == VERDICT_WON;
        match->wins[!side] += verdict == VERDICT_LOST;
        match->draws += verdict == VERDICT_DRAWN;
    } else {
        output_text(&session->out, match->brief ? "unfinished" : "The game is left unfinished");
    }
    output_text(&session->out, match->brief ? "\n" : ".\n");
    if (!match->brief && moves[0] != '\0') {
        output_print(&session->out, "Moves: %s\n", moves);
    }
}

static void print_player(play_session *session, board_side side)
{
    const board *b = session->history.board;
    output_print(&session->out, "%s (%s)",
                 b->game->side_name(b, history_at(&session->history, 0), side),
                 player_names[session->players[side]]);
}

static void print_tally(play_match *match)
{
    cli_output *out = &match->session.out;
    uint64_t games = match->wins[SIDE_FIRST] + match->wins[SIDE_SECOND] + match->draws;
    output_print(out, "%" PRIu64 " game%s: ", games, text_plural(games));
    for (board_side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        print_player(&match->session, side);
        output_print(out, " won %" PRIu64 ", ", match->wins[side]);
    }
    output_print(out, "%" PRIu64 " drawn\n", match->draws);
    if (match->guesses > 0) {
        output_print(out, "%" PRIu64 " of perfect's moves %s for want of time\n", match->guesses,
                     match->guesses == 1 ? "was a guess" : "were guesses");
    }
}

static void seat_players(play_match *match, const cli_arguments *arguments)
{
    play_session *session = &match->session;
    int first = option_integer(arguments, &option_first, -1);
    int second = option_integer(arguments, &option_second,
                                first == PLAYER_PERFECT ? PLAYER_HUMAN : PLAYER_PERFECT);
    first = first >= 0 ? first : second == PLAYER_HUMAN ? PLAYER_PERFECT : PLAYER_HUMAN;
    session->players[SIDE_FIRST] = (player_kind)first;
    session->players[SIDE_SECOND] = (player_kind)second;
    match->brief =
        first != PLAYER_HUMAN && second != PLAYER_HUMAN && option_given(arguments, &option_games);

    output_print(&session->out, "%s: ", session->advisor.game->name);
    print_player(session, SIDE_FIRST);
    output_text(&session->out, " against ");
    print_player(session, SIDE_SECOND);
    if (first == PLAYER_RANDOM || second == PLAYER_RANDOM) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        double unseeded = (double)(now.tv_nsec / 1000 % CLOCK_SEEDS);
        match->random.counter = (uint64_t)option_number(arguments, &option_seed, unseeded);
        output_print(&session->out, ", --seed %" PRIu64, match->random.counter);
    }
    output_text(&session->out, "\n");
}

static exit_status play_match_out(play_match *match, const cli_arguments *arguments)
{
    play_session *session = &match->session;
    int games = option_integer(arguments, &option_games, 1);
    output_open_standard(&session->out, FORMAT_TEXT, NULL);
    seat_players(match, arguments);
    advisor_heed_interrupt(&session->advisor);
    bool finished = true;
    for (int number = 1; finished && number <= games && output_flush(&session->out); number++) {
        if (!match->brief && games > 1) {
            output_print(&session->out, "\nGame %d of %d\n", number, games);
        }
        finished = play_game(match);
        conclude_game(match, number, finished);
    }
    if (option_given(arguments, &option_games)) {
        print_tally(match);
    }
    return output_close(&session->out,
                        interrupt_requested() ? STATUS_INTERRUPTED : session->advisor.status);
}

static exit_status set_position(play_session *session, const cli_arguments *arguments)
{
    char *text = operands_join(arguments, 1);
    if (text == NULL || !history_open(&session->history, session->advisor.board)) {
        free(text);
        return report_no_memory();
    }
    board_reading reading = {.layout = options_layout(arguments)};
    bool good = history_read(&session->history, text, &reading);
    free(text);
    session->first_ply = session->history.plies;
    return good ? STATUS_DONE : report(STATUS_FAILED, "%s", reading.error);
}

static exit_status run(const cli_arguments *arguments)
{
    play_match match = {0};
    play_session *session = &match.session;
    session->seconds = choice_seconds(arguments);
    exit_status status = advisor_open(&session->advisor, arguments, arguments->operands[0]);
    if (status == STATUS_DONE) {
        status = set_position(session, arguments);
    }
    if (status == STATUS_DONE) {
        status = input_open("-", &session->input);
    }
    if (status == STATUS_DONE) {
        status = play_match_out(&match, arguments);
    }
    status = status_worse(status, input_close(session->input));
    history_close(&session->history);
    advisor_close(&session->advisor);
    return status;
}

const cli_command play_command = {
    .name = "play",
    .summary = "play against the solver, or watch a match",
    .usage = "GAME [POSITION]",
    .description =
        "Plays m,n,k, Connect Four or Othello. On your turn type a move, or hint for the score of "
        "every move, undo to take one back, or quit.\n"
        "The perfect player makes a best move. Where it cannot prove one in time, it makes its "
        "best guess and says so.",
    .examples = "bitsolve play tictactoe\n"
                "bitsolve play connect4 --second human\n"
                "bitsolve play othello:4x4 --first random --second perfect --games 100 --seed 1",
    .options =
        (const cli_option *const[]){&option_first, &option_second, &option_games, &option_seed,
                                    &option_move_time, &option_layout, ADVISOR_OPTIONS, NULL},
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .run = run,
};
