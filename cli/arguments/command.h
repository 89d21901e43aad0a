/*
 * A command is one cli_command, listed in cli/commands/commands.c. It names the options that it
 * takes, its own and those of options.h. Parsing, --help, the man page and completion all follow
 * from that.
 *
 *   static const cli_option option_divide = {"divide", .help = "count below each move"};
 *   const cli_command perft_command = {
 *       .name = "perft", .summary = "...", .usage = "GAME DEPTH [POSITION]", ...
 *       .options = (const cli_option *const[]){&option_divide, &option_format, NULL},
 *       .least_operands = 2, .most_operands = ANY_OPERANDS, .run = run};
 */
#ifndef CLI_ARGUMENTS_COMMAND_H
#define CLI_ARGUMENTS_COMMAND_H

#include <limits.h>

#include "cli/output/output.h"

enum { MOST_OPTIONS = 48, MOST_PATHS = 128, ANY_OPERANDS = INT_MAX };

typedef enum {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_PATH,
    OPTION_CHOICE,  /* one of the words in `value`, which has | between them */
    OPTION_INTEGER, /* from `least` to `most` */
    OPTION_NUMBER,  /* likewise, with fractions */
    OPTION_BYTES,   /* likewise, with a suffix K, M, G or T */
} option_kind;

typedef struct {
    const char *name; /* without its dashes */
    option_kind kind;
    const char *value; /* what the help calls the value: "N", "FILE", "text|json|csv" */
    const char *help;  /* no capital and no full stop; it is wrapped to fit */
    double least, most;
    char letter; /* optional: a short name */
} cli_option;

typedef struct cli_arguments cli_arguments;

typedef struct {
    const char *name;
    const char *summary;              /* for the list of commands */
    const char *usage;                /* what follows the name; one form a line */
    const char *description;          /* one paragraph a line; each is wrapped to fit */
    const char *examples;             /* whole commands, one a line */
    const cli_option *const *options; /* ends with NULL */
    int least_operands, most_operands;
    /* Optional: the words to complete the first operand from, if it is no game; "" for files. */
    const char *first_words;
    exit_status (*run)(const cli_arguments *arguments);
} cli_command;

/* A command line whose options are known to the command, and whose values are in range. */
struct cli_arguments {
    const cli_command *command;
    char **operands;
    int operand_count;
    bool wants_help;
    /* What options_settle makes of the options that many commands share. */
    struct {
        const char *path;     /* NULL for standard output */
        output_format format; /* --format, or else that of the -o file's name, or else text */
    } output;
    bitsolve_layout layout;
    struct {
        const char *text; /* NULL when not given */
        double number;
    } values[MOST_OPTIONS];
    /* An option that is repeated has its last value. These are all the paths, in order. */
    int path_count;
    struct {
        const cli_option *option;
        const char *text;
    } paths[MOST_PATHS];
};

/* The summary, usage, description and examples of the program as a whole. */
extern const cli_command program_help;
/*
 * Every command takes these after its own, so that a script can give the same ones to all. Its help
 * lists those that matter to it. Ends with NULL.
 */
extern const cli_option *const common_options[];
/* The command at this index, or NULL after the last. */
const cli_command *command_at(int index);

/* Reads the words after the command's name. The operands are moved to the front of `words`. */
exit_status arguments_parse(cli_arguments *arguments, const cli_command *command, int count,
                            char **words);

/* The command's option of this name, or NULL. */
const cli_option *command_option(const cli_command *command, const char *name);
/* The index of this word among the option's choices, or -1. */
int option_choice(const cli_option *option, const char *word);

/* An option that the command does not take counts as not given. */
bool option_given(const cli_arguments *arguments, const cli_option *option);
/* NULL when not given. */
const char *option_text(const cli_arguments *arguments, const cli_option *option);
/* For numbers, seconds and bytes. */
double option_number(const cli_arguments *arguments, const cli_option *option, double otherwise);
/* For integers that fit, and for choices: the index of the word. */
int option_integer(const cli_arguments *arguments, const cli_option *option, int otherwise);

/* Refuses the first of these options (ended by NULL) that is given: "--X does not go with WHAT". */
exit_status options_refuse(const cli_arguments *arguments, const cli_option *const *options,
                           const char *what);

/* Reads an operand as a whole number. `name` is what the usage calls it. */
exit_status operand_integer(const cli_arguments *arguments, int index, const char *name, int least,
                            int most, int *number);
/*
 * The operands from this one on, with spaces between, so that a position needs no quotes; "start"
 * if there are none. To be released with free; NULL when memory runs out.
 */
char *operands_join(const cli_arguments *arguments, int first);

#endif
