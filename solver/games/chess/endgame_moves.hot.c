/* The moves from an entry of an endgame graph: the quiet ones are counted, and the rest scored. */
#include "solver/games/chess/endgame_unmoves.h"
#include "solver/platform/error.h"

typedef struct {
    endgame_graph *graph;
    endgame_placing placing;
    int worker;
    int best; /* of the exits so far */
    bitsolve_status status;
    bitsolve_error *error;
} expansion;

static int read_from_file(expansion *x, distance_place place)
{
    endgame_graph *g = x->graph;
    table_cursor **cursor = &g->cursors[x->worker];
    if (*cursor == NULL && (*cursor = table_cursor_new(g->file, g->cache_bytes)) == NULL) {
        x->status = error_no_memory(x->error);
        return 0;
    }
    int score = distances_read(*cursor, g->file, place);
    bitsolve_status status = table_cursor_status(*cursor, x->error);
    x->status = status != BITSOLVE_OK ? status : x->status;
    return score;
}

static void try_exit(expansion *x, const endgame_exit *exit, int mover, unsigned to)
{
    const endgame_form *form = &exit->form;
    unsigned flip = exit->swaps_sides ? 070 : 0;
    unsigned squares[GRAPH_MEN] = {0};
    square_digits digits = 0;
    for (int man = 0; man < form->men; man++) {
        int source = exit->source[man];
        squares[man] = (source == mover ? to : x->placing.squares[source]) ^ flip;
        digits = digits << 6 | squares[man];
    }
    uint64_t entry = form_entry(form, form->kings[squares[0]][squares[1]],
                                x->placing.side == exit->swaps_sides, digits);
    entry = form->has_like_men ? form_sort(form, entry) : entry;
    int reply = exit->scores != NULL ? exit->scores[entry]
                                     : read_from_file(x, (distance_place){exit->layer, entry});
    int worth = distance_before(reply, false);
    x->best = worth > x->best ? worth : x->best;
}

static int man_on(const endgame_placing *p, unsigned square)
{
    return p->squares[2] == square   ? 2
           : p->squares[3] == square ? 3
           : p->squares[4] == square ? 4
                                     : NOBODY;
}

static inline void try_captures(expansion *x, int man, chess_set targets)
{
    for (; targets != 0; targets &= targets - 1) {
        unsigned to = (unsigned)bits_lowest(targets);
        try_exit(x, &x->graph->exits[man_on(&x->placing, to)][NOBODY][CHESS_EMPTY], man, to);
    }
}

static void try_promotions(expansion *x, int man, chess_set targets)
{
    for (; targets != 0; targets &= targets - 1) {
        unsigned to = (unsigned)bits_lowest(targets);
        for (int kind = CHESS_KNIGHT; kind <= CHESS_QUEEN; kind++) {
            try_exit(x, &x->graph->exits[man_on(&x->placing, to)][man][kind], man, to);
        }
    }
}

/* All that this side's men but its king attack. */
static inline chess_set attacks_of(const endgame_graph *g, const unsigned squares[GRAPH_MEN],
                                   int side)
{
    chess_set attacks = 0;
    for (int i = 0; i < g->other_count[side]; i++) {
        attacks |= placing_attacks(g, squares, g->others[side][i]);
    }
    return attacks;
}

static bool in_check(const endgame_graph *g, const endgame_placing *p)
{
    return chess_has(attacks_of(g, p->squares, !p->side), (int)p->squares[p->side]);
}

/* False unless the passer can just have made its two steps, beside a pawn. */
static bool try_en_passant(expansion *x)
{
    const endgame_graph *g = x->graph;
    const endgame_placing *p = &x->placing;
    unsigned forward = (unsigned)chess_forward(p->side);
    unsigned passed = p->squares[p->passer] + forward;
    endgame_placing before = *p;
    before.squares[p->passer] = passed + forward;
    if (chess_has(p->occupied, (int)passed) || chess_has(p->occupied, (int)(passed + forward)) ||
        !placing_has_pawn_beside(g, p, p->side, p->squares[p->passer]) || in_check(g, &before)) {
        return false;
    }
    for (int i = 0; i < g->other_count[p->side]; i++) {
        int man = g->others[p->side][i];
        endgame_placing after = *p;
        after.squares[man] = passed;
        after.squares[p->passer] = CHESS_NO_SQUARE;
        if (form_is_pawn(&g->form, man) &&
            chess_has(g->reach[g->form.pieces[man]][p->squares[man]], (int)passed) &&
            !in_check(g, &after)) {
            try_exit(x, &g->exits[p->passer][NOBODY][CHESS_EMPTY], man, passed);
        }
    }
    return true;
}

/* Where a man may go: onto the line of each piece that would give check without it. */
static inline chess_set allowed_squares(const endgame_graph *g, const endgame_placing *p, int man)
{
    unsigned king = p->squares[p->side];
    chess_set rest = p->occupied ^ chess_bit((int)p->squares[man]);
    chess_set allowed = ~(chess_set)0;
    for (int i = 0; i < g->other_count[!p->side]; i++) {
        int enemy = g->others[!p->side][i];
        unsigned from = p->squares[enemy];
        chess_set line = g->between[king][from];
        bool bears =
            chess_has(g->reach[g->form.pieces[enemy]][from], (int)king) & ((line & rest) == 0);
        allowed &= bears ? line | chess_bit((int)from) : ~(chess_set)0;
    }
    return allowed;
}

/* These two give the squares of the quiet moves. */
static inline chess_set move_man(expansion *x, int man, chess_set theirs)
{
    const endgame_graph *g = x->graph;
    const endgame_placing *p = &x->placing;
    chess_set allowed = allowed_squares(g, p, man);
    chess_set attacks = placing_attacks(g, p->squares, man) & allowed;
    chess_set quiet = attacks & ~p->occupied;
    if (form_is_pawn(&g->form, man)) {
        unsigned rank = rank_for(p->side, p->squares[man]);
        chess_set one = chess_advance(chess_bit((int)p->squares[man]), p->side) & ~p->occupied;
        quiet = (one | (rank == 1 ? chess_advance(one, p->side) & ~p->occupied : 0)) & allowed;
        if (rank == 6) {
            try_promotions(x, man, quiet | (attacks & theirs));
            return 0;
        }
    }
    try_captures(x, man, attacks & theirs);
    return quiet;
}

/* The king does not shield the squares behind it. */
static inline chess_set move_king(expansion *x, chess_set theirs)
{
    const endgame_graph *g = x->graph;
    endgame_placing *p = &x->placing;
    unsigned king = p->squares[p->side];
    p->squares[p->side] = CHESS_NO_SQUARE;
    chess_set guarded =
        attacks_of(g, p->squares, !p->side) | g->reach[CHESS_KING][p->squares[!p->side]];
    p->squares[p->side] = king;
    chess_set steps = g->reach[CHESS_KING][king] & ~guarded;
    try_captures(x, p->side, steps & theirs);
    return steps & ~p->occupied;
}

static bitsolve_status expand(void *context, int worker, uint64_t entry, graph_node *node,
                              bitsolve_error *error)
{
    endgame_graph *g = context;
    expansion x = {g, .worker = worker, .best = DISTANCE_NONE, .error = error};
    const endgame_placing *p = &x.placing;
    if (!placing_read(g, entry, &x.placing) || bits_count(p->occupied) != g->form.men ||
        (g->form.has_like_men && form_sort(&g->form, entry) != entry) ||
        chess_has(attacks_of(g, p->squares, p->side), (int)p->squares[!p->side]) ||
        (p->passer != NOBODY && !try_en_passant(&x))) {
        return BITSOLVE_OK;
    }
    chess_set theirs = 0;
    for (int i = 0; i < g->other_count[!p->side]; i++) {
        theirs |= chess_bit((int)p->squares[g->others[!p->side][i]]);
    }
    int count = bits_count(move_king(&x, theirs));
    for (int i = 0; i < g->other_count[p->side]; i++) {
        count += bits_count(move_man(&x, g->others[p->side][i], theirs));
    }
    node->count = count;
    node->exit = count > 0 || x.best != DISTANCE_NONE ? x.best : -DISTANCE_WON * in_check(g, p);
    return x.status;
}

const endgame_kernel CPU_NAME(endgame_moves) = {expand, list_unmoves};
