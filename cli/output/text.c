#include "cli/output/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* The least character that takes this many bytes after its first. */
static const int32_t least_with_tail[] = {0, 0x80, 0x800, 0x10000};

int32_t text_decode(const char **cursor)
{
    const unsigned char *bytes = (const unsigned char *)(*cursor)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4) {
        return -1;
    }
    int tail = bytes[0] < 0xe0 ? 1 : bytes[0] < 0xf0 ? 2 : 3;
    int32_t character = bytes[0] & (0x3f >> tail);
    for (int i = 1; i <= tail; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return -1;
        }
        character = character << 6 | (bytes[i] & 0x3f);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < least_with_tail[tail] || character > 0x10ffff || surrogate) {
        return -1;
    }
    *cursor += tail;
    return character;
}

size_t text_encode(int32_t character, char *bytes)
{
    static const int first_byte[] = {0, 0xc0, 0xe0, 0xf0};
    size_t tail = 3;
    while (tail > 0 && character < least_with_tail[tail]) {
        tail--;
    }
    for (size_t i = tail; i > 0; i--, character >>= 6) {
        bytes[i] = (char)(0x80 | (character & 0x3f));
    }
    bytes[0] = (char)(first_byte[tail] | character);
    return tail + 1;
}

static bool is_printable(int32_t c)
{
    bool control = c < 0x20 || (c >= 0x7f && c < 0xa0);
    /* Separators that end a line, and the marks that turn the direction of the text around them. */
    bool layout = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return !control && !layout && c != 0xfffe && c != 0xffff;
}

bool text_is_plain_ascii(const char *text)
{
    while (*text >= ' ' && *text <= '~') {
        text++;
    }
    return *text == '\0';
}

void text_make_printable(char *text)
{
    char *end = text;
    for (const char *next = text; *next != '\0';) {
        int32_t c = text_decode(&next);
        bool space = c == '\t' || c == '\n' || c == '\r';
        end += text_encode(is_printable(c) ? c : space ? ' ' : '?', end);
    }
    *end = '\0';
}

/* The character that these bytes, which are no UTF-8, stand for in an older encoding; or -1. */
static int32_t decode_old_mark(const char **cursor)
{
    static const struct {
        const char *bytes;
        int32_t character;
    } marks[] = {{"\x81\x5a", 0x3007}, {"\x81\x9b", 0x25cb}, {"\x81\xfc", 0x25ef},
                 {"\x81\x9c", 0x25cf}, {"\x81\x7e", 0xd7},   {"\x81\x45", 0x30fb},
                 {"\x81\x40", ' '},    {"\xd7", 0xd7},       {"\xb7", 0xb7},
                 {"\xa0", ' '}};
    for (size_t i = 0; i < sizeof marks / sizeof marks[0]; i++) {
        if (strncmp(*cursor, marks[i].bytes, strlen(marks[i].bytes)) == 0) {
            *cursor += strlen(marks[i].bytes);
            return marks[i].character;
        }
    }
    return -1;
}

/* 0 for one that shows nothing, such as the byte-order mark that joining two files leaves. */
static int32_t plain_character(int32_t c)
{
    if (c == 0xa0 || c == 0x3000 || c == 0x202f || (c >= 0x2000 && c <= 0x200a)) {
        return ' ';
    }
    if (c >= 0xff01 && c <= 0xff5e) {
        return c - 0xff01 + '!';
    }
    return c == 0x2212 || c == 0x2013 ? '-' : c == 0xfeff || c == 0x200b ? 0 : c;
}

void text_copy_plain(char *to, const char *from)
{
    while (*from != '\0') {
        if ((unsigned char)*from < 0x80) {
            *to++ = *from++;
            continue;
        }
        const char *start = from;
        int32_t c = text_decode(&from);
        if (c < 0) {
            from = start;
            c = decode_old_mark(&from);
        }
        if (c < 0) {
            *to++ = *from++;
        } else if ((c = plain_character(c)) != 0) {
            to += text_encode(c, to);
        }
    }
    *to = '\0';
}

const char *text_quote(char quoted[TEXT_QUOTE], const char *text)
{
    char *end = quoted;
    while (*text != '\0') {
        char bytes[4];
        int32_t c = text_decode(&text);
        size_t size = text_encode(is_printable(c) ? c : '?', bytes);
        if ((size_t)(end - quoted) + size > TEXT_QUOTE - sizeof "...") {
            end = stpcpy(end, "...");
            break;
        }
        memcpy(end, bytes, size);
        end += size;
    }
    *end = '\0';
    return quoted;
}

const char *text_skip_space(const char *text)
{
    while (isspace((unsigned char)*text)) {
        text++;
    }
    return text;
}

bool text_accept(const char **cursor, const char *word)
{
    bool found = strncasecmp(*cursor, word, strlen(word)) == 0;
    *cursor += found ? strlen(word) : 0;
    return found;
}

int32_t text_take_number(const char **cursor)
{
    int64_t number = 0;
    for (; isdigit((unsigned char)**cursor); ++*cursor) {
        number = number * 10 + (**cursor - '0');
        number = number < INT32_MAX ? number : INT32_MAX;
    }
    return (int32_t)number;
}

bool text_ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    return length >= strlen(ending) && strcasecmp(text + length - strlen(ending), ending) == 0;
}

char *text_trim(char *text)
{
    text += text_skip_space(text) - text;
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        text[--length] = '\0';
    }
    return text;
}

const char *text_integer(int64_t number, char text[TEXT_NUMBER])
{
    uint64_t size = number < 0 ? -(uint64_t)number : (uint64_t)number;
    char *end = text + (number < 0) + 1;
    for (uint64_t rest = size; rest >= 10; rest /= 10) {
        end++;
    }
    *text = '-';
    *end = '\0';
    do {
        *--end = (char)('0' + size % 10);
    } while ((size /= 10) > 0);
    return text;
}

const char *text_grouped(uint64_t number, char text[TEXT_NUMBER])
{
    char *start = text + TEXT_NUMBER - 1;
    *start = '\0';
    for (int digits = 0; digits == 0 || number > 0; digits++, number /= 10) {
        if (digits > 0 && digits % 3 == 0) {
            *--start = ',';
        }
        *--start = (char)('0' + number % 10);
    }
    return memmove(text, start, strlen(start) + 1);
}

const char *text_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}
