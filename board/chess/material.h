/* The men of an endgame, such as KRvKP. A board_shape names them as its variant. */
#ifndef BOARD_CHESS_MATERIAL_H
#define BOARD_CHESS_MATERIAL_H

#include "board/chess/setup.h"

enum { MATERIAL_MOST_MEN = 5 };

/* Two bits count each kind from pawn to queen: first White's, and then Black's. */
typedef uint32_t chess_material;
enum { MATERIAL_SIDE_BITS = 10, MATERIAL_NAMED = 1 << 2 * MATERIAL_SIDE_BITS };

/* What a piece other than a king adds. */
static inline chess_material material_of_piece(int piece)
{
    return 1U << (piece / CHESS_BLACK * MATERIAL_SIDE_BITS + 2 * (piece % CHESS_BLACK - 1));
}

static inline int material_count(chess_material material, int piece)
{
    return (int)(material / material_of_piece(piece) % 4);
}

static inline bool material_has_pawns(chess_material material, int side)
{
    return material_count(material, chess_piece(side, CHESS_PAWN)) > 0;
}

static inline chess_material material_swap_sides(chess_material material)
{
    return (material >> MATERIAL_SIDE_BITS | material << MATERIAL_SIDE_BITS) % MATERIAL_NAMED;
}

static inline bool material_is_named(const board_shape *shape)
{
    return shape->variant != 0;
}

static inline chess_material material_of_shape(const board_shape *shape)
{
    return (chess_material)shape->variant % MATERIAL_NAMED;
}

/* With the kings. */
int material_men(chess_material material);
/* Whether Black has more men, or as many and the better ones, from the queens down. */
bool material_favours_black(chess_material material);
/* The same men, with White as the side that they favour. */
chess_material material_for_white(chess_material material);
/* Lists all but the kings, from pawns to queens and White's first in each kind, and counts them. */
int material_list(chess_material material, uint8_t pieces[MATERIAL_MOST_MEN]);

/* Reads "KRvKP" or "krkp". */
bool material_read(const char *text, chess_material *material, board_reading *reading);
/* Writes "chess:KRvKP". */
void material_write_game(chess_material material, char name[BOARD_NAME_TEXT]);
/* Puts the men near home, with White to move. */
void material_set_up(chess_material material, chess_setup *setup);

#endif
