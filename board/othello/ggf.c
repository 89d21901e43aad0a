/*
 * GGF, the Generic Game Format of the game servers and of NBoard. A game is a list of properties:
 *
 *     (;GM[Othello]TY[4]BO[4 ---- -O*- -*O- ---- *]B[A2//7.50]W[A1/-2.0/3.01];)
 *
 * It may take several lines, or share one. What lies between games is skipped.
 */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "board/othello/replay.h"

enum { LONGEST_GAME = 64 * 1024, LONGEST_VALUE = 256 };

/* One game */

/* Such as "s8r20": the board's side, with letters for the rules and the kind of match. */
static void read_type(othello_replay *replay, const char *type)
{
    const char *digits = type + strcspn(type, "0123456789");
    int side;
    if (strpbrk(type, "aA") != NULL) {
        replay_fail(replay, "this is anti-Othello, where the fewest discs win");
    } else if (reading_number(&digits, &side)) {
        replay_expect_size(replay, side);
    }
}

static void read_board(othello_replay *replay, const char *text)
{
    int side;
    if (!reading_number(&text, &side)) {
        replay_fail(replay, "BO[] must start with the board's size");
        return;
    }
    replay_expect_size(replay, side);
    replay_set_board(replay, text);
}

static void use_property(othello_replay *replay, const char *name, char *value)
{
    char quoted[READING_QUOTE];
    if (strcasecmp(name, "B") == 0 || strcasecmp(name, "W") == 0) {
        /* An evaluation and a time may follow the move. */
        value[strcspn(value, "/")] = '\0';
        replay_play(replay, tolower(name[0]) == 'b' ? SIDE_FIRST : SIDE_SECOND, value);
    } else if (strcasecmp(name, "BO") == 0) {
        read_board(replay, value);
    } else if (strcasecmp(name, "TY") == 0) {
        read_type(replay, value);
    } else if (strcasecmp(name, "GM") == 0 && strcasecmp(value, "Othello") != 0 &&
               strcasecmp(value, "Reversi") != 0) {
        replay_fail(replay, "this is a game of '%s', not of Othello",
                    reading_quote(quoted, value, SIZE_MAX));
    }
}

/* Reads NAME[VALUE]. Both are cut to fit: no property that matters is so long. */
static bool read_property(const char **cursor, char name[READING_QUOTE], char value[LONGEST_VALUE])
{
    const char *next = *cursor;
    while (isalnum((unsigned char)*next)) {
        next++;
    }
    reading_quote(name, *cursor, (size_t)(next - *cursor));
    next = reading_skip_space(next);
    if (name[0] == '\0' || !reading_accept(&next, "[")) {
        return false;
    }
    size_t length = 0;
    for (; *next != ']' && *next != '\0'; next++) {
        next += next[0] == '\\' && next[1] != '\0';
        value[length] = *next;
        length += length + 1 < LONGEST_VALUE;
    }
    value[length] = '\0';
    *cursor = next + (*next == ']');
    return true;
}

static void read_game(othello_replay *replay, const char *text)
{
    text = reading_skip_space(text);
    if (!reading_accept(&text, "(;")) {
        replay_fail(replay, "a game in GGF starts with (;");
    }
    while (replay->fault[0] == '\0' && *(text += strspn(text, "; \t\n")) != ')') {
        char name[READING_QUOTE], value[LONGEST_VALUE];
        if (*text == '\0') {
            replay_fail(replay, "the game does not end with ;)");
        } else if (!read_property(&text, name, value)) {
            replay_fail(replay, "expected a property such as B[f5], not '%s'",
                        reading_quote(name, text, SIZE_MAX));
        } else if (*text != '\0') {
            use_property(replay, name, archive_trim(value));
        }
    }
}

static bool replay_text(game_history *history, const char *text, board_reading *reading)
{
    othello_replay replay = {.history = *history};
    read_game(&replay, text);
    *history = replay.history;
    return replay.fault[0] == '\0' || reading_fail(reading, "%s", replay.fault);
}

/* A file of games */

typedef struct {
    othello_replay replay;
    archive_line line;
    const char *rest; /* of the line; NULL when the next is due */
    bool found_any;
    char game[LONGEST_GAME + 1];
} ggf_state;

static bool recognise(const unsigned char *bytes, size_t size)
{
    char start[REPLAY_OUTLINE];
    archive_outline(bytes, size, start, sizeof start);
    return strstr(start, "(;gm[") != NULL;
}

static bool have_line(archive_file *file, ggf_state *state)
{
    if (state->rest == NULL && archive_next_line(file, &state->line)) {
        state->rest = state->line.text;
    }
    return state->rest != NULL;
}

/* Stops at the start of a game, or at a line that may have hidden one. */
static bool find_game(archive_file *file, ggf_state *state)
{
    while (have_line(file, state) && state->line.fault == NULL) {
        bool remark = *reading_skip_space(state->line.text) == '#';
        if ((state->rest = remark ? NULL : strstr(state->rest, "(;")) != NULL) {
            break;
        }
    }
    return state->rest != NULL;
}

/* Copies the game's text, up to its end or else the start of the next. */
static void gather_game(archive_file *file, ggf_state *state)
{
    size_t length = 0;
    bool in_value = false, escaped = false;
    for (char last = 0; (in_value || last != ')') && have_line(file, state);) {
        if (state->line.fault != NULL) {
            replay_fail(&state->replay, "%s", state->line.fault);
            state->rest = NULL;
            break;
        }
        if (length > 0 && *state->rest == '(' && strncasecmp(state->rest, "(;GM[", 5) == 0) {
            break;
        }
        if (length == LONGEST_GAME) {
            replay_fail(&state->replay, "the game is longer than %d bytes", LONGEST_GAME);
            break;
        }
        last = state->game[length++] = *state->rest != '\0' ? *state->rest : '\n';
        state->rest = last != '\n' ? state->rest + 1 : NULL;
        in_value = in_value ? escaped || last != ']' : last == '[';
        escaped = !escaped && last == '\\';
    }
    state->game[length] = '\0';
}

static bool next(archive_file *file, archive_game *game)
{
    ggf_state *state = file->state;
    if (!find_game(file, state)) {
        return !state->found_any &&
               archive_fail(file, "%s has no game in GGF, which starts with (;", file->name);
    }
    if (!replay_begin(&state->replay, file)) {
        return false;
    }
    long line = state->line.number;
    state->found_any = true;
    gather_game(file, state);
    read_game(&state->replay, state->game);
    return replay_end(&state->replay, file, line, game);
}

const archive_format othello_ggf = {
    .extension = ".ggf",
    .recognise = recognise,
    .state_size = sizeof(ggf_state),
    .next = next,
    .finish = replay_finish,
    .replay = replay_text,
};
