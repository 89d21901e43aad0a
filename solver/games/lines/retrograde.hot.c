/* The retrograde solver's kernel for the line games. rows.h explains the method. */
#define LINES_WORD_BITS 64
#include "solver/games/lines/locate.h"
#include "solver/games/lines/rows_reach.h"
#include "solver/games/lines/rows_solve.h"

typedef struct {
    const stacks_index *index;
    row_tables tables;
    solve_workspace solve;
    reach_workspace reach;
} workspace;

static void prepare(void *memory, const void *index)
{
    workspace *w = memory;
    w->index = index;
    row_prepare(&w->tables, &w->index->colex);
}

static void solve(void *memory, kernel_span span, table_cursor *children, int8_t *scores,
                  int8_t *stored)
{
    workspace *w = memory;
    for (row_walk row = {0}; row_next(&row, w->index, span);) {
        if (row.new_pattern) {
            solve_begin_pattern(&w->solve, &row);
        }
        solve_row(&w->solve, &w->tables, &row, children, scores + row.at);
        if (stored != NULL) {
            solve_leave_out_forced(&w->solve, &w->tables, &row, scores + row.at, stored + row.at);
        }
    }
}

static void reach(void *memory, kernel_span span, const kernel_step *step, const int8_t *scores,
                  layer_tally *tally)
{
    workspace *w = memory;
    for (row_walk row = {0}; row_next(&row, w->index, span);) {
        if (row.new_pattern) {
            reach_begin_pattern(&w->reach, &row);
        }
        reach_row(&w->reach, &w->tables, &row, step, tally);
        if (scores != NULL) {
            reach_count_results(&w->reach, &row, scores + row.at, tally->results[span.layer % 2]);
        }
    }
    uint64_t reached = reach_pack(w->reach.reached, span, step->reached);
    tally->positions += reached;
    tally->fixed += reached;
    tally->finished += reached - reach_pack(w->reach.live, span, step->live);
}

const index_kernel CPU_NAME(stacks_index_kernel) = {
    .locate = stacks_locate,
    .unrank = stacks_unrank,
};

const retrograde_kernel CPU_NAME(stacks_kernel) = {
    .workspace_size = sizeof(workspace),
    .prepare = prepare,
    .solve = solve,
    .reach = reach,
};
