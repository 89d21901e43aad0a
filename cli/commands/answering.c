#include "cli/commands/answering.h"

#include <string.h>

#include "cli/arguments/options.h"
#include "cli/batch/resume.h"
#include "cli/output/text.h"
#include "solver/api/workers.h"
#include "solver/platform/system.h"

#define COLUMNS "game,board,to_move,result,score,plies,best,nodes,seconds,source,lower,upper"

typedef struct {
    bitsolve_solver *solver;
    int threads;
    batch_task *task; /* that it is working on */
} answering_worker;

typedef struct {
    const answering_job *job;
    bool weak, line;
    int count;
    answering_worker workers[SYSTEM_MAX_THREADS];
} answering_team;

void answering_print_part(batch_task *task, const char *label, const char *text)
{
    if (text != NULL && *text != '\0') {
        output_text(task->out, task->single ? "\n" : ", ");
        output_text(task->out, label);
        output_text(task->out, text);
    }
}

static void print_ending(batch_task *task, const bitsolve_answer *answer)
{
    answering_print_part(task, "best line: ", bitsolve_answer_line(answer));
    if (task->single) {
        char grouped[TEXT_NUMBER];
        uint64_t nodes = bitsolve_answer_nodes(answer);
        output_text(task->out, "\n");
        output_styled(task->out, STYLE_FAINT, "%s: %s node%s in %.3f s",
                      bitsolve_answer_source(answer), text_grouped(nodes, grouped),
                      text_plural(nodes), bitsolve_answer_seconds(answer));
    }
}

static void add_common_fields(batch_task *task, const answering_outcome *outcome)
{
    const bitsolve_answer *answer = outcome->answer;
    cli_row *row = task->row;
    int score, lower, upper, plies = bitsolve_answer_plies(answer);
    batch_add_position(task);
    row_text(row, "result", answer_result_name(bitsolve_answer_result(answer)));
    if (bitsolve_answer_score(answer, &score)) {
        row_integer(row, "score", score);
    } else {
        row_null(row, "score");
    }
    if (plies >= 0) {
        row_integer(row, "plies", plies);
    } else {
        row_null(row, "plies");
    }
    row_text(row, "best", bitsolve_answer_best(answer));
    row_integer(row, "nodes", (int64_t)bitsolve_answer_nodes(answer));
    row_seconds(row, "seconds", bitsolve_answer_seconds(answer));
    row_text(row, "source", bitsolve_answer_source(answer));
    if (outcome->stopped) {
        bitsolve_answer_bounds(answer, &lower, &upper);
        row_integer(row, "lower", lower);
        row_integer(row, "upper", upper);
    }
}

/* A search that was cut short can refute a claim, but not confirm it. */
static void compare_score(batch_task *task, const answering_outcome *outcome,
                          const bitsolve_answer *answer, const char *move, int claimed)
{
    int lower, upper;
    bitsolve_answer_bounds(answer, &lower, &upper);
    bool possible = claimed >= lower && claimed <= upper;
    bool settled = outcome->weak ? score_result(lower) == score_result(upper) : lower == upper;
    const char *of = *move != '\0' ? " for " : "";
    if (lower == upper) {
        batch_compare(task, possible, "expected score %d%s%s, but it is %d", claimed, of, move,
                      lower);
    } else if (settled || !possible) {
        batch_compare(task, possible, "expected score %d%s%s, but it is from %d to %d", claimed, of,
                      move, lower, upper);
    }
}

static void compare_result(batch_task *task, bitsolve_result result)
{
    int worst = task->claims->worst_result, best = task->claims->best_result;
    batch_compare(task, result >= worst && result <= best, "expected a %s%s%s, but it is a %s",
                  answer_result_name(worst), best != worst ? " or a " : "",
                  best != worst ? answer_result_name(best) : "", answer_result_name(result));
}

/* What is proven of this move: its part of an analysis, or the whole if it is the best move. */
static const bitsolve_answer *answer_for(const bitsolve_answer *answer, const char *move)
{
    const bitsolve_answer *part;
    for (int i = 0; (part = bitsolve_answer_move(answer, i)) != NULL; i++) {
        if (strcmp(bitsolve_answer_best(part), move) == 0) {
            return part;
        }
    }
    const char *best = bitsolve_answer_best(answer);
    return best != NULL && strcmp(best, move) == 0 ? answer : NULL;
}

static void compare_claims(batch_task *task, const answering_outcome *outcome)
{
    const board_claims *claims = task->claims;
    const board *b = &task->position->game->board;
    bitsolve_result result = bitsolve_answer_result(outcome->answer);
    if (claims->has_result && result != BITSOLVE_UNKNOWN) {
        compare_result(task, result);
    }
    if (claims->has_score) {
        compare_score(task, outcome, outcome->answer, "", claims->score);
    }
    for (int i = 0; i < claims->move_count; i++) {
        char move[BOARD_MOVE_TEXT];
        b->game->write_move(b, claims->moves[i].move, move);
        const bitsolve_answer *proven = answer_for(outcome->answer, move);
        /* Only a whole search shows that the best move's score is the position's. */
        if (proven != NULL && (proven != outcome->answer || !(outcome->weak || outcome->stopped))) {
            compare_score(task, outcome, proven, move, claims->moves[i].score);
        }
    }
}

static void set_threads(answering_worker *worker, int threads)
{
    if (worker->threads != threads) {
        worker->threads = threads;
        bitsolve_solver_set(worker->solver, BITSOLVE_THREADS, threads, NULL);
    }
}

static exit_status answer_task(void *context, batch_task *task)
{
    answering_team *team = context;
    answering_worker *worker = &team->workers[task->worker];
    worker->task = task;
    set_threads(worker, task->threads);
    bitsolve_answer *answer;
    bitsolve_error error;
    bitsolve_status status = team->job->ask(worker->solver, task->position, &answer, &error);
    if (answer == NULL) {
        return batch_fail(task, status_from_library(status), "%s", error.message);
    }

    answering_outcome outcome = {answer, team->weak, .stopped = status != BITSOLVE_OK};
    if (task->claims != NULL) {
        compare_claims(task, &outcome);
    }
    if (!output_has_rows(task->out)) {
        team->job->print(task, &outcome);
        if (task->out->format == FORMAT_TEXT) {
            print_ending(task, answer);
        }
    } else {
        add_common_fields(task, &outcome);
        if (team->job->add_fields != NULL) {
            team->job->add_fields(task, &outcome);
        }
        if (team->line) {
            batch_set(task, "best_line", json_words(bitsolve_answer_line(answer)));
        }
    }
    bitsolve_answer_free(answer);
    return status_from_library(status);
}

static void on_progress(void *context, uint64_t nodes, double seconds, int lower, int upper)
{
    answering_worker *worker = context;
    set_threads(worker, batch_claim_threads(worker->task));
    char grouped[TEXT_NUMBER], place[TEXT_NUMBER] = "";
    if (worker->task->item.line > 0) {
        snprintf(place, sizeof place, "line %ld: ", worker->task->item.line);
    }
    report_progress("%sscore from %d to %d after %s nodes and %.0f s", place, lower, upper,
                    text_grouped(nodes, grouped), seconds);
}

static bool could_write(const void *context, const json_t *row)
{
    const answering_team *team = context;
    int score;
    return resume_integer(row, "score", &score) ? !team->weak
                                                : team->weak || resume_was_stopped(row);
}

static void cancel(void *context)
{
    const answering_team *team = context;
    for (int i = 0; i < team->count; i++) {
        bitsolve_solver_cancel(team->workers[i].solver);
    }
}

/* A lone worker is the parent itself. */
static exit_status hire(answering_team *team, bitsolve_solver *parent, int wanted)
{
    for (; team->count < wanted; team->count++) {
        answering_worker *worker = &team->workers[team->count];
        bitsolve_error error;
        worker->solver = parent;
        bitsolve_status status =
            wanted > 1 ? solver_new_worker(parent, wanted, &worker->solver, &error) : BITSOLVE_OK;
        if (status != BITSOLVE_OK) {
            return report_library(status, &error);
        }
        bitsolve_solver_on_progress(worker->solver, on_progress, worker);
    }
    return STATUS_DONE;
}

exit_status answering_run(const cli_arguments *arguments, const bitsolve_game *game,
                          const answering_job *job)
{
    bitsolve_solver *parent;
    exit_status status = options_new_solver(arguments, game, &parent);
    if (status != STATUS_DONE) {
        return status;
    }
    answering_team team = {job, .weak = option_given(arguments, &option_weak),
                           .line = option_given(arguments, &option_line)};
    status = hire(&team, parent,
                  option_given(arguments, &option_file) ? solver_worker_limit(parent) : 1);
    if (status == STATUS_DONE) {
        char columns[BATCH_COLUMNS];
        snprintf(columns, sizeof columns, COLUMNS "%s%s", job->columns,
                 team.line ? ",best_line" : "");
        batch_job lines = {game,
                           .first_operand = 1,
                           .columns = columns,
                           .workers = team.count,
                           .answer = answer_task,
                           .cancel = cancel,
                           .context = &team,
                           .could_write = could_write};
        status = batch_run(arguments, &lines);
    }
    for (int i = 0; i < team.count && team.workers[i].solver != parent; i++) {
        bitsolve_solver_free(team.workers[i].solver);
    }
    bitsolve_solver_free(parent);
    return status;
}
