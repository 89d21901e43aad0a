/*
 * The array board, as Go programs keep it: each chain and its liberties are updated move by move.
 * The points lie among edge cells, and one column of those serves both sides. On 3x2:
 *
 *      0  1  2  3       # # # #
 *      4  5  6  7       # . . .
 *      8  9 10 11       # . . .
 *     12 13 14 15 16    # # # # #
 *
 * A chain is a ring of cells, and one of them, its head, holds the chain's size and liberties.
 */
#include <string.h>

#include "board/go/rules.h"

enum { CELLS = (GO_MAX_SIDE + 2) * (GO_MAX_SIDE + 1) + 1, EDGE = GO_BLACK | GO_WHITE, NO_CELL = 0 };

typedef uint16_t cell_index;

/*
 * Pseudo-liberties: an empty cell counts once for each stone of the chain that it touches, so they
 * are added and removed without a search. One word holds three sums over those cells' indexes:
 *
 *     63 ... 32     31 ... 12     11 ... 0
 *     squares       indexes       count
 *
 * An empty cell is a chain of its own, so its word tells whether it has an empty neighbour.
 */
typedef uint64_t liberty_sums;

typedef struct {
    const go_stones_ops *ops;
    int points;
    int steps[4]; /* north, west, east, south */
    cell_index cell_of[GO_MAX_POINTS];
    int16_t move_of[CELLS];
    liberty_sums liberty[CELLS]; /* what one cell adds */
} array_tables;

typedef struct {
    alignas(BOARD_ALIGNMENT) liberty_sums liberties[CELLS];
    cell_index head[CELLS], next[CELLS], size[CELLS];
    go_colour colour[CELLS];
    int empty_count;
    cell_index empties[GO_MAX_POINTS], place_in_empties[CELLS];
} array_stones;

/* The indexes are all the same just when the square of their mean is their mean square. */
static inline bool in_atari(const array_stones *s, int cell)
{
    liberty_sums sums = s->liberties[s->head[cell]];
    uint64_t count = sums & 0xfff;
    uint64_t indexes = sums >> 12 & 0xfffff;
    return count * (sums >> 32) == indexes * indexes;
}

static inline void list_empty(array_stones *s, int place, int cell)
{
    s->empties[place] = (cell_index)cell;
    s->place_in_empties[cell] = (cell_index)place;
}

/* Returns the number of stones removed. */
static int remove_chain(const array_tables *t, array_stones *s, int start)
{
    int size = s->size[s->head[start]];
    for (int i = 0, cell = start; i < size; i++, cell = s->next[cell]) {
        s->colour[cell] = GO_EMPTY;
        s->head[cell] = (cell_index)cell;
        s->liberties[cell] = 0;
        list_empty(s, s->empty_count++, cell);
    }
    for (int i = 0, cell = start; i < size; i++, cell = s->next[cell]) {
        for (int way = 0; way < 4; way++) {
            s->liberties[s->head[cell + t->steps[way]]] += t->liberty[cell];
        }
    }
    return size;
}

/* Joins two chains, given by their heads. The smaller takes the larger one's head. */
static inline void join_chains(array_stones *s, cell_index one, cell_index other)
{
    cell_index kept = s->size[one] > s->size[other] ? one : other;
    cell_index lost = one ^ other ^ kept;
    s->size[kept] += s->size[lost];
    s->liberties[kept] += s->liberties[lost];
    cell_index cell = lost;
    do {
        s->head[cell] = kept;
        cell = s->next[cell];
    } while (cell != lost);
    cell_index after_kept = s->next[kept];
    s->next[kept] = s->next[lost];
    s->next[lost] = after_kept;
}

/* Puts down a stone that is not suicide. Returns the cell that simple ko now bars, or NO_CELL. */
static inline int put_stone(const array_tables *t, array_stones *s, go_colour own, int cell)
{
    list_empty(s, s->place_in_empties[cell], s->empties[--s->empty_count]);
    s->colour[cell] = own;
    s->next[cell] = (cell_index)cell;
    s->size[cell] = 1;
    bool hemmed_in = s->liberties[cell] == 0;

    /* One bit for each way. Gathering them first spares the CPU eight branches it cannot guess. */
    unsigned friends = 0;
    unsigned victims = 0;
    for (int way = 0; way < 4; way++) {
        int near = cell + t->steps[way];
        liberty_sums left = s->liberties[s->head[near]] -= t->liberty[cell];
        friends |= (unsigned)(s->colour[near] == own) << way;
        victims |= (unsigned)((s->colour[near] == (own ^ EDGE)) & (left == 0)) << way;
    }
    for (unsigned ways = friends; ways != 0; ways &= ways - 1) {
        cell_index head = s->head[cell + t->steps[bits_lowest64(ways)]];
        if (head != s->head[cell]) {
            join_chains(s, s->head[cell], head);
        }
    }
    int captured = 0;
    int victim = NO_CELL;
    for (; victims != 0; victims &= victims - 1) {
        victim = cell + t->steps[bits_lowest64(victims)];
        captured += remove_chain(t, s, victim);
    }
    return captured == 1 && hemmed_in && friends == 0 ? victim : NO_CELL;
}

/* A stone lives by an empty neighbour, by a friend with another liberty, or by a capture. */
static inline bool is_suicide(const array_tables *t, const array_stones *s, go_colour own, int cell)
{
    if (s->liberties[cell] != 0) {
        return false;
    }
    bool lives = false;
    for (int way = 0; way < 4; way++) {
        int near = cell + t->steps[way];
        lives |= s->colour[near] == (in_atari(s, near) ? own ^ EDGE : own);
    }
    return !lives;
}

static inline bool is_eye(const array_tables *t, const array_stones *s, go_colour own, int cell)
{
    const go_colour *at = &s->colour[cell];
    int row = t->steps[3];
    if ((at[-row] & at[-1] & at[1] & at[row] & own) == 0) {
        return false;
    }
    const go_colour diagonals[] = {at[-row - 1], at[-row + 1], at[row - 1], at[row + 1]};
    int enemies = 0;
    bool at_edge = false;
    for (int i = 0; i < 4; i++) {
        enemies += diagonals[i] == (own ^ EDGE);
        at_edge |= diagonals[i] == EDGE;
    }
    return enemies + at_edge < 2;
}

static void load(const void *tables, void *stones, const go_colour *points)
{
    const array_tables *t = tables;
    array_stones *s = memset(stones, 0, sizeof *s);
    for (int cell = 0; cell < CELLS; cell++) {
        s->colour[cell] = EDGE;
        s->head[cell] = (cell_index)cell;
    }
    for (int point = 0; point < t->points; point++) {
        int cell = t->cell_of[point];
        s->colour[cell] = GO_EMPTY;
        list_empty(s, s->empty_count++, cell);
        for (int way = 0; way < 4; way++) {
            s->liberties[cell + t->steps[way]] += t->liberty[cell];
        }
    }
    /* Every chain has a liberty at the end, and so has each of its parts on the way there. */
    for (int point = 0; point < t->points; point++) {
        if (points[point] != GO_EMPTY) {
            put_stone(t, s, points[point], t->cell_of[point]);
        }
    }
}

static go_colour get(const void *tables, const void *stones, int point)
{
    return ((const array_stones *)stones)->colour[((const array_tables *)tables)->cell_of[point]];
}

static void store(const void *tables, const void *stones, go_colour *points)
{
    for (int point = 0; point < ((const array_tables *)tables)->points; point++) {
        points[point] = get(tables, stones, point);
    }
}

static int open_points(const void *tables, const void *stones, board_side side, board_move *moves)
{
    const array_tables *t = tables;
    const array_stones *s = stones;
    int count = 0;
    for (int point = 0; point < t->points; point++) {
        int cell = t->cell_of[point];
        if (s->colour[cell] == GO_EMPTY && !is_suicide(t, s, go_colour_of(side), cell)) {
            moves[count++] = point;
        }
    }
    return count;
}

static int list_victims(const void *tables, const void *stones, board_side side, board_move move,
                        board_move *victims)
{
    const array_tables *t = tables;
    const array_stones *s = stones;
    cell_index heads[4];
    int count = 0;
    for (int way = 0; way < 4; way++) {
        int cell = heads[way] = s->head[t->cell_of[move] + t->steps[way]];
        bool taken = s->colour[cell] == go_colour_of(go_opponent(side)) && in_atari(s, cell);
        for (int earlier = 0; earlier < way; earlier++) {
            taken &= heads[earlier] != heads[way];
        }
        for (int i = 0; taken && i < s->size[heads[way]]; i++, cell = s->next[cell]) {
            victims[count++] = t->move_of[cell];
        }
    }
    return count;
}

static void place(const void *tables, void *stones, board_side side, board_move move)
{
    const array_tables *t = tables;
    put_stone(t, stones, go_colour_of(side), t->cell_of[move]);
}

/* Whole vectors, so that no loop over the cells has a tail. */
enum { VECTOR = 32, MARGIN = VECTOR, SPAN = (CELLS + VECTOR - 1) / VECTOR * VECTOR };

/* Each open cell takes in the colours that reach its neighbours. Says whether any gained one. */
static inline bool spread(go_colour *restrict to, const go_colour *from, const uint8_t *open,
                          int row, int span)
{
    go_colour gained = 0;
    for (int cell = 0; cell < span; cell++) {
        go_colour near = from[cell - row] | from[cell - 1] | from[cell + 1] | from[cell + row];
        to[cell] = from[cell] | (near & open[cell]);
        gained |= to[cell] ^ from[cell];
    }
    return gained != 0;
}

/* Both colours spread over all the empty cells at once, which the compiler does in vectors. */
static void count_area(const void *tables, const void *stones, int area[2])
{
    const array_tables *t = tables;
    const array_stones *s = stones;
    int row = t->steps[3], cells = t->cell_of[t->points - 1] + 1;
    int span = (cells + VECTOR - 1) / VECTOR * VECTOR;
    alignas(VECTOR) go_colour reached[2][MARGIN + SPAN + MARGIN] = {{0}};
    alignas(VECTOR) uint8_t open[SPAN] = {0};
    go_colour *one = reached[0] + MARGIN, *other = reached[1] + MARGIN;
    for (int cell = 0; cell < cells; cell++) {
        one[cell] = s->colour[cell] == EDGE ? GO_EMPTY : s->colour[cell];
        open[cell] = s->colour[cell] == GO_EMPTY ? EDGE : 0;
    }
    while (spread(other, one, open, row, span) && spread(one, other, open, row, span)) {
    }
    int black = 0, white = 0;
    for (int cell = 0; cell < span; cell++) {
        black += one[cell] == GO_BLACK;
        white += one[cell] == GO_WHITE;
    }
    area[SIDE_FIRST] = black;
    area[SIDE_SECOND] = white;
}

/* Draws from the list of empty cells. One that will not do is swapped out of the next draw. */
static inline int draw_cell(const array_tables *t, array_stones *s, go_colour own, int ko,
                            random_state *random)
{
    for (int left = s->empty_count; left > 0; left--) {
        int drawn = (int)random_below(random, left);
        int cell = s->empties[drawn];
        if (s->liberties[cell] != 0 ||
            (!is_eye(t, s, own, cell) && cell != ko && !is_suicide(t, s, own, cell))) {
            return cell;
        }
        list_empty(s, drawn, s->empties[left - 1]);
        list_empty(s, left - 1, cell);
    }
    return NO_CELL;
}

static go_playout play_out(const void *tables, const void *stones, board_side side,
                           random_state *random, board_move *record)
{
    const array_tables *t = tables;
    array_stones s = *(const array_stones *)stones;
    go_colour own = go_colour_of(side);
    int moves = 0;
    for (int ko = NO_CELL, passes = 0; passes < 2 && moves < GO_PLAYOUT_FILLINGS * t->points;) {
        int cell = draw_cell(t, &s, own, ko, random);
        ko = cell == NO_CELL ? NO_CELL : put_stone(t, &s, own, cell);
        passes = cell == NO_CELL ? passes + 1 : 0;
        if (record != NULL) {
            record[moves] = t->move_of[cell];
        }
        moves++;
        own ^= EDGE;
    }
    int area[2];
    count_area(t, &s, area);
    return (go_playout){moves, area[SIDE_FIRST] - area[SIDE_SECOND]};
}

static void prepare(void *tables, const board_shape *shape)
{
    static const go_stones_ops ops = {load,  store,      open_points, list_victims,
                                      place, count_area, play_out,    get};
    array_tables *t = tables;
    int row = shape->width + 1;
    *t = (array_tables){.ops = &ops, .points = go_points(shape), .steps = {-row, -1, 1, row}};
    t->move_of[NO_CELL] = MOVE_PASS;
    for (int point = 0; point < t->points; point++) {
        uint64_t cell = (point / shape->width + 1) * row + point % shape->width + 1;
        t->cell_of[point] = (cell_index)cell;
        t->move_of[cell] = (int16_t)point;
        t->liberty[cell] = cell * cell << 32 | cell << 12 | 1;
    }
}

const board_ops CPU_NAME(go_array) = {
    .name = "array",
    .summary = "an array that keeps its chains and their liberties",
    .prepare = prepare,
    GO_RULES(array_tables, array_stones),
};
