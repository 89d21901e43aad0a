#include "cli/input/input.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/input/encoding.h"
#include "cli/output/interrupt.h"
#include "cli/output/output.h"

enum { BUFFER_SIZE = 64 * 1024, END = -1, LONGEST_CHARACTER = 4, KEPT_OF_LONG_LINE = 60 };

struct cli_input {
    const char *name, *usual_encoding;
    int descriptor, error;
    bool ended, is_text, converts;
    iconv_t converter;
    bool after_return; /* so that a line feed next is the rest of the same line end */
    long line_number;
    size_t start, end, raw_size; /* of the bytes not yet taken, or not yet converted */
    char bytes[BUFFER_SIZE], raw[BUFFER_SIZE];
    char line[INPUT_LONGEST_LINE + 1];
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
    if (input != NULL && input->converts) {
        iconv_close(input->converter);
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

static bool open_converter(cli_input *input, const char *encoding)
{
    input->converter = iconv_open("UTF-8", encoding);
    return input->converts = (intptr_t)input->converter != -1;
}

exit_status input_set_encoding(cli_input *input, const char *name)
{
    return name == NULL || open_converter(input, name) ? STATUS_DONE
           : errno == ENOMEM
               ? report_no_memory()
               : report(STATUS_USAGE, "unknown encoding '%s'; 'iconv -l' lists them", name);
}

void input_expect_encoding(cli_input *input, const char *name)
{
    input->usual_encoding = name;
}

static size_t read_some(cli_input *input, char *bytes, size_t room)
{
    ssize_t got =
        interrupt_wait_for_input(input->descriptor) ? read(input->descriptor, bytes, room) : 0;
    if (got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN)) {
        input->error = got < 0 ? errno : 0;
        input->ended = true;
    }
    return got > 0 ? (size_t)got : 0;
}

/* What is not of the encoding becomes a byte that is no UTF-8, and so makes its line an error. */
static bool convert(cli_input *input)
{
    char *from = input->raw, *to = input->bytes + input->end;
    size_t room = BUFFER_SIZE - input->end, before = input->raw_size;
    if (iconv(input->converter, &from, &input->raw_size, &to, &room) == (size_t)-1 && room > 0 &&
        (errno == EILSEQ || (errno == EINVAL && input->ended))) {
        /* In UTF-16, the characters after it start at even bytes. */
        size_t skipped = input->raw_size > 1 && memchr(input->raw, 0, before) != NULL ? 2 : 1;
        *to++ = '\xff';
        from += skipped;
        input->raw_size -= skipped;
    }
    memmove(input->raw, from, input->raw_size);
    input->end = (size_t)(to - input->bytes);
    return input->raw_size < before;
}

/* Waits until `count` bytes are at hand, at most half the buffer. False if there never will be. */
static bool have(cli_input *input, size_t count)
{
    while (input->end - input->start < count) {
        input->end -= input->start;
        memmove(input->bytes, input->bytes + input->start, input->end);
        input->start = 0;
        bool converts = input->is_text && input->converts;
        if (converts && convert(input)) {
            continue;
        }
        if (input->ended) {
            return false;
        }
        size_t *size = converts ? &input->raw_size : &input->end;
        *size +=
            read_some(input, (converts ? input->raw : input->bytes) + *size, BUFFER_SIZE - *size);
    }
    return true;
}

const unsigned char *input_peek(cli_input *input, size_t *size)
{
    have(input, 1);
    *size = input->end - input->start;
    return (const unsigned char *)input->bytes + input->start;
}

size_t input_read_bytes(cli_input *input, void *bytes, size_t size)
{
    size_t taken = 0;
    for (; taken < size && have(input, 1); taken++) {
        ((char *)bytes)[taken] = input->bytes[input->start++];
    }
    return taken;
}

static void begin_text(cli_input *input)
{
    static const char mark[] = "\xef\xbb\xbf";
    size_t size;
    if (have(input, 1) && (unsigned char)input->bytes[input->start] >= (unsigned char)*mark) {
        have(input, strlen(mark));
    }
    const unsigned char *bytes = input_peek(input, &size);
    const char *encoding = encoding_recognise(bytes, size);
    encoding = encoding != NULL ? encoding : input->usual_encoding;
    if (!input->converts && encoding != NULL && strcmp(encoding, "UTF-8") != 0 &&
        !open_converter(input, encoding)) {
        input->error = errno;
        input->ended = true;
        input->start = input->end;
    }
    if (input->converts) {
        memcpy(input->raw, bytes, input->raw_size = size);
        input->start = input->end;
    }
    input->is_text = true;
    if (have(input, 1) && input->end - input->start >= strlen(mark) &&
        memcmp(input->bytes + input->start, mark, strlen(mark)) == 0) {
        input->start += strlen(mark);
    }
}

/* The next byte of UTF-8, with any line end as \n; or END. */
static inline int take(cli_input *input)
{
    if (!input->is_text) {
        begin_text(input);
    }
    while (input->start < input->end || have(input, 1)) {
        int byte = (unsigned char)input->bytes[input->start++];
        bool ends_pair = byte == '\n' && input->after_return;
        input->after_return = byte == '\r';
        if (!ends_pair) {
            return byte == '\r' ? '\n' : byte;
        }
    }
    return END;
}

bool input_next_line(cli_input *input, input_line *line)
{
    *line = (input_line){.text = input->line, .number = input->line_number + 1};
    size_t length = 0, zeros = 0;
    int byte;
    while ((byte = take(input)) != END && byte != '\n') {
        /* Some programs write the zero that ends a C string at the end of each line. */
        zeros += byte == '\0';
        if (zeros > 0 && byte > ' ') {
            line->fault = "the line holds a zero byte, so this may not be a text file";
        }
        if (length++ < INPUT_LONGEST_LINE) {
            input->line[length - 1] = (char)(byte != '\0' ? byte : ' ');
        }
    }
    input->line[length < INPUT_LONGEST_LINE ? length : INPUT_LONGEST_LINE] = '\0';
    if (length > INPUT_LONGEST_LINE) {
        memcpy(input->line + KEPT_OF_LONG_LINE, "...", sizeof "...");
        line->fault = "the line is longer than 65,536 bytes";
    }
    /* A line cut short by a failure might still read as a position, but as the wrong one. */
    bool whole = byte != END || (length > 0 && !input_was_cut(input));
    input->line_number += whole;
    return whole;
}

/* Whether the byte at this distance is there, or can be had without waiting. */
static bool can_see(cli_input *input, size_t distance)
{
    struct pollfd watched = {.fd = input->descriptor, .events = POLLIN};
    return input->start + distance < input->end ||
           (distance < BUFFER_SIZE / 2 &&
            (input->raw_size >= LONGEST_CHARACTER || poll(&watched, 1, 0) > 0) &&
            have(input, distance + 1));
}

bool input_has_more(cli_input *input)
{
    size_t seen = 0;
    while (can_see(input, seen) && (unsigned char)input->bytes[input->start + seen] <= ' ') {
        seen++;
    }
    return seen >= BUFFER_SIZE / 2 || can_see(input, seen);
}

bool input_has_line(cli_input *input, const char *word)
{
    size_t length = strlen(word);
    for (size_t seen = 0; can_see(input, seen + length - 1); seen++) {
        const char *at = input->bytes + input->start + seen;
        if ((seen == 0 || at[-1] == '\n' || at[-1] == '\r') && strncasecmp(at, word, length) == 0) {
            return true;
        }
    }
    return false;
}

static exit_status copy_rest(cli_input *input, size_t most, cli_output *copy)
{
    for (int byte; (byte = take(input)) != END;) {
        if (copy->size == most) {
            return report(STATUS_FAILED, "%s is too large: the limit is %zu bytes", input->name,
                          most);
        }
        if (byte == '\0') {
            return report(STATUS_FAILED, "%s, line %ld: a zero byte, so this is not a text file",
                          input->name, input->line_number + 1);
        }
        input->line_number += byte == '\n';
        if (!output_write(copy, &(char){(char)byte}, 1)) {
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
    size_t length = 0;
    for (int byte = 0; length < size && byte != '\n' && (byte = take(input)) != END;) {
        text[length++] = (char)byte;
    }
    return length;
}

bool input_was_cut(const cli_input *input)
{
    return input->error != 0 || interrupt_requested();
}
