#include "board/chess/san.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/chess/array.h"
#include "board/chess/names.h"

enum { ANY = -1 };

/* What a move's text says of it. */
typedef struct {
    int kind, column, row; /* of the piece that moves; the last two may be ANY */
    int to, promotion;
    bool takes, castles;
} description;

static bool is_file(char letter)
{
    return letter >= 'a' && letter <= 'h';
}

static bool is_rank(char digit)
{
    return digit >= '1' && digit <= '8';
}

/* Advances past a capital or a figurine of either colour, and gives its kind or CHESS_EMPTY. */
static int read_kind(const char **cursor)
{
    static const char *const figurines[][2] = {
        [CHESS_PAWN] = {"♙", "♟"}, {"♘", "♞"}, {"♗", "♝"}, {"♖", "♜"}, {"♕", "♛"}, {"♔", "♚"}};
    for (int kind = CHESS_PAWN; kind <= CHESS_KING; kind++) {
        if (**cursor == chess_style.names[kind][0]) {
            ++*cursor;
            return kind;
        }
        if (reading_accept(cursor, figurines[kind][0]) ||
            reading_accept(cursor, figurines[kind][1])) {
            return kind;
        }
    }
    return CHESS_EMPTY;
}

static bool read_castling(const char **cursor, int side, description *d)
{
    bool queenside = reading_accept(cursor, "O-O-O") || reading_accept(cursor, "0-0-0");
    if (!queenside && !reading_accept(cursor, "O-O") && !reading_accept(cursor, "0-0")) {
        return false;
    }
    *d = (description){CHESS_KING, ANY, ANY, chess_king_home(side) + (queenside ? -2 : 2),
                       .castles = true};
    return true;
}

/* "=Q", "=q", "Q" and "(Q)". */
static int read_promotion(const char **cursor)
{
    const char *next = *cursor + (**cursor == '=' || **cursor == '(');
    int kind = read_kind(&next);
    const char *small = *next != '\0' && **cursor == '=' ? strchr("nbrq", *next) : NULL;
    if (kind == CHESS_EMPTY && small != NULL) {
        kind = CHESS_QUEEN + 1 - (int)strlen(small);
        next++;
    }
    *cursor = kind != CHESS_EMPTY ? next + (**cursor == '(' && *next == ')') : *cursor;
    return kind;
}

static bool read_description(const char **cursor, description *d)
{
    const char *next = *cursor;
    int kind = read_kind(&next);
    *d = (description){kind != CHESS_EMPTY ? kind : CHESS_PAWN, ANY, ANY, .to = ANY};
    d->column = is_file(*next) ? *next++ - 'a' : ANY;
    d->row = is_rank(*next) ? '8' - *next++ : ANY;
    d->takes = *next == 'x' || *next == ':';
    const char *target = next + (d->takes || *next == '-');
    if (is_file(target[0]) && is_rank(target[1])) {
        d->to = ('8' - target[1]) * CHESS_SIZE + (target[0] - 'a');
        next = target + 2;
    } else if (d->column != ANY && d->row != ANY && target == next) {
        d->to = d->row * CHESS_SIZE + d->column;
        d->column = d->row = ANY;
    } else {
        return false;
    }
    if (d->kind == CHESS_PAWN) {
        d->column = d->column == ANY && !d->takes ? d->to % CHESS_SIZE : d->column;
        d->promotion = read_promotion(&next);
    }
    *cursor = next;
    return true;
}

static int kind_of(const chess_setup *setup, board_move move)
{
    return setup->cells[chess_from(move)] % CHESS_BLACK;
}

static bool is_castling(const chess_setup *setup, board_move move)
{
    return kind_of(setup, move) == CHESS_KING && abs(chess_to(move) - chess_from(move)) == 2;
}

static bool is_capture(const chess_setup *setup, board_move move)
{
    return setup->cells[chess_to(move)] != CHESS_EMPTY ||
           (kind_of(setup, move) == CHESS_PAWN && chess_to(move) == setup->en_passant);
}

/* How many legal moves fit. The last of them is left in *found. */
static int count_fits(const chess_setup *setup, const description *d, board_move *found)
{
    board_move moves[BOARD_MAX_MOVES];
    int fits = 0;
    for (int i = 0, count = chess_array.moves(NULL, setup, moves); i < count; i++) {
        int from = chess_from(moves[i]);
        if (chess_to(moves[i]) == d->to && kind_of(setup, moves[i]) == d->kind &&
            chess_promotion(moves[i]) == d->promotion &&
            (d->column == ANY || from % CHESS_SIZE == d->column) &&
            (d->row == ANY || from / CHESS_SIZE == d->row) &&
            is_castling(setup, moves[i]) == d->castles) {
            *found = moves[i];
            fits++;
        }
    }
    return fits;
}

void chess_skip_move_number(const char **cursor)
{
    const char *next = *cursor + strspn(*cursor, "0123456789");
    if (*next == '.') {
        *cursor = next + strspn(next, ". \t");
    }
}

bool chess_is_result(const char *text)
{
    static const char *const results[] = {"*", "1-0", "0-1", "1/2-1/2", "½-½", "1/2"};
    bool found = false;
    for (size_t i = 0; i < sizeof results / sizeof *results; i++) {
        const char *rest = reading_skip_space(text);
        found |= reading_accept(&rest, results[i]) && *reading_skip_space(rest) == '\0';
    }
    return found;
}

void chess_skip_marks(const char **cursor)
{
    const char *next = reading_skip_space(*cursor);
    *cursor = reading_accept(&next, "e.p.") ? next : *cursor;
    *cursor += strspn(*cursor, "+#!?");
    *cursor += chess_is_result(*cursor) ? strlen(*cursor) : 0;
}

bool chess_read_san(const board *b, const void *position, const char **cursor, board_move *move,
                    board_reading *reading)
{
    chess_setup setup;
    b->ops->store(b, position, &setup);
    description d;
    if (!read_castling(cursor, setup.side, &d) && !read_description(cursor, &d)) {
        *cursor += strcspn(*cursor, ", \t\r\n");
        return reading_fail(reading, "a move is written in SAN, as Nf3, O-O or a8=Q, or as two "
                                     "squares, as in UCI: g1f3, e1g1, a7a8q");
    }
    chess_skip_marks(cursor);
    int fits = count_fits(&setup, &d, move);
    if (fits > 1) {
        return reading_fail(reading, "%d pieces can make this move: add the file or rank of one",
                            fits);
    }
    if (fits == 1) {
        return !d.takes || is_capture(&setup, *move) ||
               reading_fail(reading, "there is nothing to take");
    }
    d.promotion = d.promotion == CHESS_EMPTY ? CHESS_QUEEN : CHESS_KING;
    return count_fits(&setup, &d, move) > 0
               ? reading_fail(reading, "the pawn must promote: add =Q, =R, =B or =N")
               : reading_fail(reading, "it is not a legal move");
}

/* Writes the least of the origin that tells the move from others: its file, its rank, or both. */
static char *write_origin(const chess_setup *setup, board_move move, char *text)
{
    int from = chess_from(move);
    bool by_pawn = kind_of(setup, move) == CHESS_PAWN;
    for (int parts = by_pawn && is_capture(setup, move); parts < 4; parts++) {
        description d = {kind_of(setup, move), parts & 1 ? from % CHESS_SIZE : ANY,
                         parts & 2 ? from / CHESS_SIZE : ANY, chess_to(move),
                         .promotion = chess_promotion(move)};
        board_move found;
        if (count_fits(setup, &d, &found) == 1) {
            *text = chess_style.columns[from % CHESS_SIZE];
            text += parts & 1;
            *text = chess_style.rows[from / CHESS_SIZE];
            return text + (parts >> 1);
        }
    }
    return text;
}

void chess_write_san(const board *b, const void *position, board_move move, char text[SAN_TEXT])
{
    chess_setup setup;
    b->ops->store(b, position, &setup);
    int kind = kind_of(&setup, move);
    if (is_castling(&setup, move)) {
        text = stpcpy(text, chess_to(move) > chess_from(move) ? "O-O" : "O-O-O");
    } else {
        char square[SQUARE_TEXT];
        text = write_origin(&setup, move,
                            stpcpy(text, kind != CHESS_PAWN ? chess_style.names[kind] : ""));
        text = stpcpy(text, is_capture(&setup, move) ? "x" : "");
        text = stpcpy(text, placement_square_name(&chess_style, chess_to(move), square));
        text = stpcpy(text, chess_promotion(move) != CHESS_EMPTY ? "=" : "");
        text = stpcpy(text, chess_style.names[chess_promotion(move)]);
    }
    board array = {.ops = &chess_array};
    chess_array.play(&array, &setup, move);
    if (chess_array_checkers(&setup, setup.side) != 0) {
        stpcpy(text, chess_array.judge(&array, &setup) == VERDICT_LOST ? "#" : "+");
    }
}

void chess_write_numbered_san(const board *b, const void *position, board_move move, bool opens,
                              char text[SAN_NUMBERED_TEXT])
{
    chess_setup setup;
    b->ops->store(b, position, &setup);
    bool white = setup.side == SIDE_FIRST;
    int length = white || opens ? snprintf(text, SAN_NUMBERED_TEXT - SAN_TEXT, "%d%s ",
                                           setup.move_number, white ? "." : "...")
                                : 0;
    chess_write_san(b, position, move, text + length);
}
