#include "board/archive.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool archive_fail(archive_file *file, const char *format, ...)
{
    if (file->health == ARCHIVE_GOOD) {
        file->health = ARCHIVE_BAD;
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(file->error, sizeof file->error, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool archive_no_memory(archive_file *file)
{
    if (file->health == ARCHIVE_GOOD) {
        archive_fail(file, "out of memory");
        file->health = ARCHIVE_NO_MEMORY;
    }
    return false;
}

/* Reads until `count` bytes are at hand. False if there will never be so many. */
static bool have(archive_file *file, size_t count)
{
    while (file->end - file->start < count && !file->ended) {
        file->end -= file->start;
        memmove(file->bytes, file->bytes + file->start, file->end);
        file->start = 0;
        size_t room = ARCHIVE_BUFFER - file->end;
        size_t got = file->read(file->context, file->bytes + file->end, room);
        if (got > room) {
            archive_fail(file, "cannot read %s", file->name);
            file->health = ARCHIVE_UNREADABLE;
            got = 0;
        }
        file->end += got;
        file->ended = got == 0;
    }
    return file->end - file->start >= count;
}

static int next_byte(archive_file *file)
{
    return file->start < file->end || have(file, 1) ? file->bytes[file->start++] : -1;
}

int archive_next_character(archive_file *file)
{
    int next = next_byte(file);
    if (file->line_number == 0) {
        file->line_number = 1;
        if (next == 0xef && have(file, 2) &&
            memcmp(file->bytes + file->start, "\xbb\xbf", 2) == 0) {
            file->start += 2;
            next = next_byte(file);
        }
    }
    if (next == '\n' && file->after_return) {
        next = next_byte(file);
    }
    file->after_return = next == '\r';
    file->line_number += next == '\r' || next == '\n';
    return next == '\r' ? '\n' : next;
}

bool archive_next_line(archive_file *file, archive_line *line)
{
    size_t length = 0;
    bool too_long = false;
    int next;
    *line = (archive_line){.text = file->line};
    while ((next = archive_next_character(file)) >= 0 && next != '\n') {
        if (next == '\0') {
            next = '?';
            line->fault = "the line holds a zero byte, so this may not be a text file";
        }
        too_long |= length == ARCHIVE_LONGEST_LINE;
        file->line[length] = (char)next;
        length += !too_long;
    }
    file->line[length] = '\0';
    line->fault = too_long ? "the line is longer than 65,536 bytes" : line->fault;
    bool found = next == '\n' || length > 0;
    /* A last line without an end counts as if it had one. */
    file->line_number += found && next != '\n';
    line->number = file->line_number - 1;
    return found;
}

size_t archive_next_bytes(archive_file *file, void *bytes, size_t size)
{
    size_t taken = 0;
    for (int next; taken < size && (next = next_byte(file)) >= 0; taken++) {
        ((unsigned char *)bytes)[taken] = (unsigned char)next;
    }
    return taken;
}

void archive_outline(const unsigned char *bytes, size_t count, char *text, size_t size)
{
    size_t length = 0;
    text[length++] = '\n';
    for (size_t i = 0; i < count && length + 1 < size; i++) {
        int next = bytes[i] == '\r' ? '\n' : bytes[i];
        if (next != 0 && next < 0x80 && !(isspace(next) && text[length - 1] == '\n')) {
            text[length++] = (char)tolower(next);
        }
    }
    text[length] = '\0';
}

char *archive_trim(char *text)
{
    text += reading_skip_space(text) - text;
    for (size_t length = strlen(text); length > 0 && isspace((unsigned char)text[length - 1]);) {
        text[--length] = '\0';
    }
    return text;
}

bool archive_is_pgn_tag(const char *text)
{
    const char *after = text + (*text == '[');
    while (isalnum((unsigned char)*after) || *after == '_') {
        after++;
    }
    return *text == '[' && after > text + 1 && *reading_skip_space(after) == '"';
}
