/* Small jobs on UTF-8 text. */
#ifndef CLI_OUTPUT_TEXT_H
#define CLI_OUTPUT_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The room for each kind of text. */
enum {
    TEXT_NUMBER = 32,
    TEXT_QUOTE = 32,
    TEXT_MOVE_ROOM = 16,
    TEXT_BOARD_ROOM = 512,
    TEXT_MESSAGE = 256,
};

/* Reads a character and advances past it. A byte that starts none is skipped, and gives -1. */
int32_t text_decode(const char **cursor);

/*
 * Makes text safe to echo: valid UTF-8 on one line. Tabs and line ends become spaces; other control
 * codes, and bytes that are not UTF-8, become '?'.
 */
void text_make_printable(char *text);
/* Whether it is all printable ASCII, and so needs no such care. */
bool text_is_plain_ascii(const char *text);

/* The start of some input, made printable, for a message. */
const char *text_quote(char quoted[TEXT_QUOTE], const char *text);

const char *text_skip_space(const char *text);
/* Whether *cursor starts with `word`, in either case. If so, advances past it. */
bool text_accept(const char **cursor, const char *word);
/* Reads any digits, and advances past them. None read as 0, and too many as INT32_MAX. */
int32_t text_take_number(const char **cursor);
bool text_ends_with(const char *text, const char *ending);
/* Cuts the white space from the end, and returns what follows that at the start. */
char *text_trim(char *text);

/* A number, without the cost of printf. */
const char *text_integer(int64_t number, char text[TEXT_NUMBER]);

/* A number with commas between the thousands: "549,946". */
const char *text_grouped(uint64_t number, char text[TEXT_NUMBER]);

/* "s", unless the count is 1. */
const char *text_plural(uint64_t count);

#endif
