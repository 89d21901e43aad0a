/* bitsolve review: each move of a game against best play. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/commands/review/write.h"
#include "cli/output/interrupt.h"
#include "cli/output/text.h"

enum { USUAL_SECONDS = 3 };

static const cli_option option_review_time = {
    "time-limit", OPTION_NUMBER, "SECONDS", .most = 1e9,
    .help =
        "stop working back at the first position that takes longer; 3 by default, 0 is no limit"};

typedef struct {
    const cli_arguments *arguments;
    game_advisor advisor;
    cli_source source;
    cli_output out;
    game_history history;
    retraced_game retraced;
    review_summary summary;
} review_run;

/* The ; before a MOVE, or NULL. One before a signed score or OBF's answers is the position's own.
 */
static char *find_move_mark(char *text)
{
    char *mark = strchr(text, ';');
    if (mark == NULL) {
        return NULL;
    }
    const char *after = reading_skip_space(mark + 1);
    bool is_score = (*after == '+' || *after == '-') && isdigit((unsigned char)after[1]);
    return is_score || strchr(";%#", *after) != NULL || after[strcspn(after, ":;%#")] == ':' ? NULL
                                                                                             : mark;
}

static bool read_one_move(game_history *history, char *position, char *mark, board_reading *reading)
{
    char quoted[READING_QUOTE];
    char *move = mark + 1;
    *mark = move[strcspn(move, "%#")] = '\0';
    move = text_trim(move);
    size_t length = strlen(move);
    move[length - (length > 0 && move[length - 1] == ';')] = '\0';
    return history_read(history, position, reading) &&
           (history_play_text(history, move, reading) ||
            reading_fail(reading, "the move (%s): %s", reading_quote(quoted, move, SIZE_MAX),
                         reading->error));
}

static bool read_item(review_run *run, reviewed_game *game, board_reading *reading)
{
    if (game->item->fault != NULL) {
        return reading_fail(reading, "%s", game->item->fault);
    }
    char *text;
    const char *move = game->item->move;
    if (asprintf(&text, "%s%s%s", game->item->text, move != NULL ? ";" : "",
                 move != NULL ? move : "") < 0) {
        return reading_fail(reading, "out of memory");
    }
    char *mark = move != NULL ? text + strlen(game->item->text) : find_move_mark(text);
    game->one_move = mark != NULL;
    reading->in_file = game->item->line > 0 && mark == NULL;
    bool good = mark != NULL ? read_one_move(&run->history, text, mark, reading)
                             : history_read(&run->history, text, reading);
    free(text);
    return good && (run->history.plies > 0 ||
                    reading_fail(reading, "there is no move to review: give a game's moves, or "
                                          "POSITION ; MOVE"));
}

static void refuse_item(review_run *run, const source_item *item, char *error)
{
    text_make_printable(error);
    run->summary.errors++;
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

static void review_item(review_run *run, const source_item *item)
{
    reviewed_game game = {item, &run->history, &run->retraced, .one_move = false};
    board_reading reading = {.layout = options_layout(run->arguments)};
    if (!read_item(run, &game, &reading)) {
        refuse_item(run, item, reading.error);
        return;
    }
    retrace_game(&run->advisor, &run->history, game.one_move ? run->history.plies - 1 : 0,
                 advisor_seconds(run->arguments, &option_review_time, USUAL_SECONDS),
                 &run->retraced);
    run->summary.games++;
    for (int ply = run->retraced.first; ply < run->history.plies; ply++) {
        move_finding finding = finding_at(&run->history, &run->retraced, ply);
        summary_add(&run->summary, &finding);
    }
    (output_has_rows(&run->out) ? review_write_game : review_print_game)(&run->out, &game);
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
    output_header(&run->out);
    advisor_heed_interrupt(&run->advisor);
    while (run->advisor.status == STATUS_DONE && !interrupt_requested() &&
           output_flush(&run->out) && source_next(&run->source, &item)) {
        review_item(run, &item);
    }
    if (run->source.input != NULL || run->summary.games > 0) {
        write_summary(run);
    }
    if (interrupt_requested()) {
        return STATUS_INTERRUPTED;
    }
    if (run->summary.games + run->summary.errors == 0 && run->source.status == STATUS_DONE &&
        run->source.input != NULL && run->out.error == 0) {
        report_note("%s holds no games", input_name(run->source.input));
    }
    return status_worse(run->advisor.status, run->summary.errors > 0 ? STATUS_FAILED : STATUS_DONE);
}

static exit_status review_source(review_run *run)
{
    const char *path = output_path(run->arguments);
    if (path != NULL && run->source.input != NULL && input_is_file(run->source.input, path)) {
        return report(STATUS_FAILED, "%s is the input, so it cannot take the review too", path);
    }
    if (!history_open(&run->history, run->advisor.board)) {
        return report_no_memory();
    }
    run->summary = summary_new(run->advisor.board, history_now(&run->history), run->retraced.weak);
    exit_status status = output_open(&run->out, run->arguments, REVIEW_COLUMNS);
    if (status == STATUS_DONE) {
        status = output_close(&run->out, review_all(run));
    }
    history_close(&run->history);
    return status;
}

static exit_status run_review(const cli_arguments *arguments)
{
    review_run *run = calloc(1, sizeof *run);
    if (run == NULL) {
        return report_no_memory();
    }
    run->arguments = arguments;
    run->retraced.weak = option_given(arguments, &option_weak);
    exit_status status = advisor_open(&run->advisor, arguments, arguments->operands[0]);
    if (status == STATUS_DONE) {
        status = source_open(&run->source, arguments, run->advisor.game, 1);
        status = status == STATUS_DONE ? review_source(run) : status;
        status = status_worse(status, source_close(&run->source));
    }
    advisor_close(&run->advisor);
    free(run);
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
                                           &option_output, &option_format, &option_weak,
                                           &option_review_time, ADVISOR_OPTIONS, NULL},
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .run = run_review,
};
