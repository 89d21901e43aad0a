/* The command line, and the values of its options. */
#include <ctype.h>
#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/arguments/command.h"

int option_choice(const cli_option *option, const char *word)
{
    const char *choices = option->value;
    for (int index = 0; *choices != '\0'; index++) {
        size_t length = strcspn(choices, "|");
        if (strlen(word) == length && strncasecmp(choices, word, length) == 0) {
            return index;
        }
        choices += length + (choices[length] == '|');
    }
    return -1;
}

/* Applies a suffix such as M, MB or MiB, all powers of 1024, and returns what follows it. */
static const char *read_unit(const char *text, double *bytes)
{
    static const char units[] = "KMGT";
    const char *unit = *text != '\0' ? strchr(units, toupper((unsigned char)*text)) : NULL;
    if (unit != NULL) {
        *bytes = floor(ldexp(*bytes, 10 * (int)(unit - units + 1)));
        text += strcasecmp(text + 1, "iB") == 0 ? 2 : 1;
    }
    return text + (toupper((unsigned char)*text) == 'B');
}

static bool read_number(const cli_option *option, const char *text, double *number)
{
    char *end;
    *number = strtod(text, &end);
    const char *rest = option->kind == OPTION_BYTES ? read_unit(end, number) : end;
    return end != text && *rest == '\0' && *number >= option->least && *number <= option->most &&
           (option->kind != OPTION_INTEGER || *number == floor(*number));
}

/* `dashes` and the option's name make up what the message calls it. */
static exit_status read_value(const cli_option *option, const char *dashes, const char *text,
                              double *number)
{
    switch (option->kind) {
    case OPTION_CHOICE:
        *number = option_choice(option, text);
        return *number >= 0 ? STATUS_DONE
                            : report(STATUS_USAGE, "%s%s must be one of %s, not '%s'", dashes,
                                     option->name, option->value, text);
    case OPTION_INTEGER:
    case OPTION_NUMBER:
        return read_number(option, text, number)
                   ? STATUS_DONE
                   : report(STATUS_USAGE, "%s%s must be a %snumber from %.16g to %.16g, not '%s'",
                            dashes, option->name, option->kind == OPTION_INTEGER ? "whole " : "",
                            option->least, option->most, text);
    case OPTION_BYTES:
        return read_number(option, text, number)
                   ? STATUS_DONE
                   : report(STATUS_USAGE,
                            "%s%s must be a size from %gM to %gT, such as 256M or 2G, not '%s'",
                            dashes, option->name, ldexp(option->least, -20),
                            ldexp(option->most, -40), text);
    default:
        return STATUS_DONE;
    }
}

/* The command's own options and then the common ones; NULL after the last. */
static const cli_option *option_at(const cli_command *command, int index)
{
    int own = 0;
    while (command->options[own] != NULL) {
        own++;
    }
    return index < own            ? command->options[index]
           : index < MOST_OPTIONS ? common_options[index - own]
                                  : NULL;
}

const cli_option *command_option(const cli_command *command, const char *name)
{
    const cli_option *option;
    for (int i = 0; (option = option_at(command, i)) != NULL; i++) {
        if (strcmp(option->name, name) == 0) {
            break;
        }
    }
    return option;
}

/* An option's code for getopt_long is its index plus this, clear of the letters. */
enum { FIRST_CODE = UCHAR_MAX + 1 };

/*
 * The index of the option that this word names in full, or -1. getopt_long sees one word at a time,
 * since it would take a board such as "-X-/-O-/---" for a run of letters.
 */
static int find_option(const cli_command *command, char *word, const char **attached)
{
    struct option table[MOST_OPTIONS + 1] = {{0}};
    const cli_option *option;
    size_t length = strcspn(word, "=");
    for (int i = 0; (option = option_at(command, i)) != NULL; i++) {
        if (length == 2 && word[1] == option->letter) {
            *attached = word[length] == '=' ? word + length + 1 : NULL;
            return i;
        }
        table[i] = (struct option){option->name, optional_argument, NULL, FIRST_CODE + i};
    }
    char program[] = "bitsolve";
    optind = 0;
    int index = getopt_long(2, (char *[]){program, word, NULL}, "+:", table, NULL) - FIRST_CODE;
    *attached = optarg;
    /* An abbreviation would change its meaning whenever an option was added. */
    option = index >= 0 ? option_at(command, index) : NULL;
    return option != NULL && strlen(option->name) + strlen("--") == length ? index : -1;
}

/* Among the cells of a board, the only letters are the marks. Every option's name has another. */
static bool looks_like_option(const char *word)
{
    if (word[0] != '-') {
        return false;
    }
    for (; *word != '\0' && strchr(" \t\n;", *word) == NULL; word++) {
        if (isalpha((unsigned char)*word) && strchr("xoXO", *word) == NULL) {
            return true;
        }
    }
    return false;
}

/* Takes the option at words[*at], and advances to its value if that is the next word. */
static exit_status take_option(cli_arguments *arguments, int index, const char *attached,
                               char **words, int count, int *at)
{
    const cli_option *option = option_at(arguments->command, index);
    if (option->kind == OPTION_FLAG) {
        arguments->values[index].text = "";
        return attached == NULL ? STATUS_DONE
                                : report(STATUS_USAGE, "--%s takes no value", option->name);
    }
    const char *text = attached != NULL ? attached : *at + 1 < count ? words[++*at] : "";
    if (*text == '\0' || (attached == NULL && strncmp(text, "--", 2) == 0)) {
        return report(STATUS_USAGE, "--%s needs a value: --%s %s", option->name, option->name,
                      option->value);
    }
    if (option->kind == OPTION_PATH) {
        if (arguments->path_count == MOST_PATHS) {
            return report(STATUS_USAGE, "options may name at most %d files", MOST_PATHS);
        }
        arguments->paths[arguments->path_count].option = option;
        arguments->paths[arguments->path_count++].text = text;
    }
    arguments->values[index].text = text;
    return read_value(option, "--", text, &arguments->values[index].number);
}

static exit_status check_operand_count(const cli_arguments *arguments)
{
    const cli_command *command = arguments->command;
    if (arguments->operand_count > command->most_operands) {
        return report(STATUS_USAGE, "%s does not expect '%s'; see 'bitsolve %s --help'",
                      command->name, arguments->operands[command->most_operands], command->name);
    }
    if (arguments->operand_count < command->least_operands) {
        return report(STATUS_USAGE, "usage: bitsolve %s %.*s; see 'bitsolve %s --help'",
                      command->name, (int)strcspn(command->usage, "\n"), command->usage,
                      command->name);
    }
    return STATUS_DONE;
}

exit_status arguments_parse(cli_arguments *arguments, const cli_command *command, int count,
                            char **words)
{
    *arguments = (cli_arguments){.command = command, .operands = words};
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        char *word = words[at];
        bool dashed = !options_ended && word[0] == '-' && word[1] != '\0';
        const char *attached = NULL;
        int index = dashed ? find_option(command, word, &attached) : -1;
        if (index >= 0) {
            exit_status status = take_option(arguments, index, attached, words, count, &at);
            if (status != STATUS_DONE) {
                return status;
            }
        } else if (dashed && strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (dashed && (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)) {
            arguments->wants_help = true;
            return STATUS_DONE;
        } else if (dashed && (looks_like_option(word) || word[2] == '\0') &&
                   !isdigit((unsigned char)word[1])) {
            return report(STATUS_USAGE, "unknown option '%s' for %s; see 'bitsolve %s --help'",
                          word, command->name, command->name);
        } else {
            words[arguments->operand_count++] = word;
        }
    }
    return check_operand_count(arguments);
}

static int index_given(const cli_arguments *arguments, const cli_option *option)
{
    for (int i = 0; i < MOST_OPTIONS; i++) {
        if (arguments->values[i].text != NULL && option_at(arguments->command, i) == option) {
            return i;
        }
    }
    return -1;
}

bool option_given(const cli_arguments *arguments, const cli_option *option)
{
    return index_given(arguments, option) >= 0;
}

const char *option_text(const cli_arguments *arguments, const cli_option *option)
{
    int index = index_given(arguments, option);
    return index >= 0 ? arguments->values[index].text : NULL;
}

double option_number(const cli_arguments *arguments, const cli_option *option, double otherwise)
{
    int index = index_given(arguments, option);
    return index >= 0 ? arguments->values[index].number : otherwise;
}

int option_integer(const cli_arguments *arguments, const cli_option *option, int otherwise)
{
    return (int)option_number(arguments, option, otherwise);
}

exit_status options_refuse(const cli_arguments *arguments, const cli_option *const *options,
                           const char *what)
{
    for (; *options != NULL; options++) {
        if (option_given(arguments, *options)) {
            return report(STATUS_USAGE, "--%s does not go with %s", (*options)->name, what);
        }
    }
    return STATUS_DONE;
}

exit_status operand_integer(const cli_arguments *arguments, int index, const char *name, int least,
                            int most, int *number)
{
    const cli_option operand = {name, OPTION_INTEGER, .least = least, .most = most};
    double value = 0;
    exit_status status = read_value(&operand, "", arguments->operands[index], &value);
    *number = status == STATUS_DONE ? (int)value : least;
    return status;
}

char *operands_join(const cli_arguments *arguments, int first)
{
    if (first >= arguments->operand_count) {
        return strdup("start");
    }
    size_t size = 1;
    for (int i = first; i < arguments->operand_count; i++) {
        size += strlen(arguments->operands[i]) + 1;
    }
    char *joined = malloc(size);
    char *end = joined;
    for (int i = first; joined != NULL && i < arguments->operand_count; i++) {
        end = stpcpy(stpcpy(end, i > first ? " " : ""), arguments->operands[i]);
    }
    return joined;
}
