/* Any words, one a line, as the command line of each command. Nothing is run. */
#include <string.h>

#include "tests/programs/fuzz/command.h"

enum { MOST_WORDS = 64 };

static void check_ranges(const cli_arguments *arguments)
{
    for (const cli_option *const *each = arguments->command->options; *each != NULL; each++) {
        const cli_option *option = *each;
        double number = option_number(arguments, option, option->least);
        if (option->kind >= OPTION_INTEGER &&
            !(number >= option->least && number <= option->most)) {
            abort();
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const cli_command *command;
    for (int i = 0; (command = command_at(i)) != NULL; i++) {
        char *text = strndup((const char *)data, size), *words[MOST_WORDS];
        int count = 0;
        for (char *rest = text; rest != NULL && count < MOST_WORDS;) {
            words[count++] = strsep(&rest, "\n");
        }
        cli_arguments arguments;
        if (arguments_parse(&arguments, command, count, words) == STATUS_DONE) {
            check_ranges(&arguments);
            free(operands_join(&arguments, 0));
        }
        free(text);
    }
    return 0;
}
