/* bitsolve life: runs a pattern, and reports its population or writes it out. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/arguments/options.h"
#include "cli/commands/commands.h"
#include "cli/input/foreign.h"
#include "cli/output/life.h"
#include "cli/output/row.h"
#include "cli/output/text.h"

enum { LARGEST_FILE = 64 << 20, DEFAULT_MEMORY = 256 << 20, LONGEST_SIDE = 1000000000 };

static const cli_option option_generations = {"generations", OPTION_INTEGER, "N", .most = 1e15,
                                              .help = "how far to run; by default 0"};
static const cli_option option_torus = {
    "torus", OPTION_TEXT, "WxH", .help = "run on a torus of this size, whatever the file says"};
static const cli_option option_rule = {
    "rule", OPTION_TEXT, "RULE",
    .help = "follow this rule, such as B36/S23, whatever the file says"};
static const cli_option option_life_board = {
    "board", OPTION_CHOICE, "bitboard-avx2|bitboard|array",
    .help = "the representation; by default the fastest for this CPU"};
static const cli_option option_life_memory = {
    "memory",        OPTION_BYTES,   "SIZE",
    .least = 0x1p20, .most = 0x1p46, .help = "the most that the cells may take; by default 256M"};
/* In the order of output_format. */
static const cli_option option_life_format = {
    "format", OPTION_CHOICE, "text|json|csv|svg|rle",
    .help = "the population as text, json or csv, or the pattern as svg or rle"};

/* "72x48", "72,48" or "72". */
static bool read_torus(const char *text, bitsolve_life_options *options)
{
    int width = text_take_number(&text), height = width;
    if (text_accept(&text, ",") || text_accept(&text, "x")) {
        text += strspn(text, " ");
        height = text_take_number(&text);
    }
    options->torus_width = width;
    options->torus_height = height;
    return *text == '\0' && width >= 1 && width <= LONGEST_SIDE && height >= 1 &&
           height <= LONGEST_SIDE;
}

static exit_status read_options(const cli_arguments *arguments, bitsolve_life_options *options)
{
    *options = (bitsolve_life_options){sizeof *options, option_text(arguments, &option_life_board),
                                       .rule = option_text(arguments, &option_rule)};
    if (options->rule != NULL && strchr(options->rule, ':') != NULL) {
        return report(STATUS_USAGE, "--rule takes a rule alone; give a torus with --torus");
    }
    /* An empty pattern shows a bad option without waiting for the file. */
    bitsolve_life *empty;
    bitsolve_error error;
    bitsolve_status status = bitsolve_life_parse("x = 0, y = 0\n!", options, NULL, &empty, &error);
    bitsolve_life_free(empty);
    if (status != BITSOLVE_OK && status != BITSOLVE_BAD_POSITION) {
        return report_library(status, &error);
    }
    const char *torus = option_text(arguments, &option_torus);
    return torus == NULL || read_torus(torus, options)
               ? STATUS_DONE
               : report(STATUS_USAGE, "--torus must be WxH, with sides from 1 to %d, not '%s'",
                        LONGEST_SIDE, torus);
}

static double allowed_mebibytes(const bitsolve_limits *limits)
{
    return bitsolve_limits_get(limits, BITSOLVE_MEMORY) / (1 << 20);
}

static exit_status parse(const char *name, const char *text, const bitsolve_life_options *options,
                         bitsolve_limits *limits, bitsolve_life **life)
{
    bitsolve_error error;
    bitsolve_status status = bitsolve_life_parse(text, options, limits, life, &error);
    if (status == BITSOLVE_NO_MEMORY) {
        return report(STATUS_LIMIT, "%s; --memory allows %gM", error.message,
                      allowed_mebibytes(limits));
    }
    if (status != BITSOLVE_OK) {
        return report(status_from_library(status), "%s: %s", name, error.message);
    }
    const char *warning = bitsolve_life_describe(*life)->warning;
    return warning != NULL ? report(STATUS_DONE, "%s: warning: %s", name, warning) : STATUS_DONE;
}

static exit_status read_life(const cli_arguments *arguments, const bitsolve_life_options *options,
                             bitsolve_limits *limits, bitsolve_life **life)
{
    cli_input *input;
    char *text = NULL;
    exit_status status = input_open(arguments->operands[0], &input);
    if (status == STATUS_DONE &&
        (status = input_set_encoding(input, option_text(arguments, &option_encoding))) ==
            STATUS_DONE &&
        (status = foreign_refuse_binary(input)) == STATUS_DONE) {
        status = input_read_rest(input, LARGEST_FILE, &text);
    }
    if (status == STATUS_DONE) {
        status = parse(input_name(input), text, options, limits, life);
    }
    free(text);
    return status_worse(status, input_close(input));
}

static void show_generation(void *context, const bitsolve_report *now)
{
    (void)context;
    report_progress("generation %.0f", now->done);
}

static exit_status advance(bitsolve_life *life, uint64_t generations, bitsolve_limits *limits)
{
    bitsolve_limits_on_report(limits, show_generation, NULL);
    bitsolve_status status = bitsolve_life_advance(life, generations, limits, NULL);
    if (status == BITSOLVE_OK) {
        return STATUS_DONE;
    }
    const bitsolve_life_info *info = bitsolve_life_describe(life);
    char when[TEXT_MESSAGE];
    snprintf(when, sizeof when, "after generation %" PRIu64 ", with population %" PRIu64,
             info->generation, info->population);
    if (status == BITSOLVE_NO_MEMORY) {
        return report(STATUS_LIMIT, "out of memory %s; --memory allows %gM", when,
                      allowed_mebibytes(limits));
    }
    return report(status_from_library(status), "%s %s",
                  status == BITSOLVE_TIME_LIMIT ? "out of time" : "interrupted", when);
}

static void write_population(cli_output *out, const bitsolve_life_info *info)
{
    if (!output_has_rows(out)) {
        output_print(out, "generation %" PRIu64 ": population %" PRIu64 "\n", info->generation,
                     info->population);
        return;
    }
    cli_row row;
    row_begin(&row, out);
    row_integer(&row, "generation", (int64_t)info->generation);
    row_integer(&row, "population", (int64_t)info->population);
    row_end(&row);
}

static exit_status write_result(const cli_arguments *arguments, bitsolve_life *life)
{
    cli_output out;
    exit_status status = options_open_output(arguments, "generation,population", &out);
    if (status != STATUS_DONE) {
        return status;
    }
    if (out.format == FORMAT_RLE) {
        life_print_rle(&out, life);
    } else if (out.format == FORMAT_SVG) {
        life_print_svg(&out, life);
    }
    if (out.format == FORMAT_RLE || out.format == FORMAT_SVG) {
        status = output_close(&out, status);
        if (status != STATUS_DONE || arguments->output.path == NULL) {
            return status;
        }
        output_open_standard(&out, FORMAT_TEXT, NULL);
    }
    write_population(&out, bitsolve_life_describe(life));
    return output_close(&out, status);
}

static exit_status run(const cli_arguments *arguments)
{
    bitsolve_life_options options;
    bitsolve_limits *limits = NULL;
    bitsolve_life *life = NULL;
    bitsolve_error error;
    exit_status status = read_options(arguments, &options);
    /* A pattern may be advanced in place. */
    if (status == STATUS_DONE && arguments->output.format != FORMAT_RLE) {
        status = options_spare(arguments, arguments->operands[0], "pattern");
    }
    if (status == STATUS_DONE) {
        status = report_library(bitsolve_limits_new(&limits, &error), &error);
    }
    if (status == STATUS_DONE) {
        double memory = option_number(arguments, &option_life_memory, DEFAULT_MEMORY);
        bitsolve_limits_set(limits, BITSOLVE_MEMORY, memory, NULL);
        status = read_life(arguments, &options, limits, &life);
    }
    /* Until now there was nothing to report, so Ctrl-C has ended the program at once. */
    if (status == STATUS_DONE && (status = options_follow(arguments, limits)) == STATUS_DONE) {
        status = advance(life, (uint64_t)option_number(arguments, &option_generations, 0), limits);
    }
    if (status == STATUS_DONE) {
        status = write_result(arguments, life);
    }
    bitsolve_life_free(life);
    options_free_limits(limits);
    return status;
}

const cli_command life_command = {
    .name = "life",
    .summary = "run a pattern of the Game of Life",
    .usage = "FILE --generations N",
    .description =
        "Runs a pattern and prints its population. FILE is RLE, plaintext, Life 1.05 or Life 1.06, "
        "and - is standard "
        "input. The file's B/S rule and torus are followed. Without a torus the pattern lies on a "
        "plane that grows as needed, within --memory.\n"
        "With --format rle or svg, or an -o file named so, it writes the pattern itself. When that "
        "goes to a file, the population is printed as well.",
    .examples = "bitsolve life acorn.rle --generations 5206\n"
                "bitsolve life soup.cells --generations 1000 --torus 64x64 --rule B36/S23\n"
                "bitsolve life gun.rle --generations 300 -o gun.svg",
    .options =
        (const cli_option *const[]){&option_generations, &option_torus, &option_rule,
                                    &option_life_board, &option_life_memory, &option_job_time_limit,
                                    &option_encoding, &option_life_format, &option_output, NULL},
    .least_operands = 1,
    .most_operands = 1,
    .first_words = "",
    .run = run,
};
