/*
 * The discs index as docs/table-format.md words it, for verification. It sees a position only as
 * the set-up that the board stores, and must not include index.h.
 */
#include "board/othello/othello.h"
#include "solver/games/othello/tables.h"

enum { CENTRE = 4 };

typedef struct {
    const board *board;
    int cells;
    int squares[OTHELLO_SQUARES]; /* row by row from a1 */
    bool central[OTHELLO_SQUARES];
    uint64_t choose[OTHELLO_SQUARES + 1][OTHELLO_SQUARES + 1];
} discs_twin;

static bool is_middle(int place, int side)
{
    return place == side / 2 - 1 || place == side / 2;
}

static void prepare(void *twin, const board *b)
{
    discs_twin *t = twin;
    t->board = b;
    for (int row = 0; row < b->shape.height; row++) {
        for (int column = 0; column < b->shape.width; column++, t->cells++) {
            t->squares[t->cells] = othello_square(column, row);
            t->central[t->cells] =
                is_middle(row, b->shape.height) && is_middle(column, b->shape.width);
        }
    }
    for (int n = 0; n <= t->cells; n++) {
        t->choose[n][0] = 1;
        for (int k = 1; k <= n; k++) {
            t->choose[n][k] = t->choose[n - 1][k - 1] + t->choose[n - 1][k];
        }
    }
}

static uint64_t count_entries(const void *twin, int layer)
{
    const discs_twin *t = twin;
    return t->choose[t->cells - CENTRE][layer] << (layer + CENTRE);
}

static bool locate(const void *twin, const void *position, index_place *place)
{
    const discs_twin *t = twin;
    othello_setup setup;
    t->board->ops->store(t->board, position, &setup);
    othello_disc mover = setup.to_move == SIDE_FIRST ? OTHELLO_X : OTHELLO_O;
    uint64_t pattern = 0;
    uint64_t colouring = 0;
    int discs = 0;
    for (int cell = 0, bit = 0, ones = 0; cell < t->cells; cell++) {
        othello_disc disc = setup.discs[t->squares[cell]];
        if (disc != OTHELLO_EMPTY) {
            colouring |= (uint64_t)(disc == mover) << discs++;
            pattern += t->central[cell] ? 0 : t->choose[bit][++ones];
        } else if (t->central[cell]) {
            return false;
        }
        bit += !t->central[cell];
    }
    *place = (index_place){1, 0, discs - CENTRE, (pattern << discs) + colouring};
    return true;
}

static void unrank(const void *twin, int layer, uint64_t entry, void *position)
{
    const discs_twin *t = twin;
    othello_setup setup = {.to_move = SIDE_FIRST};
    int discs = layer + CENTRE;
    uint64_t pattern = entry >> discs;
    for (int cell = t->cells - 1, bit = t->cells - CENTRE, ones = layer; cell >= 0; cell--) {
        if (!t->central[cell]) {
            if (pattern < t->choose[--bit][ones]) {
                continue;
            }
            pattern -= t->choose[bit][ones--];
        }
        setup.discs[t->squares[cell]] = (entry >> --discs & 1) != 0 ? OTHELLO_X : OTHELLO_O;
    }
    t->board->ops->load(t->board, position, &setup);
}

const index_twin othello_index_twin = {sizeof(discs_twin), prepare, count_entries, locate, unrank};
