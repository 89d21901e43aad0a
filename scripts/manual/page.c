/* The man page. */
#include <string.h>

#include "cli/output/text.h"
#include "scripts/manual/manual.h"

/* Writes the first line of this text so that roff shows it as it is, and returns the next. */
static const char *write_line(cli_output *out, const char *text)
{
    output_text(out, "\\&");
    for (; *text != '\0' && *text != '\n'; text++) {
        if (*text == '\\' || *text == '-' || *text == '\'') {
            output_text(out, *text == '\\' ? "\\e" : *text == '-' ? "\\-" : "\\(aq");
        } else {
            output_write(out, text, 1);
        }
    }
    output_text(out, "\n");
    return text + (*text == '\n');
}

static void write_paragraphs(cli_output *out, const char *text)
{
    while (*text != '\0') {
        output_text(out, ".PP\n");
        text = write_line(out, text);
    }
}

/* `name` is "" for the program as a whole. */
static void write_usage(cli_output *out, const char *name, const char *usage)
{
    output_text(out, ".nf\n");
    do {
        output_print(out, "\\fBbitsolve%s%s\\fR ", *name != '\0' ? " " : "", name);
        usage = write_line(out, usage);
    } while (*usage != '\0');
    output_text(out, ".fi\n");
}

static void write_examples(cli_output *out, const char *examples)
{
    output_text(out, ".PP\n.RS 4\n.nf\n");
    while (*examples != '\0') {
        examples = write_line(out, examples);
    }
    output_text(out, ".fi\n.RE\n");
}

static void write_option(cli_output *out, const cli_option *option)
{
    char label[TEXT_MESSAGE];
    char letter[] = {'-', option->letter, ',', ' ', '\0'};
    snprintf(label, sizeof label, "%s--%s%s%s", option->letter != '\0' ? letter : "", option->name,
             option->value != NULL ? " " : "", option->value != NULL ? option->value : "");
    output_text(out, ".TP\n\\fB");
    write_line(out, label);
    output_text(out, "\\fR");
    write_line(out, option->help);
}

static void write_command(cli_output *out, const cli_command *command)
{
    output_print(out, ".SS %s\n", command->name);
    write_usage(out, command->name, command->usage);
    write_paragraphs(out, command->description);
    for (const cli_option *const *option = command->options; *option != NULL; option++) {
        write_option(out, *option);
    }
    write_examples(out, command->examples);
}

static void write_games(cli_output *out)
{
    const bitsolve_family *family;
    for (int i = 0; (family = bitsolve_family_at(i)) != NULL; i++) {
        bitsolve_game *game;
        if (family->alias != NULL &&
            bitsolve_game_open(family->alias, &game, NULL) == BITSOLVE_OK) {
            output_print(out, ".TP\n.B %s\nthe same as %s\n", family->alias,
                         bitsolve_game_name(game));
            bitsolve_game_close(game);
        }
        output_text(out, ".TP\n\\fB");
        write_line(out, family->sizes);
        output_text(out, "\\fR");
        write_line(out, family->summary);
    }
}

void manual_write_page(cli_output *out)
{
    output_print(out, ".TH BITSOLVE 1 \"\" \"bitsolve %s\" \"User Commands\"\n.nh\n.ad l\n",
                 bitsolve_version());
    output_print(out, ".SH NAME\nbitsolve \\- %s\n.SH SYNOPSIS\n", program_help.summary);
    write_usage(out, "", program_help.usage);
    output_text(out, ".SH DESCRIPTION\n");
    write_paragraphs(out, program_help.description);
    write_examples(out, program_help.examples);
    output_text(out, ".SH GAMES\n");
    write_games(out);
    output_text(out, ".SH COMMANDS\n");
    const cli_command *command;
    for (int i = 0; (command = command_at(i)) != NULL; i++) {
        write_command(out, command);
    }
    output_text(out, ".SH ENVIRONMENT\n"
                     ".TP\n.B NO_COLOR\nif not empty, a terminal gets no colour\n"
                     ".TP\n.B BITSOLVE_CPU\n"
                     "if baseline, AVX2, BMI2 and POPCNT are not used\n"
                     ".SH SEE ALSO\n"
                     "The manual in share/doc/bitsolve, under the same prefix as this page, has "
                     "the notations, the output fields, the limits and the C library.\n");
}
