#include "cli/input/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/output/interrupt.h"
#include "cli/output/output.h"
#include "cli/output/text.h"

enum { BUFFER_SIZE = 64 * 1024, END = -1, LONGEST_CHARACTER = 4, KEPT_OF_LONG_LINE = 60 };

typedef enum { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } encoding;

struct cli_input {
    const char *name;
    int descriptor, error;
    bool ended;
    encoding encoding;
    bool after_return; /* so that a line feed next is the rest of the same line end */
    long line_number;
    size_t start, end; /* of the bytes not yet taken */
    unsigned char bytes[BUFFER_SIZE];
    char line[INPUT_LONGEST_LINE + LONGEST_CHARACTER + 1];
};

exit_status input_open(const char *path, cli_input **input)
{
    *input = NULL;
    bool standard = strcmp(path, "-") == 0;
    int descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    struct stat file;
    int error = descriptor < 0 || fstat(descriptor, &file) != 0 ? errno
                : S_ISDIR(file.st_mode)                         ? EISDIR
                : (*input = calloc(1, sizeof **input)) == NULL  ? ENOMEM
                                                                : 0;
    if (*input == NULL) {
        if (descriptor >= 0 && !standard) {
            close(descriptor);
        }
        return report(STATUS_FAILED, "cannot read %s: %s", path, strerror(error));
    }
    (*input)->name = standard ? "standard input" : path;
    (*input)->descriptor = descriptor;
    return STATUS_DONE;
}

exit_status input_close(cli_input *input)
{
    exit_status status = STATUS_DONE;
    if (input != NULL && input->error != 0) {
        status = report(STATUS_FAILED, "cannot read %s: %s", input->name, strerror(input->error));
    }
    if (input != NULL && input->descriptor != STDIN_FILENO) {
        close(input->descriptor);
    }
    free(input);
    return status;
}

const char *input_name(const cli_input *input)
{
    return input->name;
}

bool input_is_file(const cli_input *input, const char *path)
{
    struct stat opened, named;
    return fstat(input->descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           S_ISREG(opened.st_mode) && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

/* Waits until `count` bytes are at hand. False if there will never be so many. */
static bool have(cli_input *input, size_t count)
{
    while (input->end - input->start < count && !input->ended) {
        input->end -= input->start;
        memmove(input->bytes, input->bytes + input->start, input->end);
        input->start = 0;
        ssize_t got =
            interrupt_wait_for_input(input->descriptor)
                ? read(input->descriptor, input->bytes + input->end, BUFFER_SIZE - input->end)
                : 0;
        if (got > 0) {
            input->end += (size_t)got;
        } else if (got == 0 || (errno != EINTR && errno != EAGAIN)) {
            input->error = got < 0 ? errno : 0;
            input->ended = true;
        }
    }
    return input->end - input->start >= count;
}

const unsigned char *input_peek(cli_input *input, size_t *size)
{
    have(input, 1);
    *size = input->end - input->start;
    return input->bytes + input->start;
}

size_t input_read_bytes(cli_input *input, void *bytes, size_t size)
{
    size_t taken = 0;
    for (; taken < size && have(input, 1); taken++) {
        ((unsigned char *)bytes)[taken] = input->bytes[input->start++];
    }
    return taken;
}

static bool take_mark(cli_input *input, const char *mark)
{
    size_t length = strlen(mark);
    bool found = have(input, 1) && input->bytes[input->start] == (unsigned char)mark[0] &&
                 have(input, length) && memcmp(input->bytes + input->start, mark, length) == 0;
    input->start += found ? length : 0;
    return found;
}

/* Without a mark, UTF-16 shows by the zero byte in each of its first ASCII characters. */
static encoding find_encoding(cli_input *input)
{
    if (take_mark(input, "\xff\xfe")) {
        return ENCODING_UTF16_LE;
    }
    if (take_mark(input, "\xfe\xff")) {
        return ENCODING_UTF16_BE;
    }
    size_t size;
    const unsigned char *next = input_peek(input, &size);
    if (take_mark(input, "\xef\xbb\xbf") || size < 4 || (next[0] == 0) != (next[2] == 0) ||
        (next[1] == 0) != (next[3] == 0) || (next[0] == 0) == (next[1] == 0)) {
        return ENCODING_UTF8;
    }
    return next[0] == 0 ? ENCODING_UTF16_BE : ENCODING_UTF16_LE;
}

/* A byte of UTF-8 or 16 bits of UTF-16, or END. */
static int32_t take_unit(cli_input *input)
{
    size_t size = input->encoding == ENCODING_UTF8 ? 1 : 2;
    if (!have(input, size)) {
        return END;
    }
    const unsigned char *unit = input->bytes + input->start;
    input->start += size;
    return size == 1                              ? unit[0]
           : input->encoding == ENCODING_UTF16_LE ? unit[1] << 8 | unit[0]
                                                  : unit[0] << 8 | unit[1];
}

/* Takes the next piece of text as UTF-8, with any line end as \n. Returns its size, or 0. */
static size_t take_text(cli_input *input, char *text)
{
    if (input->encoding == ENCODING_UNKNOWN) {
        input->encoding = find_encoding(input);
    }
    int32_t unit = take_unit(input);
    if (unit == '\n' && input->after_return) {
        unit = take_unit(input);
    }
    input->after_return = unit == '\r';
    if (unit == END) {
        return 0;
    }
    if (unit < 0x80 || input->encoding == ENCODING_UTF8) {
        *text = (char)(unit == '\r' ? '\n' : unit);
        return 1;
    }
    if ((unit & 0xfc00) == 0xd800) {
        int32_t low = take_unit(input);
        if ((low & 0xfc00) == 0xdc00) {
            unit = 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff));
        } else if (low != END) {
            input->start -= 2;
        }
    }
    return text_encode(unit, text);
}

/* The quick way through the bytes at hand that need no care. Returns how many it added. */
static size_t take_plain_run(cli_input *input, size_t length)
{
    if (input->encoding != ENCODING_UTF8 || input->after_return) {
        return 0;
    }
    const unsigned char *bytes = input->bytes + input->start;
    size_t most = input->end - input->start, count = 0;
    most = most < INPUT_LONGEST_LINE - length ? most : INPUT_LONGEST_LINE - length;
    while (count < most && bytes[count] > '\r') {
        count++;
    }
    memcpy(input->line + length, bytes, count);
    input->start += count;
    return count;
}

bool input_next_line(cli_input *input, input_line *line)
{
    *line = (input_line){.text = input->line, .number = input->line_number + 1};
    size_t length = 0, size;
    bool too_long = false;
    for (;;) {
        length += take_plain_run(input, length);
        size = take_text(input, input->line + length);
        if (size == 0 || input->line[length] == '\n') {
            break;
        }
        if (input->line[length] == '\0') {
            input->line[length] = '?';
            line->fault = "the line holds a zero byte, so this may not be a text file";
        }
        too_long |= length + size > INPUT_LONGEST_LINE;
        length += too_long ? 0 : size;
    }
    input->line[length] = '\0';
    if (too_long) {
        memcpy(input->line + KEPT_OF_LONG_LINE, "...", sizeof "...");
        line->fault = "the line is longer than 65,536 bytes";
    }
    /* A line cut short by a failure might still read as a position, but as the wrong one. */
    bool whole = size > 0 || (length > 0 && !input_was_cut(input));
    input->line_number += whole;
    return whole;
}

bool input_has_more(cli_input *input)
{
    for (size_t seen = 0; seen < BUFFER_SIZE; seen++) {
        struct pollfd watched = {.fd = input->descriptor, .events = POLLIN};
        bool at_hand = input->start + seen < input->end;
        if (!at_hand && (poll(&watched, 1, 0) <= 0 || !have(input, seen + 1))) {
            return false;
        }
        if (input->bytes[input->start + seen] > ' ') {
            return true;
        }
    }
    return true;
}

static exit_status copy_rest(cli_input *input, size_t most, cli_output *copy)
{
    char piece[LONGEST_CHARACTER];
    for (size_t total = 0, size; (size = take_text(input, piece)) > 0;) {
        if ((total += size) > most) {
            return report(STATUS_FAILED, "%s is too large: the limit is %zu bytes", input->name,
                          most);
        }
        if (piece[0] == '\0') {
            return report(STATUS_FAILED, "%s, line %ld: a zero byte, so this is not a text file",
                          input->name, input->line_number + 1);
        }
        input->line_number += piece[0] == '\n';
        if (!output_write(copy, piece, size)) {
            return report_no_memory();
        }
    }
    return input->error != 0       ? STATUS_FAILED
           : interrupt_requested() ? STATUS_INTERRUPTED
                                   : STATUS_DONE;
}

exit_status input_read_rest(cli_input *input, size_t most, char **text)
{
    cli_output copy = {0};
    exit_status status = copy_rest(input, most, &copy);
    if (status == STATUS_DONE && !output_write(&copy, "", 1)) {
        status = report_no_memory();
    }
    if (status != STATUS_DONE) {
        free(copy.bytes);
    }
    *text = status == STATUS_DONE ? copy.bytes : NULL;
    return status;
}

size_t input_read_text(cli_input *input, char *text, size_t size)
{
    size_t length = 0, piece;
    while (length + LONGEST_CHARACTER <= size && (length == 0 || text[length - 1] != '\n') &&
           (piece = take_text(input, text + length)) > 0) {
        length += piece;
    }
    return length;
}

bool input_was_cut(const cli_input *input)
{
    return input->error != 0 || interrupt_requested();
}
