#include "board/chess/notation.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "board/chess/san.h"
#include "board/chess/validate.h"
#include "board/pieces/move_list.h"
#include "board/pieces/record.h"

static bool read_rights(const char **cursor, chess_setup *setup, board_reading *reading)
{
    if (record_accept(cursor, "-")) {
        return true;
    }
    const char *field = *cursor = reading_skip_space(*cursor);
    /* Some programs keep the field's width, as in K--q. */
    if (record_field_ends(field) || !record_field_ends(field + strspn(field, "KQkq-"))) {
        bool by_file = !record_field_ends(field) &&
                       record_field_ends(field + strspn(field, "KQkqABCDEFGHabcdefgh"));
        return by_file
                   ? reading_fail(reading, "castling rights that name a rook's file are "
                                           "Chess960's, which is not supported")
                   : record_expected(reading, "the castling rights (such as KQkq, or -)", field);
    }
    for (; !record_field_ends(*cursor); ++*cursor) {
        const char *letter = strchr(chess_right_letters, **cursor);
        setup->castling |= (uint8_t)(letter != NULL ? 1 << (letter - chess_right_letters) : 0);
    }
    return true;
}

static bool read_en_passant(const char **cursor, chess_setup *setup, board_reading *reading)
{
    if (record_accept(cursor, "-")) {
        return true;
    }
    const char *field = *cursor = reading_skip_space(*cursor);
    int square;
    if (!placement_read_square(&chess_style, cursor, &square) || !record_field_ends(*cursor)) {
        return record_expected(reading, "the en passant square (such as e3, or -)", field);
    }
    setup->en_passant = (uint8_t)square;
    return true;
}

static bool read_fen(const board *b, void *position, const char **cursor, board_reading *reading)
{
    chess_setup setup = {.en_passant = CHESS_NO_SQUARE};
    if (!placement_read(&chess_style, cursor, setup.cells, reading) ||
        !record_read_side(cursor, 'w', &setup.side, reading) ||
        !read_rights(cursor, &setup, reading) || !read_en_passant(cursor, &setup, reading) ||
        !chess_validate(&setup, reading)) {
        return false;
    }
    if (record_accept_number(cursor, &setup.halfmove_clock)) {
        record_accept_number(cursor, &setup.move_number);
    }
    if (!record_find_number(*cursor, "hmvc", &setup.halfmove_clock, reading) ||
        !record_find_number(*cursor, "fmvn", &setup.move_number, reading)) {
        return false;
    }
    setup.move_number += setup.move_number == 0;
    b->ops->load(b, position, &setup);
    return true;
}

bool chess_read(const board *b, void *position, const char *text, board_reading *reading)
{
    if (*reading_skip_space(text) == '[') {
        return reading_fail(reading, "PGN with tags is read from a file: give it with --file");
    }
    return record_read(b, position, text, read_fen, reading);
}

void chess_write(const board *b, const void *position, char text[BOARD_TEXT])
{
    chess_setup setup;
    b->ops->store(b, position, &setup);
    char rights[CHESS_RIGHTS_TEXT];
    char passed[SQUARE_TEXT];
    char *end = placement_write(&chess_style, setup.cells, text);
    snprintf(end, BOARD_TEXT - (end - text), " %c %s %s %d %d", "wb"[setup.side],
             chess_write_rights(setup.castling, rights),
             chess_write_en_passant(setup.en_passant, passed), setup.halfmove_clock,
             setup.move_number);
}

static bool explain_illegal(const board *b, const void *position, board_move move,
                            board_reading *reading)
{
    chess_setup setup;
    b->ops->store(b, position, &setup);
    int from = chess_from(move);
    int to = chess_to(move);
    char name[SQUARE_TEXT];
    if (setup.cells[from] == CHESS_EMPTY || setup.cells[from] / CHESS_BLACK != setup.side) {
        return reading_fail(reading, "%s has no piece on %s", chess_colour(setup.side),
                            placement_square_name(&chess_style, from, name));
    }
    if (move_is_legal(b, position, chess_move(from, to, CHESS_QUEEN))) {
        return reading_fail(reading, "the pawn must promote: add q, r, b or n");
    }
    if (move_is_legal(b, position, chess_move(from, to, CHESS_EMPTY))) {
        return reading_fail(reading, "this move cannot promote");
    }
    if (setup.cells[from] == chess_piece(setup.side, CHESS_KING) &&
        setup.cells[to] == chess_piece(setup.side, CHESS_ROOK)) {
        return reading_fail(reading, "castling onto the rook is Chess960's notation, which is not "
                                     "supported; move the king two squares");
    }
    return reading_fail(reading, "it is not a legal move");
}

/* Advances past "q" or "=Q". The b that starts the next move, as in "e2e4b7b6", is not one. */
static int read_promotion(const char **cursor)
{
    const char *letter = *cursor + (**cursor == '=');
    for (int kind = CHESS_KNIGHT; kind <= CHESS_QUEEN; kind++) {
        if (toupper((unsigned char)*letter) == chess_style.names[kind][0] &&
            !isdigit((unsigned char)letter[1])) {
            *cursor = letter + 1;
            return kind;
        }
    }
    return CHESS_EMPTY;
}

bool chess_read_move(const board *b, const void *position, const char **cursor, board_move *move,
                     board_reading *reading)
{
    chess_skip_move_number(cursor);
    const char *next = *cursor;
    int from;
    int to;
    if (!placement_read_square(&chess_style, &next, &from) ||
        !placement_read_square(&chess_style, &next, &to)) {
        return chess_read_san(b, position, cursor, move, reading);
    }
    *move = chess_move(from, to, read_promotion(&next));
    *cursor = next;
    chess_skip_marks(cursor);
    return move_is_legal(b, position, *move) || explain_illegal(b, position, *move, reading);
}

void chess_write_move(const board *b, board_move move, char text[BOARD_MOVE_TEXT])
{
    (void)b;
    placement_square_name(&chess_style, chess_from(move), text);
    placement_square_name(&chess_style, chess_to(move), text + 2);
    stpcpy(text + 4, chess_style.names[chess_piece(SIDE_SECOND, chess_promotion(move))]);
}
