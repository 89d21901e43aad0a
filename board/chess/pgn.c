/*
 *     [Event "Club night"]
 *     1. e4 e5 {a remark} 2. Nf3 (2. f4 exf4) Nc6! $1 1-0
 *
 * A game ends at its result, at the next game's tags, or where a line starts with move 1 again.
 * One in which the side to move mates from a set-up board is a problem, and gives that board.
 */
#include "board/chess/pgn.h"

#include <limits.h>
#include <string.h>

#include "board/chess/san.h"
#include "board/pieces/transcript.h"

enum { LONGEST_WORD = 24 };

typedef struct {
    piece_transcript transcript;
    char *rest; /* of the line; NULL when the next is due */
    struct {
        bool has_event, has_board, is_set_up, has_moves, ended, in_remark;
        long variations; /* that are open */
    } game;
} pgn_state;

static bool recognise(const unsigned char *bytes, size_t size)
{
    char start[TRANSCRIPT_OUTLINE];
    archive_outline(bytes, size, start, sizeof start);
    bool found = strncmp(start, "\n1.", 3) == 0;
    for (const char *line = start; !found && (line = strchr(line, '\n')) != NULL;) {
        found = archive_is_pgn_tag(++line);
    }
    return found;
}

static bool is_named(const char *tag, const char *name)
{
    tag++;
    return reading_accept(&tag, name) && *reading_skip_space(tag) == '"';
}

static bool is_plain_chess(const char *variant)
{
    return *variant == '\0' || reading_accept(&variant, "standard") ||
           reading_accept(&variant, "normal") || reading_accept(&variant, "from position") ||
           (reading_accept(&variant, "chess") && *variant == '\0');
}

/* Returns what follows the tag, or the tag itself if it is the next game's. */
static char *read_tag(pgn_state *state, char *tag)
{
    bool is_event = is_named(tag, "Event"), is_board = is_named(tag, "FEN");
    if (state->game.has_moves || (is_event && state->game.has_event) ||
        (is_board && state->game.has_board)) {
        state->game.ended = true;
        return tag;
    }
    state->game.has_event |= is_event;
    state->game.has_board |= is_board;
    char *value = strchr(tag, '"') + 1;
    char *end = value;
    while (*end != '\0' && (*end != '"' || *reading_skip_space(end + 1) != ']')) {
        end += 1 + (*end == '\\' && end[1] != '\0');
    }
    char *rest = *end != '\0' ? strchr(end, ']') + 1 : end;
    *end = '\0';
    char quoted[READING_QUOTE];
    if (is_board) {
        /* Not so a game from the start, or at odds. */
        state->game.is_set_up = strstr(value, "p/8/8/8/8/P") == NULL;
        transcript_set_board(&state->transcript, value);
    } else if (is_named(tag, "Variant") && !is_plain_chess(value)) {
        transcript_fail(&state->transcript, "the variant %s is not supported",
                        reading_quote(quoted, value, SIZE_MAX));
    }
    return rest;
}

/* Takes a move, its number, a judgement such as +- or a result, and returns what follows. */
static char *read_word(pgn_state *state, char *text)
{
    piece_transcript *t = &state->transcript;
    size_t digits = strspn(text, "0123456789");
    if (text[digits] == '.' || (digits > 0 && strchr(" \t", text[digits]) != NULL)) {
        state->game.ended = text == t->line.text && state->game.has_moves &&
                            strncmp(text, "1.", 2) == 0 && *reading_skip_space(text + 2) != '.';
        return state->game.ended ? text : text + digits + (text[digits] == '.');
    }
    size_t length = 1 + strcspn(text + 1, " \t{}();$,[*");
    char word[LONGEST_WORD + 1] = "";
    memcpy(word, text, length < LONGEST_WORD ? length : LONGEST_WORD);
    if (chess_is_result(word)) {
        state->game.ended = true;
    } else if (strcmp(word, "--") == 0 || strcmp(word, "Z0") == 0) {
        transcript_refuse_move(t, word, "a null move is not legal");
    } else if (strspn(word, "+-=/!?") < length && strcmp(word, "e.p.") != 0) {
        state->game.has_moves = true;
        transcript_play(t, word, word);
    }
    return text + length;
}

/* Takes one thing from the start of the text, and returns what follows. */
static char *read_piece(pgn_state *state, char *text)
{
    bool opens_line = text == state->transcript.line.text;
    if (opens_line && archive_is_pgn_tag(text) &&
        (state->game.in_remark || state->game.variations > 0)) {
        state->game.ended = true;
        return text;
    }
    if (state->game.in_remark || *text == '{') {
        state->game.in_remark = *text != '}';
        return text + 1;
    }
    if (*text == ';' || (opens_line && (*text == '%' || *text == '#'))) {
        return text + strlen(text);
    }
    if (*text == '(' || state->game.variations > 0) {
        state->game.variations += (*text == '(') - (*text == ')');
        return text + 1;
    }
    if (strchr(" \t,$\x1a", *text) != NULL) {
        return text + 1 + (*text == '$' ? strspn(text + 1, "0123456789") : 0);
    }
    transcript_start(&state->transcript);
    return archive_is_pgn_tag(text) ? read_tag(state, text) : read_word(state, text);
}

/* Makes a line plain that was copied from a book or a page. Judgements such as ± become spaces. */
static void fold_typography(char *line)
{
    static const char *const forms[][2] = {
        {"–", "-"}, {"—", "-"}, {"‑", "-"}, {"−", "-"}, {"…", "..."}, {"×", "x"}, {"\u00a0", " "},
        {"±", " "}, {"∓", " "}, {"⩲", " "}, {"⩱", " "}, {"∞", " "},   {"□", " "}};
    const size_t count = sizeof forms / sizeof *forms;
    char *end = line;
    for (const char *next = line; *next != '\0';) {
        size_t i = (unsigned char)*next > SCHAR_MAX ? 0 : count;
        while (i < count && !reading_accept(&next, forms[i][0])) {
            i++;
        }
        if (i < count) {
            memcpy(end, forms[i][1], strlen(forms[i][1]));
            end += strlen(forms[i][1]);
        } else {
            *end++ = *next++;
        }
    }
    *end = '\0';
}

static bool next(archive_file *file, archive_game *game)
{
    pgn_state *state = file->state;
    piece_transcript *t = &state->transcript;
    if (!transcript_begin(t, file)) {
        return false;
    }
    memset(&state->game, 0, sizeof state->game);
    while (!state->game.ended) {
        if (state->rest != NULL && *state->rest != '\0') {
            state->rest = read_piece(state, state->rest);
        } else if ((state->rest = transcript_next_line(t)) != NULL) {
            fold_typography(state->rest);
        } else {
            break;
        }
    }
    if (state->game.in_remark || state->game.variations > 0) {
        transcript_fail(t, "a %c is never closed", state->game.in_remark ? '{' : '(');
    }
    if (state->game.is_set_up && transcript_first_side_mates(t)) {
        transcript_forget_moves(t);
    }
    return transcript_end(t, "PGN", game);
}

const archive_format chess_pgn = {
    .extension = ".pgn",
    .recognise = recognise,
    .state_size = sizeof(pgn_state),
    .next = next,
    .finish = transcript_finish,
};
