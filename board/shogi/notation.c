#include "board/shogi/notation.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "board/pieces/move_list.h"
#include "board/pieces/record.h"
#include "board/shogi/array.h"
#include "board/shogi/validate.h"

/* The pieces may come in any order, and a kind more than once. */
static bool read_hands(const char **cursor, shogi_setup *setup, board_reading *reading)
{
    if (record_accept(cursor, "-")) {
        return true;
    }
    const char *field = *cursor = reading_skip_space(*cursor);
    do {
        int count = 1;
        reading_number(cursor, &count);
        int piece = placement_read_piece(&shogi_style, cursor);
        int kind = piece % SHOGI_WHITE;
        if (kind == SHOGI_EMPTY) {
            return record_expected(reading, "the pieces in hand (such as G2Pb, or -)", field);
        }
        if (kind >= SHOGI_KING) {
            return reading_fail(reading, "a %s cannot be in hand",
                                kind == SHOGI_KING ? "king" : "promoted piece");
        }
        uint8_t *held = &setup->hands[piece / SHOGI_WHITE][kind];
        if (*held + count > UINT8_MAX) {
            return reading_fail(reading, "impossible position: hundreds of %ss are in hand",
                                shogi_kind_name(kind));
        }
        *held += (uint8_t)count;
    } while (!record_field_ends(*cursor));
    return true;
}

static bool read_sfen(const board *b, void *position, const char **cursor, board_reading *reading)
{
    shogi_setup setup = {0};
    if (!placement_read(&shogi_style, cursor, setup.cells, reading) ||
        !record_read_side(cursor, 'b', &setup.side, reading) ||
        !read_hands(cursor, &setup, reading) || !shogi_validate(&setup, reading)) {
        return false;
    }
    record_accept_number(cursor, &setup.move_number);
    setup.move_number += setup.move_number == 0;
    b->ops->load(b, position, &setup);
    return true;
}

bool shogi_read(const board *b, void *position, const char *text, board_reading *reading)
{
    if (strstr(text, SHOGI_DIAGRAM_EDGE) != NULL) {
        return reading_fail(reading, "a diagram is read from a file: give it with --file");
    }
    return record_read(b, position, text, read_sfen, reading);
}

char *shogi_write_hand(const shogi_setup *setup, int side, char text[SHOGI_HAND_TEXT])
{
    static const uint8_t order[] = {SHOGI_ROOK,   SHOGI_BISHOP, SHOGI_GOLD, SHOGI_SILVER,
                                    SHOGI_KNIGHT, SHOGI_LANCE,  SHOGI_PAWN};
    char *end = stpcpy(text, "");
    for (size_t i = 0; i < sizeof order; i++) {
        int count = setup->hands[side][order[i]];
        if (count > 1) {
            end += sprintf(end, "%d", count);
        }
        if (count > 0) {
            end = stpcpy(end, shogi_style.names[shogi_piece(side, order[i])]);
        }
    }
    return text;
}

void shogi_write(const board *b, const void *position, char text[BOARD_TEXT])
{
    shogi_setup setup;
    b->ops->store(b, position, &setup);
    char black[SHOGI_HAND_TEXT];
    char white[SHOGI_HAND_TEXT];
    shogi_write_hand(&setup, SIDE_FIRST, black);
    shogi_write_hand(&setup, SIDE_SECOND, white);
    char *end = placement_write(&shogi_style, setup.cells, text);
    snprintf(end, BOARD_TEXT - (end - text), " %c %s%s %d", "bw"[setup.side], black,
             *black == '\0' && *white == '\0' ? "-" : white, setup.move_number);
}

static bool explain_illegal_drop(const shogi_setup *setup, board_move move, board_reading *reading)
{
    int kind = shogi_dropped_kind(move);
    int to = shogi_to(move);
    if (setup->hands[setup->side][kind] == 0) {
        return reading_fail(reading, "%s has no %s in hand", shogi_colour(setup->side),
                            shogi_kind_name(kind));
    }
    if (setup->cells[to] != SHOGI_EMPTY) {
        return reading_fail(reading, "the square is occupied");
    }
    if (shogi_array_is_stranded(shogi_piece(setup->side, kind), to)) {
        return reading_fail(reading, "a %s there could never move", shogi_kind_name(kind));
    }
    if (shogi_array_exposes_king(setup, move)) {
        return reading_fail(reading, "it leaves the king in check");
    }
    return shogi_array_pawns_on_file(setup, setup->side, to) != 0
               ? reading_fail(reading, "it puts two pawns on one file")
               : reading_fail(reading, "a pawn may not be dropped to give mate");
}

static bool explain_illegal(const board *b, const void *position, board_move move,
                            board_reading *reading)
{
    shogi_setup setup;
    b->ops->store(b, position, &setup);
    if (shogi_is_drop(move)) {
        return explain_illegal_drop(&setup, move, reading);
    }
    int from = shogi_from(move);
    if (setup.cells[from] == SHOGI_EMPTY || setup.cells[from] / SHOGI_WHITE != setup.side) {
        char name[SQUARE_TEXT];
        return reading_fail(reading, "%s has no piece on %s", shogi_colour(setup.side),
                            placement_square_name(&shogi_style, from, name));
    }
    if (move_is_legal(b, position, shogi_move(from, shogi_to(move), !shogi_promotes(move)))) {
        return shogi_promotes(move) ? reading_fail(reading, "this move cannot promote")
                                    : reading_fail(reading, "the piece must promote: add +");
    }
    return reading_fail(reading, "it is not a legal move");
}

/* Advances past the "P*" of a drop, in either case, and gives its kind; or else SHOGI_EMPTY. */
static int read_dropped_kind(const char **cursor)
{
    for (int kind = SHOGI_PAWN; kind < SHOGI_KING; kind++) {
        if (toupper((unsigned char)**cursor) == shogi_style.names[kind][0] && (*cursor)[1] == '*') {
            *cursor += 2;
            return kind;
        }
    }
    return SHOGI_EMPTY;
}

bool shogi_read_move(const board *b, const void *position, const char **cursor, board_move *move,
                     board_reading *reading)
{
    const char *next = *cursor;
    int dropped = read_dropped_kind(&next);
    int from = 0;
    int to;
    if ((dropped == SHOGI_EMPTY && !placement_read_square(&shogi_style, &next, &from)) ||
        !placement_read_square(&shogi_style, &next, &to)) {
        return reading_fail(reading, "a move is written as in USI: 7g7f, 8h2b+, P*5e");
    }
    bool promotes = reading_accept(&next, "+");
    *cursor = next;
    if (dropped != SHOGI_EMPTY && promotes) {
        return reading_fail(reading, "a drop cannot promote");
    }
    *move = dropped != SHOGI_EMPTY ? shogi_drop(dropped, to) : shogi_move(from, to, promotes);
    return move_is_legal(b, position, *move) || explain_illegal(b, position, *move, reading);
}

void shogi_write_move(const board *b, board_move move, char text[BOARD_MOVE_TEXT])
{
    (void)b;
    if (shogi_is_drop(move)) {
        text[0] = shogi_style.names[shogi_dropped_kind(move)][0];
        text[1] = '*';
    } else {
        placement_square_name(&shogi_style, shogi_from(move), text);
    }
    placement_square_name(&shogi_style, shogi_to(move), text + 2);
    stpcpy(text + 4, shogi_promotes(move) ? "+" : "");
}
