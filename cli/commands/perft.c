/* bitsolve perft: the number of move sequences of a given length. */
#include <float.h>
#include <inttypes.h>
#include <math.h>

#include "cli/batch/batch.h"
#include "cli/batch/resume.h"
#include "cli/commands/commands.h"
#include "cli/commands/perft/debug.h"

enum { DEEPEST = 128 };

static const cli_option option_divide = {"divide", .help = "give the count below each move too"};
static const cli_option option_hash = {
    "hash", .help = "count each position once, with a table of --memory"};

typedef struct {
    int depth;
    bool divide, check, hash;
} perft_request;

/* The last count that was made for a line. */
typedef struct {
    int depth; /* -1 when --check found nothing to compare */
    const bitsolve_perft *perft;
    bitsolve_status status;
    bitsolve_error error;
    double seconds; /* of them all */
} perft_answer;

static void show_progress(void *context, const bitsolve_report *progress)
{
    char grouped[TEXT_NUMBER];
    if (((const batch_task *)context)->single) {
        report_progress("%s leaves after %.0f s", text_grouped(progress->nodes, grouped),
                        progress->seconds);
    }
}

/* The counts of one line share its time limit. */
static void count(const perft_request *request, const batch_task *task, int depth,
                  perft_answer *answer)
{
    bitsolve_limits *limits = task->worker->limits;
    bitsolve_perft_options options = {sizeof options, .depth = answer->depth = depth,
                                      .hash = request->hash};
    bitsolve_perft_free(answer->perft);
    answer->status =
        bitsolve_perft_count(task->position, &options, limits, &answer->perft, &answer->error);
    double allowed = bitsolve_limits_get(limits, BITSOLVE_SECONDS);
    double spent = answer->perft != NULL ? answer->perft->seconds : 0;
    answer->seconds += spent;
    if (allowed > 0) {
        bitsolve_limits_set(limits, BITSOLVE_SECONDS, fmax(allowed - spent, DBL_MIN), NULL);
    }
}

/* Counts at each depth that the line gives, up to the deepest or the first to differ. */
static void check_counts(const perft_request *request, batch_task *task, perft_answer *answer)
{
    const bitsolve_claim *claim;
    for (int i = 0;
         task->check != CHECK_FAILED && (claim = bitsolve_parser_claim(task->claims, i)) != NULL;
         i++) {
        if (claim->kind != BITSOLVE_CLAIM_PERFT || claim->depth > request->depth) {
            continue;
        }
        count(request, task, claim->depth, answer);
        if (answer->status != BITSOLVE_OK) {
            /* A line whose deepest count was cut short has not passed. */
            task->check = CHECK_NONE;
            return;
        }
        batch_compare(task, answer->perft->leaves == claim->leaves,
                      "depth %d has %" PRIu64 " leaves, not %" PRIu64, claim->depth,
                      answer->perft->leaves, claim->leaves);
    }
}

static void write_divided(const batch_task *task, const bitsolve_perft *perft)
{
    for (size_t i = 0; i < perft->move_count; i++) {
        char move[TEXT_MOVE_ROOM];
        bitsolve_move_text(task->position, perft->moves[i], move, sizeof move);
        if (output_has_rows(task->out)) {
            row_open_object(task->row, NULL);
            row_text(task->row, "move", move);
            row_integer(task->row, "leaves", (int64_t)perft->below[i]);
            row_close(task->row);
        } else {
            output_print(task->out, "%s: %" PRIu64 "%s", move, perft->below[i],
                         task->single ? "\n" : ", ");
        }
    }
}

static void add_fields(const perft_request *request, const batch_task *task,
                       const perft_answer *answer)
{
    cli_row *row = task->row;
    bool counted = answer->perft != NULL && answer->status == BITSOLVE_OK;
    row_integer_if(row, "depth", answer->depth >= 0, answer->depth);
    row_integer_if(row, "leaves", counted, counted ? (int64_t)answer->perft->leaves : 0);
    row_seconds(row, "seconds", answer->seconds);
    if (request->divide && counted) {
        row_open_list(row, "moves");
        write_divided(task, answer->perft);
        row_close(row);
    } else if (request->divide) {
        row_null(row, "moves");
    }
}

static void print(const perft_request *request, const batch_task *task, const perft_answer *answer)
{
    if (answer->perft == NULL) {
        output_print(task->out, "no count to check up to depth %d", request->depth);
        return;
    }
    uint64_t leaves = answer->perft->leaves;
    if (answer->status != BITSOLVE_OK) {
        output_print(task->out, "unknown: stopped after %" PRIu64 " leaves at depth %d", leaves,
                     answer->depth);
    } else {
        if (request->divide) {
            write_divided(task, answer->perft);
        }
        output_styled(task->out, STYLE_BOLD, "%" PRIu64, leaves);
        output_print(task->out, " %s at depth %d", leaves == 1 ? "leaf" : "leaves", answer->depth);
    }
    if (task->single) {
        output_styled(task->out, STYLE_FAINT, " (%.3f s)", answer->seconds);
    }
}

static exit_status answer_position(void *context, batch_task *task)
{
    const perft_request *request = context;
    perft_answer answer = {.depth = -1};
    if (request->check) {
        check_counts(request, task, &answer);
    } else {
        count(request, task, request->depth, &answer);
    }
    if (answer.status != BITSOLVE_OK && answer.perft == NULL) {
        return batch_fail(task, answer.status, &answer.error);
    }
    (output_has_rows(task->out) ? add_fields : print)(request, task, &answer);
    bitsolve_perft_free(answer.perft);
    return status_from_library(answer.status);
}

/* With --check, DEPTH is only a cap. */
static bool could_write(const void *context, const json_t *row)
{
    const perft_request *request = context;
    int depth;
    return request->check || (resume_integer(row, "depth", &depth) && depth == request->depth);
}

static exit_status check_options(const cli_arguments *arguments)
{
    const cli_option *const not_against[] = {&option_divide, &option_check,  &option_hash,
                                             &option_stats,  &option_resume, NULL};
    const cli_option *const not_stats[] = {&option_divide, &option_check, &option_hash, NULL};
    if (option_given(arguments, &option_against)) {
        return options_refuse(arguments, not_against, "--against");
    }
    if (option_given(arguments, &option_convention)) {
        return report(STATUS_USAGE, "--protocol needs --against");
    }
    return option_given(arguments, &option_stats) ? options_refuse(arguments, not_stats, "--stats")
                                                  : STATUS_DONE;
}

static exit_status run(const cli_arguments *arguments)
{
    perft_request request = {.divide = option_given(arguments, &option_divide),
                             .check = option_given(arguments, &option_check),
                             .hash = option_given(arguments, &option_hash)};
    bitsolve_game *game;
    exit_status status = options_open_game(arguments, arguments->operands[0], &game);
    if (status == STATUS_DONE) {
        status = operand_integer(arguments, 1, "DEPTH", 0, DEEPEST, &request.depth);
    }
    status = status == STATUS_DONE ? check_options(arguments) : status;
    if (status == STATUS_DONE && option_given(arguments, &option_against)) {
        status = perft_run_against(arguments, game, request.depth);
    } else if (status == STATUS_DONE && option_given(arguments, &option_stats)) {
        status = perft_run_stats(arguments, game, request.depth);
    } else if (status == STATUS_DONE) {
        batch_job job = {
            game,
            .first_operand = 2,
            .columns = request.divide ? "depth,leaves,seconds,moves" : "depth,leaves,seconds",
            .workers = request.hash ? 1 : 0, /* one table at a time, on all the threads */
            .answer = answer_position,
            .context = &request,
            .progress = show_progress,
            .could_write = could_write,
        };
        status = batch_run(arguments, &job);
    }
    bitsolve_game_close(game);
    return status;
}

const cli_command perft_command = {
    .name = "perft",
    .summary = "count the move sequences of a given length",
    .usage = "GAME DEPTH [POSITION]\n"
             "GAME DEPTH --file FILE [--check]\n"
             "GAME DEPTH [POSITION] --against COMMAND",
    .description =
        "Counts the leaves of the game tree at DEPTH plies, the usual test of a move generator and "
        "of its speed. A pass is a ply, and a game that ends sooner adds no leaf. The last ply's "
        "moves are counted without being played. With --hash, positions are matched whole, so the "
        "count is the same.\n"
        "With --check, each chess or shogi position is followed by its counts, as in ';D1 20 ;D2 "
        "400'. Those up to DEPTH are compared, and the deepest, or the first to differ, is shown.\n"
        "With --against, another program counts too, and where the counts differ this descends to "
        "a position whose moves do. COMMAND is a script that is given DEPTH, the board and any "
        "moves, as perftree gives them, or an engine that knows 'go perft'. --time-limit is then "
        "its time for each answer.",
    .examples = "bitsolve perft othello 9\n"
                "bitsolve perft chess 3 e2e4 c7c5 --divide\n"
                "bitsolve perft chess 6 --hash\n"
                "bitsolve perft chess 4 --stats\n"
                "bitsolve perft connect4 9 --board array --threads 1",
    .options =
        (const cli_option *const[]){&option_divide, &option_hash, &option_stats, &option_against,
                                    &option_convention, &option_board, &option_threads,
                                    &option_memory, &option_time_limit, FILE_OPTIONS, &option_check,
                                    &option_format, &option_output, &option_resume, NULL},
    .least_operands = 2,
    .most_operands = ANY_OPERANDS,
    .run = run,
};
