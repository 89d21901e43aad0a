#include <string.h>

#include "scripts/manual/manual.h"

int main(int argc, char **argv)
{
    bool page = argc == 2 && strcmp(argv[1], "page") == 0;
    if (!page && (argc != 2 || strcmp(argv[1], "completion") != 0)) {
        return report(STATUS_USAGE, "usage: write-manual page|completion");
    }
    cli_output out;
    output_open_standard(&out, FORMAT_TEXT, NULL);
    (page ? manual_write_page : manual_write_completion)(&out);
    return (int)output_close(&out, STATUS_DONE);
}
