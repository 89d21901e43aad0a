/* The retrograde solver's kernel for Othello. Flips scatter the children, so it takes them singly.
 */
#include <string.h>

#include "board/othello/scalar.h"
#include "solver/database/cursor.h"
#include "solver/games/othello/index.h"

typedef struct {
    const discs_index *index;
    othello_set occupied;
    uint64_t first_child[OTHELLO_SQUARES]; /* the first entry of the pattern with that square too */
} workspace;

static bool locate(const void *tables, const void *position, index_place *place)
{
    const discs_index *index = tables;
    othello_discs discs = ((const othello_position *)position)->discs;
    othello_set occupied = discs.mover | discs.opponent;
    *place =
        (index_place){1, 0, bits_count(occupied) - DISCS_AT_START,
                      discs_first_entry(index, occupied) + colex_squeeze(discs.mover, occupied)};
    return (occupied & index->centre) == index->centre;
}

static void unrank(const void *tables, int layer, uint64_t entry, void *position)
{
    *(othello_position *)position =
        (othello_position){discs_coloured(discs_occupied(tables, layer, entry), entry), SIDE_FIRST};
}

static void prepare(void *memory, const void *index)
{
    ((workspace *)memory)->index = index;
}

static void begin_pattern(workspace *w, int layer, uint64_t entry)
{
    w->occupied = discs_occupied(w->index, layer, entry);
    for (othello_set left = w->index->outer & ~w->occupied; left != 0; left &= left - 1) {
        w->first_child[bits_lowest(left)] =
            discs_first_entry(w->index, w->occupied | (left & -left));
    }
}

/* The score of the best move that places a disc, or -SCORE_LIMIT if there is none. */
static int best_placing(const workspace *w, othello_discs discs, int layer, table_cursor *children)
{
    const othello_tables *tables = w->index->board;
    int best = -SCORE_LIMIT;
    for (othello_set left = othello_moves_scalar(tables, discs); left != 0; left &= left - 1) {
        int square = bits_lowest(left);
        othello_discs child =
            othello_play(discs, square, othello_flips_scalar(tables, discs, square));
        uint64_t colouring = colex_squeeze(child.mover, child.mover | child.opponent);
        int score = -table_cursor_score(children, layer + 1, w->first_child[square] + colouring);
        best = score > best ? score : best;
    }
    return best;
}

static void solve(void *memory, kernel_span span, table_cursor *children, int8_t *scores,
                  int8_t *stored)
{
    workspace *w = memory;
    uint64_t colourings = (uint64_t)1 << (span.layer + DISCS_AT_START);
    for (size_t i = 0; i < span.count; i++) {
        uint64_t entry = span.first + i;
        if (i == 0 || (entry & (colourings - 1)) == 0) {
            begin_pattern(w, span.layer, entry);
        }
        othello_discs discs = discs_coloured(w->occupied, entry);
        int score = best_placing(w, discs, span.layer, children);
        if (score == -SCORE_LIMIT) {
            score = -best_placing(w, othello_pass(discs), span.layer, children);
        }
        scores[i] = (int8_t)(score == SCORE_LIMIT ? othello_score(w->index->board, discs) : score);
    }
    if (stored != NULL) {
        memcpy(stored, scores, span.count);
    }
}

const index_kernel CPU_NAME(discs_index_kernel) = {
    .locate = locate,
    .unrank = unrank,
};

const retrograde_kernel CPU_NAME(discs_kernel) = {
    .workspace_size = sizeof(workspace),
    .prepare = prepare,
    .solve = solve,
};
