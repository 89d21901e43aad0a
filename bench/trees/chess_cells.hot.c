/* Reading and writing one square of each chess layout. */
#include "bench/trees/suite.h"
#include "board/chess/bitboard.h"
#include "board/chess/mailbox.h"

static inline int array_get(const void *tables, const chess_setup *p, int square)
{
    (void)tables;
    return p->cells[square];
}

static inline void array_set(const void *tables, chess_setup *p, int square, int piece)
{
    (void)tables;
    p->cells[square] = (uint8_t)piece;
}
BENCH_CELL_PASSES(array, chess_setup)

static inline int mailbox_get(const chess_mailbox_tables *t, const chess_mailbox *p, int square)
{
    return chess_mailbox_get(p, t->cell_of[square]);
}

static inline void mailbox_set(const chess_mailbox_tables *t, chess_mailbox *p, int square,
                               int piece)
{
    int cell = t->cell_of[square];
    if (p->cells[cell] != 0) {
        chess_mailbox_remove(p, (p->cells[cell] & CHESS_WHITE_BIT) == 0, cell);
    }
    chess_mailbox_add(p, piece / CHESS_BLACK, piece % CHESS_BLACK, cell);
}
BENCH_CELL_PASSES(mailbox, chess_mailbox)

static inline int bitboard_get(const void *tables, const chess_position *p, int square)
{
    (void)tables;
    static const uint8_t kinds[16] = {CHESS_KING,         CHESS_PAWN,       CHESS_KNIGHT,
                                      [4] = CHESS_BISHOP, [8] = CHESS_ROOK, [12] = CHESS_QUEEN};
    int sets = chess_has(p->pawns, square) | chess_has(p->knights, square) << 1 |
               chess_has(p->diagonal, square) << 2 | chess_has(p->straight, square) << 3;
    int piece = chess_piece(p->side ^ chess_has(p->theirs, square), kinds[sets]);
    return piece * chess_has(p->mine | p->theirs, square);
}

static inline void bitboard_set(const void *tables, chess_position *p, int square, int piece)
{
    (void)tables;
    chess_set bit = chess_bit(square), mine = (chess_set)(piece / CHESS_BLACK == p->side) << square;
    p->mine = (p->mine & ~bit) | mine;
    p->theirs = (p->theirs | bit) ^ mine;
    p->pawns &= ~bit;
    p->knights &= ~bit;
    p->diagonal &= ~bit;
    p->straight &= ~bit;
    chess_add_kind(p, bit, piece % CHESS_BLACK);
}
BENCH_CELL_PASSES(bitboard, chess_position)

const tree_cell_passes CPU_NAME(chess_cell_passes) = {
    {array_get_pass, array_set_pass},
    {mailbox_get_pass, mailbox_set_pass},
    {bitboard_get_pass, bitboard_set_pass},
};
