/* bitsolve review: each move of a game against best play. */
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/commands/review/read.h"
#include "cli/output/interrupt.h"

enum { USUAL_SECONDS = 3 };

static const cli_option option_review_time = {
    "time-limit", OPTION_NUMBER, "SECONDS", .most = 1e9,
    .help =
        "stop working back at the first position that takes longer; 3 by default, 0 is no limit"};

static void refuse_item(review_run *run, const source_item *item, char *error)
{
    text_make_printable(error);
    run->summary.errors++;
    tally_read_message(&run->tally, error);
    if (output_has_rows(&run->out)) {
        review_write_error(&run->out, item, error);
    } else if (item->line > 0) {
        output_styled(&run->out, STYLE_BAD, "line %ld: error: %s\n", item->line, error);
    }
    output_flush(&run->out);
    if (item->line > 0) {
        report_note("%s, line %ld: %s", input_name(run->source.input), item->line, error);
    } else {
        report_note("%s", error);
    }
}

void review_count_move(review_summary *summary, const char *side, side_summary move)
{
    bool first = strcmp(side, summary->sides[SUMMARY_FIRST].name) == 0;
    const int rows[] = {first ? SUMMARY_FIRST : SUMMARY_SECOND, SUMMARY_BOTH};
    for (int i = 0; i < 2; i++) {
        side_summary *total = &summary->sides[rows[i]];
        total->moves++;
        total->judged += move.judged;
        total->best += move.best;
        total->kept_result += move.kept_result;
        total->lost += move.lost;
    }
}

static void add_to_summary(review_summary *summary, const reviewed_game *game)
{
    const bitsolve_finding *finding;
    summary->games++;
    for (int i = 0; (finding = bitsolve_review_finding(game->review, i)) != NULL; i++) {
        if (!ply_is_pass(game->record, finding->ply)) {
            bool kept = finding->judged && finding->change == BITSOLVE_CHANGE_NONE;
            review_count_move(summary, ply_side(game->record, finding->ply),
                              (side_summary){.judged = finding->judged,
                                             .best = finding->played->best,
                                             .kept_result = kept,
                                             .lost = finding->lost});
        }
    }
}

static bool is_resumable(const review_run *run)
{
    return run->source.input != NULL && run->out.path != NULL;
}

static void review_item(review_run *run, const source_item *item)
{
    reviewed_game game = {.item = item, .weak = run->summary.weak};
    bitsolve_error error;
    if (!review_read(run, &game, &error)) {
        refuse_item(run, item, error.message);
        return;
    }
    game.review = player_review(&run->game, game.one_move ? player_plies(&run->game) - 1 : 0,
                                player_seconds(run->arguments, &option_review_time, USUAL_SECONDS));
    /* A review that was cut short must not look whole to --resume. */
    if (game.review != NULL && !(interrupt_requested() && is_resumable(run))) {
        add_to_summary(&run->summary, &game);
        (output_has_rows(&run->out) ? review_write_game : review_print_game)(&run->out, &game);
    }
    bitsolve_review_free(game.review);
}

static void show_progress(void *context, const bitsolve_report *progress)
{
    const cli_player *game = context;
    report_progress("judging move %d",
                    ply_number(game->record, player_plies(game) - (int)progress->done));
}

static void write_summary(review_run *run)
{
    if (run->out.format == FORMAT_JSON) {
        review_write_summary(&run->out, &run->summary);
    } else if (run->out.format == FORMAT_TEXT) {
        review_print_summary(&run->out, &run->summary);
    } else if (output_flush(&run->out)) {
        /* It would not fit the columns. */
        report_clear_progress();
        review_print_summary(&(cli_output){.stream = stderr}, &run->summary);
    }
}

static exit_status review_all(review_run *run)
{
    source_item item;
    exit_status status =
        option_given(run->arguments, &option_resume) ? review_resume(run) : STATUS_DONE;
    if (status != STATUS_DONE) {
        return status;
    }
    bitsolve_limits *limits = bitsolve_solver_limits(run->game.solver);
    bitsolve_limits_on_report(limits, show_progress, &run->game);
    interrupt_watch(limits);
    while (run->game.status == STATUS_DONE && !interrupt_requested() && output_flush(&run->out) &&
           source_next(&run->source, &item)) {
        review_item(run, &item);
    }
    if (interrupt_requested() && is_resumable(run)) {
        return report(STATUS_INTERRUPTED, "interrupted; --resume goes on from there");
    }
    if (run->source.status != STATUS_DONE && run->summary.games + run->summary.errors == 0) {
        return run->source.status;
    }
    output_header(&run->out);
    if (run->source.input != NULL || run->summary.games > 0) {
        write_summary(run);
    }
    run->tally.answers = (uint64_t)run->summary.games;
    tally_warn(&run->tally);
    if (interrupt_requested()) {
        return STATUS_INTERRUPTED;
    }
    if (run->summary.games + run->summary.errors == 0 && run->source.status == STATUS_DONE &&
        run->source.input != NULL && run->out.error == 0) {
        report_note("%s holds no games", input_name(run->source.input));
    }
    return status_worse(run->game.status, run->summary.errors > 0 ? STATUS_FAILED : STATUS_DONE);
}

static exit_status review_source(review_run *run)
{
    const bitsolve_position *start = player_position(&run->game);
    run->summary = (review_summary){.weak = option_given(run->arguments, &option_weak),
                                    .sides = {{.name = bitsolve_position_side_name(start, 0)},
                                              {.name = bitsolve_position_side_name(start, 1)},
                                              {.name = "both"}}};
    exit_status status = options_open_answers(run->arguments, REVIEW_COLUMNS, &run->source,
                                              run->source.input == NULL, &run->out);
    return status == STATUS_DONE ? output_close(&run->out, review_all(run)) : status;
}

static exit_status run_review(const cli_arguments *arguments)
{
    review_run run = {.arguments = arguments};
    exit_status status = player_open(&run.game, arguments, arguments->operands[0]);
    if (status == STATUS_DONE) {
        status = options_open_source(arguments, run.game.game, 1, &run.source);
        run.source.options.moves = true;
        bool bare = arguments->operand_count == 1 && run.source.input == NULL;
        if (status == STATUS_DONE && bare && !player_accept(&run.game)) {
            status = run.game.status;
        }
        status = status == STATUS_DONE ? review_source(&run) : status;
        status = status_worse(status, source_close(&run.source));
    }
    interrupt_forget();
    player_close(&run.game);
    return status;
}

const cli_command review_command = {
    .name = "review",
    .summary = "judge each move of a game against best play",
    .usage = "GAME MOVES\nGAME 'POSITION ; MOVE'\nGAME --file FILE",
    .description =
        "Shows each move's score, the best moves and what was lost, and marks with ?? the moves "
        "that changed the result. A summary gives each side's share of best moves and of moves "
        "that kept the result.\n"
        "It works back from the end of the game until a position is too deep for --time-limit. Of "
        "the earlier moves it says what is proven, and in Othello gives estimates, marked ~.\n"
        "A file holds one game or one POSITION ; MOVE a line. For Othello it may also be PGN, GGF "
        "or WTHOR.",
    .examples = "bitsolve review tictactoe b2 b1 a1 c3 a3 a2 c1\n"
                "bitsolve review connect4 '44444332 ; 5'\n"
                "bitsolve review othello --file games.pgn --format csv",
    .options = (const cli_option *const[]){&option_file, &option_column, &option_layout,
                                           &option_encoding, &option_zero_based, &option_resume,
                                           &option_output, &option_format, &option_weak,
                                           &option_review_time, PLAYER_OPTIONS, NULL},
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .run = run_review,
};
