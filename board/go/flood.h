/*
 * The Go bitboard: a set of points for each side and nothing else. Chains, liberties and territory
 * are found when they are wanted, by a flood fill that grows a whole set one step at a time.
 *
 * The including file lays out a `go_set` in at most SET_BITS bits, and gives:
 *
 *   set_bit(row, column), set_single(bit)     where a point lies, and the set of it alone
 *   set_and, set_or, set_without              of two sets
 *   set_any, set_count                        of its members
 *   set_first, set_select(set, n)             one member as a set; the bit of the nth, from 0
 *   set_north, set_west, set_east, set_south  a step, which may leave bits outside the board
 *
 * It gets flood_tables, flood_stones and flood_prepare for its board_ops.
 */
#include "board/go/rules.h"

typedef struct {
    const go_stones_ops *ops;
    int points;
    go_set board, rim;
    int16_t bit_of[GO_MAX_POINTS], move_of[SET_BITS];
} flood_tables;

typedef struct {
    alignas(BOARD_ALIGNMENT) go_set of[2];
} flood_stones;

/* The stones as the mover sees them. */
typedef struct {
    go_set own, enemy, empty;
} flood_view;

static inline flood_view view_for(const flood_tables *t, const flood_stones *s, board_side side)
{
    go_set own = s->of[side];
    go_set enemy = s->of[go_opponent(side)];
    return (flood_view){own, enemy, set_without(t->board, set_or(own, enemy))};
}

static inline go_set neighbours(go_set set)
{
    return set_or(set_or(set_north(set), set_south(set)), set_or(set_west(set), set_east(set)));
}

/* Grows `*filled` within `region`. Stops early, and returns true, as soon as it meets `goal`. */
static inline bool flood(go_set *filled, go_set region, go_set goal)
{
    while (!set_any(set_and(*filled, goal))) {
        go_set more = set_without(set_and(neighbours(*filled), region), *filled);
        if (!set_any(more)) {
            return false;
        }
        *filled = set_or(*filled, more);
    }
    return true;
}

/*
 * The stones whose chains have none in `breathing`. Only chains that reach `suspects` can be such.
 * One flood serves all chains at once, and ends as soon as it has cleared the suspects.
 */
__attribute__((always_inline)) static inline go_set smothered(go_set stones, go_set breathing,
                                                              go_set suspects)
{
    go_set doubtful = set_without(stones, breathing);
    go_set cleared = set_and(stones, breathing);
    while (set_any(set_and(doubtful, suspects))) {
        if (!set_any(cleared)) {
            return doubtful;
        }
        cleared = set_and(neighbours(cleared), doubtful);
        doubtful = set_without(doubtful, cleared);
    }
    return (go_set){0};
}

/*
 * Puts a stone on an empty point and removes what it captures, which `captured` receives. If that
 * would be suicide, it returns false and changes nothing.
 */
__attribute__((always_inline)) static inline bool try_stone(flood_view *view, go_set stone,
                                                            go_set *captured)
{
    go_set empty = set_without(view->empty, stone);
    go_set own = set_or(view->own, stone);
    go_set breathing = neighbours(empty);
    *captured = smothered(view->enemy, breathing, neighbours(stone));
    if (!set_any(*captured) && !flood(&stone, own, breathing)) {
        return false;
    }
    *view = (flood_view){own, set_without(view->enemy, *captured), set_or(empty, *captured)};
    return true;
}

/* All the mover's eyes at once. */
static inline go_set eyes(const flood_tables *t, const flood_view *view)
{
    go_set enclosed = set_without(view->empty, neighbours(set_or(view->empty, view->enemy)));
    go_set either = set_or(set_west(view->enemy), set_east(view->enemy));
    go_set both = set_and(set_west(view->enemy), set_east(view->enemy));
    go_set one_diagonal = set_or(set_north(either), set_south(either));
    go_set two_diagonals = set_or(set_or(set_north(both), set_south(both)),
                                  set_and(set_north(either), set_south(either)));
    return set_without(enclosed, set_or(two_diagonals, set_and(one_diagonal, t->rim)));
}

static inline go_set point_set(const flood_tables *t, board_move move)
{
    return set_single(t->bit_of[move]);
}

static inline bool holds(const flood_tables *t, go_set set, board_move move)
{
    return set_any(set_and(set, point_set(t, move)));
}

static void load(const void *tables, void *stones, const go_colour *points)
{
    const flood_tables *t = tables;
    flood_stones *s = stones;
    s->of[SIDE_FIRST] = s->of[SIDE_SECOND] = (go_set){0};
    for (int point = 0; point < t->points; point++) {
        if (points[point] != GO_EMPTY) {
            go_set *set = &s->of[points[point] == GO_BLACK ? SIDE_FIRST : SIDE_SECOND];
            *set = set_or(*set, point_set(t, point));
        }
    }
}

static go_colour get(const void *tables, const void *stones, int point)
{
    const flood_stones *s = stones;
    return (go_colour)(holds(tables, s->of[SIDE_FIRST], point) * GO_BLACK |
                       holds(tables, s->of[SIDE_SECOND], point) * GO_WHITE);
}

static void store(const void *tables, const void *stones, go_colour *points)
{
    for (int point = 0; point < ((const flood_tables *)tables)->points; point++) {
        points[point] = get(tables, stones, point);
    }
}

static int open_points(const void *tables, const void *stones, board_side side, board_move *moves)
{
    const flood_tables *t = tables;
    const flood_view view = view_for(t, stones, side);
    go_set open = view.empty;
    for (go_set lone = set_without(open, neighbours(open)); set_any(lone);) {
        go_set stone = set_first(lone);
        go_set captured;
        flood_view trial = view;
        if (!try_stone(&trial, stone, &captured)) {
            open = set_without(open, stone);
        }
        lone = set_without(lone, stone);
    }
    int count = 0;
    for (int point = 0; point < t->points; point++) {
        moves[count] = point;
        count += holds(t, open, point);
    }
    return count;
}

static int list_victims(const void *tables, const void *stones, board_side side, board_move move,
                        board_move *victims)
{
    const flood_tables *t = tables;
    flood_view view = view_for(t, stones, side);
    go_set captured;
    try_stone(&view, point_set(t, move), &captured);
    int count = set_count(captured);
    for (int i = 0; i < count; i++) {
        victims[i] = t->move_of[set_select(captured, i)];
    }
    return count;
}

static void place(const void *tables, void *stones, board_side side, board_move move)
{
    const flood_tables *t = tables;
    flood_stones *s = stones;
    flood_view view = view_for(t, s, side);
    go_set captured;
    try_stone(&view, point_set(t, move), &captured);
    s->of[side] = view.own;
    s->of[go_opponent(side)] = view.enemy;
}

/* The mover's area and the opponent's. */
static inline void view_area(const flood_view *view, int *own, int *enemy)
{
    go_set own_reach = view->own;
    go_set enemy_reach = view->enemy;
    flood(&own_reach, view->empty, (go_set){0});
    flood(&enemy_reach, view->empty, (go_set){0});
    *own = set_count(set_without(own_reach, enemy_reach));
    *enemy = set_count(set_without(enemy_reach, own_reach));
}

static void count_area(const void *tables, const void *stones, int area[2])
{
    flood_view view = view_for(tables, stones, SIDE_FIRST);
    view_area(&view, &area[SIDE_FIRST], &area[SIDE_SECOND]);
}

/* Plays one move of a playout, and updates the point that simple ko bars. */
static inline board_move play_at_random(const flood_tables *t, flood_view *view, go_set *ko,
                                        random_state *random)
{
    go_set choices = set_without(view->empty, set_or(eyes(t, view), *ko));
    *ko = (go_set){0};
    for (int left = set_count(choices); left > 0; left--) {
        int bit = set_select(choices, (int)random_below(random, left));
        go_set stone = set_single(bit);
        go_set captured;
        if (try_stone(view, stone, &captured)) {
            go_set outlets = set_and(neighbours(stone), set_or(view->own, view->empty));
            if (set_any(captured) && set_count(set_or(outlets, captured)) == 1) {
                *ko = captured;
            }
            return t->move_of[bit];
        }
        choices = set_without(choices, stone);
    }
    return MOVE_PASS;
}

static go_playout play_out(const void *tables, const void *stones, board_side side,
                           random_state *random, board_move *record)
{
    const flood_tables *t = tables;
    flood_view view = view_for(t, stones, side);
    go_set ko = {0};
    int moves = 0;
    for (int passes = 0; passes < 2 && moves < GO_PLAYOUT_FILLINGS * t->points; moves++) {
        board_move move = play_at_random(t, &view, &ko, random);
        passes = move == MOVE_PASS ? passes + 1 : 0;
        if (record != NULL) {
            record[moves] = move;
        }
        view = (flood_view){view.enemy, view.own, view.empty};
        side = go_opponent(side);
    }
    int area[2];
    view_area(&view, &area[side], &area[go_opponent(side)]);
    return (go_playout){moves, area[SIDE_FIRST] - area[SIDE_SECOND]};
}

static void flood_prepare(void *tables, const board_shape *shape)
{
    static const go_stones_ops ops = {load,  store,      open_points, list_victims,
                                      place, count_area, play_out,    get};
    flood_tables *t = tables;
    t->ops = &ops;
    t->points = go_points(shape);
    for (int point = 0; point < t->points; point++) {
        int row = point / shape->width;
        int column = point % shape->width;
        int bit = set_bit(row, column);
        t->bit_of[point] = (int16_t)bit;
        t->move_of[bit] = (int16_t)point;
        t->board = set_or(t->board, set_single(bit));
        if (row == 0 || row == shape->height - 1 || column == 0 || column == shape->width - 1) {
            t->rim = set_or(t->rim, set_single(bit));
        }
    }
}
