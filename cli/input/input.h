/*
 * The one place that reads a user's text file. Whatever its encoding and line ends (LF, CRLF or
 * CR), what comes out is UTF-8 lines. It never waits for more than the line asked for, so the other
 * end of a pipe can wait for an answer.
 */
#ifndef CLI_INPUT_INPUT_H
#define CLI_INPUT_INPUT_H

#include "cli/output/report.h"

enum { INPUT_LONGEST_LINE = 64 * 1024 };

typedef struct cli_input cli_input;

typedef struct {
    char *text; /* without its line end; the caller may change it, until the next is read */
    long number;
    const char *fault; /* NULL, or why the line cannot be used: it is too long, say */
} input_line;

/* "-" is standard input. Reports its failure, and then leaves NULL. */
exit_status input_open(const char *path, cli_input **input);
/* Reports any failure to read, and gives the status for it. Accepts NULL. */
exit_status input_close(cli_input *input);

/*
 * Before any text is read. The first names the encoding, and reports one that iconv lacks. The
 * second gives that of a file without a byte-order mark, in place of UTF-8. Both accept NULL.
 */
exit_status input_set_encoding(cli_input *input, const char *name);
void input_expect_encoding(cli_input *input, const char *name);

/* The path, or "standard input". */
const char *input_name(const cli_input *input);
/* Whether this path names the file that is being read. */
bool input_is_file(const cli_input *input, const char *path);

/* False at the end, after a failure to read, and after Ctrl-C. */
bool input_next_line(cli_input *input, input_line *line);
/* Whether more than white space can be read without waiting. */
bool input_has_more(cli_input *input);
/* Whether a line that starts with this word can be. */
bool input_has_line(cli_input *input, const char *word);

/*
 * All the remaining text, with \n line ends, to be released with free. Reports its failure, such as
 * there being more than `most` bytes, and then leaves NULL.
 */
exit_status input_read_rest(cli_input *input, size_t most, char **text);
/* Up to `size` bytes of text, and no further than the next line's end. Returns how many. */
size_t input_read_text(cli_input *input, char *text, size_t size);
/* Whether a failure or Ctrl-C ended the reading. */
bool input_was_cut(const cli_input *input);

/* For binary files: the next `size` bytes as they are, or fewer at the end. Returns how many. */
size_t input_read_bytes(cli_input *input, void *bytes, size_t size);
/* The first bytes, as they are, without taking them. It waits for one byte at most. */
const unsigned char *input_peek(cli_input *input, size_t *size);

#endif
