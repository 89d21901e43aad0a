#include "cli/input/encoding.h"

#include <string.h>
#include <utf8proc.h>

const char *encoding_recognise(const unsigned char *bytes, size_t size)
{
    static const struct {
        const char *bytes, *name;
        size_t size;
    } marks[] = {{"\xef\xbb\xbf", "UTF-8", 3},
                 {"\xff\xfe\0\0", "UTF-32LE", 4},
                 {"\0\0\xfe\xff", "UTF-32BE", 4},
                 {"\xff\xfe", "UTF-16LE", 2},
                 {"\xfe\xff", "UTF-16BE", 2}};
    for (size_t i = 0; i < sizeof marks / sizeof marks[0]; i++) {
        if (size >= marks[i].size && memcmp(bytes, marks[i].bytes, marks[i].size) == 0) {
            return marks[i].name;
        }
    }
    /* In UTF-16, every other byte of ASCII is zero. */
    if (size < 4 || !bytes[0] != !bytes[2] || !bytes[1] != !bytes[3] || !bytes[0] == !bytes[1]) {
        return NULL;
    }
    return bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE";
}

/* Copies a mark as Shift JIS or Windows-1252 saves it, or else the one byte that is no UTF-8. */
static char *copy_old_mark(char *to, const char **from)
{
    static const char *const marks[][2] = {
        {"\x81\x5a", "〇"}, {"\x81\x9b", "○"},  {"\x81\xfc", "◯"}, {"\x81\x9c", "●"},
        {"\x81\x7e", "×"},  {"\x81\x45", "・"}, {"\x81\x40", " "}, {"\xd7", "×"},
        {"\xb7", "·"},      {"\xa0", " "}};
    for (size_t i = 0; i < sizeof marks / sizeof marks[0]; i++) {
        if (strncmp(*from, marks[i][0], strlen(marks[i][0])) == 0) {
            *from += strlen(marks[i][0]);
            return stpcpy(to, marks[i][1]);
        }
    }
    *to = *(*from)++;
    return to + 1;
}

char *encoding_fold(char *to, const char *from)
{
    const utf8proc_option_t folding =
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_LUMP | UTF8PROC_IGNORE;
    while (*from != '\0') {
        utf8proc_int32_t c, plain = 0;
        if ((unsigned char)*from < 0x80) {
            *to++ = *from++;
            continue;
        }
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)from,
                                                 (utf8proc_ssize_t)strnlen(from, 4), &c);
        if (size < 0) {
            to = copy_old_mark(to, &from);
            continue;
        }
        utf8proc_ssize_t count = utf8proc_decompose_char(c, &plain, 1, folding, &(int){0});
        if (count == 1 && plain < 0x80) {
            *to++ = (char)plain;
        } else if (count != 0) {
            to = mempcpy(to, from, (size_t)size);
        }
        from += size;
    }
    *to = '\0';
    return to;
}
