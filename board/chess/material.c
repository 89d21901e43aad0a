#include "board/chess/material.h"

#include <ctype.h>
#include <string.h>

static const char LETTERS[] = " PNBRQ";

static int men_of_white(chess_material material)
{
    int men = 1;
    for (unsigned shift = 0; shift < MATERIAL_SIDE_BITS; shift += 2) {
        men += (int)(material >> shift & 3);
    }
    return men;
}

int material_men(chess_material material)
{
    return men_of_white(material) + men_of_white(material_swap_sides(material));
}

bool material_favours_black(chess_material material)
{
    chess_material swapped = material_swap_sides(material);
    int lead = men_of_white(swapped) - men_of_white(material);
    return lead != 0 ? lead > 0 : material > swapped;
}

chess_material material_for_white(chess_material material)
{
    return material_favours_black(material) ? material_swap_sides(material) : material;
}

int material_list(chess_material material, uint8_t pieces[MATERIAL_MOST_MEN])
{
    int count = 0;
    for (int kind = CHESS_PAWN; kind <= CHESS_QUEEN; kind++) {
        for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
            for (int left = material_count(material, chess_piece(side, kind)); left > 0; left--) {
                pieces[count++] = chess_piece(side, kind);
            }
        }
    }
    return count;
}

bool material_read(const char *text, chess_material *material, board_reading *reading)
{
    size_t men = 2;
    *material = 0;
    bool kings = true;
    for (int side = SIDE_FIRST; kings && side <= SIDE_SECOND; side++) {
        kings = reading_accept(&text, "k") || (side == SIDE_SECOND && reading_accept(&text, "vk"));
        for (const char *letter; kings && isalpha((unsigned char)*text) &&
                                 (letter = strchr(LETTERS, toupper((unsigned char)*text))) != NULL;
             text++, men++) {
            *material += material_of_piece(chess_piece(side, (int)(letter - LETTERS)));
        }
    }
    if (!kings || *text != '\0') {
        return reading_fail(reading, "chess takes no size or variant, but an endgame's men with "
                                     "White's first, as in chess:KRvKP");
    }
    return men <= MATERIAL_MOST_MEN ||
           reading_fail(reading, "an endgame has at most %d men, not %zu", MATERIAL_MOST_MEN, men);
}

void material_write_game(chess_material material, char name[BOARD_NAME_TEXT])
{
    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        name = stpcpy(name, side == SIDE_FIRST ? "chess:K" : "vK");
        for (int kind = CHESS_QUEEN; kind >= CHESS_PAWN; kind--) {
            for (int left = material_count(material, chess_piece(side, kind)); left > 0; left--) {
                *name++ = LETTERS[kind];
            }
        }
    }
    *name = '\0';
}

void material_set_up(chess_material material, chess_setup *setup)
{
    *setup = (chess_setup){.en_passant = CHESS_NO_SQUARE, .move_number = 1};
    int last[2] = {chess_king_home(SIDE_FIRST), chess_king_home(SIDE_SECOND)};
    setup->cells[last[SIDE_FIRST]] = chess_piece(SIDE_FIRST, CHESS_KING);
    setup->cells[last[SIDE_SECOND]] = chess_piece(SIDE_SECOND, CHESS_KING);
    uint8_t pieces[MATERIAL_MOST_MEN];
    for (int i = material_list(material, pieces) - 1; i >= 0; i--) {
        int side = pieces[i] / CHESS_BLACK;
        last[side] += side == SIDE_FIRST ? -1 : 1; /* so that no two face each other on a file */
        bool pawn = pieces[i] % CHESS_BLACK == CHESS_PAWN;
        setup->cells[last[side] + (pawn ? chess_forward(side) : 0)] = pieces[i];
    }
}
