/*
 * `bitsolve-bench --verify` holds every representation to its baseline's answers. This holds the
 * baseline of the n x n game to known ones.
 */
#include "bench/boards/grid.h"
#include "tests/support/support.h"

static square board_of(const char *cells)
{
    square b = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        square_mark mark = cells[cell] == 'X'   ? MARK_FIRST
                           : cells[cell] == 'O' ? MARK_SECOND
                                                : MARK_EMPTY;
        square_board.set(&b, square_place_of(cell), mark);
    }
    return b;
}

Test(square, patterns_are_seen_from_the_last_mover)
{
    square b = board_of("X..XO....");
    square_patterns by_x = {0}, by_o = {0};
    square_board.patterns(NULL, &b, MARK_FIRST, &by_x);
    square_board.patterns(NULL, &b, MARK_SECOND, &by_o);
    cr_assert_arr_eq(&by_x, &((square_patterns){{{2, 2}, {1, 2}, {1}}}), sizeof by_x);
    cr_assert_arr_eq(&by_o, &((square_patterns){{{2, 1, 1}, {2, 2}}}), sizeof by_o);
}

typedef struct {
    square_tables tables;
    bool seen[1 << 2 * CELLS], seen_class[1 << 2 * CELLS];
    int positions, classes, games[MARKS], misjudged;
} census;

static void walk(census *c, square *b, square_mark mark, bool over)
{
    square_key key = square_board.key(b), keys[SYMMETRIES];
    if (!c->seen[key]) {
        square_board.images(&c->tables, b, keys);
        c->positions++;
        c->classes += !c->seen_class[square_least(keys)];
        c->seen[key] = c->seen_class[square_least(keys)] = true;
    }
    square_move moves[CELLS];
    int count = over ? 0 : square_board.moves(b, moves);
    if (count == 0) {
        c->games[over ? square_opponent(mark) : MARK_EMPTY]++;
    }
    for (int m = 0; m < count; m++) {
        square_board.play(b, moves[m], mark);
        bool won = square_board.has_line(&c->tables, b, mark);
        c->misjudged += won != square_board.made_line(b, moves[m], mark);
        walk(c, b, square_opponent(mark), won);
        square_board.undo(b, moves[m], mark);
    }
}

Test(square, tictactoe_has_its_known_counts)
{
    static census c;
    square_board.prepare(&c.tables);
    walk(&c, &(square){0}, MARK_FIRST, false);
    cr_assert_eq(c.misjudged, 0);
    cr_assert_eq(c.positions, 5478);
    cr_assert_eq(c.classes, 765);
    cr_assert_arr_eq(c.games, ((int[]){46080, 131184, 77904}), sizeof c.games);
}
