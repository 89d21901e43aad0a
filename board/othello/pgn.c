/*
 * PGN, as Othello programs borrow it from chess: tags, then numbered moves, then perhaps a result.
 *
 *     [Event "Club night"]
 *     1. F5 D6 {a remark} 2. C3 (2. C5 F4) D3! 34-30
 *
 * A game ends at its result, at the next game's tags, or where the moves are numbered from 1 again.
 */
#include <ctype.h>
#include <string.h>

#include "board/othello/replay.h"

enum { LONGEST_NUMBERED_LINE = 24 };

typedef struct {
    othello_replay replay;
    archive_line line;
    char *rest; /* of the line; NULL when the next is due */
    bool found_any;
    struct {
        long line; /* where it starts; 0 until it does */
        bool has_event, has_moves, ended, in_remark;
        long variations; /* that are open */
    } game;
} pgn_state;

static bool is_square(const char *text)
{
    return isalpha((unsigned char)text[0]) && isdigit((unsigned char)text[1]);
}

static bool recognise(const unsigned char *bytes, size_t size)
{
    char start[REPLAY_OUTLINE];
    archive_outline(bytes, size, start, sizeof start);
    /* Without tags, a game shows by having one pair of moves a line. */
    const char *first = strstr(start, "\n1."), *second = strstr(start, "\n2.");
    bool found = first != NULL && second > first && second - first <= LONGEST_NUMBERED_LINE &&
                 is_square(reading_skip_space(first + strlen("\n1.")));
    for (const char *line = start; !found && (line = strchr(line, '\n')) != NULL;) {
        found = archive_is_pgn_tag(++line);
    }
    return found;
}

/* Tags */

/* Edax's FEN has row 8 first, p for Black and P for White. Others give an ordinary board. */
static void read_fen(othello_replay *replay, const char *fen)
{
    if (strpbrk(fen, "pP") == NULL) {
        replay_set_board(replay, fen);
        return;
    }
    char cells[OTHELLO_SQUARES + sizeof " b"] = "";
    int count = 0;
    for (; *fen != '\0' && strchr("pP/12345678", *fen) != NULL; fen++) {
        int run = *fen == '/' ? 0 : isdigit((unsigned char)*fen) ? *fen - '0' : 1;
        for (; run > 0 && count++ < OTHELLO_SQUARES; run--) {
            int row = OTHELLO_STRIDE - 1 - (count - 1) / OTHELLO_STRIDE;
            cells[othello_square((count - 1) % OTHELLO_STRIDE, row)] =
                (char)(*fen == 'p' ? 'X' : (*fen == 'P' ? 'O' : '-'));
        }
    }
    if (count != OTHELLO_SQUARES || *fen != ' ') {
        replay_fail(replay, "the FEN tag is not %d squares and the side to move", OTHELLO_SQUARES);
        return;
    }
    cells[count] = ' ';
    cells[count + 1] = *reading_skip_space(fen);
    replay_set_board(replay, cells);
}

/* Returns what follows the tag, or the tag itself if it is the next game's. */
static char *read_tag(pgn_state *state, char *tag)
{
    const char *name = tag + 1;
    bool is_event = reading_accept(&name, "Event ");
    if (state->game.has_moves || (is_event && state->game.has_event)) {
        state->game.ended = true;
        return tag;
    }
    state->game.has_event |= is_event;
    char *value = strchr(tag, '"') + 1;
    char *end = strstr(value, "\"]");
    if (end != NULL) {
        *end = '\0';
    }
    if (reading_accept(&name, "FEN ")) {
        read_fen(&state->replay, value);
    }
    return end != NULL ? end + 2 : value + strlen(value);
}

/* Moves */

/* Such as "34-30", "1/2-1/2" and "*". */
static bool is_result(const char *word, size_t length)
{
    return *word == '*' ||
           (isdigit((unsigned char)*word) && strspn(word, "0123456789/-:") >= length &&
            strcspn(word, "-:") < length);
}

/* Takes a move, its number or a result, and returns what follows. */
static char *read_word(pgn_state *state, char *word)
{
    size_t digits = strspn(word, "0123456789");
    /* Squares may be run together. */
    size_t length = 1 + (is_square(word) ? strspn(word + 1, "0123456789")
                                         : strcspn(word + 1, " \t{}();.!?$,["));
    if (is_result(word, length)) {
        state->game.ended = true;
        return word + length;
    }
    if (digits > 0) {
        state->game.ended = state->game.has_moves && strncmp(word, "1.", 2) == 0 &&
                            word[2] != '.' && state->replay.history.plies != 1;
        return state->game.ended ? word : word + digits;
    }
    char move[READING_QUOTE];
    reading_quote(move, word, length);
    state->game.has_moves = true;
    replay_play(&state->replay, HISTORY_ANY_SIDE, move[0] == '@' ? "pass" : move);
    return word + length;
}

/* Takes one thing from the start of the text, and returns what follows. */
static char *read_piece(pgn_state *state, char *text)
{
    bool opens_line = text == state->line.text;
    if (opens_line && archive_is_pgn_tag(text) &&
        (state->game.in_remark || state->game.variations > 0)) {
        state->game.ended = true;
        return text;
    }
    if (state->game.in_remark || *text == '{') {
        state->game.in_remark = *text != '}';
        return text + 1;
    }
    if (*text == ';' || *text == '%' || *text == '#') {
        return text + strlen(text);
    }
    if (*text == '(' || state->game.variations > 0) {
        state->game.variations += (*text == '(') - (*text == ')');
        return text + 1;
    }
    if (strchr(" \t.,!?$", *text) != NULL) {
        return text + 1 + (*text == '$' ? strspn(text + 1, "0123456789") : 0);
    }
    /* Between games, a title or other prose is no game. */
    bool is_move = isdigit((unsigned char)text[0]) || isdigit((unsigned char)text[1]);
    if (state->game.line == 0 && !archive_is_pgn_tag(text) && !is_move) {
        return text + strlen(text);
    }
    state->game.line = state->game.line != 0 ? state->game.line : state->line.number;
    return archive_is_pgn_tag(text) ? read_tag(state, text) : read_word(state, text);
}

static void read_game(archive_file *file, pgn_state *state)
{
    while (!state->game.ended) {
        if (state->rest != NULL && *state->rest != '\0') {
            state->rest = read_piece(state, state->rest);
        } else if (!archive_next_line(file, &state->line)) {
            state->rest = NULL;
            break;
        } else if (state->line.fault != NULL) {
            state->rest = NULL;
            state->game.line = state->game.line != 0 ? state->game.line : state->line.number;
            replay_fail(&state->replay, "line %ld: %s", state->line.number, state->line.fault);
        } else {
            state->rest = state->line.text = archive_trim(state->line.text);
        }
    }
    if (state->game.in_remark || state->game.variations > 0) {
        state->game.line = state->game.line != 0 ? state->game.line : state->line.number;
        replay_fail(&state->replay, "a %c is never closed", state->game.in_remark ? '{' : '(');
    }
}

static bool next(archive_file *file, archive_game *game)
{
    pgn_state *state = file->state;
    if (!replay_begin(&state->replay, file)) {
        return false;
    }
    memset(&state->game, 0, sizeof state->game);
    read_game(file, state);
    if (state->game.line == 0) {
        return !state->found_any && archive_fail(file, "%s has no game in PGN", file->name);
    }
    state->found_any = true;
    return replay_end(&state->replay, file, state->game.line, game);
}

const archive_format othello_pgn = {
    .extension = ".pgn",
    .recognise = recognise,
    .state_size = sizeof(pgn_state),
    .next = next,
    .finish = replay_finish,
};
