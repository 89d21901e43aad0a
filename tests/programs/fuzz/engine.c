/* The engine's two protocols, with next to no time to think. The first line chooses between them.
 */
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/protocols/session.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char path[32], name[] = "othello:4x4", memory[] = "--memory=1M", threads[] = "--threads=1";
    char *words[] = {name, memory, threads};
    cli_arguments arguments;
    engine_session session = {.arguments = &arguments,
                              .protocol = PROTOCOL_UNKNOWN,
                              .seconds = 1e-9,
                              .out = output_in_memory(&(cli_output){.format = FORMAT_TEXT})};
    int file = memfd_create("commands", 0);
    snprintf(path, sizeof path, "/dev/fd/%d", file);
    if (file < 0 || write(file, data, size) != (ssize_t)size ||
        arguments_parse(&arguments, &engine_command, 3, words) != STATUS_DONE ||
        engine_open_game(&session, name) != STATUS_DONE ||
        input_open(path, &session.input) != STATUS_DONE || engine_serve(&session) != STATUS_DONE) {
        abort();
    }
    free(session.out.bytes);
    input_close(session.input);
    player_close(&session.game);
    close(file);
    return 0;
}
