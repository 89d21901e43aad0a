/* bitsolve games: the games, what can be done with each, and their board representations. */
#include <string.h>

#include "cli/arguments/options.h"
#include "cli/commands/commands.h"
#include "cli/output/row.h"
#include "cli/output/text.h"
#include "cli/protocols/pons.h"

/* Life has no players, so it is not among the library's families. */
static const bitsolve_family life = {
    .name = "life",
    .sizes = "life",
    .summary = "Conway's Life and other rules like it, on the plane or a torus"};

static const bitsolve_representation *board_at(const bitsolve_family *family, int index)
{
    return family == &life ? bitsolve_life_representation(index)
                           : bitsolve_family_representation(family, index);
}

/* Writes the commands that serve the family, with spaces between. */
static const char *list_commands(const bitsolve_family *family, char text[TEXT_MESSAGE])
{
    bool solves = family->abilities & BITSOLVE_CAN_SOLVE;
    bool mates = family->abilities & BITSOLVE_CAN_MATE;
    const struct {
        const char *names;
        bool serve;
    } commands[] = {
        {" solve analyze", solves || mates},
        {" review", solves},
        {" count", solves || (family->abilities & BITSOLVE_CAN_COUNT)},
        {" perft show", true},
        {" table", family->abilities & BITSOLVE_CAN_STORE},
        {" play", solves},
        {" engine", (family->abilities & BITSOLVE_CAN_ESTIMATE) || pons_serves(family)},
        {" sample", solves},
        {" tree", solves && !mates},
    };
    char *end = text;
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        if (commands[i].serve) {
            end = stpcpy(end, commands[i].names);
        }
    }
    return text + 1;
}

static void print_family(cli_output *out, const bitsolve_family *family, const char *commands)
{
    const char *alias = family->alias;
    output_styled(out, STYLE_BOLD, "%s%s%s\n", family->sizes, alias != NULL ? ", " : "",
                  alias != NULL ? alias : "");
    output_print(out, "  %s\n  commands: %s\n  boards:\n", family->summary, commands);
    const bitsolve_representation *each;
    for (int i = 0; (each = board_at(family, i)) != NULL; i++) {
        output_print(out, "    %-16s %s\n", each->name, each->summary);
    }
    output_text(out, family != &life ? "\n" : "");
}

static void write_family(cli_output *out, const bitsolve_family *family, const char *commands)
{
    if (!output_has_rows(out)) {
        print_family(out, family, commands);
        return;
    }
    cli_row row;
    row_begin(&row, out);
    row_text(&row, "game", family->name);
    row_text(&row, "alias", family->alias);
    row_text(&row, "sizes", family->sizes);
    row_text(&row, "summary", family->summary);
    row_words(&row, "commands", commands);
    row_open_list(&row, "boards");
    const bitsolve_representation *each;
    for (int i = 0; (each = board_at(family, i)) != NULL; i++) {
        row_text(&row, NULL, each->name);
    }
    row_close(&row);
    row_end(&row);
}

static exit_status run(const cli_arguments *arguments)
{
    cli_output out;
    exit_status status =
        options_open_output(arguments, "game,alias,sizes,summary,commands,boards", &out);
    if (status != STATUS_DONE) {
        return status;
    }
    const bitsolve_family *family;
    for (int i = 0; (family = bitsolve_family_at(i)) != NULL; i++) {
        char commands[TEXT_MESSAGE];
        write_family(&out, family, list_commands(family, commands));
    }
    write_family(&out, &life, life_command.name);
    return output_close(&out, STATUS_DONE);
}

const cli_command games_command = {
    .name = "games",
    .summary = "the games and their board representations",
    .usage = "",
    .description = "Lists the games: how each is named, the commands that serve it, and the board "
                   "representations that this CPU runs. The first board that fits a size is its "
                   "default.",
    .examples = "bitsolve games\n"
                "bitsolve games --format json",
    .options = (const cli_option *const[]){&option_format, &option_output, NULL},
    .run = run,
};
