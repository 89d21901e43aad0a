/* bitsolve life: runs a pattern, and reports its population or writes it out. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "board/life/pattern.h"
#include "board/life/rule.h"
#include "cli/arguments/options.h"
#include "cli/commands/commands.h"
#include "cli/input/input.h"
#include "cli/output/interrupt.h"
#include "cli/output/life.h"
#include "cli/output/text.h"
#include "solver/platform/system.h"

enum { LARGEST_FILE = 64 << 20, DEFAULT_MEMORY = 256 << 20 };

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

/* What the command line asks for. A zero torus is one that it does not give. */
typedef struct {
    const life_board *representation;
    bool has_rule;
    life_rule rule;
    life_torus torus;
    size_t memory;
    double seconds;
    uint64_t generations;
} life_request;

static exit_status read_request(const cli_arguments *arguments, life_request *request)
{
    const char *name = option_text(arguments, &option_life_board);
    const char *rule = option_text(arguments, &option_rule);
    const char *torus = option_text(arguments, &option_torus);
    *request = (life_request){
        .representation = life_board_find(cpu_choose(), name),
        .has_rule = rule != NULL,
        .memory = (size_t)option_number(arguments, &option_life_memory, DEFAULT_MEMORY),
        .seconds = option_number(arguments, &option_job_time_limit, 0),
        .generations = (uint64_t)option_number(arguments, &option_generations, 0),
    };
    if (request->representation == NULL) {
        return report(STATUS_USAGE, "the %s board does not run on the %s CPU path", name,
                      cpu_name(cpu_choose()));
    }
    board_reading reading = {0};
    if (rule != NULL && strchr(rule, ':') != NULL) {
        return report(STATUS_USAGE, "--rule takes a rule alone; give a torus with --torus");
    }
    if (rule != NULL && !life_read_rule(rule, strlen(rule), &request->rule, &reading)) {
        return report(STATUS_USAGE, "%s", reading.error);
    }
    const char *rest = torus;
    if (torus != NULL && (!life_read_torus(&rest, &request->torus) || *rest != '\0')) {
        return report(STATUS_USAGE, "--torus must be WxH, with sides from 1 to %d, not '%s'",
                      LIFE_MAX_SIDE, torus);
    }
    return STATUS_DONE;
}

static exit_status refuse_memory(const life_request *request, const char *when)
{
    return report(STATUS_LIMIT, "out of memory %s; --memory allows %gM", when,
                  (double)request->memory / (1 << 20));
}

static exit_status make_world(const life_request *request, const char *name, const char *text,
                              life_world **world)
{
    life_pattern pattern;
    board_reading reading = {0};
    if (!life_read_pattern(&pattern, text, request->has_rule ? &request->rule : NULL,
                           request->torus.width != 0 ? &request->torus : NULL, &reading)) {
        return report(STATUS_FAILED, "%s: %s", name, reading.error);
    }
    if (reading.warning[0] != '\0') {
        report_note("%s: warning: %s", name, reading.warning);
    }
    *world = life_place_pattern(&pattern, request->representation, request->memory);
    if (*world == NULL) {
        return refuse_memory(request,
                             pattern.space.torus.width != 0 ? "for the torus" : "for the pattern");
    }
    return STATUS_DONE;
}

/* Golly's own collection has such files. */
static bool is_gzip(cli_input *input)
{
    size_t size;
    const unsigned char *bytes = input_peek(input, &size);
    return size >= 2 && bytes[0] == 0x1f && bytes[1] == 0x8b;
}

static exit_status read_world(const life_request *request, const char *path, life_world **world)
{
    cli_input *input;
    char *text = NULL;
    exit_status status = input_open(path, &input);
    if (status == STATUS_DONE) {
        status = is_gzip(input) ? report(STATUS_FAILED, "%s is in the gzip format; unpack it first",
                                         input_name(input))
                                : input_read_rest(input, LARGEST_FILE, &text);
    }
    if (status == STATUS_DONE) {
        status = make_world(request, input_name(input), text, world);
    }
    free(text);
    return status_worse(status, input_close(input));
}

typedef struct {
    double deadline;
    exit_status stopped_by;
} life_clock;

static bool may_go_on(void *context, uint64_t generations)
{
    life_clock *clock = context;
    report_progress("generation %" PRIu64, generations);
    clock->stopped_by = interrupt_requested()                 ? STATUS_INTERRUPTED
                        : system_seconds() >= clock->deadline ? STATUS_LIMIT
                                                              : STATUS_DONE;
    return clock->stopped_by == STATUS_DONE;
}

static exit_status advance(const life_request *request, life_world *world)
{
    life_clock clock = {request->seconds > 0 ? system_seconds() + request->seconds : INFINITY,
                        STATUS_DONE};
    interrupt_listen(NULL, NULL);
    uint64_t done = life_advance(world, request->generations, &(life_watcher){may_go_on, &clock});
    if (done == request->generations) {
        return STATUS_DONE;
    }
    char when[2 * TEXT_NUMBER + sizeof "after generation , with population "];
    snprintf(when, sizeof when, "after generation %" PRIu64 ", with population %" PRIu64, done,
             life_population(world));
    if (clock.stopped_by == STATUS_DONE) {
        return refuse_memory(request, when);
    }
    return report(clock.stopped_by, "%s %s",
                  clock.stopped_by == STATUS_LIMIT ? "out of time" : "interrupted", when);
}

static void write_population(cli_output *out, uint64_t generation, uint64_t population)
{
    if (out->format == FORMAT_TEXT) {
        output_print(out, "generation %" PRIu64 ": population %" PRIu64 "\n", generation,
                     population);
    } else {
        output_row(out, json_pack("{sI sI}", "generation", (json_int_t)generation, "population",
                                  (json_int_t)population));
    }
}

static exit_status write_result(const cli_arguments *arguments, uint64_t generation,
                                const life_world *world)
{
    cli_output out;
    exit_status status = output_open(&out, arguments, "generation,population");
    if (status != STATUS_DONE) {
        return status;
    }
    if (out.format == FORMAT_RLE || out.format == FORMAT_SVG) {
        (out.format == FORMAT_RLE ? life_write_rle : life_write_svg)(&out, world);
        bool to_file = out.path != NULL;
        status = output_close(&out, status);
        if (status != STATUS_DONE || !to_file) {
            return status;
        }
        output_open_standard(&out, FORMAT_TEXT, NULL);
    }
    write_population(&out, generation, life_population(world));
    return output_close(&out, status);
}

static exit_status run(const cli_arguments *arguments)
{
    life_request request;
    life_world *world = NULL;
    exit_status status = read_request(arguments, &request);
    if (status == STATUS_DONE) {
        status = read_world(&request, arguments->operands[0], &world);
    }
    if (status == STATUS_DONE) {
        status = advance(&request, world);
    }
    if (status == STATUS_DONE) {
        status = write_result(arguments, request.generations, world);
    }
    life_free(world);
    return status;
}

const cli_command life_command = {
    .name = "life",
    .summary = "run a pattern of the Game of Life",
    .usage = "FILE --generations N",
    .description =
        "Runs a pattern and prints its population. FILE is RLE or plaintext, and - is standard "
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
                                    &option_life_format, &option_output, NULL},
    .least_operands = 1,
    .most_operands = 1,
    .first_words = "",
    .run = run,
};
