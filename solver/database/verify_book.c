/* Checking a book: it holds just the positions of its plies, and a sample is solved again. */
#include <stdlib.h>

#include "board/bits/random.h"
#include "solver/database/set.h"
#include "solver/database/verify.h"
#include "solver/platform/error.h"

/* Look-ups in a book jump about, so it pays to hold most of it. */
enum { CACHE = 16 * CURSOR_SMALL_CACHE };

enum { CHECK_EVERY = 1024 };

typedef struct {
    const bitsolve_table *table;
    position_set set;
    book_claim *claims; /* of the last layer's unfinished positions */
    bitsolve_limits *limits;
} book_verifier;

/* A score and a move must follow from the children, or from the end of the game. */
static bitsolve_status check_position(table_reader *reader, const void *position, void *child,
                                      bitsolve_error *error)
{
    const bitsolve_table *t = reader->table;
    const board *b = &t->game->board;
    board_move stored_move;
    board_move moves[BOARD_MAX_MOVES];
    int stored = table_reader_score(reader, position, &stored_move);
    int count = b->ops->moves(b, position, moves);
    int best = count > 0 ? -SCORE_LIMIT : t->game->adapter->scoring->range(b, position).lower;
    bool move_is_best = count == 0;
    bool held = stored != TABLE_NOT_HELD;
    for (int i = 0; i < count; i++) {
        board_move reply;
        board_child(b, child, position, moves[i]);
        int score = table_reader_score(reader, child, &reply);
        held &= score != TABLE_NOT_HELD;
        best = -score > best ? -score : best;
        move_is_best |= moves[i] == stored_move && -score == stored;
    }
    bitsolve_status status = table_cursor_status(reader->cursor, error);
    if (status != BITSOLVE_OK || (held && best == stored && move_is_best)) {
        return status;
    }
    if (held && best != stored) {
        return verify_refuse_score(t, position, stored, best, error);
    }
    return verify_refuse(
        t, position,
        held ? "the stored move is not a best one" : "a position or its child is missing", error);
}

static bitsolve_status note_claim(book_verifier *v, table_reader *reader, size_t member,
                                  book_claim *claim, bitsolve_error *error)
{
    const void *position = set_position(&v->set, member);
    claim->position = position;
    claim->score = table_reader_score(reader, position, &claim->move);
    bitsolve_status status = table_cursor_status(reader->cursor, error);
    return status == BITSOLVE_OK && claim->move == MOVE_NONE
               ? verify_refuse(v->table, position, "a position or its move is missing", error)
               : status;
}

static bitsolve_status check_layer(book_verifier *v, table_reader *reader, bool last,
                                   bitsolve_verification *report, bitsolve_error *error)
{
    const board *b = v->set.board;
    if (v->set.count != v->table->file.header.layers[v->set.layer].entries) {
        return error_set(error, BITSOLVE_BAD_TABLE, "%s: ply %d should have %zu positions",
                         v->table->file.path, v->set.layer, v->set.count);
    }
    if (last && (v->claims = malloc(v->set.count * sizeof *v->claims)) == NULL) {
        return error_no_memory(error);
    }
    bitsolve_status status = BITSOLVE_OK;
    for (size_t i = 0; status == BITSOLVE_OK && i < v->set.count; i++) {
        const void *position = set_position(&v->set, i);
        bool playing = b->ops->judge(b, position) == VERDICT_PLAYING;
        if (last && playing) {
            status = note_claim(v, reader, i, &v->claims[report->searched++], error);
        } else {
            status = check_position(reader, position, v->set.scratch, error);
            report->positions += playing;
        }
        if (status == BITSOLVE_OK && i % CHECK_EVERY == 0) {
            status = limits_report(v->limits, "checking a ply", (double)i, (double)v->set.count);
        }
    }
    return status;
}

static bitsolve_status check_sample(book_verifier *v, verify_sample sample, bitsolve_limits *limits,
                                    bitsolve_verification *report, bitsolve_error *error)
{
    random_state random = {sample.seed};
    uint64_t count = 0;
    for (uint64_t i = 0; i < report->searched; i++) {
        if (random_below(&random, report->searched - i) < sample.count - count) {
            v->claims[count++] = v->claims[i];
        }
    }
    report->solved_again = count;
    return sample.check(v->table, v->claims, count, limits, error);
}

bitsolve_status verify_book(const bitsolve_table *t, verify_sample sample, bitsolve_limits *limits,
                            bitsolve_verification *report, bitsolve_error *error)
{
    int last = t->file.header.layer_count - 1;
    book_verifier v = {.table = t, .limits = limits};
    table_reader *reader = table_reader_new(t, CACHE);
    bitsolve_status status = reader != NULL
                                 ? set_start(&v.set, &t->game->board, true, limits, error)
                                 : error_no_memory(error);
    while (status == BITSOLVE_OK) {
        status = check_layer(&v, reader, v.set.layer == last, report, error);
        if (status != BITSOLVE_OK || v.set.layer == last) {
            break;
        }
        position_set before = v.set;
        status = set_advance(&v.set, &before, last, limits, error);
        set_release(&before);
    }
    if (status == BITSOLVE_OK && sample.count > 0) {
        status = check_sample(&v, sample, limits, report, error);
    }
    table_reader_free(reader);
    set_release(&v.set);
    free(v.claims);
    return status;
}
