/* Perft's tallies. They are made on the mailbox, which can say what stands on a square. */
#include <stdlib.h>

#include "board/chess/chess.h"
#include "board/chess/mailbox.h"
#include "solver/bitsolve_perft.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"
#include "solver/search/game.h"

/* The limits are looked at above subtrees of this depth. */
enum { DEEPEST = 128, UNWATCHED_DEPTH = 2 };

typedef struct {
    chess_mailbox root;
    board b;
    bitsolve_limits *limits;
    int depth;
    board_move moves[BOARD_MAX_MOVES];
    bitsolve_perft_stats below[BOARD_MAX_MOVES];
} tally_run;

static void tally_leaf(const board *b, const chess_mailbox *before, board_move move,
                       const chess_mailbox *after, bitsolve_perft_stats *tally)
{
    const chess_mailbox_tables *t = b->tables;
    int from = t->cell_of[chess_from(move)], to = t->cell_of[chess_to(move)];
    int kind = chess_mailbox_kind(before->cells[from]);
    bool en_passant = kind == CHESS_PAWN && chess_to(move) == before->en_passant;
    bool castles = kind == CHESS_KING && abs(to - from) == 2;
    tally->leaves++;
    tally->captures += en_passant || before->cells[to] != 0;
    tally->en_passant += en_passant;
    tally->castles += castles;
    tally->promotions += chess_promotion(move) != CHESS_EMPTY;

    chess_mailbox_threats threats = chess_mailbox_find_threats(t, after, after->side);
    if (threats.checkers != 0) {
        tally->checks++;
        tally->discovered_checks += threats.checkers == 1 && threats.checker != to && !castles;
        tally->double_checks += threats.checkers > 1;
        tally->checkmates += b->ops->judge(b, after) == VERDICT_LOST;
    }
}

/* `depth` counts this move. */
static bitsolve_status follow(tally_run *run, int worker, const chess_mailbox *before,
                              board_move move, int depth, bitsolve_perft_stats *tally)
{
    const board *b = &run->b;
    chess_mailbox after = *before;
    b->ops->play(b, &after, move);
    if (depth == 1) {
        tally_leaf(b, before, move, &after, tally);
        return BITSOLVE_OK;
    }
    bitsolve_status status = BITSOLVE_OK;
    if (depth > UNWATCHED_DEPTH) {
        status = worker == 0 ? limits_check(run->limits) : limits_status(run->limits);
    }
    board_move moves[BOARD_MAX_MOVES];
    for (int i = 0, count = b->ops->moves(b, &after, moves); i < count && status == BITSOLVE_OK;
         i++) {
        status = follow(run, worker, &after, moves[i], depth - 1, tally);
    }
    return status;
}

static bitsolve_status tally_move(void *context, int worker, uint64_t index, bitsolve_error *error)
{
    tally_run *run = context;
    bitsolve_perft_stats tally = {0};
    bitsolve_status status = follow(run, worker, &run->root, run->moves[index], run->depth, &tally);
    run->below[index] = tally;
    return limits_explain(run->limits, status, error);
}

static bitsolve_status tally_tree(tally_run *run, bitsolve_perft_stats *sum, bitsolve_error *error)
{
    int count = run->depth > 0 ? run->b.ops->moves(&run->b, &run->root, run->moves) : 0;
    pool_tasks tasks = {
        count,         run->depth <= UNWATCHED_DEPTH, tally_move, run, "counting", .share = count,
        .total = count};
    limits_begin(run->limits);
    bitsolve_status status = pool_run_tasks(&tasks, run->limits, error);
    *sum =
        (bitsolve_perft_stats){.leaves = run->depth == 0, .seconds = limits_elapsed(run->limits)};
    for (const bitsolve_perft_stats *part = run->below; part < run->below + count; part++) {
        sum->leaves += part->leaves;
        sum->captures += part->captures;
        sum->en_passant += part->en_passant;
        sum->castles += part->castles;
        sum->promotions += part->promotions;
        sum->checks += part->checks;
        sum->discovered_checks += part->discovered_checks;
        sum->double_checks += part->double_checks;
        sum->checkmates += part->checkmates;
    }
    return limits_end(run->limits, limits_explain(run->limits, status, error));
}

bitsolve_status bitsolve_perft_stats_count(const bitsolve_position *position, int depth,
                                           bitsolve_limits *limits,
                                           const bitsolve_perft_stats **tally,
                                           bitsolve_error *error)
{
    static const board_ops *const mailboxes[CPU_PATHS] = CPU_EACH(unsorted_chess_mailbox);
    const board *given = &position->game->board;
    *tally = NULL;
    if (given->game != &chess_game) {
        return error_set(error, BITSOLVE_UNSUPPORTED,
                         "captures and checks are tallied in chess only");
    }
    if (depth < 0 || depth > DEEPEST) {
        return error_set(error, BITSOLVE_BAD_OPTION, "the depth must be from 0 to %d", DEEPEST);
    }
    bitsolve_limits spare;
    tally_run run = {.limits = limits_or_default(limits, &spare), .depth = depth};
    bitsolve_perft_stats *sum = malloc(sizeof *sum);
    if (sum == NULL ||
        !board_open(&run.b, given->game, mailboxes[given->cpu], &given->shape, given->cpu)) {
        free(sum);
        return error_no_memory(error);
    }
    chess_setup setup;
    given->ops->store(given, position->state, &setup);
    run.b.ops->load(&run.b, &run.root, &setup);
    bitsolve_status status = tally_tree(&run, sum, error);
    board_close(&run.b);
    *tally = sum;
    return status;
}

void bitsolve_perft_stats_free(const bitsolve_perft_stats *tally)
{
    free((void *)tally);
}
