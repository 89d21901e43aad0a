#include "solver/games/rules/round_log.h"

#include <stdlib.h>
#include <xxhash.h>

#include "solver/database/file.h"

/* In the file, a round's words follow this. Both are in the machine's own byte order. */
typedef struct {
    uint64_t parents, count, checksum;
} round_head;

static uint64_t checksum_of(const round_log *log, const logged_round *round)
{
    return XXH64(round->words, round->count * sizeof *round->words, log->checksum + round->parents);
}

static void pass(round_log *log, const round_head *head)
{
    log->end += sizeof *head + head->count * sizeof *log->words;
    log->checksum = head->checksum;
}

bitsolve_status round_log_open(round_log *log, const table_draft *draft, uint64_t seed,
                               bitsolve_error *error)
{
    *log = (round_log){.checksum = seed};
    draft_path(draft, "positions", log->path);
    log->handle = file_open_to_write(log->path);
    bool regular;
    return log->handle != FILE_NONE && file_measure(log->handle, &log->size, &regular)
               ? BITSOLVE_OK
               : table_io_error("write", log->path, error);
}

static bool read_all(const round_log *log, uint64_t offset, void *bytes, size_t size)
{
    size_t got;
    return file_read(log->handle, offset, bytes, size, &got) && got == size;
}

bool round_log_read(round_log *log, logged_round *round)
{
    round_head head;
    if (!read_all(log, log->end, &head, sizeof head) ||
        head.count > (log->size - log->end) / sizeof *log->words) {
        return false;
    }
    size_t bytes = (size_t)head.count * sizeof *log->words;
    free(log->words);
    log->words = malloc(bytes + 1);
    *round = (logged_round){head.parents, (size_t)head.count, log->words};
    if (log->words == NULL || !read_all(log, log->end + sizeof head, log->words, bytes) ||
        head.checksum != checksum_of(log, round)) {
        return false;
    }
    pass(log, &head);
    return true;
}

bitsolve_status round_log_write(round_log *log, const logged_round *round, bitsolve_error *error)
{
    round_head head = {round->parents, round->count, checksum_of(log, round)};
    if (!file_write(log->handle, log->end, &head, sizeof head) ||
        !file_write(log->handle, log->end + sizeof head, round->words,
                    round->count * sizeof *round->words)) {
        return table_io_error("write", log->path, error);
    }
    pass(log, &head);
    return BITSOLVE_OK;
}

void round_log_close(round_log *log, bool needed)
{
    free(log->words);
    if (log->handle != FILE_NONE) {
        file_close(&log->handle);
        if (!needed || (log->size == 0 && log->end == 0)) {
            path_remove(log->path);
        }
    }
}
