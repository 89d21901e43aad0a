/* Reading and writing one square of each Othello layout. */
#include "bench/trees/suite.h"
#include "board/othello/bitboard.h"
#include "board/othello/mailbox.h"

static inline int array_get(const void *tables, const othello_array *p, unsigned square)
{
    (void)tables;
    return p->cells[square / OTHELLO_STRIDE + 1][square % OTHELLO_STRIDE + 1];
}

static inline void array_set(const void *tables, othello_array *p, unsigned square, int disc)
{
    (void)tables;
    p->cells[square / OTHELLO_STRIDE + 1][square % OTHELLO_STRIDE + 1] = (uint8_t)disc;
}
BENCH_CELL_PASSES(array, othello_array)

static inline int mailbox_get(const void *tables, const othello_mailbox *p, int square)
{
    return array_get(tables, &p->array, square);
}

static inline void mailbox_set(const othello_mailbox_tables *t, othello_mailbox *p, int square,
                               int disc)
{
    int old = mailbox_get(t, p, square);
    if (old == OTHELLO_EMPTY) {
        othello_mailbox_put(t, p, square, disc);
    } else {
        array_set(t, &p->array, square, disc);
        othello_mailbox_recode(p, &t->crossings[square], disc - old);
        p->counts[old]--;
        p->counts[disc]++;
    }
}
BENCH_CELL_PASSES(mailbox, othello_mailbox)

static inline int bitboard_get(const void *tables, const othello_position *p, int square)
{
    (void)tables;
    return (int)((p->discs.mover >> square & 1) << p->side | (p->discs.opponent >> square & 1)
                                                                 << !p->side);
}

static inline void bitboard_set(const void *tables, othello_position *p, int square, int disc)
{
    (void)tables;
    othello_set bit = othello_bit(square), movers = (othello_set)(disc >> p->side & 1) << square;
    p->discs.mover = (p->discs.mover & ~bit) | movers;
    p->discs.opponent = (p->discs.opponent | bit) ^ movers;
}
BENCH_CELL_PASSES(bitboard, othello_position)

const tree_cell_passes CPU_NAME(othello_cell_passes) = {
    {array_get_pass, array_set_pass},
    {mailbox_get_pass, mailbox_set_pass},
    {bitboard_get_pass, bitboard_set_pass},
};
