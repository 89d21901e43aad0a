/*
 * The board_ops of a chess or shogi bitboard. Before including this, define
 *
 *   form_tables, form_position            the types
 *   list_moves, count_moves, make_move    the rules, which are inlined into perft
 *   list_unsorted                         list_moves, in whatever order is quickest
 *   prepare, load, store, to_move, judge  as in board_ops
 *   FORM_OPS                              the name to export; unsorted_NAME is for benchmarks
 *   FORM_NAME, FORM_SUMMARY               what people see
 *   FORM_USES_PEXT                        if it does
 *   FORM_KEY                              its board_ops.key, if it has one
 *   FORM_COUNTS_TWO_PLIES                 if it has a count_two_plies of its own
 */
#include <assert.h>

#include "board/pieces/move_list.h"

static int moves(const board *b, const void *position, board_move *list)
{
    return list_moves(b->tables, position, list);
}

static int unsorted_moves(const board *b, const void *position, board_move *list)
{
    return list_unsorted(b->tables, position, list);
}

static void play(const board *b, void *position, board_move move)
{
    assert(move_is_legal(b, position, move));
    make_move(b->tables, position, move);
}

#ifndef FORM_COUNTS_TWO_PLIES
/* Nearly all of a perft's time is spent here, so the whole of it is made one loop. */
__attribute__((flatten, noinline)) static uint64_t count_two_plies(const form_tables *t,
                                                                   const form_position *position)
{
    board_move list[BOARD_MAX_MOVES];
    int count = list_moves(t, position, list);
    uint64_t leaves = 0;
    for (int i = 0; i < count; i++) {
        form_position child = *position;
        make_move(t, &child, list[i]);
        leaves += count_moves(t, &child);
    }
    return leaves;
}
#endif

static uint64_t perft(const board *b, const void *position, int depth)
{
    if (depth <= 1) {
        return depth == 1 ? count_moves(b->tables, position) : 1;
    }
    if (depth == 2) {
        return count_two_plies(b->tables, position);
    }
    board_move list[BOARD_MAX_MOVES];
    int count = moves(b, position, list);
    uint64_t leaves = 0;
    for (int i = 0; i < count; i++) {
        form_position child = *(const form_position *)position;
        play(b, &child, list[i]);
        leaves += perft(b, &child, depth - 1);
    }
    return leaves;
}

#define FORM_SHARED_OPS                                                                            \
    .name = FORM_NAME, .summary = FORM_SUMMARY, .tables_size = sizeof(form_tables),                \
    .position_size = sizeof(form_position), .prepare = prepare, .load = load, .store = store,      \
    .to_move = to_move, .judge = judge, .play = play, .perft = perft
#define FORM_PASTE(first, second) first##second
#define FORM_UNSORTED(name) FORM_PASTE(unsorted_, name)

const board_ops FORM_UNSORTED(FORM_OPS) = {FORM_SHARED_OPS, .moves = unsorted_moves};

const board_ops FORM_OPS = {
    FORM_SHARED_OPS,
    .moves = moves,
#ifdef FORM_USES_PEXT
    .uses_pext = true,
#endif
#ifdef FORM_KEY
    .key = FORM_KEY,
#endif
};
