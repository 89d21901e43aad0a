/* Reading and writing one square of each shogi layout. The bitboard keeps an array as well. */
#include "bench/trees/suite.h"
#include "board/shogi/bitboard.h"
#include "board/shogi/mailbox.h"

static inline int array_get(const void *tables, const shogi_setup *p, int square)
{
    (void)tables;
    return p->cells[square];
}

static inline void array_set(const void *tables, shogi_setup *p, int square, int piece)
{
    (void)tables;
    p->cells[square] = (uint8_t)piece;
}
BENCH_CELL_PASSES(array, shogi_setup)

static inline int mailbox_get(const void *tables, const shogi_mailbox *p, int square)
{
    (void)tables;
    return shogi_mailbox_get(p, shogi_cell_of(square));
}

static inline void mailbox_set(const void *tables, shogi_mailbox *p, int square, int piece)
{
    (void)tables;
    int cell = shogi_cell_of(square);
    if (p->cells[cell] != 0) {
        shogi_mailbox_remove(p, (p->cells[cell] & SHOGI_BLACK_BIT) == 0, cell);
    }
    shogi_mailbox_add(p, piece / SHOGI_WHITE, piece % SHOGI_WHITE, cell);
}
BENCH_CELL_PASSES(mailbox, shogi_mailbox)

static inline int bitboard_get(const void *tables, const shogi_position *p, int square)
{
    return array_get(tables, &p->setup, square);
}

static inline void bitboard_set(const shogi_tables *t, shogi_position *p, int square, int piece)
{
    shogi_set bit = t->bit[square];
    shogi_set mine = t->bit[piece / SHOGI_WHITE == p->setup.side ? square : SHOGI_NO_SQUARE];
    array_set(t, &p->setup, square, piece);
    p->mine = (p->mine & ~bit) | mine;
    p->theirs = (p->theirs | bit) ^ mine;
    p->pawns = (p->pawns & ~bit) | (piece % SHOGI_WHITE == SHOGI_PAWN ? bit : 0);
    p->sliders = (p->sliders & ~bit) | (shogi_slides(piece) ? bit : 0);
}
BENCH_CELL_PASSES(bitboard, shogi_position)

const tree_cell_passes CPU_NAME(shogi_cell_passes) = {
    {array_get_pass, array_set_pass},
    {mailbox_get_pass, mailbox_set_pass},
    {bitboard_get_pass, bitboard_set_pass},
};
