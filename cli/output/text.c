#include "cli/output/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

int32_t text_decode(const char **cursor)
{
    int32_t character;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*cursor,
                                             (utf8proc_ssize_t)strnlen(*cursor, 4), &character);
    *cursor += size > 0 ? size : 1;
    return size > 0 ? character : -1;
}

static size_t text_encode(int32_t character, char *bytes)
{
    return (size_t)utf8proc_encode_char(character, (uint8_t *)bytes);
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
