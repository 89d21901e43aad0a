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

#include "cli/output/text.h"
#include "cli/records/record.h"

enum { LONGEST_GAME = 64 * 1024, LONGEST_VALUE = 256, PEEKED = 4096 };

/* One game */

/* Such as "s8r20": the board's side, with letters for the rules and the kind of match. */
static void read_type(game_record *record, const char *type)
{
    const char *digits = type + strcspn(type, "0123456789");
    int side;
    if (strpbrk(type, "aA") != NULL) {
        record_fail(record, "this is anti-Othello, where the fewest discs win");
    } else if (reading_number(&digits, &side)) {
        record_expect_size(record, side);
    }
}

static void read_board(game_record *record, const char *text)
{
    int side;
    if (!reading_number(&text, &side)) {
        record_fail(record, "BO[] must start with the board's size");
        return;
    }
    record_expect_size(record, side);
    record_set_board(record, text);
}

static void use_property(game_record *record, const char *name, char *value)
{
    char quoted[READING_QUOTE];
    if (strcasecmp(name, "B") == 0 || strcasecmp(name, "W") == 0) {
        /* An evaluation and a time may follow the move. */
        value[strcspn(value, "/")] = '\0';
        record_play(record, tolower(name[0]) == 'b' ? SIDE_FIRST : SIDE_SECOND, value);
    } else if (strcasecmp(name, "BO") == 0) {
        read_board(record, value);
    } else if (strcasecmp(name, "TY") == 0) {
        read_type(record, value);
    } else if (strcasecmp(name, "GM") == 0 && strcasecmp(value, "Othello") != 0 &&
               strcasecmp(value, "Reversi") != 0) {
        record_fail(record, "this is a game of '%s', not of Othello",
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

void ggf_read(game_record *record, const char *text)
{
    text = reading_skip_space(text);
    if (!reading_accept(&text, "(;")) {
        record_fail(record, "a game in GGF starts with (;");
    }
    while (record->fault[0] == '\0' && *(text += strspn(text, "; \t\n")) != ')') {
        char name[READING_QUOTE], value[LONGEST_VALUE];
        if (*text == '\0') {
            record_fail(record, "the game does not end with ;)");
        } else if (!read_property(&text, name, value)) {
            record_fail(record, "expected a property such as B[f5], not '%s'",
                        reading_quote(name, text, SIZE_MAX));
        } else if (*text != '\0') {
            use_property(record, name, text_trim(value));
        }
    }
}

/* A file of games */

typedef struct {
    game_record record;
    input_line line;
    const char *rest; /* of the line; NULL when the next is due */
    bool found_any;
    char game[LONGEST_GAME + 1];
} ggf_state;

static bool recognises(const cli_source *source)
{
    char start[PEEKED];
    record_peek(source, start, sizeof start);
    return record_applies(source) &&
           (source_is_named(source, ".ggf") || strcasestr(start, "(;GM[") != NULL);
}

static bool have_line(cli_source *source, ggf_state *state)
{
    if (state->rest == NULL && input_next_line(source->input, &state->line)) {
        state->rest = state->line.text;
    }
    return state->rest != NULL;
}

/* Stops at the start of a game, or at a line that may have hidden one. */
static bool find_game(cli_source *source, ggf_state *state)
{
    while (have_line(source, state) && state->line.fault == NULL) {
        bool remark = *reading_skip_space(state->line.text) == '#';
        if ((state->rest = remark ? NULL : strstr(state->rest, "(;")) != NULL) {
            break;
        }
    }
    return state->rest != NULL;
}

/* Copies the game's text, up to its end or else the start of the next. */
static void gather_game(cli_source *source, ggf_state *state)
{
    size_t length = 0;
    bool in_value = false, escaped = false;
    for (char last = 0; (in_value || last != ')') && have_line(source, state);) {
        if (state->line.fault != NULL) {
            record_fail(&state->record, "%s", state->line.fault);
            state->rest = NULL;
            break;
        }
        if (length > 0 && *state->rest == '(' && strncasecmp(state->rest, "(;GM[", 5) == 0) {
            break;
        }
        if (length == LONGEST_GAME) {
            record_fail(&state->record, "the game is longer than %d bytes", LONGEST_GAME);
            break;
        }
        last = state->game[length++] = *state->rest != '\0' ? *state->rest : '\n';
        state->rest = last != '\n' ? state->rest + 1 : NULL;
        in_value = in_value ? escaped || last != ']' : last == '[';
        escaped = !escaped && last == '\\';
    }
    state->game[length] = '\0';
}

static bool next(cli_source *source, source_item *item)
{
    ggf_state *state = source->state;
    if (!find_game(source, state)) {
        if (!state->found_any) {
            source->status = report(STATUS_FAILED, "%s has no game in GGF, which starts with (;",
                                    input_name(source->input));
        }
        return false;
    }
    if (!record_begin(&state->record, &source->game->board)) {
        source->status = report_no_memory();
        return false;
    }
    long line = state->line.number;
    state->found_any = true;
    gather_game(source, state);
    ggf_read(&state->record, state->game);
    *item = record_item(&state->record, line);
    return true;
}

const source_format ggf_format = {recognises, sizeof(ggf_state), next, .finish = record_finish};
