/* Checking a book: it holds just the positions of its plies, and a sample is solved again. */
#include <stdio.h>
#include <stdlib.h>

#include "board/bits/random.h"
#include "solver/database/verify.h"
#include "solver/platform/error.h"
#include "solver/retrograde/searches.h"
#include "solver/retrograde/set.h"

/* Look-ups in a book jump about, so it pays to hold most of it. */
enum { CACHE = 16 * CURSOR_SMALL_CACHE };

typedef struct {
    uint32_t member;
    int score;
    board_move move;
} book_claim;

typedef struct {
    const bitsolve_table *table;
    position_set set;
    book_claim *claims; /* of the last layer's unfinished positions */
    solver_group group;
} book_verifier;

static bitsolve_status note_claim(book_verifier *v, table_reader *reader, size_t member,
                                  book_claim *claim, bitsolve_error *error)
{
    const void *position = set_position(&v->set, member);
    claim->member = (uint32_t)member;
    claim->score = table_reader_score(reader, position, &claim->move);
    bitsolve_status status = table_cursor_status(reader->cursor, error);
    return status == BITSOLVE_OK && claim->move == MOVE_NONE
               ? verify_refuse(v->table, position, "a position or its move is missing", error)
               : status;
}

static bitsolve_status check_layer(book_verifier *v, table_reader *reader, bool last,
                                   verify_report *report, bitsolve_error *error)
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
            status = verify_position(reader, position, v->set.scratch, error);
            report->positions += playing;
        }
    }
    return status;
}

static bitsolve_status solve_again(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    book_verifier *v = context;
    const board *b = v->set.board;
    bitsolve_solver *solver = v->group.solvers[worker];
    book_claim claim = v->claims[task];
    const void *position = set_position(&v->set, claim.member);
    score_proof proof;
    bitsolve_status status =
        search_prove(solver, &v->group.job, position, WINDOW_EXACT, &proof, error);
    if (status == BITSOLVE_OK && proof.range.lower != claim.score) {
        char fault[64];
        snprintf(fault, sizeof fault, "a score of %d is %d by search", claim.score,
                 proof.range.lower);
        return verify_refuse(v->table, position, fault, error);
    }
    bool reaches = true;
    if (status == BITSOLVE_OK && claim.move != proof.best) {
        void *child = board_position_at(b, v->group.scratch, (size_t)worker);
        status = search_move_reaches(solver, &v->group.job, b, position, claim.move, claim.score,
                                     child, &reaches, error);
    }
    return status == BITSOLVE_OK && !reaches
               ? verify_refuse(v->table, position, "the stored move is not a best one", error)
               : status;
}

static bitsolve_status check_sample(book_verifier *v, verify_sample sample, const job_plan *job,
                                    verify_report *report, bitsolve_error *error)
{
    random_state random = {sample.seed};
    uint64_t count = 0;
    for (uint64_t i = 0; i < report->searched; i++) {
        if (random_below(&random, report->searched - i) < sample.count - count) {
            v->claims[count++] = v->claims[i];
        }
    }
    job_tasks tasks = {count, solve_again, v, "searching", 0, (double)count, (double)count};
    bitsolve_status status =
        solver_group_open(&v->group, v->set.board, sample.solver, job, count, error);
    if (status == BITSOLVE_OK) {
        status = job_run(&v->group.job, &tasks, error);
    }
    solver_group_close(&v->group);
    report->solved_again = count;
    return status;
}

bitsolve_status verify_book(const bitsolve_table *t, verify_sample sample, const job_plan *job,
                            verify_report *report, bitsolve_error *error)
{
    int last = t->file.header.layer_count - 1;
    book_verifier v = {.table = t};
    table_reader *reader = table_reader_new(t, CACHE);
    bitsolve_status status =
        reader != NULL ? set_start(&v.set, &t->game->board, true, error) : error_no_memory(error);
    while (status == BITSOLVE_OK) {
        status = check_layer(&v, reader, v.set.layer == last, report, error);
        if (status != BITSOLVE_OK || v.set.layer == last) {
            break;
        }
        position_set before = v.set;
        status = set_advance(&v.set, &before, last, job, error);
        set_release(&before);
    }
    if (status == BITSOLVE_OK && sample.count > 0) {
        status = check_sample(&v, sample, job, report, error);
    }
    table_reader_free(reader);
    set_release(&v.set);
    free(v.claims);
    return status;
}
