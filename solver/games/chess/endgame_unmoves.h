/*
 * The moves that lead to an entry of an endgame graph. They need no test of legality: a position
 * in which the wrong king is in check is none, and the solver ignores it.
 */
#ifndef SOLVER_GAMES_CHESS_ENDGAME_UNMOVES_H
#define SOLVER_GAMES_CHESS_ENDGAME_UNMOVES_H

#include "solver/games/chess/endgame_placing.h"

/*
 * Where both kings are on the diagonal, a position and its transposed image each have an entry. So
 * a move from there is a move of both, and a move to there reaches the one that needs no turning.
 */
static inline graph_edge *king_unmoves(const endgame_graph *g, const endgame_placing *p,
                                       square_digits digits, graph_edge *out)
{
    const endgame_form *form = &g->form;
    int mover = !p->side;
    unsigned other = p->squares[p->side];
    bool on_diagonal = form->kings[p->squares[0]][p->squares[1]].on_diagonal;
    chess_set origins =
        g->reach[CHESS_KING][p->squares[mover]] & ~(g->reach[CHESS_KING][other] | p->occupied);
    for (; origins != 0; origins &= origins - 1) {
        int from = bits_lowest(origins);
        king_pair kings = mover == SIDE_FIRST ? form->kings[from][other] : form->kings[other][from];
        *out = graph_edge_to(form_entry(form, kings, mover, digits), false);
        out += !(on_diagonal && kings.transposed);
        if (kings.on_diagonal && !on_diagonal) {
            kings.transposed = true;
            *out++ = graph_edge_to(form_entry(form, kings, mover, digits), false);
        }
    }
    return out;
}

/* Two steps that end beside a pawn of the other side lead to the entry with the passer. */
static inline chess_set pawn_origins(const endgame_graph *g, const endgame_placing *p, int man)
{
    int mover = !p->side;
    unsigned square = p->squares[man];
    unsigned rank = rank_for(mover, square);
    chess_set one = chess_advance(chess_bit((int)square), p->side) & ~p->occupied;
    chess_set two = chess_advance(one, p->side) & ~p->occupied;
    if (man == p->passer) {
        return two;
    }
    bool plain_two = rank == 3 && !placing_has_pawn_beside(g, p, p->side, square);
    return (rank > 1 ? one : 0) | (plain_two ? two : 0);
}

/* Each parent again, where one of this side's pawns had just made its two steps. */
static inline graph_edge *add_passers(const endgame_graph *g, int side, graph_edge *first,
                                      graph_edge *end)
{
    graph_edge *out = end;
    for (int i = 0; i < g->other_count[side]; i++) {
        unsigned shift = form_shift(&g->form, g->others[side][i]) + 1;
        for (const graph_edge *edge = first;
             form_is_pawn(&g->form, g->others[side][i]) && edge < end; edge++) {
            unsigned square = *edge >> shift & 63;
            if (rank_for(side, square) == PASSER_STEPS) {
                unsigned home = square - (unsigned)(PASSER_STEPS * chess_forward(side));
                *out++ = *edge ^ (graph_edge)(square ^ home) << shift;
            }
        }
    }
    return out;
}

static bitsolve_status list_unmoves(void *context, int worker, uint64_t entry, graph_edge *parents,
                                    int *count, bitsolve_error *error)
{
    (void)worker, (void)error;
    const endgame_graph *g = context;
    const endgame_form *form = &g->form;
    endgame_placing p;
    placing_read(g, entry, &p);
    int mover = !p.side;
    graph_edge *out =
        p.passer == NOBODY ? king_unmoves(g, &p, form_digits(form, entry), parents) : parents;
    graph_edge turned = graph_edge_to(entry ^ (uint64_t)1 << form->bits, false);
    for (int i = 0; i < g->other_count[mover]; i++) {
        int man = g->others[mover][i];
        chess_set origins = p.passer != NOBODY && man != p.passer ? 0
                            : form_is_pawn(form, man)
                                ? pawn_origins(g, &p, man)
                                : placing_attacks(g, p.squares, man) & ~p.occupied;
        unsigned shift = form_shift(form, man) + 1;
        graph_edge rest = turned & ~((graph_edge)63 << shift);
        for (; origins != 0; origins &= origins - 1) {
            *out++ = rest | (graph_edge)bits_lowest(origins) << shift;
        }
    }
    out = g->has_en_passant ? add_passers(g, p.side, parents, out) : out;
    for (graph_edge *edge = parents; form->has_like_men && edge < out; edge++) {
        *edge = graph_edge_to(form_sort(form, *edge >> 1), false);
    }
    *count = (int)(out - parents);
    return BITSOLVE_OK;
}

#endif
