/* Checking one entry of a table by the ordinary board and the index's plain twin. */
#include <assert.h>

#include "solver/database/verify.h"

static bool same_place(const index_place *a, const index_place *b)
{
    return a->sign == b->sign && a->score == b->score && a->layer == b->layer &&
           a->entry == b->entry;
}

/* Whether the kernel finds the position where the twin has found it. */
static bool kernel_locates(const dense_index *index, const void *position, const index_place *place)
{
    index_place fast;
    return index->kernel->locate(index->tables, position, &fast) && same_place(&fast, place);
}

static bool kernel_unranks(const entry_checker *c, int layer, uint64_t entry)
{
    const dense_index *index = &c->table->index;
    const board *b = &c->table->game->board;
    void *fast = board_position_at(b, c->positions, 1);
    index->kernel->unrank(index->tables, layer, entry, fast);
    board_key one = b->ops->key(b, c->positions);
    board_key other = b->ops->key(b, fast);
    return key_compare(&one, &other) == 0;
}

static bitsolve_status refuse_kernel(const entry_checker *c, const void *position,
                                     bitsolve_error *error)
{
    return verify_refuse(c->table, position, "this bitsolve's index departs from the format",
                         error);
}

static int read_score(const entry_checker *c, const index_place *place)
{
    return place->sign == 0
               ? place->score
               : place->sign * table_cursor_score(c->cursor, place->layer, place->entry);
}

static bitsolve_status check_score(const entry_checker *c, int stored, bitsolve_error *error)
{
    const bitsolve_table *t = c->table;
    const board *b = &t->game->board;
    const void *position = c->positions;
    void *child = board_position_at(b, c->positions, 1);
    board_move moves[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, position, moves);
    int best = count > 0 ? -SCORE_LIMIT : t->game->adapter->scoring->range(b, position).lower;
    for (int i = 0; i < count; i++) {
        index_place place;
        board_child(b, child, position, moves[i]);
        if (!t->index.game->twin->locate(c->twin, child, &place) ||
            !kernel_locates(&t->index, child, &place)) {
            return refuse_kernel(c, child, error);
        }
        int score = -read_score(c, &place);
        best = score > best ? score : best;
    }
    bitsolve_status status = table_cursor_status(c->cursor, error);
    return status == BITSOLVE_OK && best != stored
               ? verify_refuse_score(t, position, stored, best, error)
               : status;
}

bitsolve_status verify_entry(entry_checker *checker, int layer, uint64_t entry,
                             bitsolve_error *error)
{
    const dense_index *index = &checker->table->index;
    void *position = checker->positions;
    index_place place;
    index->game->twin->unrank(checker->twin, layer, entry, position);
    if (!index->game->twin->locate(checker->twin, position, &place)) {
        return BITSOLVE_OK; /* no game has this board */
    }
    if (!kernel_locates(index, position, &place) || !kernel_unranks(checker, layer, entry)) {
        return refuse_kernel(checker, position, error);
    }
    if (place.sign == 0 || place.layer != layer) {
        return BITSOLVE_OK; /* the entry is never read */
    }
    assert(place.entry == entry);
    checker->checked++;
    return check_score(checker, read_score(checker, &place), error);
}
