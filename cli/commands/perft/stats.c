/* perft --stats: the leaves by their last move. */
#include <inttypes.h>
#include <stddef.h>
#include <string.h>

#include "cli/batch/batch.h"
#include "cli/batch/resume.h"
#include "cli/commands/perft/debug.h"

const cli_option option_stats = {
    "stats", .help = "in chess, tally the last ply's captures, castles, checks and mates"};

static const struct {
    const char *field, *label;
    size_t offset;
} kinds[] = {
    {"captures", "captures: ", offsetof(bitsolve_perft_stats, captures)},
    {"en_passant", "en passant: ", offsetof(bitsolve_perft_stats, en_passant)},
    {"castles", "castles: ", offsetof(bitsolve_perft_stats, castles)},
    {"promotions", "promotions: ", offsetof(bitsolve_perft_stats, promotions)},
    {"checks", "checks: ", offsetof(bitsolve_perft_stats, checks)},
    {"discovered_checks", "discovered checks: ", offsetof(bitsolve_perft_stats, discovered_checks)},
    {"double_checks", "double checks: ", offsetof(bitsolve_perft_stats, double_checks)},
    {"checkmates", "checkmates: ", offsetof(bitsolve_perft_stats, checkmates)},
};

static void write_tally(const batch_task *task, int depth, const bitsolve_perft_stats *tally,
                        bool whole)
{
    bool rows = output_has_rows(task->out);
    if (rows) {
        row_integer(task->row, "depth", depth);
        row_integer_if(task->row, "leaves", whole, (int64_t)tally->leaves);
        row_seconds(task->row, "seconds", tally->seconds);
    } else {
        output_print(task->out, "%s%" PRIu64 " %s at depth %d",
                     whole ? "" : "unknown: stopped after ", tally->leaves,
                     tally->leaves == 1 ? "leaf" : "leaves", depth);
    }
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        int64_t count = (int64_t) * (const uint64_t *)((const char *)tally + kinds[i].offset);
        char digits[TEXT_NUMBER];
        if (rows) {
            row_integer_if(task->row, kinds[i].field, whole, count);
        } else if (whole) {
            batch_print_part(task, kinds[i].label, text_integer(count, digits));
        }
    }
}

static exit_status answer_position(void *context, batch_task *task)
{
    int depth = *(const int *)context;
    const bitsolve_perft_stats *tally;
    bitsolve_error error;
    bitsolve_status status =
        bitsolve_perft_stats_count(task->position, depth, task->worker->limits, &tally, &error);
    if (tally == NULL) {
        return batch_fail(task, status, &error);
    }
    write_tally(task, depth, tally, status == BITSOLVE_OK);
    bitsolve_perft_stats_free(tally);
    return status_from_library(status);
}

static bool could_write(const void *context, const json_t *row)
{
    const char *words = resume_words(row);
    int depth;
    return resume_integer(row, "depth", &depth) && depth == *(const int *)context &&
           (words == NULL || resume_was_stopped(row) || strstr(words, kinds[0].label) != NULL);
}

exit_status perft_run_stats(const cli_arguments *arguments, const bitsolve_game *game, int depth)
{
    batch_job job = {
        game,
        .first_operand = 2,
        .columns = "depth,leaves,seconds,captures,en_passant,castles,promotions,checks,"
                   "discovered_checks,double_checks,checkmates",
        .answer = answer_position,
        .context = &depth,
        .could_write = could_write,
    };
    return batch_run(arguments, &job);
}
