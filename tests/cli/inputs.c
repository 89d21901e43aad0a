/* The files in inputs/, each of which stands for a kind. index.tsv says what must become of them.
 */
#include "tests/cli/support.h"

enum { FILE_NAME, ARGUMENTS, FIELD, VALUES, SAID, STATUS, FIELDS };

Test(cli_inputs, each_is_answered_or_refused_for_its_real_cause)
{
    char *index = test_read_file(test_source("tests/cli/inputs/index.tsv"), NULL), *row[FIELDS];
    test_next_row(&index, row, FIELDS);
    while (test_next_row(&index, row, FIELDS) == FIELDS) {
        test_output run = test_run("file='%s/%s'; bitsolve %s --format json --threads 1",
                                   test_source("tests/cli/inputs"), row[FILE_NAME], row[ARGUMENTS]);
        const char *values = test_fields(run.out, row[FIELD]);
        cr_expect(run.status == *row[STATUS] - '0' && strcmp(values, row[VALUES]) == 0 &&
                      strstr(run.err, row[SAID]) != NULL,
                  "%s gave %s and status %d\n%s", row[FILE_NAME], values, run.status, run.err);
    }
    cr_assert_null(index);
}
