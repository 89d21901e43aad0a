/* bitsolve sample: a data set from seeded games, in the rows of table export. */
#include <inttypes.h>

#include "cli/commands/commands.h"
#include "cli/commands/sample/kept.h"
#include "cli/commands/table/whole.h"

static const double USUAL_RANDOM = 0.5;

static const cli_option option_random = {
    "random", OPTION_NUMBER, "RATE", .most = 1,
    .help = "the chance, from 0 to 1, that a move is random and not a best one; 0.5 by default"};
static const cli_option option_one_ply = {"ply", OPTION_INTEGER, "N", .most = 1e6,
                                          .help = "take only positions of this ply"};
static const cli_option option_first_ply = {"first-ply", OPTION_INTEGER, "N", .most = 1e6,
                                            .help = "take no positions before this ply"};
static const cli_option option_spread = {"by-ply",
                                         .help = "spread the positions evenly over the plies"};
static const cli_option option_mirror = {"mirror",
                                         .help = "add each position's mirror images and rotations"};

typedef struct {
    label_writer writer;
    kept_rows kept;
    uint64_t rows;
} sample_job;

static bool take_label(void *context, const bitsolve_label *label)
{
    sample_job *job = context;
    label_writer *w = &job->writer;
    if (job->rows++ < job->kept.count) {
        return (w->status = kept_match(&job->kept, w, label)) == STATUS_DONE;
    }
    if (!w->opened && (w->status = kept_finish(&job->kept, w)) != STATUS_DONE) {
        return false;
    }
    /* Rows come slowly, and a run that is killed should keep them. */
    return labels_export(w, label) && output_flush(&w->out);
}

static exit_status write_sample(const cli_arguments *arguments, bitsolve_solver *solver,
                                sample_job *job, int count)
{
    bitsolve_sample_options options = {
        sizeof options,
        .count = (uint64_t)count,
        .seed = (uint64_t)option_number(arguments, &option_seed, 0),
        .random = option_number(arguments, &option_random, USUAL_RANDOM),
        .first_ply = option_integer(arguments, &option_one_ply,
                                    option_integer(arguments, &option_first_ply, 0)),
        .plies = option_given(arguments, &option_one_ply),
        .by_ply = option_given(arguments, &option_spread),
        .mirror = option_given(arguments, &option_mirror),
        .skip = job->kept.count,
    };
    label_writer *w = &job->writer;
    bitsolve_error error;
    bitsolve_status status = bitsolve_sample_visit(solver, &options, take_label, job, &error);
    if (status == BITSOLVE_OK && w->status == STATUS_DONE && !w->opened) {
        w->status = kept_finish(&job->kept, w);
    }
    exit_status closed = labels_close(w, status, &error);
    if (closed == STATUS_DONE && job->rows < options.count) {
        report_note("the games found only %" PRIu64 " distinct position%s", job->rows,
                    text_plural(job->rows));
    }
    if ((status == BITSOLVE_TIME_LIMIT || status == BITSOLVE_CANCELLED) && w->opened &&
        arguments->output.path != NULL) {
        report_note("with --resume, the same command goes on from here");
    }
    return closed;
}

static exit_status run(const cli_arguments *arguments)
{
    int count = 0;
    bitsolve_game *game = NULL;
    score_sources sources = {0};
    sample_job job = {.writer = {.arguments = arguments}};
    exit_status status = operand_integer(arguments, 1, "N", 1, INT_MAX, &count);
    if (status == STATUS_DONE && option_given(arguments, &option_one_ply)) {
        status = options_refuse(arguments, (const cli_option *const[]){&option_first_ply, NULL},
                                "--ply");
    }
    if (status == STATUS_DONE &&
        (status = options_open_game(arguments, arguments->operands[0], &game)) == STATUS_DONE &&
        (status = sources_open(&sources, arguments, game, true)) == STATUS_DONE &&
        (status = labels_plan_export(&job.writer, game)) == STATUS_DONE &&
        (status = kept_open(&job.kept, &job.writer)) == STATUS_DONE) {
        /* A sample's games count their plies. Only a chess ending is sampled without them. */
        job.writer.has_plies = (bitsolve_game_describe(game)->abilities & BITSOLVE_CAN_MATE) == 0;
        status = write_sample(arguments, sources.solver, &job, count);
    }
    kept_close(&job.kept);
    sources_close(&sources);
    bitsolve_game_close(game);
    return status;
}

const cli_command sample_command = {
    .name = "sample",
    .summary = "make a data set of positions with every move's score",
    .usage = "GAME N",
    .description =
        "Plays seeded games of best and random moves, and writes N distinct, unfinished positions "
        "from them, each with the exact score of every move. The rows are those of table export, "
        "as CSV or with --format json as JSON lines.\n"
        "The same seed gives the same rows at any number of threads. With --resume, a run that was "
        "stopped goes on in its -o file.",
    .examples = "bitsolve sample connect4 10000 --by-ply --seed 1 -o labels.csv --resume\n"
                "bitsolve sample connect4 500 --ply 20 --random 0.2 --mirror\n"
                "bitsolve sample othello 1000 --first-ply 44 --random 1 --format json",
    .options =
        (const cli_option *const[]){&option_random, &option_seed, &option_spread, &option_one_ply,
                                    &option_first_ply, &option_mirror, &option_format,
                                    &option_output, &option_resume, &option_zero_based,
                                    &option_table, &option_no_book, &option_threads, &option_memory,
                                    &option_job_time_limit, NULL},
    .least_operands = 2,
    .most_operands = 2,
    .run = run,
};
