/* bitsolve perft: the number of move sequences of a given length. */
#include <inttypes.h>

#include "cli/arguments/options.h"
#include "cli/batch/batch.h"
#include "cli/batch/resume.h"
#include "cli/commands/commands.h"
#include "cli/commands/task_limits.h"
#include "cli/output/text.h"
#include "solver/search/perft.h"

static const cli_option option_divide = {"divide", .help = "give the count below each move too"};

typedef struct {
    int depth;
    bool divide, check;
    double time_limit;
} perft_request;

typedef struct {
    int depth; /* -1 when --check found nothing to compare */
    bitsolve_status status;
    double seconds;
    perft_result result;
} perft_answer;

static void show_progress(void *context, uint64_t leaves, double seconds, int lower, int upper)
{
    (void)context, (void)lower, (void)upper;
    char grouped[TEXT_NUMBER];
    report_progress("%s leaves after %.0f s", text_grouped(leaves, grouped), seconds);
}

/* Counts at the depth asked for, or with --check at each depth up to it that the line gives. */
static void count(const perft_request *request, batch_task *task, perft_answer *answer)
{
    const board *b = &task->position->game->board;
    const board_claims *claims = task->claims;
    search_limits limits = task_limits(task, request->time_limit, show_progress, NULL);
    answer->depth = -1;
    answer->status = BITSOLVE_OK;
    for (int depth = claims != NULL ? 0 : request->depth;
         depth <= request->depth && answer->status == BITSOLVE_OK && task->check != CHECK_FAILED;
         depth++) {
        if (claims != NULL && (depth >= CLAIMED_DEPTHS || (claims->depths >> depth & 1) == 0)) {
            continue;
        }
        answer->depth = depth;
        answer->status = perft_count(b, task->position->state, depth, batch_claim_threads(task),
                                     &limits, &answer->result);
        if (claims != NULL && answer->status == BITSOLVE_OK) {
            batch_compare(task, answer->result.leaves == claims->leaves[depth],
                          "depth %d has %" PRIu64 " leaves, not %" PRIu64, depth,
                          answer->result.leaves, claims->leaves[depth]);
        }
    }
    /* A line whose deepest count was cut short has not passed. */
    if (answer->status != BITSOLVE_OK) {
        task->check = CHECK_NONE;
    }
    answer->seconds = system_seconds() - limits.started;
}

static bool is_counted(const perft_answer *answer)
{
    return answer->depth >= 0 && answer->status == BITSOLVE_OK;
}

static json_t *json_divided(const board *b, const perft_result *result)
{
    json_t *list = json_array();
    for (int i = 0; i < result->move_count; i++) {
        char move[BOARD_MOVE_TEXT];
        b->game->write_move(b, result->moves[i], move);
        json_t *item = json_pack("{ss sI}", "move", move, "leaves", (json_int_t)result->below[i]);
        if (json_array_append_new(list, item) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static void add_fields(const perft_request *request, batch_task *task, const perft_answer *answer)
{
    bool counted = is_counted(answer);
    json_t *depth = answer->depth >= 0 ? json_integer(answer->depth) : json_null();
    json_t *leaves = counted ? json_integer((json_int_t)answer->result.leaves) : json_null();
    batch_add(task, json_pack("{so so so}", "depth", depth, "leaves", leaves, "seconds",
                              json_seconds(answer->seconds)));
    if (request->divide) {
        const board *b = &task->position->game->board;
        json_t *moves = counted ? json_divided(b, &answer->result) : json_null();
        batch_add(task, json_pack("{so}", "moves", moves));
    }
}

static void print_divided(const batch_task *task, const perft_result *result)
{
    const board *b = &task->position->game->board;
    for (int i = 0; i < result->move_count; i++) {
        char move[BOARD_MOVE_TEXT];
        b->game->write_move(b, result->moves[i], move);
        output_print(task->out, "%s: %" PRIu64 "%s", move, result->below[i],
                     task->single ? "\n" : ", ");
    }
}

static void print_answer(const perft_request *request, const batch_task *task,
                         const perft_answer *answer)
{
    uint64_t leaves = answer->result.leaves;
    if (answer->depth < 0) {
        output_print(task->out, "no count to check up to depth %d", request->depth);
    } else if (!is_counted(answer)) {
        output_print(task->out, "unknown: stopped after %" PRIu64 " leaves at depth %d", leaves,
                     answer->depth);
    } else {
        if (request->divide) {
            print_divided(task, &answer->result);
        }
        output_styled(task->out, STYLE_BOLD, "%" PRIu64, leaves);
        output_print(task->out, " %s at depth %d", leaves == 1 ? "leaf" : "leaves", answer->depth);
    }
    if (task->single && answer->depth >= 0) {
        output_styled(task->out, STYLE_FAINT, " (%.3f s)", answer->seconds);
    }
}

static exit_status answer_position(void *context, batch_task *task)
{
    const perft_request *request = context;
    perft_answer answer = {0};
    count(request, task, &answer);
    if (answer.status == BITSOLVE_NO_MEMORY) {
        return batch_fail(task, STATUS_LIMIT, "out of memory");
    }
    if (task->out->format == FORMAT_TEXT) {
        print_answer(request, task, &answer);
    } else {
        add_fields(request, task, &answer);
    }
    return status_from_library(answer.status);
}

/* With --check, DEPTH is only a cap. */
static bool could_write(const void *context, const json_t *row)
{
    const perft_request *request = context;
    int depth;
    return request->check || (resume_integer(row, "depth", &depth) && depth == request->depth);
}

static exit_status run(const cli_arguments *arguments)
{
    perft_request request = {.divide = option_given(arguments, &option_divide),
                             .check = option_given(arguments, &option_check),
                             .time_limit = option_number(arguments, &option_time_limit, 0)};
    bitsolve_game *game;
    exit_status status = options_open_game(arguments, arguments->operands[0], &game);
    if (status == STATUS_DONE) {
        status = operand_integer(arguments, 1, "DEPTH", 0, PERFT_MAX_DEPTH, &request.depth);
    }
    if (status == STATUS_DONE) {
        batch_job job = {
            game,
            .first_operand = 2,
            .columns = request.divide ? "depth,leaves,seconds,moves" : "depth,leaves,seconds",
            .workers = options_threads(arguments),
            .answer = answer_position,
            .context = &request,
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
             "GAME DEPTH --file FILE [--check]",
    .description =
        "Counts the leaves of the game tree at DEPTH plies, the usual test of a move generator and "
        "of its speed. A pass is a ply, and a game that ends sooner adds no leaf. No hash table is "
        "used; the last ply's moves are counted without being played.\n"
        "With --check, each chess or shogi position is followed by its counts, as in ';D1 20 ;D2 "
        "400'. Those up to DEPTH are compared, and the deepest, or the first to differ, is shown.",
    .examples = "bitsolve perft othello 9\n"
                "bitsolve perft chess 3 e2e4 c7c5 --divide\n"
                "bitsolve perft connect4 9 --board array --threads 1",
    .options = (const cli_option *const[]){&option_divide, &option_board, &option_threads,
                                           &option_time_limit, FILE_OPTIONS, &option_check,
                                           &option_format, &option_output, &option_resume, NULL},
    .least_operands = 2,
    .most_operands = ANY_OPERANDS,
    .run = run,
};
