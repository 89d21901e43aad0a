/*
 * Dobutsu shogi, by Tanaka's conventions. The game is won by a side to move that can take the other
 * lion, and otherwise lost by one whose home row that lion has reached. Repetition is a draw.
 */
#include <bitsolve_rules.h>
#include <stdio.h>

/*
 * A state is one word, as the side to move sees it. Four planes of 12 cells, by rows from the far
 * side, hold the pieces that step straight, those that step aslant, the chicks and hens, and all of
 * the other side's. Then come two bits for each kind in each hand, and the side to move.
 */
enum { STRAIGHT = 0, ASLANT = 12, CHICKS = 24, THEIRS = 36, HAND = 48, THEIR_HAND = 54, SIDE = 60 };
enum { CELLS = 12, KINDS = 3, ALL = 07777, LEFT = 01111, RIGHT = 04444, FAR = 07, HOME = 07000 };
static const uint64_t PLANES = 0x001001001001; /* times a set of cells: that set in every plane */

static unsigned plane(uint64_t s, int first)
{
    return (unsigned)(s >> first) & ALL;
}

static unsigned occupied(uint64_t s)
{
    return plane(s, STRAIGHT) | plane(s, ASLANT) | plane(s, CHICKS);
}

static unsigned beside(unsigned cells)
{
    return (cells & ~LEFT) >> 1 | (cells & ~RIGHT) << 1;
}

/* Where the mover's pieces on these cells can step. A lion steps both ways; a hen is a straight
 * chick. */
static unsigned reach(uint64_t s, unsigned cells)
{
    unsigned straight = plane(s, STRAIGHT) & cells, aslant = plane(s, ASLANT) & cells;
    unsigned chicks = plane(s, CHICKS) & cells;
    unsigned forward = straight | chicks | beside(aslant | (chicks & straight));
    return (forward >> 3 | beside(straight) | (straight | beside(aslant)) << 3) & ALL;
}

static uint64_t mirror(uint64_t s)
{
    uint64_t swapped = (s ^ s >> 2) & LEFT * PLANES;
    return s ^ swapped ^ swapped << 2;
}

/* Turns the board round for the other side. */
static uint64_t turn(uint64_t s)
{
    uint64_t b = mirror(s ^ (uint64_t)occupied(s) << THEIRS), row = FAR * PLANES;
    b = (b & row) << 9 | (b & row << 3) << 3 | (b >> 3 & row << 3) | (b >> 9 & row);
    return b | (s >> HAND & 63) << THEIR_HAND | (s >> THEIR_HAND & 63) << HAND |
           (~s >> SIDE & 1) << SIDE;
}

static void start(void *context, void *state)
{
    *(uint64_t *)state = (uint64_t)06003 << STRAIGHT | (uint64_t)03006 << ASLANT |
                         (uint64_t)00220 << CHICKS | (uint64_t)00027 << THEIRS;
}

static int to_move(void *context, const void *state)
{
    return (int)(*(const uint64_t *)state >> SIDE & 1);
}

static int outcome(void *context, const void *state)
{
    uint64_t s = *(const uint64_t *)state;
    unsigned lion = plane(s, STRAIGHT) & plane(s, ASLANT) & plane(s, THEIRS);
    return reach(s, ~plane(s, THEIRS)) & lion ? 1 : lion & HOME ? -1 : BITSOLVE_PLAYING;
}

/* A move is side << 8 | from << 4 | to. A drop comes from 12 + its kind: giraffe, elephant, chick.
 */
static void add_moves(bitsolve_moves *list, uint64_t s, int from, unsigned targets)
{
    for (; targets != 0; targets &= targets - 1) {
        bitsolve_moves_add(list, (int)(s >> SIDE) << 8 | from << 4 | __builtin_ctz(targets));
    }
}

static void moves(void *context, const void *state, bitsolve_moves *list)
{
    uint64_t s = *(const uint64_t *)state;
    unsigned own = occupied(s) & ~plane(s, THEIRS);
    for (unsigned left = own; left != 0; left &= left - 1) {
        add_moves(list, s, __builtin_ctz(left), reach(s, left & -left) & ~own);
    }
    for (int kind = 0; kind < KINDS; kind++) {
        add_moves(list, s, CELLS + kind, s >> (HAND + 2 * kind) & 3 ? ALL & ~occupied(s) : 0);
    }
}

static void play(void *context, void *state, bitsolve_move move)
{
    uint64_t s = *(uint64_t *)state;
    int from = move >> 4 & 15, to = move & 15;
    if (from >= CELLS) {
        s -= (uint64_t)1 << (HAND + 2 * (from - CELLS));
        s |= (uint64_t)1 << (CELLS * (from - CELLS) + to);
    } else {
        uint64_t piece = s >> from & PLANES, taken = s >> to & PLANES;
        int kind = taken >> CHICKS & 1 ? 2 : (int)(taken >> ASLANT & 1);
        s ^= piece << from ^ taken << to;
        s |= (piece | (to < 3 ? piece >> CHICKS : 0)) << to;
        s += (uint64_t)(taken != 0) << (HAND + 2 * kind);
    }
    *(uint64_t *)state = turn(s);
}

/* A position is as good in a mirror, and with the sides exchanged. */
static void transform(void *context, void *state, int symmetry)
{
    uint64_t *s = state;
    *s = (symmetry & 1 ? mirror(*s) : *s) ^ (uint64_t)(symmetry >> 1) << SIDE;
}

static void write_move(void *context, bitsolve_move move, char *text, size_t size)
{
    static const char names[][3] = {"a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3",
                                    "c3", "a4", "b4", "c4", "G*", "E*", "C*"};
    int from = move >> 4 & 15, to = move & 15;
    bool turned = move >> 8;
    snprintf(text, size, "%s%s", names[turned && from < CELLS ? CELLS - 1 - from : from],
             names[turned ? CELLS - 1 - to : to]);
}

/* The first side is at the bottom, in capitals. Each hand is drawn beyond its home row. */
static void write_cell(void *context, const void *state, int cell, char *text, size_t size)
{
    uint64_t s = *(const uint64_t *)state;
    s = s >> SIDE ? turn(s) : s;
    if (cell >= 3 && cell < 3 + CELLS) {
        uint64_t p = s >> (cell - 3) & PLANES;
        snprintf(text, size, "%c", ".GELCH??.gelch??"[(p | p >> 11 | p >> 22 | p >> 33) & 15]);
        return;
    }
    int held = (int)(s >> ((cell < 3 ? THEIR_HAND : HAND) + 2 * (cell % 3)) & 3);
    snprintf(text, size, "%c%d", (cell < 3 ? "gec" : "GEC")[cell % 3], held);
}

const bitsolve_rules bitsolve_game_rules = {
    .size = sizeof(bitsolve_rules),
    .name = "dobutsu",
    .state_size = sizeof(uint64_t),
    .start = start,
    .to_move = to_move,
    .outcome = outcome,
    .moves = moves,
    .play = play,
    .symmetries = 4,
    .transform = transform,
    .sides = {"Sente", "Gote"},
    .write_move = write_move,
    .width = 3,
    .height = 6,
    .write_cell = write_cell,
};
