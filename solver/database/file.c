#include "solver/database/file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "solver/platform/error.h"

void table_shorten_path(char shown[TABLE_PATH_TEXT], const char *path)
{
    size_t length = strlen(path);
    const char *tail = length < TABLE_PATH_TEXT ? path : path + length - (TABLE_PATH_TEXT - 4);
    while (tail != path && (*tail & 0xc0) == 0x80) {
        tail++; /* to the start of a UTF-8 character */
    }
    snprintf(shown, TABLE_PATH_TEXT, "%s%s", tail == path ? "" : "...", tail);
}

bitsolve_status table_io_error(const char *action, const char *path, bitsolve_error *error)
{
    const char *cause = strerror(errno);
    char shown[TABLE_PATH_TEXT];
    table_shorten_path(shown, path);
    return error_set(error, BITSOLVE_IO_ERROR, "cannot %s %s: %s", action, shown, cause);
}

static bitsolve_status refuse_truncated(const table_file *file, bitsolve_error *error)
{
    return error_set(error, BITSOLVE_BAD_TABLE, "%s: truncated; it should have %" PRIu64 " bytes",
                     file->path, file->header.file_size);
}

/* A mapping would be simpler, but would crash if the file shrank or its disk failed. */
bitsolve_status table_file_read(const table_file *file, uint64_t offset, size_t size,
                                uint8_t *bytes, bitsolve_error *error)
{
    if (offset > file->size || size > file->size - offset) {
        return refuse_truncated(file, error);
    }
    if (file->bytes != NULL) {
        memcpy(bytes, file->bytes + offset, size);
        return BITSOLVE_OK;
    }
    for (size_t done = 0; done < size;) {
        ssize_t got = pread(file->descriptor, bytes + done, size - done, (off_t)(offset + done));
        if (got == 0) {
            return refuse_truncated(file, error);
        }
        if (got < 0 && errno != EINTR) {
            return table_io_error("read", file->path, error);
        }
        done += got > 0 ? (size_t)got : 0;
    }
    return BITSOLVE_OK;
}

static bitsolve_status read_header(table_file *file, bitsolve_error *error)
{
    uint8_t bytes[FORMAT_MAX_HEADER];
    size_t size = file->size < sizeof bytes ? (size_t)file->size : sizeof bytes;
    bitsolve_status status = table_file_read(file, 0, size, bytes, error);
    bitsolve_error cause;
    if (status == BITSOLVE_OK &&
        format_read_header(&file->header, bytes, size, &cause) != BITSOLVE_OK) {
        return error_set(error, BITSOLVE_BAD_TABLE, "%s: %s", file->path, cause.message);
    }
    return status;
}

bitsolve_status table_file_adopt(table_file *file, int descriptor, const char *path,
                                 bitsolve_error *error)
{
    *file = (table_file){.descriptor = descriptor};
    struct stat facts;
    bitsolve_status status;
    if (descriptor < 0 || fstat(descriptor, &facts) != 0) {
        status = table_io_error("open", path, error);
    } else {
        table_shorten_path(file->path, path);
        file->size = (uint64_t)facts.st_size;
        status = S_ISREG(facts.st_mode)
                     ? read_header(file, error)
                     : error_set(error, BITSOLVE_BAD_TABLE, "%s: a table must be a regular file",
                                 file->path);
    }
    if (status != BITSOLVE_OK) {
        table_file_close(file);
    }
    return status;
}

bitsolve_status table_file_open(table_file *file, const char *path, bitsolve_error *error)
{
    /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
    return table_file_adopt(file, open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK), path, error);
}

bitsolve_status table_file_open_bytes(table_file *file, const void *bytes, size_t size,
                                      bitsolve_error *error)
{
    *file =
        (table_file){.path = "the table in memory", .descriptor = -1, .bytes = bytes, .size = size};
    return read_header(file, error);
}

void table_file_close(table_file *file)
{
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    file->descriptor = -1;
}

bitsolve_status table_file_check_whole(const table_file *file, bitsolve_error *error)
{
    for (int layer = 0; layer < file->header.layer_count; layer++) {
        if (file->header.layers[layer].offset == 0) {
            return error_set(error, BITSOLVE_BAD_TABLE, "%s: its build has not finished",
                             file->path);
        }
    }
    if (file->size > file->header.file_size) {
        return error_set(error, BITSOLVE_BAD_TABLE,
                         "%s: corrupted; it should end after %" PRIu64 " bytes", file->path,
                         file->header.file_size);
    }
    return file->size < file->header.file_size ? refuse_truncated(file, error) : BITSOLVE_OK;
}
