/* Any bytes as the answers that --resume finds. The first byte picks the format. */
#include <string.h>

#include "tests/programs/fuzz/command.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const formats[] = {"text", "json", "csv"};
    static const char positions[] = "b2\n=b2,\"\na1\n";
    if (size == 0) {
        return 0;
    }
    fuzz_file in = fuzz_open(positions, strlen(positions)), out = fuzz_open(data + 1, size - 1);
    fuzz_show((const char *[]){"tictactoe", "--file", in.path, "-o", out.path, "--resume",
                               "--format", formats[data[0] % 3], NULL});
    close(in.descriptor);

    /* Whether it goes on or refuses, no whole line is lost or changed. */
    size_t size_after;
    char *after = fuzz_close(out, &size_after);
    const uint8_t *last_end = memrchr(data + 1, '\n', size - 1);
    size_t whole = last_end != NULL ? (size_t)(last_end - data) : 0;
    if (size_after < whole || memcmp(after, data + 1, whole) != 0) {
        abort();
    }
    free(after);
    return 0;
}
