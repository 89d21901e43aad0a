/* Between an endgame graph's entries and its men's squares. */
#ifndef SOLVER_GAMES_CHESS_ENDGAME_PLACING_H
#define SOLVER_GAMES_CHESS_ENDGAME_PLACING_H

#include "solver/games/chess/endgame_graph.h"

/* A pawn that may be taken en passant is numbered as if it stood this many steps back. */
enum { PASSER_STEPS = 3 };

typedef struct {
    unsigned squares[GRAPH_MEN]; /* CHESS_NO_SQUARE for those that are absent */
    chess_set occupied;
    int side;
    int passer; /* that pawn, or NOBODY */
} endgame_placing;

/* The other men's squares, as an entry ends with them. */
typedef uint32_t square_digits;

static inline unsigned form_shift(const endgame_form *form, int man)
{
    return (unsigned)(6 * (form->men - 1 - man));
}

static inline square_digits form_digits(const endgame_form *form, uint64_t entry)
{
    return (square_digits)entry & ((1U << form->bits) - 1);
}

static inline bool form_is_pawn(const endgame_form *form, int man)
{
    return form->pieces[man] % CHESS_BLACK == CHESS_PAWN;
}

/* From 0, as that side sees it. */
static inline unsigned rank_for(int side, unsigned square)
{
    return square >> 3 ^ (side == SIDE_FIRST ? 7 : 0);
}

static inline square_digits digits_transpose(square_digits digits)
{
    return (digits & 0070707) << 3 | (digits >> 3 & 0070707);
}

/* Puts like men in the order of their squares. */
static inline uint64_t form_sort(const endgame_form *form, uint64_t entry)
{
    for (int last = form->men - 1; last > 2; last--) {
        for (int man = 3; man <= last; man++) {
            unsigned shift = form_shift(form, man);
            uint64_t first = entry >> (shift + 6) & 63;
            uint64_t second = entry >> shift & 63;
            bool exchange = form->pieces[man - 1] == form->pieces[man] && first > second;
            entry ^= exchange ? (first ^ second) * 0101 << shift : 0;
        }
    }
    return entry;
}

static inline uint64_t form_entry(const endgame_form *form, king_pair kings, int side,
                                  square_digits digits)
{
    digits = form_digits(form, digits ^ kings.flip);
    digits = kings.transposed ? digits_transpose(digits) : digits;
    return (2 * (uint64_t)kings.pair + (uint64_t)side) << form->bits | digits;
}

/* False if a pawn is on a rank where it can't be. The men may still share squares. */
static inline bool placing_read(const endgame_graph *g, uint64_t entry, endgame_placing *p)
{
    const endgame_form *form = &g->form;
    const uint8_t *kings = g->pair_squares[entry >> (form->bits + 1)];
    *p = (endgame_placing){
        {kings[SIDE_FIRST], kings[SIDE_SECOND], CHESS_NO_SQUARE, CHESS_NO_SQUARE, CHESS_NO_SQUARE},
        chess_bit(kings[SIDE_FIRST]) | chess_bit(kings[SIDE_SECOND]),
        (int)(entry >> form->bits & 1),
        NOBODY};
    for (int man = form->men - 1; man >= 2; man--, entry >>= 6) {
        unsigned square = entry & 63;
        if (form_is_pawn(form, man) && (square < 8 || square >= 56)) {
            int owner = form->pieces[man] / CHESS_BLACK;
            if (!g->has_en_passant || owner == p->side || rank_for(owner, square) != 0 ||
                p->passer != NOBODY) {
                return false;
            }
            p->passer = man;
            square += (unsigned)(PASSER_STEPS * chess_forward(owner));
        }
        p->squares[man] = square;
        p->occupied |= chess_bit((int)square);
    }
    return true;
}

/* With so few men, it is quickest to strike out what lies behind each. */
static inline chess_set placing_attacks(const endgame_graph *g, const unsigned squares[GRAPH_MEN],
                                        int man)
{
    const chess_set *behind = g->behind[squares[man]];
    return g->reach[g->form.pieces[man]][squares[man]] &
           ~(behind[squares[0]] | behind[squares[1]] | behind[squares[2]] | behind[squares[3]] |
             behind[squares[4]]);
}

/* Whether this side has a pawn on either side of a square. */
static inline bool placing_has_pawn_beside(const endgame_graph *g, const endgame_placing *p,
                                           int side, unsigned square)
{
    bool found = false;
    for (int i = 0; i < g->other_count[side]; i++) {
        unsigned at = p->squares[g->others[side][i]];
        found |= form_is_pawn(&g->form, g->others[side][i]) && at >> 3 == square >> 3 &&
                 (at == square + 1 || at + 1 == square);
    }
    return found;
}

#endif
