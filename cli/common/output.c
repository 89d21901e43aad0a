#include "cli/common/output.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/csv.h"
#include "cli/common/options.h"
#include "cli/common/text.h"

output_format output_chosen_format(const cli_arguments *arguments)
{
    int without_pictures = option_integer(arguments, &option_format, FORMAT_TEXT);
    return (output_format)option_integer(arguments, &option_picture_format, without_pictures);
}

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

exit_status output_open(cli_output *out, const cli_arguments *arguments, const char *columns)
{
    output_open_standard(out, output_chosen_format(arguments), columns);
    const char *path = option_text(arguments, &option_output);
    if (path == NULL || strcmp(path, "-") == 0) {
        return STATUS_DONE;
    }
    FILE *file = fopen(path, option_given(arguments, &option_resume) ? "ae" : "we");
    if (file == NULL) {
        return report(STATUS_FAILED, "cannot write %s: %s", path, strerror(errno));
    }
    out->stream = file;
    out->path = path;
    out->on_terminal = out->colour = false;
    return STATUS_DONE;
}

static bool record(cli_output *out, bool written)
{
    if (!written && out->error == 0) {
        out->error = errno != 0 ? errno : EIO;
    }
    return out->error == 0;
}

exit_status output_close(cli_output *out, exit_status status)
{
    report_clear_progress();
    output_flush(out);
    if (out->stream != stdout) {
        record(out, fclose(out->stream) == 0);
    }
    out->stream = stdout;
    if (out->error == 0) {
        return status;
    }
    /* A reader that has seen enough, such as head, is no cause for a message. */
    if (out->error != EPIPE) {
        report_note("cannot write %s: %s", out->path != NULL ? out->path : "the output",
                    strerror(out->error));
    }
    return status_worse(status, STATUS_FAILED);
}

static void make_way(const cli_output *out)
{
    if (out->stream == stdout) {
        report_clear_progress();
    }
}

bool output_write(cli_output *out, const char *bytes, size_t size)
{
    make_way(out);
    return out->error == 0 && record(out, fwrite(bytes, 1, size, out->stream) == size);
}

bool output_text(cli_output *out, const char *text)
{
    return output_write(out, text, strlen(text));
}

bool output_flush(cli_output *out)
{
    return record(out, fflush(out->stream) == 0 && !ferror(out->stream));
}

__attribute__((format(printf, 3, 0))) static bool print_list(cli_output *out, output_style style,
                                                             const char *format, va_list arguments)
{
    static const char *const codes[] = {
        [STYLE_BOLD] = "1",          [STYLE_FAINT] = "2", [STYLE_DARK_SIDE] = "1;36",
        [STYLE_LIGHT_SIDE] = "1;33", [STYLE_GOOD] = "32", [STYLE_BAD] = "31",
    };
    bool styled = out->colour && style != STYLE_PLAIN;
    make_way(out);
    return out->error == 0 &&
           record(out, (!styled || fprintf(out->stream, "\033[%sm", codes[style]) >= 0) &&
                           vfprintf(out->stream, format, arguments) >= 0 &&
                           (!styled || fputs("\033[0m", out->stream) >= 0));
}

bool output_print(cli_output *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool written = print_list(out, STYLE_PLAIN, format, arguments);
    va_end(arguments);
    return written;
}

bool output_styled(cli_output *out, output_style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool written = print_list(out, style, format, arguments);
    va_end(arguments);
    return written;
}

static bool write_row(cli_output *out, const json_t *row)
{
    if (out->format != FORMAT_CSV) {
        return json_dumpf(row, out->stream, JSON_COMPACT | JSON_REAL_PRECISION(12)) == 0 &&
               fputc('\n', out->stream) != EOF;
    }
    if (out->needs_header) {
        fprintf(out->stream, "%s\n", out->columns);
        out->needs_header = false;
    }
    csv_write_row(out->stream, out->columns, row);
    return !ferror(out->stream);
}

bool output_row(cli_output *out, json_t *row)
{
    make_way(out);
    errno = row == NULL ? ENOMEM : 0;
    bool written = out->error == 0 && record(out, row != NULL && write_row(out, row));
    json_decref(row);
    return written;
}

json_t *json_echo(const char *text)
{
    if (text == NULL) {
        return json_null();
    }
    char *copy = strdup(text);
    if (copy != NULL) {
        text_make_printable(copy);
    }
    json_t *string = json_string_nocheck(copy);
    free(copy);
    return string;
}

json_t *json_seconds(double seconds)
{
    return json_real(round(seconds * 1e6) / 1e6);
}

json_t *json_words(const char *text)
{
    if (text == NULL) {
        return json_null();
    }
    json_t *words = json_array();
    for (text += strspn(text, " "); *text != '\0'; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        if (json_array_append_new(words, json_stringn(text, length)) != 0) {
            json_decref(words);
            return NULL;
        }
        text += length;
    }
    return words;
}
