/* bitsolve play: a game or a match between people, the solver and chance. */
#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/commands/play/session.h"
#include "cli/output/interrupt.h"

enum { MOST_GAMES = 100000000 };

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
    uint64_t random;
    bool brief;                                       /* one line a game */
    char opening[TEXT_BOARD_ROOM + sizeof " moves "]; /* comes before a game's moves */
    uint64_t wins[NO_WINNER + 1], guesses;            /* the draws come last */
} play_match;

/* SplitMix64, so that a seed gives the same games on every machine. */
static size_t draw_below(uint64_t *random, uint64_t bound)
{
    uint64_t bits = *random += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    bits ^= bits >> 31;
    return (size_t)(((bits >> 32) * bound + ((bits & UINT32_MAX) * bound >> 32)) >> 32);
}

static void computer_turn(play_match *match, player_kind player)
{
    play_session *session = &match->session;
    bitsolve_move moves[PLAYER_MOVES];
    size_t count = bitsolve_move_list(player_position(&session->game), moves, PLAYER_MOVES);
    bitsolve_move move = moves[0];
    const bitsolve_evaluation *choice = NULL;
    if (count > 1 && player == PLAYER_PERFECT) {
        if ((choice = player_choose(&session->game, session->seconds)) == NULL) {
            return;
        }
        move = choice->move;
        match->guesses += !choice->best && !choice->mistake;
    } else if (count > 1) {
        move = moves[draw_below(&match->random, count)];
    }
    if (player_play(&session->game, move) && !match->brief) {
        screen_move(session, choice);
    }
}

static bool is_seated(const play_session *session, player_kind player)
{
    return session->players[0] == player || session->players[1] == player;
}

/* With no person to stop it, a drawn game that can cycle would go on for ever. */
static bool is_third_time(play_session *session, json_t *seen)
{
    const bitsolve_position *position = player_position(&session->game);
    const bitsolve_game_info *info = bitsolve_game_describe(session->game.game);
    if (info->moves > 0) {
        return false; /* where moves are numbered, each fills a cell */
    }
    char board[TEXT_BOARD_ROOM];
    bitsolve_position_board(position, board + 1, sizeof board - 1);
    board[0] = (char)('0' + bitsolve_position_side(position));
    if (strcmp(info->family->style, "chessmen") == 0) {
        *strrchr(board, ' ') = '\0'; /* the two clocks of a FEN */
        *strrchr(board, ' ') = '\0';
    }
    json_int_t times = json_integer_value(json_object_get(seen, board)) + 1;
    if (json_object_set_new_nocheck(seen, board, json_integer(times)) != 0) {
        output_fail(&session->out, ENOMEM);
    }
    return times == 3;
}

/* Tells whether the game was played to its end. */
static bool play_game(play_match *match, json_t *seen)
{
    play_session *session = &match->session;
    cli_player *game = &session->game;
    bitsolve_record_rewind(game->record, session->first_ply);
    bool watches = !is_seated(session, PLAYER_HUMAN);
    while (!player_is_done(game) && !(watches && is_third_time(session, seen))) {
        player_kind player = session->players[bitsolve_position_side(player_position(game))];
        bool must_pass = player_must_pass(game);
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
        if (game->status != STATUS_DONE || session->out.error != 0 || interrupt_requested()) {
            return false;
        }
    }
    return true;
}

/* Moves that don't begin at the game's start mean nothing without their board. */
static exit_status write_opening(play_match *match)
{
    const cli_player *game = &match->session.game;
    bitsolve_error error;
    bitsolve_position *start;
    bitsolve_status status = bitsolve_position_parse(game->game, "start", &start, &error);
    if (status == BITSOLVE_OK) {
        char usual[TEXT_BOARD_ROOM], first[TEXT_BOARD_ROOM];
        bitsolve_position_board(start, usual, sizeof usual);
        bitsolve_position_board(bitsolve_record_position(game->record, 0), first, sizeof first);
        if (strcmp(first, usual) != 0) {
            snprintf(match->opening, sizeof match->opening, "%s moves ", first);
        }
    }
    bitsolve_position_free(start);
    return report_library(status, &error);
}

static void conclude_game(play_match *match, int number, bool finished)
{
    play_session *session = &match->session;
    size_t size = bitsolve_record_text(session->game.record, NULL, 0) + 1;
    char *moves = malloc(size);
    if (moves == NULL) {
        output_fail(&session->out, ENOMEM);
        return;
    }
    bitsolve_record_text(session->game.record, moves, size);
    if (match->brief) {
        output_print(&session->out, "game %d: %s%s: ", number,
                     moves[0] != '\0' ? match->opening : "", moves);
    } else if (finished) {
        screen_board(session, false);
        output_text(&session->out, "Game over: ");
    }
    if (finished) {
        match->wins[screen_result(session)]++;
    } else {
        output_text(&session->out, match->brief ? "unfinished" : "The game is left unfinished");
    }
    output_text(&session->out, match->brief ? "\n" : ".\n");
    if (!match->brief && moves[0] != '\0') {
        output_print(&session->out, "Moves: %s%s\n", match->opening, moves);
    }
    free(moves);
}

static void print_player(play_session *session, int side)
{
    output_print(
        &session->out, "%s (%s)",
        bitsolve_position_side_name(bitsolve_record_position(session->game.record, 0), side),
        player_names[session->players[side]]);
}

static void print_tally(play_match *match)
{
    cli_output *out = &match->session.out;
    uint64_t games = match->wins[0] + match->wins[1] + match->wins[NO_WINNER];
    output_print(out, "%" PRIu64 " game%s: ", games, text_plural(games));
    for (int side = 0; side < 2; side++) {
        print_player(&match->session, side);
        output_print(out, " won %" PRIu64 ", ", match->wins[side]);
    }
    output_print(out, "%" PRIu64 " drawn\n", match->wins[NO_WINNER]);
    if (match->guesses > 0) {
        output_print(out, "%" PRIu64 " of perfect's moves %s for want of time\n", match->guesses,
                     match->guesses == 1 ? "was a guess" : "were guesses");
    }
}

/* A script that pipes in one game, and asks for no chance, can count on the solver's replies. */
static bool has_chance(const play_session *session, const cli_arguments *arguments)
{
    bool varies = player_is_seeded(arguments) || option_given(arguments, &option_games) ||
                  isatty(STDIN_FILENO);
    return is_seated(session, PLAYER_RANDOM) || (is_seated(session, PLAYER_PERFECT) && varies);
}

static void seat_players(play_match *match, const cli_arguments *arguments)
{
    play_session *session = &match->session;
    int first = option_integer(arguments, &option_first, -1);
    int second = option_integer(arguments, &option_second,
                                first == PLAYER_PERFECT ? PLAYER_HUMAN : PLAYER_PERFECT);
    first = first >= 0 ? first : second == PLAYER_HUMAN ? PLAYER_PERFECT : PLAYER_HUMAN;
    session->players[0] = (player_kind)first;
    session->players[1] = (player_kind)second;
    match->brief =
        first != PLAYER_HUMAN && second != PLAYER_HUMAN && option_given(arguments, &option_games);

    output_print(&session->out, "%s: ", bitsolve_game_name(session->game.game));
    print_player(session, 0);
    output_text(&session->out, " against ");
    print_player(session, 1);
    if (has_chance(session, arguments)) {
        match->random = player_seed(arguments);
        /* The complement keeps the solver's draws apart from the random player's. */
        player_vary(&session->game, arguments, ~match->random);
        output_print(&session->out, ", --seed %" PRIu64, match->random);
    }
    output_text(&session->out, "\n");
}

static exit_status play_match_out(play_match *match, const cli_arguments *arguments)
{
    play_session *session = &match->session;
    int games = option_integer(arguments, &option_games, 1);
    output_open_standard(&session->out, FORMAT_TEXT, NULL);
    seat_players(match, arguments);
    interrupt_watch(bitsolve_solver_limits(session->game.solver));
    bool finished = true;
    for (int number = 1; finished && number <= games && output_flush(&session->out); number++) {
        if (!match->brief && games > 1) {
            output_print(&session->out, "\nGame %d of %d\n", number, games);
        }
        json_t *seen = json_object();
        finished = play_game(match, seen);
        json_decref(seen);
        conclude_game(match, number, finished);
    }
    if (option_given(arguments, &option_games)) {
        print_tally(match);
    }
    return output_close(&session->out,
                        interrupt_requested() ? STATUS_INTERRUPTED : session->game.status);
}

static exit_status set_position(play_session *session, const cli_arguments *arguments)
{
    char *text = operands_join(arguments, 1);
    if (text == NULL) {
        return report_no_memory();
    }
    cli_player *game = &session->game;
    bitsolve_error error;
    bitsolve_parser_options options = {.size = sizeof options, .layout = arguments->layout};
    bitsolve_record_free(game->record);
    if (player_check(game, bitsolve_record_parse(game->game, text, &options, &game->record, &error),
                     &error)) {
        session->first_ply = player_plies(game);
        player_accept(game);
    }
    free(text);
    return game->status;
}

static exit_status run(const cli_arguments *arguments)
{
    play_match match = {0};
    play_session *session = &match.session;
    session->seconds = player_move_seconds(arguments);
    exit_status status = player_open(&session->game, arguments, arguments->operands[0]);
    if (status == STATUS_DONE) {
        status = set_position(session, arguments);
    }
    if (status == STATUS_DONE) {
        status = write_opening(&match);
    }
    if (status == STATUS_DONE) {
        status = input_open("-", &session->input);
    }
    if (status == STATUS_DONE) {
        status = play_match_out(&match, arguments);
    }
    status = status_worse(status, input_close(session->input));
    interrupt_forget();
    player_close(&session->game);
    return status;
}

const cli_command play_command = {
    .name = "play",
    .summary = "play against the solver, or watch a match",
    .usage = "GAME [POSITION]",
    .description =
        "Plays m,n,k, Connect Four, Othello, a chess endgame or a game of your own. On your turn "
        "type a move, or hint for the score of "
        "every move, undo to take one back, or quit.\n"
        "The perfect player makes a best move. Where it cannot prove one in time, it makes its "
        "best guess and says so. It draws among equal moves by --seed, and --mistakes weakens it. "
        "Where no person plays, a position that keeps recurring ends the game as a draw.",
    .examples = "bitsolve play tictactoe\n"
                "bitsolve play connect4 --mistakes 0.2\n"
                "bitsolve play connect4 --second human\n"
                "bitsolve play othello:4x4 --first random --second perfect --games 100 --seed 1",
    .options = (const cli_option *const[]){&option_first, &option_second, &option_games,
                                           &option_seed, &option_mistakes, &option_move_time,
                                           &option_layout, PLAYER_OPTIONS, NULL},
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .run = run,
};
