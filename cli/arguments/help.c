#include "cli/arguments/help.h"

#include <string.h>

enum { PAGE_WIDTH = 80, HELP_COLUMN = 26 };

/* Prints a paragraph whose first line starts at `indent` already, and returns what follows it. */
static const char *print_wrapped(cli_output *out, const char *text, int indent)
{
    for (int column = indent; *text != '\0' && *text != '\n'; text += strspn(text, " ")) {
        int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length >= PAGE_WIDTH) {
            output_print(out, "\n%*s", indent, "");
            column = indent;
        }
        output_print(out, "%s%.*s", column > indent ? " " : "", length, text);
        column += length + (column > indent);
        text += length;
    }
    output_print(out, "\n");
    return text + (*text == '\n');
}

static void print_paragraphs(cli_output *out, const char *text)
{
    while (*text != '\0') {
        output_print(out, "\n");
        text = print_wrapped(out, text, 0);
    }
}

static void print_lines(cli_output *out, const char *before, const char *text)
{
    while (*text != '\0') {
        int length = (int)strcspn(text, "\n");
        output_print(out, "  %s%.*s\n", before, length, text);
        text += length + (text[length] == '\n');
    }
}

static void print_option(cli_output *out, const cli_option *option)
{
    char label[PAGE_WIDTH];
    char letter[] = {'-', option->letter, ',', ' ', '\0'};
    int length = snprintf(label, sizeof label, "  %s--%s%s%s", option->letter != '\0' ? letter : "",
                          option->name, option->value != NULL ? " " : "",
                          option->value != NULL ? option->value : "");
    if (length + 2 > HELP_COLUMN) {
        output_print(out, "%s\n", label);
        label[0] = '\0';
    }
    output_print(out, "%-*s", HELP_COLUMN, label);
    print_wrapped(out, option->help, HELP_COLUMN);
}

void help_command(cli_output *out, const cli_command *command)
{
    char name[PAGE_WIDTH];
    snprintf(name, sizeof name, "bitsolve %s%s", command->name, *command->usage != '\0' ? " " : "");
    output_styled(out, STYLE_BOLD, "Usage:\n");
    print_lines(out, name, *command->usage != '\0' ? command->usage : "\n");
    print_paragraphs(out, command->description);
    output_styled(out, STYLE_BOLD, "\nOptions:\n");
    for (const cli_option *const *option = command->options; *option != NULL; option++) {
        print_option(out, *option);
    }
    output_styled(out, STYLE_BOLD, "\nExamples:\n");
    print_lines(out, "", command->examples);
}

void help_program(cli_output *out)
{
    output_styled(out, STYLE_BOLD, "Usage:\n");
    print_lines(out, "bitsolve ", program_help.usage);
    print_paragraphs(out, program_help.description);
    output_styled(out, STYLE_BOLD, "\nCommands:\n");
    const cli_command *command;
    for (int i = 0; (command = command_at(i)) != NULL; i++) {
        output_print(out, "  %-9s", command->name);
        print_wrapped(out, command->summary, 11);
    }
    output_styled(out, STYLE_BOLD, "\nExamples:\n");
    print_lines(out, "", program_help.examples);
}
