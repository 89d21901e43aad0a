/*
 * Where an endgame's positions lie in its table, written plainly from docs/table-format.md.
 * Look-ups and verification go by this. It shares nothing with endgame_graph.h, which builds.
 */
#ifndef SOLVER_GAMES_CHESS_ENDGAME_INDEX_H
#define SOLVER_GAMES_CHESS_ENDGAME_INDEX_H

#include "board/chess/bitboard.h"
#include "board/chess/material.h"
#include "solver/database/distances.h"

enum { ENDGAME_MOST_PAIRS = 1806 };

/* A symmetry is a set of these, which are applied in this order. */
enum { MIRROR_FILES = 1, MIRROR_RANKS = 2, MIRROR_DIAGONAL = 4 };

/* Some men and all that captures and promotions make of them. Each comes before what it leads to.
 */
typedef struct {
    int count;
    chess_material materials[FORMAT_MAX_LAYERS]; /* as material_for_white gives them */
} endgame_family;

typedef struct {
    const board *board;
    endgame_family layers; /* of the game's own table, if it has one */
    /* The placings of the two kings, without pawns and with them. */
    struct {
        int count;
        uint8_t squares[ENDGAME_MOST_PAIRS][2];
        int16_t number[CHESS_SQUARES][CHESS_SQUARES];
    } kings[2];
} endgame_index;

void endgame_list_family(chess_material material, endgame_family *family);
/* The place of some men in a family, or -1. */
int endgame_find_layer(const endgame_family *family, chess_material material);

/* In zeroed memory. */
void endgame_prepare_index(endgame_index *index, const bitsolve_game *game);

uint64_t endgame_entries(const endgame_index *index, chess_material material);

static inline int endgame_men(const chess_position *p)
{
    return bits_count(p->mine | p->theirs);
}

/* The entry of a position of at most MATERIAL_MOST_MEN, whatever its castling rights. */
uint64_t endgame_locate(const endgame_index *index, const chess_position *p,
                        chess_material *material);
/* False if the entry is no legal position. */
bool endgame_unrank(const endgame_index *index, chess_material material, uint64_t entry,
                    chess_setup *setup);

/* How many placings an entry stands for: its images under the symmetries from 0 up. */
int endgame_images(const endgame_index *index, chess_material material, uint64_t entry);
/* An image of a position without castling or en passant rights. */
chess_setup endgame_image(const chess_setup *setup, int symmetry, bool swap_sides);

#endif
