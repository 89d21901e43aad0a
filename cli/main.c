#include <string.h>

#include "cli/arguments/help.h"
#include "cli/arguments/options.h"
#include "cli/output/interrupt.h"

static const cli_command *find_command(const char *name)
{
    const cli_command *command;
    for (int i = 0; (command = command_at(i)) != NULL; i++) {
        if (strcmp(command->name, name) == 0) {
            break;
        }
    }
    return command;
}

static exit_status refuse_command(const char *name)
{
    if (name[0] == '-') {
        return report(STATUS_USAGE, "give a command before '%s'; see 'bitsolve --help'", name);
    }
    return report(STATUS_USAGE, "unknown command '%s'; see 'bitsolve --help'", name);
}

/* `command` is NULL for the program's own help. */
static exit_status show_help(const cli_command *command)
{
    cli_output out;
    output_open_standard(&out, FORMAT_TEXT, NULL);
    if (command != NULL) {
        help_command(&out, command);
    } else {
        help_program(&out);
    }
    return output_close(&out, STATUS_DONE);
}

static exit_status show_version(void)
{
    cli_output out;
    output_open_standard(&out, FORMAT_TEXT, NULL);
    output_print(&out, "bitsolve %s\n", bitsolve_version());
    return output_close(&out, STATUS_DONE);
}

static exit_status run(int count, char **words)
{
    if (count == 0) {
        cli_output out = {.stream = stderr};
        help_program(&out);
        return STATUS_USAGE;
    }
    if (strcmp(words[0], "--version") == 0) {
        return show_version();
    }
    bool help = strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0 ||
                strcmp(words[0], "help") == 0;
    if (help && count == 1) {
        return show_help(NULL);
    }
    const cli_command *command = find_command(words[help]);
    if (command == NULL) {
        return refuse_command(words[help]);
    }
    cli_arguments arguments = {.wants_help = true};
    exit_status status =
        help ? STATUS_DONE : arguments_parse(&arguments, command, count - 1, words + 1);
    if (status != STATUS_DONE) {
        return status;
    }
    if (arguments.wants_help) {
        return show_help(command);
    }
    status = options_settle(&arguments);
    return status == STATUS_DONE ? command->run(&arguments) : status;
}

int main(int argc, char **argv)
{
    interrupt_install();
    exit_status status = run(argc - 1, argv + 1);
    report_clear_progress();
    return (int)status;
}
