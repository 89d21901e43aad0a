#include "cli/batch/tally.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "cli/output/text.h"

void tally_add(batch_tally *tally, exit_status status, check_outcome check)
{
    tally->answers++;
    tally->errors += status == STATUS_FAILED || status == STATUS_USAGE;
    tally->compared += check != CHECK_NONE;
    tally->differences += check == CHECK_FAILED;
    tally->status = status_worse(tally->status, check == CHECK_FAILED ? STATUS_FAILED : status);
}

void tally_read_message(batch_tally *tally, const char *message)
{
    tally->has_column_0 |= strstr(message, "from 0 with --zero-based") != NULL;
}

void tally_warn(const batch_tally *tally)
{
    if (tally->has_column_0 && tally->answers > tally->errors) {
        report_note("warning: the other lines were counted from 1; if this file counts its columns "
                    "from 0, their answers are for other positions: use --zero-based");
    }
}

exit_status tally_report(const batch_tally *tally, const cli_source *source, bool single,
                         bool checking)
{
    if (tally->answers == 0) {
        report_note("%s holds no positions", input_name(source->input));
    }
    if (tally->errors > 0 && source->input == NULL && access(source->operand, F_OK) == 0) {
        report_note("to read positions from a file, write --file %s", source->operand);
    }
    if (!single && tally->errors > 0) {
        report_note("%" PRIu64 " of %" PRIu64 " position%s could not be answered", tally->errors,
                    tally->answers, text_plural(tally->answers));
    }
    tally_warn(tally);
    if (!checking) {
        return tally->status;
    }
    if (tally->compared == 0) {
        return report(STATUS_FAILED, "check failed: nothing was compared");
    }
    report_note("checked %" PRIu64 " of %" PRIu64 ": %" PRIu64 " passed, %" PRIu64 " failed",
                tally->compared, tally->answers, tally->compared - tally->differences,
                tally->differences);
    return tally->status;
}
