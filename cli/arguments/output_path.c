/* The -o file: what its name implies, and whether it may be written. */
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/arguments/options.h"

static output_format choose_format(const cli_arguments *arguments, const char *path)
{
    const cli_option *format = command_option(arguments->command, "format");
    const char *dot = path != NULL ? strrchr(path, '.') : NULL;
    int named = format == NULL || dot == NULL    ? -1
                : strcasecmp(dot, ".jsonl") == 0 ? FORMAT_JSON
                                                 : option_choice(format, dot + 1);
    return (output_format)option_integer(arguments, format, named >= 0 ? named : FORMAT_TEXT);
}

/* Whether a file could be written at `path`, which errno explains. Nothing is changed. */
static bool can_write(const char *path)
{
    struct stat kind;
    if (stat(path, &kind) == 0) {
        errno = EISDIR;
        return !S_ISDIR(kind.st_mode) && access(path, W_OK) == 0;
    }
    const char *slash = strrchr(path, '/');
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", slash != NULL ? (int)(slash + 1 - path) : 0, path);
    return errno == ENOENT && access(folder, W_OK) == 0;
}

exit_status options_settle(cli_arguments *arguments)
{
    const char *path = option_text(arguments, &option_output);
    path = path != NULL && strcmp(path, "-") != 0 ? path : NULL;
    arguments->output.path = path;
    arguments->output.format = choose_format(arguments, path);
    arguments->layout = BITSOLVE_LAYOUT_ROWS + option_integer(arguments, &option_layout, -1);
    if (path != NULL && !can_write(path)) {
        return report(STATUS_FAILED, "cannot write %s: %s", path, strerror(errno));
    }
    return options_spare(arguments, option_text(arguments, &option_table), "table");
}

exit_status options_spare(const cli_arguments *arguments, const char *file, const char *what)
{
    const char *path = arguments->output.path;
    struct stat written, read;
    if (path != NULL && file != NULL && stat(path, &written) == 0 && stat(file, &read) == 0 &&
        written.st_dev == read.st_dev && written.st_ino == read.st_ino) {
        return report(STATUS_USAGE, "-o %s would overwrite the %s", path, what);
    }
    return STATUS_DONE;
}

static exit_status open_as(const cli_arguments *arguments, const char *columns, bool streams,
                           cli_output *out)
{
    output_mode mode = option_given(arguments, &option_resume) ? OUTPUT_RESUMED
                       : streams                               ? OUTPUT_STREAMED
                                                               : OUTPUT_WHOLE;
    output_open_standard(out, arguments->output.format, columns);
    return arguments->output.path == NULL ? STATUS_DONE
                                          : output_redirect(out, arguments->output.path, mode);
}

exit_status options_open_output(const cli_arguments *arguments, const char *columns,
                                cli_output *out)
{
    const cli_command *command = arguments->command;
    return open_as(
        arguments, columns,
        command_option(command, "resume") != NULL && command_option(command, "file") == NULL, out);
}

exit_status options_open_answers(const cli_arguments *arguments, const char *columns,
                                 const cli_source *source, bool single, cli_output *out)
{
    const char *path = arguments->output.path;
    if (option_given(arguments, &option_resume) && (single || path == NULL)) {
        return report(STATUS_USAGE, "--resume needs --file and -o FILE");
    }
    if (path != NULL && source->input != NULL && input_is_file(source->input, path)) {
        return report(STATUS_FAILED, "%s is the input, so it cannot take the answers too", path);
    }
    return open_as(arguments, columns, !single, out);
}
