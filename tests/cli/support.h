/* What the tests of the commands share. */
#ifndef TESTS_CLI_SUPPORT_H
#define TESTS_CLI_SUPPORT_H

#include <jansson.h>

#include "tests/support/support.h"

/* Lines of JSON as an array. */
json_t *test_rows(const char *text);

/* These fields of each row, as JSON without quotes: "win 2;draw 0". An absent field is "-". */
const char *test_fields(const char *text, const char *names);

/* Writes a file in the scratch folder. */
void test_save(const char *name, const char *text);

#define assert_status(output, wanted)                                                              \
    cr_assert_eq((output).status, (wanted), "status %d, not %d:\n%s%s", (output).status, (wanted), \
                 (output).out, (output).err)

#endif
