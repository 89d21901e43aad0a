/*
 * Kakinoki's formats. Headings, "KEY：VALUE", may name a handicap; a diagram may follow, between
 * the two hands; and then come the moves, one a line:
 *
 *     後手の持駒：桂二
 *     | ・ ・ ・ ・ ・v金v玉 ・v香|一
 *     先手の持駒：飛
 *        1 ７六歩(77)   ( 0:03/00:00:03)
 *        2 同　銀成(31)
 *
 * A record with a diagram is a problem, and gives the diagram: its moves are the solution. Any
 * other gives the end of its main line. The next record starts at a heading after a diagram or
 * moves.
 */
#include <string.h>

#include "board/shogi/formats.h"
#include "board/shogi/kanji.h"
#include "board/shogi/notation.h"
#include "board/shogi/validate.h"

enum { NO_SIDE = -1 };

typedef struct {
    piece_transcript transcript;
    struct {
        shogi_setup setup;
        int ranks;
        bool has_hand[2], holds_rest[2];
        bool has_board; /* the board is set, and only moves may follow */
        bool ended;     /* the main line */
        char handicap[READING_QUOTE];
        int last_target;
    } game;
} kif_state;

static bool contains_any(const unsigned char *bytes, size_t size, const char *const *words)
{
    size = size < TRANSCRIPT_OUTLINE ? size : TRANSCRIPT_OUTLINE;
    for (; *words != NULL; words++) {
        for (size_t length = strlen(*words), start = 0; start + length <= size; start++) {
            if (memcmp(bytes + start, *words, length) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* 手合割, 手数-, 持駒： and 先手： */
static bool has_shift_jis_words(const unsigned char *bytes, size_t size)
{
    static const char *const words[] = {"\x8e\xe8\x8d\x87\x8a\x84", "\x8e\xe8\x90\x94-",
                                        "\x8e\x9d\x8b\xee\x81\x46", "\x90\xe6\x8e\xe8\x81\x46",
                                        NULL};
    return contains_any(bytes, size, words);
}

/* The format's own words outweigh a declaration, which stays when an editor converts the file. */
static bool recognise_utf8(const unsigned char *bytes, size_t size)
{
    static const char *const signs[] = {
        "encoding=UTF-8", "encoding=utf-8", "持駒", "持ち駒", "手合割",
        "手数-",          "先手：",         "歩(",  "・ ・",  NULL};
    return contains_any(bytes, size, signs) && !has_shift_jis_words(bytes, size) &&
           !shogi_lists_boards(bytes, size);
}

static bool recognise(const unsigned char *bytes, size_t size)
{
    static const char *const signs[] = {"#KIF", SHOGI_DIAGRAM_EDGE, NULL};
    return (contains_any(bytes, size, signs) || has_shift_jis_words(bytes, size)) &&
           !shogi_lists_boards(bytes, size);
}

static void read_hand(kif_state *state, int side, const char *text)
{
    piece_transcript *t = &state->transcript;
    state->game.has_hand[side] = true;
    kanji_skip_space(&text);
    state->game.holds_rest[side] = reading_accept(&text, "残り");
    if (state->game.holds_rest[side] || reading_accept(&text, "なし")) {
        return;
    }
    for (; *text != '\0' && t->fault[0] == '\0'; kanji_skip_space(&text)) {
        int kind = kanji_read_kind(&text);
        shogi_record_give(t, &state->game.setup, side, kind, kanji_read_count(&text));
    }
}

static bool read_rank(kif_state *state, const char *text)
{
    if (++state->game.ranks > SHOGI_SIZE) {
        return false;
    }
    for (int file = SHOGI_SIZE; file > 0; file--) {
        kanji_skip_space(&text);
        bool white = reading_accept(&text, "v");
        text += *text == '^';
        int kind = kanji_read_kind(&text);
        if (kind == SHOGI_EMPTY && (white || !reading_accept(&text, "・"))) {
            return false;
        }
        state->game.setup.cells[shogi_square(file, state->game.ranks)] = shogi_piece(white, kind);
    }
    return *reading_skip_space(text) == '|';
}

static void end_board(kif_state *state)
{
    piece_transcript *t = &state->transcript;
    shogi_setup *setup = &state->game.setup;
    if (state->game.has_board) {
        return;
    }
    state->game.has_board = true;
    if (state->game.ranks == 0 && !state->game.has_hand[0] && !state->game.has_hand[1]) {
        *setup = shogi_record_now(t);
        if (state->game.handicap[0] != '\0' && !kanji_apply_handicap(state->game.handicap, setup)) {
            transcript_fail(t, "the handicap %s needs a diagram", state->game.handicap);
        }
    } else if (state->game.ranks != SHOGI_SIZE) {
        transcript_fail(t, "the diagram has %d ranks, not 9", state->game.ranks);
    }
    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        if (state->game.holds_rest[side]) {
            shogi_deal_spare_pieces(setup, side);
        }
    }
    shogi_record_set_board(t, setup);
}

static bool is_ending(const char *text)
{
    static const char *const endings[] = {"投了",   "中断",     "詰",       "不詰",
                                          "千日手", "持将棋",   "切れ負け", "時間切れ",
                                          "反則",   "入玉勝ち", "不戦",     "封じ手"};
    bool found = false;
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        found = found || reading_accept(&text, endings[i]);
    }
    return found;
}

static int read_square(const char **cursor)
{
    int file = kanji_read_digit(cursor);
    int rank = kanji_read_digit(cursor);
    return file != 0 && rank != 0 ? shogi_square(file, rank) : SHOGI_NO_SQUARE;
}

static bool accept_mover(const char **cursor)
{
    return reading_accept(cursor, "▲") || reading_accept(cursor, "△") ||
           reading_accept(cursor, "☗") || reading_accept(cursor, "☖");
}

static void read_move(kif_state *state, int number, const char *written)
{
    piece_transcript *t = &state->transcript;
    const char *text = written;
    accept_mover(&text);
    int to = reading_accept(&text, "同") ? state->game.last_target : read_square(&text);
    kanji_skip_space(&text);
    int kind = kanji_read_kind(&text);
    bool drops = reading_accept(&text, "打");
    bool promotes = !reading_accept(&text, "不成") && reading_accept(&text, "成");
    int from = !drops && reading_accept(&text, "(") ? read_square(&text) : SHOGI_NO_SQUARE;
    if (to == SHOGI_NO_SQUARE || kind == SHOGI_EMPTY || (promotes && kind >= SHOGI_GOLD) ||
        (!drops && (from == SHOGI_NO_SQUARE || *text != ')'))) {
        transcript_refuse_move(t, written,
                               "a move is written as ７六歩(77), 同　角成(88) or ５五桂打");
    } else if (number != t->plies + 1) {
        transcript_refuse_move(t, written, "its number is out of order");
    } else {
        shogi_record_play(t, from, to, kind + promotes * SHOGI_PROMOTED, written);
        state->game.last_target = to;
    }
}

/* What follows the colon, or NULL if the line is no heading. */
static const char *heading_value(const char *line)
{
    const char *wide = strstr(line, "："), *plain = strchr(line, ':');
    return wide != NULL ? wide + strlen("：") : plain != NULL ? plain + 1 : NULL;
}

/* Advances past "先手の持駒：" and the like, and gives the side or NO_SIDE. */
static int accept_hand(const char **cursor)
{
    const char *text = *cursor;
    int side = kanji_read_side(&text);
    reading_accept(&text, "の");
    kanji_skip_space(&text);
    if (!reading_accept(&text, "持駒") && !reading_accept(&text, "持ち駒")) {
        return NO_SIDE;
    }
    kanji_skip_space(&text);
    if (!reading_accept(&text, "：")) {
        reading_accept(&text, ":");
    }
    *cursor = text;
    return side != NO_SIDE ? side : SIDE_FIRST;
}

/* Whether a line names a hand before any colon. To skip it would change the problem. */
static bool mentions_hand(const char *line, const char *value)
{
    static const char *const words[] = {"持駒", "持ち駒", NULL};
    return contains_any((const unsigned char *)line,
                        value != NULL ? (size_t)(value - line) : strlen(line), words);
}

/* False if it is the next record's. */
static bool read_heading(kif_state *state, const char *line, const char *value)
{
    if (reading_accept(&line, "変化")) {
        return state->game.ended = true;
    }
    bool is_handicap = reading_accept(&line, "手合割");
    if (state->game.has_board ||
        (is_handicap && state->game.ranks > 0 && state->game.handicap[0] != '\0')) {
        return false;
    }
    kanji_skip_space(&value);
    if (is_handicap) {
        reading_quote(state->game.handicap, value, SIZE_MAX);
        transcript_start(&state->transcript);
    } else if (reading_accept(&line, "手番")) {
        state->game.setup.side = kanji_read_side(&value) == SIDE_SECOND;
    }
    return true;
}

/* False if it is the next record's. */
static bool read_line(kif_state *state, const char *line)
{
    piece_transcript *t = &state->transcript;
    kanji_skip_space(&line);
    const char *rest = line, *value = heading_value(line);
    int number, side;
    if (*line == '\0' || strchr("#*&+", *line) != NULL || strncmp(line, "9 8 7", 5) == 0 ||
        strncmp(line, "9  8  7", 7) == 0) {
        return true;
    }
    if (*line == '|') {
        if (state->game.has_board) {
            return false;
        }
        transcript_start(t);
        if (!read_rank(state, line + 1)) {
            transcript_fail(t, "line %ld: this is not one of a diagram's nine ranks",
                            t->line.number);
        }
    } else if (reading_number(&rest, &number)) {
        end_board(state);
        kanji_skip_space(&rest);
        state->game.ended |= state->game.ranks > 0 || is_ending(rest);
        if (!state->game.ended) {
            read_move(state, number, rest);
        }
    } else if ((side = accept_hand(&rest)) != NO_SIDE) {
        if (state->game.has_board || state->game.has_hand[side]) {
            return false;
        }
        transcript_start(t);
        read_hand(state, side, rest);
    } else if (mentions_hand(line, value)) {
        if (state->game.has_board) {
            return false;
        }
        transcript_fail(t, "line %ld: a hand is written as 先手の持駒：飛　歩二", t->line.number);
    } else if ((side = kanji_read_side(&rest)) != NO_SIDE && reading_accept(&rest, "番")) {
        state->game.setup.side = (uint8_t)side;
    } else if (value != NULL) {
        return read_heading(state, line, value);
    } else if (state->game.ranks == 0 && accept_mover(&line)) {
        transcript_fail(t, "line %ld: these moves are KI2, which is not read; save the game as KIF",
                        t->line.number);
    }
    return true;
}

static bool next(archive_file *file, archive_game *game)
{
    kif_state *state = file->state;
    piece_transcript *t = &state->transcript;
    if (!transcript_begin(t, file)) {
        return false;
    }
    memset(&state->game, 0, sizeof state->game);
    state->game.last_target = SHOGI_NO_SQUARE;
    for (char *line; (line = transcript_next_line(t)) != NULL;) {
        if (!read_line(state, line)) {
            t->holds_line = true;
            break;
        }
    }
    if (t->first_line != 0) {
        end_board(state);
    }
    return transcript_end(t, "KIF", game);
}

const archive_format shogi_kif = {".kif", recognise,         sizeof(kif_state),
                                  next,   transcript_finish, NULL};
const archive_format shogi_kifu = {".kifu", recognise_utf8,    sizeof(kif_state),
                                   next,    transcript_finish, NULL};
const archive_format shogi_bod = {".bod", recognise,         sizeof(kif_state),
                                  next,   transcript_finish, NULL};
const archive_format shogi_ki2 = {".ki2", recognise,         sizeof(kif_state),
                                  next,   transcript_finish, NULL};
