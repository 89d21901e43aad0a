/* The Othello mailbox's rules. mailbox.h has the layout. */
#include "board/othello/mailbox.h"

#include <assert.h>

CPU_DECLARE(board_ops, othello_array_ops);

enum { BOTH_DISCS = OTHELLO_X | OTHELLO_O, BOTH_WAYS = 0x101 };

static uint16_t line_flips(int code, int disc)
{
    unsigned own = 0, other = 0, upwards = 0, downwards = 0;
    for (int place = 0; place < OTHELLO_STRIDE; place++, code /= 3) {
        own |= (unsigned)(code % 3 == disc) << place;
        other |= (unsigned)(code % 3 == (disc ^ BOTH_DISCS)) << place;
    }
    for (int length = 1; length < OTHELLO_STRIDE - 1; length++) {
        upwards |= (own | upwards) >> 1 & other;
        downwards |= (own | downwards) << 1 & other;
    }
    return (uint16_t)(upwards >> 1 | (downwards << 1 & UINT8_MAX) << OTHELLO_STRIDE);
}

static void prepare(void *tables, const board_shape *shape)
{
    (void)shape;
    othello_mailbox_tables *t = tables;
    for (int row = 0, down = 1; row < OTHELLO_STRIDE; row++, down *= 3) {
        for (int column = 0, along = 1; column < OTHELLO_STRIDE; column++, along *= 3) {
            t->crossings[othello_square(column, row)] = (othello_crossing){
                {(uint8_t)row, (uint8_t)(2 * OTHELLO_STRIDE - 1 + column - row),
                 (uint8_t)(3 * OTHELLO_STRIDE - 1 + column + row),
                 (uint8_t)(5 * OTHELLO_STRIDE - 2 + column)},
                (uint16_t)along,
                (uint16_t)down,
                (uint16_t)(BOTH_WAYS << column),
                (uint16_t)(BOTH_WAYS << row),
                .cell = (uint8_t)((row + 1) * OTHELLO_PADDED + column + 1),
            };
        }
    }
    for (int code = 0; code < OTHELLO_LINE_CODES; code++) {
        t->flips[SIDE_FIRST][code] = line_flips(code, OTHELLO_X);
        t->flips[SIDE_SECOND][code] = line_flips(code, OTHELLO_O);
    }
}

static void load(const board *b, void *position, const void *setup)
{
    const othello_setup *s = setup;
    othello_mailbox *p = position;
    *p = (othello_mailbox){.array.mover = s->to_move == SIDE_FIRST ? OTHELLO_X : OTHELLO_O};
    uint8_t last = OTHELLO_LIST_HEAD;
    for (int square = 0; square <= OTHELLO_LIST_HEAD; square++) {
        if (square == OTHELLO_LIST_HEAD || (square % OTHELLO_STRIDE < b->shape.width &&
                                            square / OTHELLO_STRIDE < b->shape.height)) {
            p->previous[square] = last;
            last = p->next[last] = (uint8_t)square;
        }
    }
    for (int square = 0; square < OTHELLO_SQUARES; square++) {
        if (s->discs[square] != OTHELLO_EMPTY) {
            othello_mailbox_put(b->tables, p, square, s->discs[square]);
        }
    }
}

/* A position begins with the plain twin's, which serves for what need not be quick. */

static void store(const board *b, const void *position, void *setup)
{
    CPU_NAME(othello_array_ops).store(b, position, setup);
}

static board_side to_move(const board *b, const void *position)
{
    return CPU_NAME(othello_array_ops).to_move(b, position);
}

static board_key key(const board *b, const void *position)
{
    return CPU_NAME(othello_array_ops).key(b, position);
}

static void transform(const board *b, void *position, int symmetry)
{
    othello_setup setup;
    CPU_NAME(othello_array_ops).transform(b, position, symmetry);
    store(b, position, &setup);
    load(b, position, &setup);
}

static inline bool is_legal(const othello_mailbox_tables *t, const othello_mailbox *p, int disc,
                            size_t square)
{
    const othello_crossing *at = &t->crossings[square];
    const uint16_t *flips = t->flips[disc - OTHELLO_X];
    unsigned along = flips[p->codes[at->lines[0]]] | flips[p->codes[at->lines[1]]] |
                     flips[p->codes[at->lines[2]]];
    return ((along & at->along_bits) | (flips[p->codes[at->lines[3]]] & at->down_bits)) != 0;
}

static bool can_move(const othello_mailbox_tables *t, const othello_mailbox *p, int disc)
{
    size_t square = p->next[OTHELLO_LIST_HEAD];
    while (square != OTHELLO_LIST_HEAD && !is_legal(t, p, disc, square)) {
        square = p->next[square];
    }
    return square != OTHELLO_LIST_HEAD;
}

/* Every empty square is written, and the list grows past the legal ones, without a branch. */
static int list_moves(const board *b, const void *position, board_move *restrict moves)
{
    const othello_mailbox_tables *t = b->tables;
    const othello_mailbox *p = position;
    size_t count = 0;
    for (size_t square = p->next[OTHELLO_LIST_HEAD]; square != OTHELLO_LIST_HEAD;
         square = p->next[square]) {
        moves[count] = (board_move)square;
        count += is_legal(t, p, p->array.mover, square);
    }
    if (count == 0 && can_move(t, p, p->array.mover ^ BOTH_DISCS)) {
        moves[count++] = MOVE_PASS;
    }
    return (int)count;
}

static board_verdict judge(const board *b, const void *position)
{
    const othello_mailbox *p = position;
    int own = p->array.mover, other = own ^ BOTH_DISCS;
    if (can_move(b->tables, p, own) || can_move(b->tables, p, other)) {
        return VERDICT_PLAYING;
    }
    int lead = p->counts[own] - p->counts[other];
    return lead > 0 ? VERDICT_WON : lead < 0 ? VERDICT_LOST : VERDICT_DRAWN;
}

/* The directions in which a move flips: bit i upwards along its i-th line, and 8 + i downwards. */
static inline unsigned find_directions(const othello_mailbox_tables *t, const othello_mailbox *p,
                                       unsigned square)
{
    unsigned directions = 0;
    for (int i = 0; i < 4; i++) {
        unsigned place = i < 3 ? square % OTHELLO_STRIDE : square / OTHELLO_STRIDE;
        unsigned code = p->codes[t->crossings[square].lines[i]];
        directions |= (t->flips[p->array.mover - OTHELLO_X][code] >> place & BOTH_WAYS) << i;
    }
    return directions;
}

static void play(const board *b, void *position, board_move move)
{
    static const int8_t steps[] = {
        1,        OTHELLO_STRIDE + 1,  1 - OTHELLO_STRIDE, OTHELLO_STRIDE,
        [8] = -1, -OTHELLO_STRIDE - 1, OTHELLO_STRIDE - 1, -OTHELLO_STRIDE};
    const othello_mailbox_tables *t = b->tables;
    othello_mailbox *p = position;
    int own = p->array.mover, other = own ^ BOTH_DISCS, flipped = 0;
    if (move != MOVE_PASS) {
        assert(is_legal(t, p, own, move));
        uint8_t *cells = othello_mailbox_cells(p);
        for (unsigned left = find_directions(t, p, move); left != 0; left &= left - 1) {
            int step = (int)steps[__builtin_ctz(left)];
            const othello_crossing *at = &t->crossings[move + step];
            do {
                cells[at->cell] = (uint8_t)own;
                othello_mailbox_recode(p, at, own - other);
                flipped++;
                at += step;
            } while (cells[at->cell] == other);
        }
        othello_mailbox_put(t, p, move, own);
    }
    p->counts[own] += (uint8_t)flipped;
    p->counts[other] -= (uint8_t)flipped;
    p->array.mover = (uint8_t)other;
}

static uint64_t perft(const board *b, const void *position, int depth)
{
    board_move moves[OTHELLO_SQUARES] = {0}, replies[OTHELLO_SQUARES];
    int count = list_moves(b, position, moves);
    if (depth <= 1) {
        return depth == 1 ? count : 1;
    }
    uint64_t leaves = 0;
    for (int i = 0; i < count; i++) {
        othello_mailbox child = *(const othello_mailbox *)position;
        play(b, &child, moves[i]);
        leaves +=
            depth == 2 ? (uint64_t)list_moves(b, &child, replies) : perft(b, &child, depth - 1);
    }
    return leaves;
}

const board_ops CPU_NAME(othello_mailbox_ops) = {
    .name = "mailbox",
    .summary = "a padded array with a list of empty squares, and each line's code in base 3",
    .tables_size = sizeof(othello_mailbox_tables),
    .position_size = sizeof(othello_mailbox),
    .prepare = prepare,
    .load = load,
    .store = store,
    .to_move = to_move,
    .judge = judge,
    .moves = list_moves,
    .play = play,
    .perft = perft,
    .key = key,
    .transform = transform,
};
