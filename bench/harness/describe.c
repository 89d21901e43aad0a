/*
 * The catalogue: all that the report knows of the games, as JSON in the output's context.
 *
 *   [{name, title, operations: [{name, summary, kind, unit, inputs, corrects, column, same_work,
 *                                boards: [{name, summary, family, bytes, role, source}]}],
 *     questions: [{text, operation, board, rival}]}]
 */
#include <jansson.h>
#include <stdlib.h>

#include "bench/harness/harness.h"
#include "bench/harness/shim.h"

static const char *const kind_names[] = {[BENCH_STEP] = "step",
                                         [BENCH_JOB] = "job",
                                         [BENCH_APART] = "apart",
                                         [BENCH_LADDER] = "ladder",
                                         [BENCH_TRAP] = "trap"};
static const char *const family_names[] = {
    [BENCH_OTHER] = "other", [BENCH_ARRAY] = "array", [BENCH_BITBOARD] = "bitboard"};
static const char *const role_names[] = {
    [BENCH_TUNED] = "tuned", [BENCH_REFERENCE] = "reference", [BENCH_OWN] = "own"};

static void append(json_t *list, json_t *item)
{
    if (json_array_append_new(list, item) != 0) {
        bench_fail("cannot describe the benchmarks: out of memory, or a text is not UTF-8");
    }
}

static json_t *describe_boards(const bench_operation *operation)
{
    json_t *boards = json_array();
    for (const bench_case *c = operation->cases; c != NULL; c = c->next) {
        const bench_board_info *info = &c->board->info;
        if (c->selected) {
            append(boards,
                   json_pack("{ss ss* ss sI ss ss*}", "name", info->name, "summary", info->summary,
                             "family", family_names[info->family], "bytes", (json_int_t)info->bytes,
                             "role", role_names[info->role], "source", info->source));
        }
    }
    return boards;
}

static json_t *describe_operations(const bench_game *game)
{
    json_t *operations = json_array();
    for (const bench_operation *op = game->operations; op != NULL; op = op->next) {
        const bench_operation_info *info = &op->info;
        bool is_empty_loop = game->empty_loop->operation == op;
        json_t *boards = describe_boards(op);
        if (json_array_size(boards) > 0) {
            append(operations, json_pack("{ss ss ss ss sI ss* ss ss* sO}", "name", info->name,
                                         "summary", info->summary, "kind",
                                         is_empty_loop ? "empty" : kind_names[info->kind], "unit",
                                         info->unit, "inputs", (json_int_t)info->count, "corrects",
                                         info->corrects, "column", info->column, "same_work",
                                         info->same_work, "boards", boards));
        }
        json_decref(boards);
    }
    return operations;
}

static json_t *describe_questions(const bench_game *game)
{
    json_t *questions = json_array();
    for (const bench_asked *asked = game->questions; asked != NULL; asked = asked->next) {
        const bench_question *q = &asked->question;
        append(questions, json_pack("{ss ss ss ss}", "text", q->text, "operation", q->operation,
                                    "board", q->board, "rival", q->rival));
    }
    return questions;
}

void bench_describe(bench_suite *suite)
{
    json_t *games = json_array();
    for (const bench_game *game = suite->games; game != NULL; game = game->next) {
        json_t *operations = describe_operations(game);
        if (json_array_size(operations) > 0) {
            append(games,
                   json_pack("{ss ss sO so}", "name", game->info.name, "title", game->info.title,
                             "operations", operations, "questions", describe_questions(game)));
        }
        json_decref(operations);
    }
    char *text = json_dumps(games, JSON_COMPACT);
    if (text == NULL) {
        bench_fail("out of memory");
    }
    shim_add_context("catalogue", text);
    free(text);
    json_decref(games);
}
