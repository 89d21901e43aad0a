#include "solver/database/file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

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
    size_t got;
    if (!file_read(file->handle, offset, bytes, size, &got)) {
        return table_io_error("read", file->path, error);
    }
    return got == size ? BITSOLVE_OK : refuse_truncated(file, error);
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

bitsolve_status table_file_adopt(table_file *file, file_handle handle, const char *path,
                                 bitsolve_error *error)
{
    *file = (table_file){.handle = handle};
    bool regular;
    bitsolve_status status;
    if (handle == FILE_NONE || !file_measure(handle, &file->size, &regular)) {
        status = table_io_error("open", path, error);
    } else {
        table_shorten_path(file->path, path);
        status = regular ? read_header(file, error)
                         : error_set(error, BITSOLVE_BAD_TABLE,
                                     "%s: a table must be a regular file", file->path);
    }
    if (status != BITSOLVE_OK) {
        table_file_close(file);
    }
    return status;
}

bitsolve_status table_file_open(table_file *file, const char *path, bitsolve_error *error)
{
    return table_file_adopt(file, file_open(path), path, error);
}

bitsolve_status table_file_open_bytes(table_file *file, const void *bytes, size_t size,
                                      bitsolve_error *error)
{
    *file = (table_file){
        .path = "the table in memory", .handle = FILE_NONE, .bytes = bytes, .size = size};
    return read_header(file, error);
}

void table_file_close(table_file *file)
{
    file_close(&file->handle);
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
