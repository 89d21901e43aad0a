/* Any bytes as the answers that --resume finds. The first byte picks the format and the command. */
#include <string.h>

#include "tests/programs/fuzz/command.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const formats[] = {"text", "json", "csv"};
    static const char positions[] = "b2\n=b2,\"\na1\n";
    static const char games[] = "b2 b1\nb2 b2\nb2 ; a2\n";
    if (size == 0) {
        return 0;
    }
    bool reviews = data[0] >= 'a' && data[0] <= 'c';
    const char *input = reviews ? games : positions;
    fuzz_file in = fuzz_open(input, strlen(input)), out = fuzz_open(data + 1, size - 1);
    fuzz_run(reviews ? &review_command : &show_command,
             (const char *[]){"tictactoe", "--file", in.path, "-o", out.path, "--resume",
                              "--threads=1", "--memory=1M", "--format", formats[data[0] % 3],
                              NULL});
    close(in.descriptor);

    /* Whether it goes on or refuses, no whole line is lost or changed, but of half a review. */
    size_t size_after;
    char *after = fuzz_close(out, &size_after);
    const uint8_t *last_end = memrchr(data + 1, '\n', size - 1);
    size_t whole = last_end != NULL ? (size_t)(last_end - data) : 0;
    if (!reviews && (size_after < whole || memcmp(after, data + 1, whole) != 0)) {
        abort();
    }
    free(after);
    return 0;
}
