#include "cli/commands/answering.h"

#include <stdlib.h>
#include <string.h>

#include "cli/batch/resume.h"

#define COLUMNS "game,board,to_move,result,score,plies,best,nodes,seconds,source,lower,upper"

typedef struct {
    const answering_job *job;
    bool weak, line;
    /* An analysis in CSV has a column for each move that the game has, in board order. */
    size_t move_count;
    bitsolve_move moves[ANSWER_MOVES];
    char move_columns[BATCH_LAST_COLUMNS];
} answering_request;

void answering_add_score(cli_row *row, const bitsolve_answer *answer)
{
    int score = 0, plies = bitsolve_answer_plies(answer);
    bool scored = bitsolve_answer_score(answer, &score);
    row_text(row, "result", answer_result_name(bitsolve_answer_result(answer)));
    row_integer_if(row, "score", scored, score);
    row_integer_if(row, "plies", plies >= 0, plies);
}

static void add_fields(const answering_request *request, const batch_task *task,
                       const bitsolve_answer *answer, bool stopped)
{
    cli_row *row = task->row;
    row_position(row, task->position);
    answering_add_score(row, answer);
    row_text(row, "best", bitsolve_answer_best(answer));
    row_integer(row, "nodes", (int64_t)bitsolve_answer_nodes(answer));
    row_seconds(row, "seconds", bitsolve_answer_seconds(answer));
    row_text(row, "source", bitsolve_answer_source(answer));
    if (stopped) {
        int lower, upper;
        bitsolve_answer_bounds(answer, &lower, &upper);
        row_integer(row, "lower", lower);
        row_integer(row, "upper", upper);
    }
    if (request->job->add_fields != NULL) {
        request->job->add_fields(row, answer);
    }
    if (request->line) {
        row_words(row, "best_line", bitsolve_answer_line(answer));
    }
}

static exit_status name_move_columns(answering_request *request, const bitsolve_game *game)
{
    bitsolve_error error;
    bitsolve_position *start;
    exit_status status =
        report_library(bitsolve_position_parse(game, "start", &start, &error), &error);
    size_t count = bitsolve_game_moves(game, request->moves, ANSWER_MOVES);
    request->move_count = status == STATUS_DONE && count <= ANSWER_MOVES ? count : 0;
    for (size_t i = 0; i < request->move_count; i++) {
        char name[TEXT_MOVE_ROOM];
        size_t used = strlen(request->move_columns);
        bitsolve_move_text(start, request->moves[i], name, sizeof name);
        snprintf(request->move_columns + used, BATCH_LAST_COLUMNS - used, ",move_%s", name);
    }
    bitsolve_position_free(start);
    return status;
}

/* A search that was cut short can refute a claim, but not confirm it. */
static void compare_score(batch_task *task, bool weak, const bitsolve_answer *answer,
                          const char *move, int claimed)
{
    int lower, upper;
    bitsolve_answer_bounds(answer, &lower, &upper);
    bool within = claimed >= lower && claimed <= upper;
    const char *of = *move != '\0' ? " for " : "";
    if (lower == upper) {
        batch_compare(task, within, "expected score %d%s%s, but it is %d", claimed, of, move,
                      lower);
    } else if (!within || (weak && bitsolve_answer_result(answer) != BITSOLVE_UNKNOWN)) {
        batch_compare(task, within, "expected score %d%s%s, but it is from %d to %d", claimed, of,
                      move, lower, upper);
    }
}

/* A loss may have a minus sign, and a draw any number up to 0. */
static void compare_plies(batch_task *task, const bitsolve_answer *answer, int claimed)
{
    int plies = bitsolve_answer_plies(answer);
    bitsolve_result result = bitsolve_answer_result(answer);
    if (result == BITSOLVE_DRAW && claimed > 0) {
        batch_compare(task, false, "expected plies %d, but it is a draw", claimed);
    } else if (result != BITSOLVE_DRAW && plies >= 0) {
        batch_compare(task, plies == (result == BITSOLVE_LOSS ? abs(claimed) : claimed),
                      "expected plies %d, but it is a %s in %d", claimed,
                      answer_result_name(result), plies);
    }
}

/* What is proven of this move: its part of an analysis, or `whole` if it is that one's best. */
static const bitsolve_answer *answer_for(const bitsolve_answer *answer, bool whole,
                                         bitsolve_move move)
{
    const bitsolve_answer *part;
    for (int i = 0; (part = bitsolve_answer_move(answer, i)) != NULL; i++) {
        if (bitsolve_answer_best_move(part) == move) {
            return part;
        }
    }
    return whole && bitsolve_answer_best_move(answer) == move ? answer : NULL;
}

static void add_move_columns(const answering_request *request, batch_task *task,
                             const bitsolve_answer *answer)
{
    batch_conclude_row(task);
    row_null(task->row, "error");
    for (size_t i = 0; i < request->move_count; i++) {
        const bitsolve_answer *move = answer_for(answer, false, request->moves[i]);
        int score = 0;
        bool scored = move != NULL && bitsolve_answer_score(move, &score);
        row_integer_if(task->row, NULL, scored, score);
    }
}

static void compare_claims(batch_task *task, bool weak, const bitsolve_answer *answer, bool stopped)
{
    const source_item *item = &task->item;
    bitsolve_result result = bitsolve_answer_result(answer);
    const bitsolve_claim *claim = batch_claim(task, BITSOLVE_CLAIM_RESULT);
    if (item->expected.has_result) {
        batch_compare_result(task, result, item->expected.result, item->expected.result);
    }
    if (claim != NULL) {
        batch_compare_result(task, result, claim->lower, claim->upper);
    }
    if (item->expected.has_score) {
        compare_score(task, weak, answer, "", item->expected.score);
    }
    const bitsolve_claim *mate = batch_claim(task, BITSOLVE_CLAIM_MATE);
    if (item->expected.has_plies) {
        compare_plies(task, answer, item->expected.plies);
    } else if (mate != NULL) {
        bitsolve_result claimed = mate->depth > 0 ? BITSOLVE_WIN : BITSOLVE_LOSS;
        batch_compare_result(task, result, claimed, claimed);
        compare_plies(task, answer, 2 * abs(mate->depth) - (mate->depth > 0));
    }
    for (int i = 0; (claim = bitsolve_parser_claim(task->claims, i)) != NULL; i++) {
        bool of_move = claim->move != BITSOLVE_NO_MOVE;
        /* Only a whole search shows that the best move's score is the position's. */
        const bitsolve_answer *proven =
            of_move ? answer_for(answer, !weak && !stopped, claim->move) : answer;
        if (claim->kind == BITSOLVE_CLAIM_SCORE && proven != NULL) {
            compare_score(task, weak, proven, of_move ? bitsolve_answer_best(proven) : "",
                          claim->lower);
        }
    }
}

static exit_status answer_position(void *context, batch_task *task)
{
    const answering_request *request = context;
    bitsolve_answer *answer;
    bitsolve_error error;
    bitsolve_status status =
        request->job->ask(task->worker->solver, task->position, &answer, &error);
    if (answer == NULL) {
        return batch_fail(task, status, &error);
    }
    bool stopped = status != BITSOLVE_OK;
    if (task->claims != NULL) {
        compare_claims(task, request->weak, answer, stopped);
    }
    if (output_has_rows(task->out)) {
        add_fields(request, task, answer, stopped);
        if (request->move_count > 0) {
            add_move_columns(request, task, answer);
        }
    } else {
        request->job->print(task, answer, stopped);
    }
    if (task->out->format == FORMAT_TEXT) {
        batch_print_part(task, "best line: ", bitsolve_answer_line(answer));
        batch_print_cost(task, bitsolve_answer_source(answer), bitsolve_answer_nodes(answer),
                         bitsolve_answer_seconds(answer));
    }
    bitsolve_answer_free(answer);
    return status_from_library(status);
}

static void show_progress(void *context, const bitsolve_report *progress)
{
    const batch_task *task = context;
    if (strcmp(progress->stage, "searching") != 0) {
        report_stage(NULL, progress);
        return;
    }
    char grouped[TEXT_NUMBER], place[TEXT_NUMBER] = "";
    if (task->item.line > 0) {
        snprintf(place, sizeof place, "line %ld: ", task->item.line);
    }
    report_progress("%sscore from %d to %d after %s nodes and %.0f s", place, progress->lower,
                    progress->upper, text_grouped(progress->nodes, grouped), progress->seconds);
}

static bool could_write(const void *context, const json_t *row)
{
    const answering_request *request = context;
    int score;
    return resume_integer(row, "score", &score) ? !request->weak
                                                : request->weak || resume_was_stopped(row);
}

exit_status answering_run(const cli_arguments *arguments, const bitsolve_game *game,
                          const answering_job *job)
{
    answering_request request = {job, .weak = option_given(arguments, &option_weak),
                                 .line = option_given(arguments, &option_line)};
    char columns[BATCH_COLUMNS];
    snprintf(columns, sizeof columns, COLUMNS "%s%s", job->columns,
             request.line ? ",best_line" : "");
    batch_job lines = {game,
                       .first_operand = 1,
                       .columns = columns,
                       .answer = answer_position,
                       .context = &request,
                       .progress = show_progress,
                       .could_write = could_write,
                       .last_columns = request.move_columns};
    exit_status status = options_new_solver(arguments, game, &lines.solver);
    if (status == STATUS_DONE && row_find_column(job->columns, "moves") != NULL &&
        arguments->output.format == FORMAT_CSV) {
        status = name_move_columns(&request, game);
    }
    if (status == STATUS_DONE) {
        status = batch_run(arguments, &lines);
    }
    bitsolve_solver_free(lines.solver);
    return status;
}
