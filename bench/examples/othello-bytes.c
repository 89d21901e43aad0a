/*
 * Othello as 64 bytes without a border: a table says how far each square is from each edge.
 *
 *     make bench BOARD=bench/examples/othello-bytes.c
 *
 * The position is the game's set-up itself, so loading and storing it are copies.
 */
#include "bench/entrant.h"
#include "board/othello/setup.h"

enum { DIRECTIONS = 8 };
static const int across[DIRECTIONS] = {-1, 0, 1, -1, 1, -1, 0, 1};
static const int down[DIRECTIONS] = {-1, -1, -1, 0, 0, 1, 1, 1};

typedef struct {
    uint8_t room[OTHELLO_SQUARES][DIRECTIONS];
} edges;

static void prepare(void *tables, const board_shape *shape)
{
    edges *t = tables;
    for (int square = 0; square < OTHELLO_SQUARES; square++) {
        for (int d = 0; d < DIRECTIONS; d++) {
            int x = square % OTHELLO_STRIDE + across[d], y = square / OTHELLO_STRIDE + down[d];
            for (; x >= 0 && x < shape->width && y >= 0 && y < shape->height; y += down[d]) {
                t->room[square][d]++;
                x += across[d];
            }
        }
    }
}

static void load(const board *b, void *position, const void *setup)
{
    board_copy(b, position, setup);
}

static void store(const board *b, const void *position, void *setup)
{
    board_copy(b, setup, position);
}

static board_side to_move(const board *b, const void *position)
{
    (void)b;
    return ((const othello_setup *)position)->to_move;
}

/* How many discs this side would flip in one direction. */
static inline int run_length(const edges *t, const othello_setup *p, int side, int square, int d)
{
    int step = othello_square(across[d], down[d]);
    for (int n = 1; n <= t->room[square][d]; n++) {
        int disc = p->discs[square + n * step];
        if (disc != OTHELLO_O - side) {
            return disc == OTHELLO_X + side ? n - 1 : 0;
        }
    }
    return 0;
}

static int list_squares(const edges *t, const othello_setup *p, int side, board_move *moves)
{
    int count = 0;
    for (int square = 0; square < OTHELLO_SQUARES; square++) {
        for (int d = 0; d < DIRECTIONS && p->discs[square] == OTHELLO_EMPTY; d++) {
            if (run_length(t, p, side, square, d) > 0) {
                moves[count++] = square;
                break;
            }
        }
    }
    return count;
}

static int list_moves(const board *b, const void *position, board_move *moves)
{
    const othello_setup *p = position;
    int count = list_squares(b->tables, p, p->to_move, moves);
    if (count == 0 && list_squares(b->tables, p, !p->to_move, moves) > 0) {
        moves[count++] = MOVE_PASS;
    }
    return count;
}

static board_verdict judge(const board *b, const void *position)
{
    const othello_setup *p = position;
    board_move moves[OTHELLO_SQUARES];
    if (list_moves(b, p, moves) > 0) {
        return VERDICT_PLAYING;
    }
    int counts[OTHELLO_O + 1] = {0};
    for (int square = 0; square < OTHELLO_SQUARES; square++) {
        counts[p->discs[square]]++;
    }
    int lead = counts[OTHELLO_X + p->to_move] - counts[OTHELLO_O - p->to_move];
    return lead > 0 ? VERDICT_WON : lead < 0 ? VERDICT_LOST : VERDICT_DRAWN;
}

static void play(const board *b, void *position, board_move move)
{
    othello_setup *p = position;
    for (int d = 0; d < DIRECTIONS && move != MOVE_PASS; d++) {
        for (int n = run_length(b->tables, p, p->to_move, move, d); n >= 0; n--) {
            p->discs[move + n * othello_square(across[d], down[d])] =
                (uint8_t)(OTHELLO_X + p->to_move);
        }
    }
    p->to_move = !p->to_move;
}

static const board_ops ops = {
    .summary = "64 bytes, and a table of the distances to the edges",
    .tables_size = sizeof(edges),
    .position_size = sizeof(othello_setup),
    .prepare = prepare,
    .load = load,
    .store = store,
    .to_move = to_move,
    .judge = judge,
    .moves = list_moves,
    .play = play,
};

/* These two are optional. */
static inline int bytes_get(const void *tables, const othello_setup *p, int square)
{
    (void)tables;
    return p->discs[square];
}

static inline void bytes_set(const void *tables, othello_setup *p, int square, int disc)
{
    (void)tables;
    p->discs[square] = (uint8_t)disc;
}
BENCH_CELL_PASSES(bytes, othello_setup)

const bench_entrant own_board = {
    .game = "othello",
    .family = BENCH_ARRAY,
    .ops = &ops,
    .cells = {bytes_get_pass, bytes_set_pass},
};
