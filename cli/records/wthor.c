/*
 * WTHOR, the French federation's base of tournament games. Numbers are little-endian.
 *
 *   header   0-3 the date written (century, year, month, day)   4-7 the number of games
 *            8-9 the number of names, in the files of players and tournaments
 *            12 the board's side   13 set in a file of puzzles   14 the depth
 *   game     0-5 tournament and players   6 Black's discs   8-67 the moves, as 10 * row + column
 *            7 Black's discs under perfect play from the position with `depth` empty squares
 *
 * Passes are left out, and zeros follow the last move.
 */
#include "board/othello/othello.h"
#include "cli/arguments/options.h"
#include "cli/records/record.h"

enum { HEADER_SIZE = 16, AT_GAMES = 4, AT_NAMES = 8, AT_SIDE = 12, AT_PUZZLES = 13, AT_DEPTH = 14 };
enum { GAME_SIZE = 68, AT_DISCS = 6, AT_PERFECT_DISCS = 7, AT_MOVES = 8, MOST_MOVES = 60 };
/* What a zero in the header stands for. */
enum { USUAL_SIDE = 8, USUAL_DEPTH = 22 };

typedef struct {
    game_record record;
    bool started;
    int depth;
    long games, games_read;
} wthor_state;

static bool starts_with_date(const unsigned char *bytes, size_t size)
{
    return size >= 4 && (bytes[0] == 19 || bytes[0] == 20) && bytes[1] < 100 && bytes[2] <= 12 &&
           bytes[3] <= 31;
}

static bool recognises(const cli_source *source)
{
    size_t size;
    const unsigned char *bytes = input_peek(source->input, &size);
    return record_applies(source) &&
           (source_is_named(source, ".wtb") || starts_with_date(bytes, size));
}

/* Returns NULL, or why the file cannot be used. */
static const char *header_fault(const unsigned char *header, size_t size, long games)
{
    if (size < HEADER_SIZE) {
        return "it is shorter than a WTHOR header";
    }
    if (header[AT_SIDE] == 10) {
        return "its games are on a 10x10 board";
    }
    if ((header[AT_SIDE] != 0 && header[AT_SIDE] != USUAL_SIDE) || header[AT_PUZZLES] > 1 ||
        header[AT_DEPTH] > OTHELLO_SQUARES) {
        return "it does not start with a WTHOR header";
    }
    if (games == 0 && (header[AT_NAMES] != 0 || header[AT_NAMES + 1] != 0)) {
        return "it holds WTHOR's names or puzzles; the games are in the .wtb files";
    }
    return header[AT_PUZZLES] != 0 ? "it holds WTHOR's puzzles, not games" : NULL;
}

static exit_status read_header(cli_source *source, wthor_state *state)
{
    unsigned char header[HEADER_SIZE] = {0};
    size_t size = input_read_bytes(source->input, header, sizeof header);
    for (int i = 3; i >= 0; i--) {
        state->games = state->games << 8 | header[AT_GAMES + i];
    }
    const char *fault = header_fault(header, size, state->games);
    if (fault != NULL) {
        return report(STATUS_FAILED, "cannot read games from %s: %s", input_name(source->input),
                      fault);
    }
    state->started = true;
    state->depth = header[AT_DEPTH] != 0 ? header[AT_DEPTH] : USUAL_DEPTH;
    if (option_given(source->arguments, &option_check) &&
        option_integer(source->arguments, &option_empties, -1) != state->depth) {
        report_note("the theoretical scores in %s are for --empties %d", input_name(source->input),
                    state->depth);
    }
    return STATUS_DONE;
}

static void replay(game_record *record, const unsigned char *moves)
{
    record_expect_size(record, USUAL_SIDE);
    for (int i = 0; i < MOST_MOVES; i++) {
        int row = moves[i] / 10, column = moves[i] % 10;
        if (moves[i] == 0) {
            continue;
        }
        if (row < 1 || row > USUAL_SIDE || column < 1 || column > USUAL_SIDE) {
            record_fail(record, "move %d: %d is no square's number", i + 1, moves[i]);
            return;
        }
        record_play(record, RECORD_ANY_SIDE,
                    (char[]){(char)('a' + column - 1), (char)('0' + row), 0});
    }
}

/* Takes back all after this many moves, and tells whether the game got so far or had ended. */
static bool cut(game_history *history, int moves)
{
    bool reached = history_is_over(history);
    for (int ply = 0; ply <= history->plies; ply++) {
        if (history_move_number(history, ply) > moves) {
            history->plies = ply;
            reached = true;
        }
    }
    return reached;
}

static source_item read_game(cli_source *source, wthor_state *state, const unsigned char *game)
{
    game_record *record = &state->record;
    int empties = option_integer(source->arguments, &option_empties, -1);
    replay(record, game + AT_MOVES);
    bool perfect = empties == state->depth && cut(&record->history, MOST_MOVES - empties);
    source_item item = record_item(record, state->games_read);
    int discs = game[perfect ? AT_PERFECT_DISCS : AT_DISCS];
    /* The winner's discs include the empty squares, so the loser has all the rest. */
    int black_score = 2 * discs - OTHELLO_SQUARES;
    bool black_moves = history_side(&record->history, record->history.plies) == SIDE_FIRST;
    item.expected.has_score = perfect || history_is_over(&record->history);
    item.expected.score = black_moves ? black_score : -black_score;
    return item;
}

static bool next(cli_source *source, source_item *item)
{
    wthor_state *state = source->state;
    if (!state->started && (source->status = read_header(source, state)) != STATUS_DONE) {
        return false;
    }
    unsigned char game[GAME_SIZE];
    size_t size = input_read_bytes(source->input, game, sizeof game);
    const char *name = input_name(source->input);
    if (state->games_read == state->games && size > 0) {
        source->status = report(STATUS_FAILED, "%s goes on after the %ld games that it announces",
                                name, state->games);
    } else if (state->games_read < state->games && size < sizeof game) {
        source->status = report(STATUS_FAILED, "%s is cut short: it has %ld of its %ld games", name,
                                state->games_read, state->games);
    } else if (!record_begin(&state->record, &source->game->board)) {
        source->status = report_no_memory();
    }
    if (source->status != STATUS_DONE || size == 0) {
        return false;
    }
    state->games_read++;
    *item = read_game(source, state, game);
    return true;
}

const source_format wthor_format = {recognises, sizeof(wthor_state), next, .finish = record_finish};
