/* The -o file before it is opened: what its name implies, and whether it may be written. */
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/arguments/options.h"
#include "cli/output/output.h"

const char *output_path(const cli_arguments *arguments)
{
    const char *path = option_text(arguments, &option_output);
    return path != NULL && strcmp(path, "-") != 0 ? path : NULL;
}

output_format output_chosen_format(const cli_arguments *arguments)
{
    const cli_option *format = command_option(arguments->command, "format");
    const char *path = output_path(arguments);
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

exit_status output_check(const cli_arguments *arguments)
{
    const char *path = output_path(arguments);
    if (path != NULL && !can_write(path)) {
        return report(STATUS_FAILED, "cannot write %s: %s", path, strerror(errno));
    }
    return output_spare_table(arguments, option_text(arguments, &option_table));
}

exit_status output_spare_table(const cli_arguments *arguments, const char *table)
{
    const char *path = output_path(arguments);
    struct stat written, read;
    if (path != NULL && table != NULL && stat(path, &written) == 0 && stat(table, &read) == 0 &&
        written.st_dev == read.st_dev && written.st_ino == read.st_ino) {
        return report(STATUS_USAGE, "-o %s would overwrite the table", path);
    }
    return STATUS_DONE;
}
