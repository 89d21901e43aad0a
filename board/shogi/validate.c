#include "board/shogi/validate.h"

#include "board/shogi/array.h"
#include "board/shogi/names.h"

static const int in_a_set[] = {[SHOGI_PAWN] = 18, 4, 4, 4, 2, 2, 4};

static int count_kind(const shogi_setup *setup, int kind)
{
    int count = setup->hands[SIDE_FIRST][kind] + setup->hands[SIDE_SECOND][kind];
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        count += shogi_kind_in_hand(setup->cells[square]) == kind;
    }
    return count;
}

void shogi_deal_spare_pieces(shogi_setup *setup, int side)
{
    for (int kind = SHOGI_PAWN; kind < SHOGI_KING; kind++) {
        int spare = in_a_set[kind] - count_kind(setup, kind);
        setup->hands[side][kind] = (uint8_t)(setup->hands[side][kind] + (spare > 0 ? spare : 0));
    }
}

static bool check_material(const shogi_setup *setup, board_reading *reading)
{
    int kings[2] = {0};
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        int piece = setup->cells[square];
        kings[piece / SHOGI_WHITE] += piece % SHOGI_WHITE == SHOGI_KING;
    }
    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        if (kings[side] > 1) {
            return reading_fail(reading, "%s has %d kings", shogi_colour(side), kings[side]);
        }
    }
    for (int kind = SHOGI_PAWN; kind < SHOGI_KING; kind++) {
        int count = count_kind(setup, kind);
        if (count > in_a_set[kind]) {
            return reading_fail(reading, "there are %d %ss, and a set has %d", count,
                                shogi_kind_name(kind), in_a_set[kind]);
        }
    }
    return kings[SIDE_FIRST] + kings[SIDE_SECOND] > 0 || reading_fail(reading, "there is no king");
}

static bool check_squares(const shogi_setup *setup, board_reading *reading)
{
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        int piece = setup->cells[square];
        int side = piece / SHOGI_WHITE;
        char name[SQUARE_TEXT];
        placement_square_name(&shogi_style, square, name);
        if (shogi_array_is_stranded(piece, square)) {
            return reading_fail(reading, "%s's %s on %s could never move", shogi_colour(side),
                                shogi_kind_name(piece % SHOGI_WHITE), name);
        }
        if (piece % SHOGI_WHITE == SHOGI_PAWN &&
            shogi_array_pawns_on_file(setup, side, square) > 1) {
            return reading_fail(reading, "%s has two pawns on file %c", shogi_colour(side),
                                name[0]);
        }
    }
    return true;
}

static bool check_checks(const shogi_setup *setup, board_reading *reading)
{
    if (shogi_array_checkers(setup, !setup->side) != 0) {
        return reading_fail(reading, "%s is in check but is not to move",
                            shogi_colour(!setup->side));
    }
    int checkers = shogi_array_checkers(setup, setup->side);
    return checkers <= 2 || reading_fail(reading, "%s is in check from %d pieces at once",
                                         shogi_colour(setup->side), checkers);
}

bool shogi_validate(const shogi_setup *setup, board_reading *reading)
{
    return (check_material(setup, reading) && check_squares(setup, reading) &&
            check_checks(setup, reading)) ||
           reading_fail(reading, "impossible position: %s", reading->error);
}
