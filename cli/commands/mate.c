/* bitsolve solve --mate: the shortest mate for or against the side to move. */
#include <stdlib.h>

#include "cli/arguments/options.h"
#include "cli/batch/resume.h"
#include "cli/commands/commands.h"
#include "cli/commands/task_limits.h"
#include "cli/output/draw.h"
#include "cli/output/text.h"
#include "solver/search/mate.h"

enum { WORDS = 96 };

typedef struct {
    int moves;
    double time_limit;
} mate_request;

typedef struct {
    mate_result result;
    uint64_t nodes;
    double seconds;
    char best[BOARD_MOVE_TEXT], line[MATE_MAX_PLIES * BOARD_MOVE_TEXT]; /* "" when there is none */
} mate_answer;

static bool is_mate(const mate_result *result)
{
    return result->outcome == MATE_WIN || result->outcome == MATE_LOSS;
}

/* As EPD's bm #N counts: in the winner's moves, and negative for the loser. */
static int signed_moves(const mate_result *result)
{
    return result->outcome == MATE_WIN ? result->plies / 2 + 1 : -result->plies / 2;
}

static void show_progress(void *context, uint64_t nodes, double seconds, int lower, int upper)
{
    (void)lower, (void)upper;
    char grouped[TEXT_NUMBER];
    report_progress("looking for a mate in %d after %s nodes and %.0f s",
                    ((const mate_result *)context)->none_within + 1, text_grouped(nodes, grouped),
                    seconds);
}

/* A mate that is claimed beyond what was searched is neither confirmed nor refuted. */
static void compare_claim(batch_task *task, const mate_result *result, int claimed)
{
    if (is_mate(result)) {
        batch_compare(task, signed_moves(result) == claimed, "expected #%d, but it is #%d", claimed,
                      signed_moves(result));
    } else if (abs(claimed) <= result->none_within) {
        batch_compare(task, false, "expected #%d, but there is no mate within %d", claimed,
                      result->none_within);
    }
}

static void add_fields(batch_task *task, const mate_answer *answer)
{
    static const char *const names[] = {[MATE_UNKNOWN] = "unknown",
                                        [MATE_NONE] = "no_mate",
                                        [MATE_WIN] = "win",
                                        [MATE_LOSS] = "loss"};
    const mate_result *result = &answer->result;
    bool mate = is_mate(result);
    batch_add_position(task);
    row_text(task->row, "result", names[result->outcome]);
    row_null(task->row, "score");
    batch_set(task, "plies", mate ? json_integer(result->plies) : json_null());
    row_text(task->row, "best", result->plies > 0 ? answer->best : NULL);
    row_integer(task->row, "nodes", (int64_t)answer->nodes);
    row_seconds(task->row, "seconds", answer->seconds);
    row_text(task->row, "source", "search");
    batch_set(task, "mate", mate ? json_integer(signed_moves(result)) : json_null());
    batch_set(task, "no_mate_within", mate ? json_null() : json_integer(result->none_within));
    batch_set(task, "best_line", json_words(mate ? answer->line : NULL));
}

static void describe(const bitsolve_position *position, const mate_result *result,
                     char words[WORDS])
{
    const mate_game *game = position->game->adapter->mate;
    const char *side = bitsolve_position_to_move(position);
    const char *kind = game->checks_only ? "mate by checks" : "mate";
    int moves = is_mate(result) ? abs(signed_moves(result)) : result->none_within;
    if (result->outcome == MATE_UNKNOWN && moves == 0) {
        snprintf(words, WORDS, "unknown");
    } else if (!is_mate(result)) {
        snprintf(words, WORDS, "%sno %s for either side within %d move%s",
                 result->outcome == MATE_UNKNOWN ? "unknown: " : "", kind, moves,
                 text_plural(moves));
    } else if (result->plies == 0) {
        snprintf(words, WORDS, "game over: %s %s", side,
                 game->in_check(&position->game->board, position->state)
                     ? "is mated"
                     : "has no legal move, and has lost");
    } else {
        snprintf(words, WORDS, "%s to move %s in %d (%d %s)", side,
                 result->outcome == MATE_WIN ? "mates" : "is mated", moves, result->plies,
                 result->plies == 1 ? "ply" : "plies");
    }
}

static void print_answer(const batch_task *task, const mate_answer *answer)
{
    char words[WORDS];
    describe(task->position, &answer->result, words);
    if (task->single) {
        draw_position(task->out, &task->position->game->board, task->position->state, NULL, 0);
    }
    output_styled(task->out, task->single ? STYLE_BOLD : STYLE_PLAIN, "%s", words);
    if (answer->result.plies > 0) {
        output_print(task->out, "%sbest line: %s", task->single ? "\n" : ", ", answer->line);
    }
    if (task->single) {
        char grouped[TEXT_NUMBER];
        output_styled(task->out, STYLE_FAINT, "\nsearch: %s node%s in %.3f s",
                      text_grouped(answer->nodes, grouped), text_plural(answer->nodes),
                      answer->seconds);
    }
}

static exit_status answer_position(void *context, batch_task *task)
{
    const mate_request *request = context;
    const bitsolve_game *game = task->position->game;
    mate_answer answer;
    mate_result *result = &answer.result;
    search_limits limits = task_limits(task, request->time_limit, show_progress, result);
    bitsolve_status status = mate_search(game->adapter->mate, &game->board, task->position->state,
                                         request->moves, &limits, result);
    if (status == BITSOLVE_NO_MEMORY) {
        return batch_fail(task, STATUS_LIMIT, "out of memory");
    }
    answer.nodes = limits.nodes;
    answer.seconds = system_seconds() - limits.started;
    board_write_moves(&game->board, result->line, result->plies > 0, answer.best);
    board_write_moves(&game->board, result->line, result->plies, answer.line);

    if (task->claims != NULL && task->claims->mate != 0) {
        compare_claim(task, result, task->claims->mate);
    }
    if (output_has_rows(task->out)) {
        add_fields(task, &answer);
    } else {
        print_answer(task, &answer);
    }
    return status_from_library(status);
}

static bool could_write(const void *context, const json_t *row)
{
    const mate_request *request = context;
    int within;
    return !resume_integer(row, "no_mate_within", &within) || within == request->moves ||
           resume_was_stopped(row);
}

exit_status solve_mate(const cli_arguments *arguments, const bitsolve_game *game, int moves)
{
    mate_request request = {moves, option_number(arguments, &option_time_limit, 0)};
    batch_job job = {
        game,
        .first_operand = 1,
        .columns = "game,board,to_move,result,score,plies,best,nodes,seconds,source,mate,"
                   "no_mate_within,best_line",
        .workers = options_threads(arguments),
        .answer = answer_position,
        .context = &request,
        .could_write = could_write,
    };
    return batch_run(arguments, &job);
}
