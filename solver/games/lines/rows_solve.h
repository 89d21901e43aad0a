/* One step backwards over the stacks index: a span's scores from those of the next layer. */
#ifndef SOLVER_GAMES_LINES_ROWS_SOLVE_H
#define SOLVER_GAMES_LINES_ROWS_SOLVE_H

#include "board/lines/score.h"
#include "solver/database/cursor.h"
#include "solver/games/lines/rows.h"

typedef struct {
    int move_count;
    row_neighbour moves[STACKS_MAX_CELLS];
    row_sets lines, threats;
    uint16_t gaps[ROW_ROOM];
    int8_t children[ROW_ROOM], picked[ROW_ROOM];
} solve_workspace;

static void solve_begin_pattern(solve_workspace *w, const row_walk *row)
{
    const stacks_index *index = row->index;
    uint64_t playable = stacks_playable(index, row->occupied);
    w->move_count = 0;
    for (uint64_t left = playable; left != 0; left &= left - 1) {
        w->moves[w->move_count++] = row_neighbour_at(row, left & -left);
    }
    row_find_lines(&w->lines, row, 0);
    w->threats.count = 0;
    if (!index->misere && playable != 0) {
        row_find_lines(&w->threats, row, playable);
    }
}

/* The span's part of the row's children by one move, in the row's order. */
static const int8_t *solve_read_children(solve_workspace *w, const row_tables *tables,
                                         const row_walk *row, row_neighbour move,
                                         table_cursor *cursor)
{
    const colex_table *colex = &row->index->colex;
    int colour = row->stones % 2 == 0;
    int count = row->to - row->from;
    if (move.place >= row->low_bits) {
        uint64_t first =
            colex_rank(colex, row_insert(row->high, move.place, colour), row->low_ones);
        return table_cursor_scores(cursor, row->stones + 1, move.first + first + row->from, count,
                                   w->children);
    }
    int ones = row->low_ones + colour;
    const int8_t *restrict longer = table_cursor_scores(
        cursor, row->stones + 1, move.first + colex_rank(colex, row->high << 1, ones),
        colex->choose[row->low_bits + 1][ones], w->children);
    const uint16_t *restrict picks =
        tables->inserted[colour][move.place] + tables->first[row->low_ones] + row->from;
    int8_t *restrict picked = w->picked;
#pragma GCC unroll 8
    for (int i = 0; i < count; i++) {
        picked[i] = longer[picks[i]];
    }
    return picked;
}

static void solve_row(solve_workspace *w, const row_tables *tables, const row_walk *row,
                      table_cursor *cursor, int8_t *restrict scores)
{
    int count = row->to - row->from;
    int empty = row->index->cells - row->stones;
    bool misere = row->index->misere;
    memset(w->gaps, 0, (size_t)count * sizeof w->gaps[0]);
    if ((empty == 0 && !misere) || row_mark(row, tables, &w->lines, 0, w->gaps) ||
        row_mark(row, tables, &w->lines, 1, w->gaps) ||
        row_mark(row, tables, &w->threats, row->stones % 2 == 0, w->gaps)) {
        memset(scores, KERNEL_GAP, (size_t)count);
        return;
    }

    /*
     * A gap among the children is the worst that a move can do: it lets the other side win at
     * once, or in misère makes a line. So start from that score. Negating a gap leaves it as -128,
     * which never raises it. In misère a full board without a line is stored as 0, not as a gap.
     */
    int worst = empty == 0 ? 0 : -lines_win_score(misere ? empty - 1 : empty - 2);
    memset(scores, worst, (size_t)count);
    for (int move = 0; move < w->move_count; move++) {
        const int8_t *restrict children =
            solve_read_children(w, tables, row, w->moves[move], cursor);
        for (int i = 0; i < count; i++) {
            int8_t score = (int8_t)-children[i];
            scores[i] = (int8_t)(score > scores[i] ? score : scores[i]);
        }
    }
    for (int i = 0; i < count; i++) {
        scores[i] = (int8_t)(w->gaps[i] ? KERNEL_GAP : scores[i]);
    }
}

/* The row's scores, with gaps too where the mover must block a line. */
static void solve_leave_out_forced(solve_workspace *w, const row_tables *tables,
                                   const row_walk *row, const int8_t *restrict scores,
                                   int8_t *restrict stored)
{
    int count = row->to - row->from;
    memset(w->gaps, 0, (size_t)count * sizeof w->gaps[0]);
    if (row_mark(row, tables, &w->threats, row->stones % 2, w->gaps)) {
        memset(stored, KERNEL_GAP, (size_t)count);
        return;
    }
    for (int i = 0; i < count; i++) {
        int8_t score = scores[i];
        stored[i] = (int8_t)(w->gaps[i] ? KERNEL_GAP : score);
    }
}

#endif
