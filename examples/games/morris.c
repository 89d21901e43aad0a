/*
 * Three men's morris. Each side places three men, and then slides one a step along any of the eight
 * lines. Three in a line win, and a side that can't move loses. With -DFLYING a man may move to any
 * empty point.
 *
 * It shows notation, drawing, symmetry, an index and unmoves, none of which so small a game needs.
 */
#include <bitsolve_rules.h>
#include <stdio.h>

#ifndef FLYING
#define FLYING 0
#endif

enum { POINTS = 9, CENTRE = 4, HAND = POINTS, BOARDS = 19683 }; /* a move is from * 9 + to */

typedef struct {
    uint8_t points[POINTS]; /* 0, or 1 + the side */
    uint8_t side;
} morris;

static int men(const morris *m, int side)
{
    int count = 0;
    for (int point = 0; point < POINTS; point++) {
        count += m->points[point] == 1 + side;
    }
    return count;
}

static bool joined(int a, int b)
{
    int across = a % 3 - b % 3, down = a / 3 - b / 3;
    return FLYING || across * across + down * down == 1 || (a == CENTRE) != (b == CENTRE);
}

static int to_move(void *context, const void *state)
{
    return ((const morris *)state)->side;
}

static void moves(void *context, const void *state, bitsolve_moves *list)
{
    const morris *m = state;
    bool placing = men(m, m->side) < 3;
    for (int from = placing ? HAND : 0; from < POINTS + placing; from++) {
        for (int to = 0; to < POINTS && (placing || m->points[from] == 1 + m->side); to++) {
            if (m->points[to] == 0 && (placing || joined(from, to))) {
                bitsolve_moves_add(list, from * POINTS + to);
            }
        }
    }
}

static int outcome(void *context, const void *state)
{
    static const int magic[POINTS] = {2, 7, 6, 9, 5, 1, 4, 3, 8}; /* each line adds up to 15 */
    const morris *m = state;
    int sum = 0;
    for (int point = 0; point < POINTS; point++) {
        sum += m->points[point] == 2 - m->side ? 100 + magic[point] : 0;
    }
    bitsolve_moves legal;
    legal.count = 0;
    moves(context, state, &legal);
    return sum == 315 || legal.count == 0 ? -1 : BITSOLVE_PLAYING;
}

static void play(void *context, void *state, bitsolve_move move)
{
    morris *m = state;
    if (move / POINTS != HAND) {
        m->points[move / POINTS] = 0;
    }
    m->points[move % POINTS] = (uint8_t)(1 + m->side);
    m->side ^= 1;
}

static void unmoves(void *context, const void *state, bitsolve_parent_visitor *visit, void *list)
{
    const morris *m = state;
    for (int to = 0; to < POINTS; to++) {
        for (int from = 0; from <= HAND && m->points[to] == 2 - m->side; from++) {
            morris parent = *m;
            parent.side ^= 1;
            parent.points[to] = 0;
            if (from == HAND) {
                visit(list, &parent);
            } else if (m->points[from] == 0 && joined(from, to) && men(m, parent.side) == 3) {
                parent.points[from] = m->points[to];
                visit(list, &parent);
            }
        }
    }
}

static void transform(void *context, void *state, int symmetry)
{
    morris *m = state, was = *m;
    for (int point = 0; point < POINTS; point++) {
        int x = symmetry & 1 ? 2 - point % 3 : point % 3,
            y = symmetry & 2 ? 2 - point / 3 : point / 3;
        m->points[symmetry & 4 ? 3 * x + y : 3 * y + x] = was.points[point];
    }
}

static uint64_t index_of(void *context, const void *state)
{
    const morris *m = state;
    uint64_t index = m->side;
    for (int point = POINTS - 1; point >= 0; point--) {
        index = 3 * index + m->points[point];
    }
    return index;
}

static void state_at(void *context, void *state, uint64_t index)
{
    morris *m = state;
    for (int point = 0; point < POINTS; point++, index /= 3) {
        m->points[point] = (uint8_t)(index % 3);
    }
    m->side = (uint8_t)index;
}

static void write_move(void *context, bitsolve_move move, char *text, size_t size)
{
    static const char *const names[] = {"a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3", ""};
    snprintf(text, size, "%s%s", names[move / POINTS], names[move % POINTS]);
}

static void write_cell(void *context, const void *state, int cell, char *text, size_t size)
{
    snprintf(text, size, "%c", ".XO"[((const morris *)state)->points[cell] % 3]);
}

const bitsolve_rules bitsolve_game_rules = {
    .size = sizeof(bitsolve_rules),
    .name = FLYING ? "morris:flying" : "morris",
    .state_size = sizeof(morris),
    .to_move = to_move,
    .outcome = outcome,
    .moves = moves,
    .play = play,
    .symmetries = 8,
    .transform = transform,
    .sides = {"X", "O"},
    .write_move = write_move,
    .width = 3,
    .height = 3,
    .write_cell = write_cell,
    .index_size = (uint64_t)2 * BOARDS,
    .index = index_of,
    .state_at = state_at,
    .unmoves = unmoves,
};
