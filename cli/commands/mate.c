#include "cli/commands/mate.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/batch/batch.h"
#include "cli/batch/resume.h"
#include "cli/output/draw.h"
#include "cli/output/mate.h"

#define COLUMNS                                                                                    \
    "game,board,to_move,result,score,plies,best,nodes,seconds,source,mate,no_mate_within,best_"    \
    "line"

enum { MOST_MOVES = 1000 };

const cli_option option_mate = {
    "mate", OPTION_TEXT, "N|any",
    .help = "chess and shogi: the shortest mate within N moves, up to 1000; or any mate for the "
            "side to move"};
const cli_option option_tsume = {
    "tsume", .help = "shogi: the defender holds every spare piece, and futile interpositions do "
                     "not count; implies --mate any, unless --mate is given"};

typedef struct {
    int moves;
    bool analysis;
    mate_style style;
} mate_request;

static void show_progress(void *context, const bitsolve_report *progress)
{
    char grouped[TEXT_NUMBER];
    if (((const batch_task *)context)->single) {
        report_progress("looking for a mate in %.0f or more after %s nodes and %.0f s",
                        progress->done + 1, text_grouped(progress->nodes, grouped),
                        progress->seconds);
    }
}

/* A claim that lies between the proven bounds is neither confirmed nor refuted. */
static void compare_claim(batch_task *task, const bitsolve_mate *mate, mate_style style,
                          int claimed)
{
    int found = mate_signed_moves(mate);
    if (mate->shortest) {
        batch_compare(task, found == claimed, "expected #%d, but it is #%d", claimed, found);
    } else if (mate_is_found(mate) && ((found > 0) != (claimed > 0) || abs(found) < abs(claimed))) {
        batch_compare(task, false, "expected #%d, but there is a #%d", claimed, found);
    } else if (claimed < 0 && (style.any || style.tsume)) {
        return;
    } else if (abs(claimed) <= mate->none_within) {
        batch_compare(task, false, "expected #%d, but there is no mate within %d", claimed,
                      mate->none_within);
    } else if (style.any && mate_is_found(mate)) {
        batch_compare(task, true, "there is a mate");
    }
}

/* A table's result and plies, such as this command's own. Plies are odd in a win. */
static void compare_columns(batch_task *task, const bitsolve_mate *mate, mate_style style)
{
    const source_item *item = &task->item;
    bitsolve_result found = mate->outcome == BITSOLVE_MATE_WIN ? BITSOLVE_WIN : BITSOLVE_LOSS;
    if (item->expected.has_result && mate_is_found(mate)) {
        batch_compare_result(task, found, item->expected.result, item->expected.result);
    } else if (item->expected.has_result && item->expected.result == BITSOLVE_WIN && style.any &&
               mate->outcome == BITSOLVE_MATE_NONE) {
        batch_compare(task, false, "expected a win, but there is no mate");
    }
    int plies = item->expected.has_plies ? abs(item->expected.plies) : 0;
    if (plies > 0 && !(item->expected.has_result && item->expected.result == BITSOLVE_DRAW)) {
        compare_claim(task, mate, style, plies % 2 == 1 ? plies / 2 + 1 : -plies / 2);
    }
}

static void print(const batch_task *task, const bitsolve_mate *mate, mate_style style)
{
    char words[MATE_WORDS];
    mate_describe(mate, style, words);
    if (task->single) {
        draw_text(task->out, mate->position, NULL, 0);
    }
    output_styled(task->out, task->single ? STYLE_BOLD : STYLE_PLAIN, "%s", words);
    char *line = mate_line_text(mate, false), *printed = mate_line_text(mate, true);
    if (line == NULL || printed == NULL) {
        output_fail(task->out, ENOMEM);
    } else {
        batch_print_part(task, "best line: ", line);
        batch_print_part(task, "in SAN: ", strcmp(line, printed) != 0 ? printed : NULL);
    }
    free(line);
    free(printed);
    if (mate->move_count > 0) {
        batch_print_part(task, "", "mating moves:");
        mate_print_moves(task->out, mate, style);
    }
    batch_print_cost(task, mate->source, mate->nodes, mate->seconds);
}

static exit_status answer_position(void *context, batch_task *task)
{
    const mate_request *request = context;
    bitsolve_mate_options options = {sizeof options, request->moves, request->style.tsume,
                                     task->worker->solver};
    const bitsolve_mate *mate;
    bitsolve_error error;
    bitsolve_status status = (request->analysis ? bitsolve_mate_analyze : bitsolve_mate_find)(
        task->position, &options, NULL, &mate, &error);
    if (mate == NULL) {
        return batch_fail(task, status, &error);
    }
    const bitsolve_claim *claim = batch_claim(task, BITSOLVE_CLAIM_MATE);
    if (claim != NULL) {
        compare_claim(task, mate, request->style, claim->depth);
    }
    if (task->claims != NULL) {
        compare_columns(task, mate, request->style);
    }
    if (!output_has_rows(task->out)) {
        print(task, mate, request->style);
    } else {
        mate_add_fields(task->row, mate, request->style);
        if (request->analysis) {
            mate_add_moves(task->row, mate, request->style);
        }
    }
    bitsolve_mate_free(mate);
    return status_from_library(status);
}

static bool could_write(const void *context, const json_t *row)
{
    const mate_request *request = context;
    const char *words = resume_words(row);
    int moves;
    if (resume_was_stopped(row)) {
        return true;
    }
    if (words != NULL && strstr(words, "game over") != NULL) {
        return !resume_has(row, "score");
    }
    if (words != NULL && strstr(words, "mate") == NULL) {
        return false;
    }
    if (resume_integer(row, "no_mate_within", &moves)) {
        return moves == request->moves;
    }
    return request->style.any ||
           (resume_integer(row, "mate", &moves) && abs(moves) <= request->moves);
}

/* Under --tsume the defender's hand is filled, as the shortest of searches shows. */
static void restate(const batch_job *job, const bitsolve_position *position,
                    char board[TEXT_BOARD_ROOM])
{
    bitsolve_mate_options options = {sizeof options, 1, true, job->solver};
    const bitsolve_mate *mate;
    bitsolve_mate_find(position, &options, NULL, &mate, NULL);
    if (mate != NULL) {
        bitsolve_position_board(mate->position, board, TEXT_BOARD_ROOM);
    }
    bitsolve_mate_free(mate);
}

static exit_status read_moves(const char *text, int *moves)
{
    if (text == NULL || strcasecmp(text, "any") == 0) {
        *moves = BITSOLVE_MATE_ANY;
        return STATUS_DONE;
    }
    char *end;
    long number = strtol(text, &end, 10);
    if (*end != '\0' || number < 1 || number > MOST_MOVES) {
        return report(STATUS_USAGE, "--mate takes a whole number from 1 to %d, or any", MOST_MOVES);
    }
    *moves = (int)number;
    return STATUS_DONE;
}

static exit_status check_options(const cli_arguments *arguments, const bitsolve_game *game)
{
    static const cli_option *const refused[] = {
        &option_weak, &option_no_pruning, &option_no_transpositions, &option_no_symmetry, NULL};
    const bitsolve_game_info *info = bitsolve_game_describe(game);
    if ((info->abilities & BITSOLVE_CAN_MATE) == 0) {
        return report(STATUS_USAGE, "--mate is for chess and shogi, not %s",
                      bitsolve_game_name(game));
    }
    if (arguments->output.format == FORMAT_SVG) {
        return report(STATUS_USAGE, "--mate draws no picture");
    }
    return options_refuse(arguments, refused, "--mate");
}

bool mate_is_asked(const cli_arguments *arguments)
{
    return option_given(arguments, &option_mate) || option_given(arguments, &option_tsume);
}

exit_status mate_run(const cli_arguments *arguments, const bitsolve_game *game, bool analysis)
{
    mate_request request = {.analysis = analysis};
    batch_job job = {
        game,
        .first_operand = 1,
        .columns = analysis ? COLUMNS ",moves,best_moves" : COLUMNS,
        .answer = answer_position,
        .context = &request,
        .progress = show_progress,
        .could_write = could_write,
        .restate = option_given(arguments, &option_tsume) ? restate : NULL,
    };
    exit_status status = check_options(arguments, game);
    if (status == STATUS_DONE) {
        status = read_moves(option_text(arguments, &option_mate), &request.moves);
    }
    request.style =
        (mate_style){request.moves == BITSOLVE_MATE_ANY, option_given(arguments, &option_tsume)};
    if (status == STATUS_DONE) {
        status = options_new_mate_solver(arguments, game, &job.solver);
    }
    if (status == STATUS_DONE) {
        status = batch_run(arguments, &job);
    }
    bitsolve_solver_free(job.solver);
    return status;
}
