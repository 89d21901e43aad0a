/*
 * What a file's bytes stand for, where iconv can't be told. The two guesses here, UTF-16 without a
 * byte-order mark and the marks of two old encodings, are kept for the files that rely on them. No
 * more are to be added: --encoding names any other.
 */
#ifndef CLI_INPUT_ENCODING_H
#define CLI_INPUT_ENCODING_H

#include <stddef.h>

/* The encoding that a file's first bytes show, as iconv names it, or NULL. */
const char *encoding_recognise(const unsigned char *bytes, size_t size);

/*
 * Copies UTF-8 with its look-alikes of ASCII made plain: unusual spaces, minus signs, full-width
 * letters and digits. It at most doubles in size. Returns the end of the copy.
 */
char *encoding_fold(char *to, const char *from);

#endif
