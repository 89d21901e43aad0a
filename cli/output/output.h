/*
 * Where results go: standard output or the -o file, as text, JSON or CSV. A failed write is
 * remembered, and output_close reports it, so a loop need only stop when a write returns false.
 */
#ifndef CLI_OUTPUT_OUTPUT_H
#define CLI_OUTPUT_OUTPUT_H

#include "cli/output/report.h"

/* In the order of --format's words. */
typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV, FORMAT_SVG, FORMAT_RLE } output_format;

typedef enum {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_FAINT,
    STYLE_DARK_SIDE,
    STYLE_LIGHT_SIDE,
    STYLE_GOOD,
    STYLE_BAD,
} output_style;

typedef enum {
    OUTPUT_WHOLE,    /* it replaces the old file in one step, when it is closed */
    OUTPUT_STREAMED, /* it is written in place, by one run at a time */
    OUTPUT_RESUMED,  /* likewise, after what is there */
} output_mode;

typedef struct {
    FILE *stream; /* NULL for one that gathers its bytes in memory */
    char *bytes;  /* those, to be released with free; or else the row that is being written */
    size_t size, room;
    const char *path; /* NULL for standard output */
    output_format format;
    bool on_terminal, colour;
    /* For CSV: the fields to write, with commas between, and whether the header is still due. */
    const char *columns;
    bool needs_header;
    char *kept_columns; /* the copy that output_cut_columns makes */
    int error;          /* the errno of the first failure */
    bool cut_short; /* the writer did not get to its end, so this must not replace a whole file */
    /* For a file: any draft and what it will replace, and whether the old bytes are still there. */
    char *draft, *target;
    bool is_new, stale, begun;
} cli_output;

static inline bool output_has_rows(const cli_output *out)
{
    return out->format == FORMAT_JSON || out->format == FORMAT_CSV;
}

/* `columns` is such as "input,depth,leaves", and must outlive the output. */
void output_open_standard(cli_output *out, output_format format, const char *columns);
/* Sends it to this file instead, which a run that fails before it writes leaves as it was. */
exit_status output_redirect(cli_output *out, const char *path, output_mode mode);
/* Keeps only so many bytes of the columns. */
bool output_cut_columns(cli_output *out, size_t length);
/* An output in the format of `model`, without a header, that gathers its bytes in memory. */
cli_output output_in_memory(const cli_output *model);
/* Closes it and reports any failure. Returns the worse of that and `status`. */
exit_status output_close(cli_output *out, exit_status status);

__attribute__((format(printf, 2, 3))) bool output_print(cli_output *out, const char *format, ...);
/* In colour, where that is on. */
__attribute__((format(printf, 3, 4))) bool output_styled(cli_output *out, output_style style,
                                                         const char *format, ...);
bool output_text(cli_output *out, const char *text);
/* A user's input, made printable. */
bool output_echo(cli_output *out, const char *text);
/* The header of a CSV file, if it is still due. */
bool output_header(cli_output *out);
bool output_write(cli_output *out, const char *bytes, size_t size);
bool output_flush(cli_output *out);
/* Makes room for more than `size` further bytes in out->bytes. */
bool output_make_room(cli_output *out, size_t size);
/* Records this errno, unless it is 0 or there is one already. */
void output_fail(cli_output *out, int error);

/* Between output.c and file.c: before the first bytes are written, and after the last. */
void output_begin_file(cli_output *out);
void output_finish_file(cli_output *out, exit_status status);

#endif
