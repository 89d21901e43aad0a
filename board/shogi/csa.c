/*
 * The Computer Shogi Association's format. A line holds statements, with commas between them:
 *
 *     PI82HI           the usual start, less any pieces
 *     P1 *  * -OU ...  a rank, from file 9
 *     P+53FU00KI       one side's pieces; 00 is its hand, and 00AL all that are left
 *     +                the side to move, which ends the board
 *     +7776FU          a move, with the piece as it is afterwards
 *
 * Names, times, remarks and the ending say nothing of the position. A line "/" parts two games.
 * A record that starts with a check and ends in mate is a problem, and gives its first board.
 */
#include <ctype.h>
#include <string.h>

#include "board/shogi/array.h"
#include "board/shogi/formats.h"
#include "board/shogi/validate.h"

typedef struct {
    piece_transcript transcript;
    struct {
        shogi_setup setup;
        unsigned ranks; /* a bit for each that was given */
        bool has_pieces, has_board;
        bool opens_with_check;
        bool claims_mate; /* as a problem does where only futile interpositions are left */
    } game;
} csa_state;

static bool recognise(const unsigned char *bytes, size_t size)
{
    char start[TRANSCRIPT_OUTLINE];
    archive_outline(bytes, size, start, sizeof start);
    const char *line = start;
    while (line != NULL && line[1] == '\'') {
        line = strchr(line + 1, '\n');
    }
    static const char *const openings[] = {"v2\n", "v2.",  "v3.",  "n+",   "n-",
                                           "$",    "pi\n", "pi82", "pi22", "pi11",
                                           "p1 *", "p1-",  "p1+",  "p+",   "p-"};
    bool found = false;
    for (size_t i = 0; line != NULL && i < sizeof openings / sizeof *openings; i++) {
        found |= strncmp(line + 1, openings[i], strlen(openings[i])) == 0;
    }
    return found && !shogi_lists_boards(bytes, size);
}

/* Advances past two letters, and gives their kind or SHOGI_EMPTY. */
static int read_kind(const char **cursor)
{
    static const char *const names[] = {[SHOGI_PAWN] = "FU",
                                        "KY",
                                        "KE",
                                        "GI",
                                        "KA",
                                        "HI",
                                        "KI",
                                        "OU",
                                        "TO",
                                        "NY",
                                        "NK",
                                        "NG",
                                        "UM",
                                        "RY"};
    for (int kind = SHOGI_PAWN; kind <= SHOGI_DRAGON; kind++) {
        if (reading_accept(cursor, names[kind])) {
            return kind;
        }
    }
    return SHOGI_EMPTY;
}

/* "00" is SHOGI_NO_SQUARE. */
static bool read_square(const char **cursor, int *square)
{
    const char *text = *cursor;
    if (!isdigit((unsigned char)text[0]) || !isdigit((unsigned char)text[1]) ||
        (text[0] == '0') != (text[1] == '0')) {
        return false;
    }
    *square = text[0] == '0' ? SHOGI_NO_SQUARE : shogi_square(text[0] - '0', text[1] - '0');
    *cursor += 2;
    return true;
}

static bool read_rank(csa_state *state, int rank, const char *text)
{
    bool is_new = (state->game.ranks >> rank & 1) == 0;
    state->game.ranks |= 1U << rank;
    for (int file = SHOGI_SIZE; file > 0; file--) {
        text = reading_skip_space(text);
        char sign = *text;
        text += sign != '\0';
        int kind = sign == '+' || sign == '-' ? read_kind(&text) : SHOGI_EMPTY;
        if (kind == SHOGI_EMPTY && sign != '*') {
            return false;
        }
        state->game.setup.cells[shogi_square(file, rank)] = shogi_piece(sign == '-', kind);
    }
    return is_new && *reading_skip_space(text) == '\0';
}

static bool read_pieces(csa_state *state, int side, const char *text)
{
    shogi_setup *setup = &state->game.setup;
    for (int square; read_square(&text, &square);) {
        int kind = read_kind(&text);
        if (square != SHOGI_NO_SQUARE) {
            if (kind == SHOGI_EMPTY || setup->cells[square] != SHOGI_EMPTY) {
                return false;
            }
            setup->cells[square] = shogi_piece(side, kind);
        } else if (kind == SHOGI_EMPTY && reading_accept(&text, "AL")) {
            shogi_deal_spare_pieces(setup, side);
        } else {
            shogi_record_give(&state->transcript, setup, side, kind, 1);
        }
    }
    return *text == '\0';
}

static bool read_handicap(csa_state *state, const char *text)
{
    shogi_setup *setup = &state->game.setup;
    *setup = shogi_record_now(&state->transcript);
    for (int square; read_square(&text, &square);) {
        if (square == SHOGI_NO_SQUARE || setup->cells[square] % SHOGI_WHITE != read_kind(&text)) {
            return false;
        }
        setup->cells[square] = SHOGI_EMPTY;
    }
    return *text == '\0';
}

static bool read_board_part(csa_state *state, const char *text)
{
    state->game.has_pieces = true;
    if (state->game.has_board) {
        return false;
    }
    if (*text == '+' || *text == '-') {
        return read_pieces(state, *text == '-', text + 1);
    }
    return *text == 'I' ? read_handicap(state, text + 1)
                        : *text >= '1' && *text <= '9' && read_rank(state, *text - '0', text + 1);
}

static void end_board(csa_state *state, int side)
{
    piece_transcript *t = &state->transcript;
    if (state->game.ranks != 0 && bits_count64(state->game.ranks) != SHOGI_SIZE) {
        transcript_fail(t, "the board has %d ranks, not 9", bits_count64(state->game.ranks));
    }
    if (!state->game.has_pieces) {
        state->game.setup = shogi_record_now(t);
    }
    state->game.setup.side = (uint8_t)side;
    state->game.has_board = true;
    shogi_record_set_board(t, &state->game.setup);
}

static bool read_move(csa_state *state, const char *written)
{
    piece_transcript *t = &state->transcript;
    int side = *written == '-';
    const char *text = written + 1;
    if (!state->game.has_board) {
        end_board(state, side);
        if (*text == '\0') {
            return true;
        }
    }
    int from, to, kind;
    if (!read_square(&text, &from) || !read_square(&text, &to) || to == SHOGI_NO_SQUARE ||
        (kind = read_kind(&text)) == SHOGI_EMPTY || *text != '\0') {
        return false;
    }
    if (shogi_record_now(t).side != side) {
        transcript_refuse_move(t, written, "it is the other side's turn");
    }
    shogi_record_play(t, from, to, kind, written);
    if (t->plies == 1) {
        shogi_setup now = shogi_record_now(t);
        state->game.opens_with_check = shogi_array_checkers(&now, now.side) != 0;
    }
    return true;
}

static void read_line(csa_state *state, char *line)
{
    piece_transcript *t = &state->transcript;
    /* A remark, a name or a heading runs to the end of its line. */
    while (*line != '\0' && strchr("'N$", *line) == NULL) {
        size_t length = strcspn(line, ",'");
        char *rest = line + length + (line[length] == ',');
        line[length] = '\0';
        const char *text = archive_trim(line);
        bool read = *text == 'P'                   ? read_board_part(state, text + 1)
                    : *text == '+' || *text == '-' ? read_move(state, text)
                                                   : strchr("VT%", *text) != NULL;
        if (!read) {
            char quoted[READING_QUOTE];
            transcript_fail(t, "line %ld: '%s' is not CSA, or is out of place", t->line.number,
                            reading_quote(quoted, text, SIZE_MAX));
        }
        state->game.claims_mate |= strcmp(text, "%TSUMI") == 0;
        transcript_start(t);
        line = rest;
    }
}

static bool next(archive_file *file, archive_game *game)
{
    csa_state *state = file->state;
    piece_transcript *t = &state->transcript;
    if (!transcript_begin(t, file)) {
        return false;
    }
    memset(&state->game, 0, sizeof state->game);
    for (char *line; (line = transcript_next_line(t)) != NULL;) {
        /* Files that are simply joined show it by the version's line. */
        t->holds_line = *line == 'V' && state->game.has_board;
        if (t->holds_line || (strcmp(line, "/") == 0 && t->first_line != 0)) {
            break;
        }
        read_line(state, line + (*line == '/'));
    }
    if (t->first_line != 0 && !state->game.has_board) {
        transcript_fail(t, "the side to move is not given: a line + or - must follow the board");
    }
    if (state->game.opens_with_check &&
        (state->game.claims_mate || transcript_first_side_mates(t))) {
        transcript_forget_moves(t);
    }
    return transcript_end(t, "CSA", game);
}

const archive_format shogi_csa = {
    .extension = ".csa",
    .recognise = recognise,
    .state_size = sizeof(csa_state),
    .next = next,
    .finish = transcript_finish,
};
