/* Any bytes as a file of positions. The first byte picks the game and the options. */
#include <jansson.h>
#include <string.h>

#include "tests/programs/fuzz/command.h"

/* Whatever came in, each line that goes out is JSON, and they are in the input's order. */
static void check_rows(const char *text)
{
    json_int_t last = 0;
    for (size_t length; *text != '\0'; text += length + 1) {
        length = strcspn(text, "\n");
        json_t *row = json_loadb(text, length, JSON_REJECT_DUPLICATES, NULL);
        json_int_t line = json_integer_value(json_object_get(row, "line"));
        if (row == NULL || text[length] != '\n' || line < last) {
            abort();
        }
        last = line;
        json_decref(row);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const games[] = {"tictactoe",     "connect4",       "othello:4x4",
                                        "connect4:12x2", "connect4:1x127", "mnk:1x1x1",
                                        "go:3x3",        "connect4:64x1"};
    static const char *const options[] = {
        NULL,           "--column=2",       "--column=line",       "--layout=rows",
        "--zero-based", "--encoding=CP932", "--layout=columns-up", "--encoding=UTF-16"};
    if (size == 0) {
        return 0;
    }
    fuzz_file in = fuzz_open(data + 1, size - 1), out = fuzz_open("", 0);
    fuzz_show((const char *[]){games[data[0] % 8], "--file", in.path, "-o", out.path,
                               "--format=json", options[data[0] / 8 % 8], NULL});
    close(in.descriptor);
    char *rows = fuzz_close(out, &size);
    check_rows(rows);
    free(rows);
    return 0;
}
