/* Completion for bash. It needs nothing from the bash-completion package. */
#include <string.h>

#include "scripts/manual/manual.h"

static const char opening[] =
    "# bash completion for bitsolve\n"
    "_bitsolve() {\n"
    "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
    "    local options='' words='' files=''\n"
    "    # bash splits --format=json at the equals sign.\n"
    "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    [[ $current == = ]] && current=\n";

static const char closing[] = "    [[ $current == -* ]] && words=\"$options --help\" files=\n"
                              "    mapfile -t COMPREPLY < <(\n"
                              "        compgen -W \"$words\" -- \"$current\"\n"
                              "        [[ -n $files ]] && compgen -f -- \"$current\"\n"
                              "    )\n"
                              "    [[ -n $files ]] && compopt -o filenames 2>/dev/null\n"
                              "    [[ ${COMPREPLY[*]} == *: ]] && compopt -o nospace 2>/dev/null\n"
                              "    return 0\n"
                              "}\n"
                              "complete -F _bitsolve bitsolve\n";

/* A name that needs a size ends with its colon. */
static void write_game_names(cli_output *out)
{
    const bitsolve_family *family;
    output_text(out, "    local games='");
    for (int i = 0; (family = bitsolve_family_at(i)) != NULL; i++) {
        output_print(out, "%s%s%s%s%s", i > 0 ? " " : "", family->alias ? family->alias : "",
                     family->alias ? " " : "", family->name,
                     family->sizes[strlen(family->name)] == ':' ? ":" : "");
    }
    output_text(out, "'\n");
}

static void write_values(cli_output *out, const cli_option *option)
{
    output_print(out, "        --%s", option->name);
    if (option->letter != '\0') {
        output_print(out, " | -%c", option->letter);
    }
    output_text(out, ") words='");
    for (const char *c = option->value; option->kind == OPTION_CHOICE && *c != '\0'; c++) {
        output_write(out, *c == '|' ? " " : c, 1);
    }
    output_print(out, "' files=%s ;;\n", option->kind == OPTION_PATH ? "yes" : "''");
}

static void write_operands(cli_output *out, const cli_command *command)
{
    if (command->most_operands == 0) {
        return;
    }
    if (command->first_words == NULL) {
        /* After the game may come a file that holds a record. */
        output_text(out, "        if ((COMP_CWORD == 2)); then words=$games; else files=yes; fi\n");
    } else if (*command->first_words == '\0') {
        output_text(out, "        files=yes\n");
    } else {
        output_print(out,
                     "        if ((COMP_CWORD == 2)); then words='%s'; else files=yes; fi\n"
                     "        [[ $previous == build ]] && words=$games files=\n",
                     command->first_words);
    }
}

static void write_command(cli_output *out, const cli_command *command)
{
    output_print(out, "    %s)\n        options='", command->name);
    for (const cli_option *const *option = command->options; *option != NULL; option++) {
        output_print(out, "%s--%s", option > command->options ? " " : "", (*option)->name);
    }
    output_text(out, "'\n");
    write_operands(out, command);
    output_text(out, "        case $previous in\n");
    for (const cli_option *const *option = command->options; *option != NULL; option++) {
        if ((*option)->kind != OPTION_FLAG) {
            write_values(out, *option);
        }
    }
    output_text(out, "        esac\n        ;;\n");
}

void manual_write_completion(cli_output *out)
{
    const cli_command *command;
    output_text(out, opening);
    write_game_names(out);
    output_text(out, "    local command=${COMP_WORDS[1]}\n"
                     "    ((COMP_CWORD == 1)) && command=help\n"
                     "    case $command in\n"
                     "    help)\n        options=--version words='");
    for (int i = 0; (command = command_at(i)) != NULL; i++) {
        output_print(out, "%s%s", i > 0 ? " " : "", command->name);
    }
    output_text(out, "'\n        ;;\n");
    for (int i = 0; (command = command_at(i)) != NULL; i++) {
        write_command(out, command);
    }
    output_text(out, "    esac\n");
    output_text(out, closing);
}
