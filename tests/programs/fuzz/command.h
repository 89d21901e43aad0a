/* What the fuzz targets of the commands share: files in memory, and command lines. */
#ifndef TESTS_PROGRAMS_FUZZ_COMMAND_H
#define TESTS_PROGRAMS_FUZZ_COMMAND_H

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cli/arguments/options.h"
#include "cli/commands/commands.h"
#include "cli/output/interrupt.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct {
    int descriptor;
    char path[32];
} fuzz_file;

static inline fuzz_file fuzz_open(const void *bytes, size_t size)
{
    fuzz_file file = {.descriptor = memfd_create("fuzz", 0)};
    if (file.descriptor < 0 || write(file.descriptor, bytes, size) != (ssize_t)size) {
        abort();
    }
    snprintf(file.path, sizeof file.path, "/proc/self/fd/%d", file.descriptor);
    return file;
}

/* Closes the file, and returns its bytes with a NUL after them, to be freed. */
static inline char *fuzz_close(fuzz_file file, size_t *size)
{
    *size = (size_t)lseek(file.descriptor, 0, SEEK_END);
    char *bytes = calloc(*size + 1, 1);
    if (bytes == NULL || pread(file.descriptor, bytes, *size, 0) != (ssize_t)*size) {
        abort();
    }
    close(file.descriptor);
    return bytes;
}

/* `words` ends with NULL. */
static inline exit_status fuzz_run(const cli_command *command, const char **words)
{
    int count = 0;
    while (words[count] != NULL) {
        count++;
    }
    cli_arguments arguments;
    if (arguments_parse(&arguments, command, count, (char **)words) != STATUS_DONE ||
        options_settle(&arguments) != STATUS_DONE) {
        abort();
    }
    interrupt_reset();
    return command->run(&arguments);
}

static inline exit_status fuzz_show(const char **words)
{
    return fuzz_run(&show_command, words);
}

#endif
