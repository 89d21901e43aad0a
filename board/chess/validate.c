#include "board/chess/validate.h"

#include <stdio.h>
#include <string.h>

#include "board/chess/array.h"
#include "board/chess/names.h"

static bool check_material(const chess_setup *setup, int side, board_reading *reading)
{
    static const int at_start[] = {[CHESS_PAWN] = 8, 2, 2, 2, 1};
    int counts[2 * CHESS_BLACK] = {0};
    for (int square = 0; square < CHESS_SQUARES; square++) {
        counts[setup->cells[square]]++;
    }
    const int *own = &counts[chess_piece(side, CHESS_EMPTY)];
    if (own[CHESS_KING] != 1) {
        return reading_fail(reading, "%s has %d kings", chess_colour(side), own[CHESS_KING]);
    }
    if (own[CHESS_PAWN] > at_start[CHESS_PAWN]) {
        return reading_fail(reading, "%s has %d pawns", chess_colour(side), own[CHESS_PAWN]);
    }
    int promoted = 0;
    for (int kind = CHESS_KNIGHT; kind <= CHESS_QUEEN; kind++) {
        promoted += own[kind] > at_start[kind] ? own[kind] - at_start[kind] : 0;
    }
    return own[CHESS_PAWN] + promoted <= at_start[CHESS_PAWN] ||
           reading_fail(reading, "%s has more promoted pieces (%d) than missing pawns (%d)",
                        chess_colour(side), promoted, at_start[CHESS_PAWN] - own[CHESS_PAWN]);
}

static bool check_pawn_ranks(const chess_setup *setup, board_reading *reading)
{
    for (int square = 0; square < CHESS_SQUARES; square++) {
        bool at_an_end = square < CHESS_SIZE || square >= CHESS_SQUARES - CHESS_SIZE;
        if (at_an_end && setup->cells[square] % CHESS_BLACK == CHESS_PAWN) {
            char name[SQUARE_TEXT];
            return reading_fail(reading, "a pawn is on %s, on the first or last rank",
                                placement_square_name(&chess_style, square, name));
        }
    }
    return true;
}

static bool check_checks(const chess_setup *setup, board_reading *reading)
{
    if (chess_array_checkers(setup, !setup->side) != 0) {
        return reading_fail(reading, "%s is in check but is not to move",
                            chess_colour(!setup->side));
    }
    int checkers = chess_array_checkers(setup, setup->side);
    return checkers <= 2 || reading_fail(reading, "%s is in check from %d pieces at once",
                                         chess_colour(setup->side), checkers);
}

/* The file of the king on its first rank if it has a rook on that wing there, or else -1. */
static int file_between_rooks(const chess_setup *setup, int side, int wing)
{
    const uint8_t *rank = &setup->cells[chess_rook_home(side, CHESS_QUEENSIDE)];
    const uint8_t *king = memchr(rank, chess_piece(side, CHESS_KING), CHESS_SIZE);
    if (king == NULL) {
        return -1;
    }
    int file = (int)(king - rank);
    int rook = chess_piece(side, CHESS_ROOK);
    const void *found =
        wing == CHESS_KINGSIDE ? memchr(king, rook, CHESS_SIZE - file) : memchr(rank, rook, file);
    return found != NULL ? file : -1;
}

/*
 * X-FEN writes Chess960's rights as KQkq too. They are told from rights that were merely left in
 * the text by fitting both sides: each has its rook, and the kings face each other.
 */
static bool has_chess960_rights(const chess_setup *setup)
{
    int king_file = -1;
    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        bool has_right = false;
        for (int wing = CHESS_KINGSIDE; wing <= CHESS_QUEENSIDE; wing++) {
            if ((setup->castling & chess_right(side, wing)) == 0) {
                continue;
            }
            int file = file_between_rooks(setup, side, wing);
            if (file < 0 || (king_file >= 0 && file != king_file)) {
                return false;
            }
            king_file = file;
            has_right = true;
        }
        if (!has_right) {
            return false;
        }
    }
    return true;
}

/* The rights whose king and rook are not both at home. */
static int false_rights(const chess_setup *setup)
{
    int rights = 0;
    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        for (int wing = CHESS_KINGSIDE; wing <= CHESS_QUEENSIDE; wing++) {
            if (setup->cells[chess_king_home(side)] != chess_piece(side, CHESS_KING) ||
                setup->cells[chess_rook_home(side, wing)] != chess_piece(side, CHESS_ROOK)) {
                rights |= chess_right(side, wing);
            }
        }
    }
    return rights & setup->castling;
}

/* Whether a pawn's two steps over the en passant square can be taken back. */
static bool pawn_just_passed(const chess_setup *setup)
{
    int passed = setup->en_passant;
    if (passed / CHESS_SIZE != (setup->side == SIDE_FIRST ? 2 : 5)) {
        return false;
    }
    int from = passed + chess_forward(setup->side);
    int to = passed - chess_forward(setup->side);
    if (setup->cells[from] != CHESS_EMPTY || setup->cells[passed] != CHESS_EMPTY ||
        setup->cells[to] != chess_piece(!setup->side, CHESS_PAWN)) {
        return false;
    }
    chess_setup before = *setup;
    before.cells[from] = before.cells[to];
    before.cells[to] = CHESS_EMPTY;
    return chess_array_checkers(&before, setup->side) == 0;
}

bool chess_validate(chess_setup *setup, board_reading *reading)
{
    if (!check_material(setup, SIDE_FIRST, reading) ||
        !check_material(setup, SIDE_SECOND, reading) || !check_pawn_ranks(setup, reading) ||
        !check_checks(setup, reading)) {
        return reading_fail(reading, "impossible position: %s", reading->error);
    }
    int used = 0;
    int dropped = false_rights(setup);
    if (dropped != 0) {
        char rights[CHESS_RIGHTS_TEXT];
        chess_write_rights(dropped, rights);
        if (has_chess960_rights(setup)) {
            return reading_fail(reading,
                                "the castling rights %s fit only Chess960, which is not supported",
                                rights);
        }
        used = snprintf(reading->warning, sizeof reading->warning,
                        "dropped the castling rights %s: the king or the rook is not on its "
                        "square of standard chess",
                        rights);
        setup->castling ^= (uint8_t)dropped;
    }
    if (setup->en_passant != CHESS_NO_SQUARE && !pawn_just_passed(setup)) {
        char name[SQUARE_TEXT];
        snprintf(reading->warning + used, sizeof reading->warning - used,
                 "%sdropped the en passant square %s: no pawn can have just passed it",
                 used > 0 ? "; " : "",
                 placement_square_name(&chess_style, setup->en_passant, name));
        setup->en_passant = CHESS_NO_SQUARE;
    }
    return true;
}
