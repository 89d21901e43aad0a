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
#include <inttypes.h>
#include <stdio.h>

#include "board/othello/replay.h"

enum { HEADER_SIZE = 16, AT_GAMES = 4, AT_NAMES = 8, AT_SIDE = 12, AT_PUZZLES = 13, AT_DEPTH = 14 };
enum { GAME_SIZE = 68, AT_DISCS = 6, AT_PERFECT_DISCS = 7, AT_MOVES = 8, MOST_MOVES = 60 };
/* What a zero in the header stands for. */
enum { USUAL_SIDE = 8, USUAL_DEPTH = 22 };

typedef struct {
    othello_replay replay;
    bool started;
    int depth;
    int64_t games;
    long games_read;
    archive_game solved;
    char solved_text[REPLAY_TEXT];
} wthor_state;

static bool starts_with_date(const unsigned char *bytes, size_t size)
{
    return size >= 4 && (bytes[0] == 19 || bytes[0] == 20) && bytes[1] < 100 && bytes[2] <= 12 &&
           bytes[3] <= 31;
}

/* Returns NULL, or why the file cannot be used. */
static const char *header_fault(const unsigned char *header, size_t size, int64_t games)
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

static bool read_header(archive_file *file, wthor_state *state)
{
    unsigned char header[HEADER_SIZE] = {0};
    size_t size = archive_next_bytes(file, header, sizeof header);
    for (int i = 3; i >= 0; i--) {
        state->games = state->games << 8 | header[AT_GAMES + i];
    }
    const char *fault = header_fault(header, size, state->games);
    if (fault != NULL) {
        return archive_fail(file, "cannot read games from %s: %s", file->name, fault);
    }
    state->started = true;
    file->solved_empties = state->depth = header[AT_DEPTH] != 0 ? header[AT_DEPTH] : USUAL_DEPTH;
    return true;
}

static void play_moves(othello_replay *replay, const unsigned char *moves)
{
    replay_expect_size(replay, USUAL_SIDE);
    for (int i = 0; i < MOST_MOVES; i++) {
        int row = moves[i] / 10, column = moves[i] % 10;
        if (moves[i] == 0) {
            continue;
        }
        if (row < 1 || row > USUAL_SIDE || column < 1 || column > USUAL_SIDE) {
            replay_fail(replay, "move %d: %d is no square's number", i + 1, moves[i]);
            return;
        }
        replay_play(replay, HISTORY_ANY_SIDE,
                    (char[]){(char)('a' + column - 1), (char)('0' + row), 0});
    }
}

/* For the side to move. The winner's discs include the empty squares, so the loser has the rest. */
static int score_at(const game_history *history, int ply, int black_discs)
{
    int black_score = 2 * black_discs - OTHELLO_SQUARES;
    return history_side(history, ply) == SIDE_FIRST ? black_score : -black_score;
}

/* The game up to the position that the file has solved; NULL if it breaks off before that. */
static const archive_game *solved_part(wthor_state *state, const archive_game *game, int discs)
{
    const game_history *history = &state->replay.history;
    int ply = 0, due = MOST_MOVES - state->depth;
    for (; due > 0 && ply < history->plies; ply++) {
        due -= history->moves[ply] != MOVE_PASS;
    }
    if (due > 0 && !history_is_over(history)) {
        return NULL;
    }
    state->solved = *game;
    state->solved.label = state->solved.text = state->solved_text;
    state->solved.score = score_at(history, ply, discs);
    if (history_join(history, ply, "", state->solved_text, sizeof state->solved_text) == 0) {
        snprintf(state->solved_text, sizeof state->solved_text, "start");
        state->solved.fault = game->fault != NULL ? game->fault : "the game has no moves";
    }
    return &state->solved;
}

static bool read_game(archive_file *file, const unsigned char *bytes, archive_game *game)
{
    wthor_state *state = file->state;
    const game_history *history = &state->replay.history;
    play_moves(&state->replay, bytes + AT_MOVES);
    if (!replay_end(&state->replay, file, ++state->games_read, game)) {
        return false;
    }
    if (history_is_over(history)) {
        game->score = score_at(history, history->plies, bytes[AT_DISCS]);
    }
    game->solved_empties = state->depth;
    game->solved = solved_part(state, game, bytes[AT_PERFECT_DISCS]);
    return true;
}

static bool next(archive_file *file, archive_game *game)
{
    wthor_state *state = file->state;
    if (!state->started && !read_header(file, state)) {
        return false;
    }
    unsigned char bytes[GAME_SIZE];
    size_t size = archive_next_bytes(file, bytes, sizeof bytes);
    if (state->games_read == state->games) {
        return size > 0 &&
               archive_fail(file, "%s goes on after the %" PRId64 " games that it announces",
                            file->name, state->games);
    }
    if (size < sizeof bytes) {
        return archive_fail(file, "%s is cut short: it has %ld of its %" PRId64 " games",
                            file->name, state->games_read, state->games);
    }
    return replay_begin(&state->replay, file) && read_game(file, bytes, game);
}

const archive_format othello_wthor = {
    .extension = ".wtb",
    .recognise = starts_with_date,
    .state_size = sizeof(wthor_state),
    .next = next,
    .finish = replay_finish,
};
