#include "cli/output/output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/text.h"

enum { FIRST_ROOM = 512 };

void output_open_standard(cli_output *out, output_format format, const char *columns)
{
    const char *no_colour = getenv("NO_COLOR");
    *out = (cli_output){
        .stream = stdout,
        .format = format,
        .on_terminal = report_is_terminal(stdout),
        .colour = report_is_terminal(stdout) && (no_colour == NULL || *no_colour == '\0'),
        .columns = columns,
        .needs_header = true,
    };
}

bool output_cut_columns(cli_output *out, size_t length)
{
    out->kept_columns = strndup(out->columns, length);
    out->columns = out->kept_columns != NULL ? out->kept_columns : out->columns;
    return out->kept_columns != NULL;
}

cli_output output_in_memory(const cli_output *model)
{
    return (cli_output){
        .format = model->format, .colour = model->colour, .columns = model->columns};
}

void output_fail(cli_output *out, int error)
{
    out->error = out->error != 0 ? out->error : error;
}

static bool record(cli_output *out, bool written)
{
    if (!written) {
        output_fail(out, errno != 0 ? errno : EIO);
    }
    return out->error == 0;
}

exit_status output_close(cli_output *out, exit_status status)
{
    report_clear_progress();
    output_flush(out);
    if (out->stream != stdout) {
        output_finish_file(out, status);
    }
    free(out->bytes);
    free(out->kept_columns);
    out->bytes = out->kept_columns = NULL;
    out->size = out->room = 0;
    if (out->error == 0) {
        return status;
    }
    if (out->error == ENOMEM) {
        return status_worse(status, report_no_memory());
    }
    /* A reader that has seen enough, such as head, is no cause for a message. */
    if (out->error != EPIPE) {
        report_note("cannot write %s: %s", out->path != NULL ? out->path : "the output",
                    strerror(out->error));
    }
    return status_worse(status, STATUS_FAILED);
}

static void make_way(cli_output *out)
{
    if (out->stream == stdout) {
        report_clear_progress();
    } else if (!out->begun) {
        output_begin_file(out);
    }
}

bool output_make_room(cli_output *out, size_t size)
{
    if (out->size + size >= out->room) {
        size_t room = 2 * (out->size + size) + FIRST_ROOM;
        char *bytes = realloc(out->bytes, room);
        if (bytes == NULL) {
            output_fail(out, ENOMEM);
            return false;
        }
        out->bytes = bytes;
        out->room = room;
    }
    return out->error == 0;
}

bool output_write(cli_output *out, const char *bytes, size_t size)
{
    if (size == 0) {
        return out->error == 0;
    }
    if (out->stream != NULL) {
        make_way(out);
        return out->error == 0 && record(out, fwrite(bytes, 1, size, out->stream) == size);
    }
    if (!output_make_room(out, size)) {
        return false;
    }
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
    return true;
}

bool output_text(cli_output *out, const char *text)
{
    return output_write(out, text, strlen(text));
}

bool output_echo(cli_output *out, const char *text)
{
    if (text_is_plain_ascii(text)) {
        return output_text(out, text);
    }
    char *copy = strdup(text);
    if (copy != NULL) {
        text_make_printable(copy);
        output_text(out, copy);
    }
    output_fail(out, copy == NULL ? ENOMEM : 0);
    free(copy);
    return out->error == 0;
}

bool output_header(cli_output *out)
{
    bool due = out->format == FORMAT_CSV && out->needs_header;
    out->needs_header = false;
    return due ? output_print(out, "%s\n", out->columns) : out->error == 0;
}

bool output_flush(cli_output *out)
{
    return record(out, out->stream == NULL || (fflush(out->stream) == 0 && !ferror(out->stream)));
}

__attribute__((format(printf, 2, 0))) static bool print_plain(cli_output *out, const char *format,
                                                              va_list arguments)
{
    if (out->stream != NULL) {
        make_way(out);
        return out->error == 0 && record(out, vfprintf(out->stream, format, arguments) >= 0);
    }
    for (size_t needed = 0; output_make_room(out, needed);) {
        va_list copy;
        va_copy(copy, arguments);
        int length = vsnprintf(out->bytes + out->size, out->room - out->size, format, copy);
        va_end(copy);
        needed = record(out, length >= 0) ? (size_t)length : 0;
        if (out->size + needed < out->room) {
            out->size += needed;
            break;
        }
    }
    return out->error == 0;
}

bool output_print(cli_output *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool written = print_plain(out, format, arguments);
    va_end(arguments);
    return written;
}

bool output_styled(cli_output *out, output_style style, const char *format, ...)
{
    static const char *const codes[] = {
        [STYLE_BOLD] = "1",          [STYLE_FAINT] = "2", [STYLE_DARK_SIDE] = "1;36",
        [STYLE_LIGHT_SIDE] = "1;33", [STYLE_GOOD] = "32", [STYLE_BAD] = "31",
    };
    bool styled = out->colour && style != STYLE_PLAIN;
    va_list arguments;
    va_start(arguments, format);
    bool written = (!styled || output_print(out, "\033[%sm", codes[style])) &&
                   print_plain(out, format, arguments) && (!styled || output_text(out, "\033[0m"));
    va_end(arguments);
    return written;
}
