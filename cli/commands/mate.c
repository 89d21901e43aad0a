/* bitsolve solve --mate: the shortest mate for or against the side to move. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/batch/batch.h"
#include "cli/batch/resume.h"
#include "cli/commands/commands.h"
#include "cli/output/draw.h"

enum { WORDS = 96 };

static bool is_mate(const bitsolve_mate *mate)
{
    return mate->outcome == BITSOLVE_MATE_WIN || mate->outcome == BITSOLVE_MATE_LOSS;
}

/* As EPD's bm #N counts: in the winner's moves, and negative for the loser. */
static int signed_moves(const bitsolve_mate *mate)
{
    int pairs = (int)mate->plies / 2;
    return mate->outcome == BITSOLVE_MATE_WIN ? pairs + 1 : -pairs;
}

static void show_progress(void *context, const bitsolve_report *progress)
{
    char grouped[TEXT_NUMBER];
    if (((const batch_task *)context)->single) {
        report_progress("looking for a mate in %.0f after %s nodes and %.0f s", progress->done + 1,
                        text_grouped(progress->nodes, grouped), progress->seconds);
    }
}

/* A mate that is claimed beyond what was searched is neither confirmed nor refuted. */
static void compare_claim(batch_task *task, const bitsolve_mate *mate, int claimed)
{
    if (is_mate(mate)) {
        batch_compare(task, signed_moves(mate) == claimed, "expected #%d, but it is #%d", claimed,
                      signed_moves(mate));
    } else if (abs(claimed) <= mate->none_within) {
        batch_compare(task, false, "expected #%d, but there is no mate within %d", claimed,
                      mate->none_within);
    }
}

/* The line's moves with spaces between, to be freed; NULL when memory runs out. */
static char *write_line(const bitsolve_position *start, const bitsolve_mate *mate)
{
    bitsolve_position *position = bitsolve_position_copy(start);
    char *line = position != NULL ? calloc(mate->plies + 1, TEXT_MOVE_ROOM) : NULL;
    for (size_t ply = 0, used = 0; line != NULL && ply < mate->plies; ply++) {
        if (ply > 0) {
            line[used++] = ' ';
        }
        used += bitsolve_move_text(position, mate->line[ply], line + used, TEXT_MOVE_ROOM);
        bitsolve_move_play(position, mate->line[ply], NULL);
    }
    bitsolve_position_free(position);
    return line;
}

static void add_fields(const batch_task *task, const bitsolve_mate *mate, const char *line)
{
    static const char *const names[] = {[BITSOLVE_MATE_UNKNOWN] = "unknown",
                                        [BITSOLVE_MATE_NONE] = "no_mate",
                                        [BITSOLVE_MATE_WIN] = "win",
                                        [BITSOLVE_MATE_LOSS] = "loss"};
    cli_row *row = task->row;
    char best[TEXT_MOVE_ROOM];
    snprintf(best, sizeof best, "%.*s", (int)strcspn(line, " "), line);
    row_position(row, task->position);
    row_text(row, "result", names[mate->outcome]);
    row_null(row, "score");
    row_integer_if(row, "plies", is_mate(mate), (int64_t)mate->plies);
    row_text(row, "best", mate->plies > 0 ? best : NULL);
    row_integer(row, "nodes", (int64_t)mate->nodes);
    row_seconds(row, "seconds", mate->seconds);
    row_text(row, "source", "search");
    row_integer_if(row, "mate", is_mate(mate), signed_moves(mate));
    row_integer_if(row, "no_mate_within", !is_mate(mate), mate->none_within);
    row_words(row, "best_line", is_mate(mate) ? line : NULL);
}

static void describe(const char *side, const bitsolve_mate *mate, char words[WORDS])
{
    bool unknown = mate->outcome == BITSOLVE_MATE_UNKNOWN;
    int moves = is_mate(mate) ? abs(signed_moves(mate)) : mate->none_within;
    if (unknown && moves == 0) {
        snprintf(words, WORDS, "unknown");
    } else if (!is_mate(mate)) {
        snprintf(words, WORDS, "%sno mate%s for either side within %d move%s",
                 unknown ? "unknown: " : "", mate->checks_only ? " by checks" : "", moves,
                 text_plural(moves));
    } else if (mate->plies == 0) {
        snprintf(words, WORDS, "game over: %s %s", side,
                 mate->in_check ? "is mated" : "has no legal move, and has lost");
    } else {
        snprintf(words, WORDS, "%s to move %s in %d (%zu %s)", side,
                 mate->outcome == BITSOLVE_MATE_WIN ? "mates" : "is mated", moves, mate->plies,
                 mate->plies == 1 ? "ply" : "plies");
    }
}

static void print(const batch_task *task, const bitsolve_mate *mate, const char *line)
{
    char words[WORDS];
    describe(bitsolve_position_to_move(task->position), mate, words);
    if (task->single) {
        draw_text(task->out, task->position, NULL, 0);
    }
    output_styled(task->out, task->single ? STYLE_BOLD : STYLE_PLAIN, "%s", words);
    batch_print_part(task, "best line: ", line);
    batch_print_cost(task, "search", mate->nodes, mate->seconds);
}

static exit_status answer_position(void *context, batch_task *task)
{
    const bitsolve_mate *mate;
    bitsolve_error error;
    bitsolve_status status =
        bitsolve_mate_find(task->position, context, task->worker->limits, &mate, &error);
    if (mate == NULL) {
        return batch_fail(task, status, &error);
    }
    const bitsolve_claim *claim = batch_claim(task, BITSOLVE_CLAIM_MATE);
    if (claim != NULL) {
        compare_claim(task, mate, claim->depth);
    }
    char *line = write_line(task->position, mate);
    if (line != NULL) {
        (output_has_rows(task->out) ? add_fields : print)(task, mate, line);
    } else {
        output_fail(task->out, ENOMEM);
    }
    free(line);
    bitsolve_mate_free(mate);
    return status_from_library(status);
}

static bool could_write(const void *context, const json_t *row)
{
    const bitsolve_mate_options *options = context;
    int within;
    return !resume_integer(row, "no_mate_within", &within) || within == options->moves ||
           resume_was_stopped(row);
}

exit_status solve_mate(const cli_arguments *arguments, const bitsolve_game *game, int moves)
{
    bitsolve_mate_options options = {sizeof options, .moves = moves};
    batch_job job = {
        game,
        .first_operand = 1,
        .columns = "game,board,to_move,result,score,plies,best,nodes,seconds,source,mate,"
                   "no_mate_within,best_line",
        .answer = answer_position,
        .context = &options,
        .progress = show_progress,
        .could_write = could_write,
    };
    return batch_run(arguments, &job);
}
