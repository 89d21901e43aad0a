/* An open table file: its header, and its bytes on demand. */
#ifndef SOLVER_DATABASE_FILE_H
#define SOLVER_DATABASE_FILE_H

#include "solver/database/format.h"
#include "solver/platform/files.h"

enum { TABLE_PATH_TEXT = 100 };

/* It is read-only, so threads may share it. */
typedef struct {
    format_header header;
    char path[TABLE_PATH_TEXT]; /* for messages */
    file_handle handle;         /* or FILE_NONE */
    const uint8_t *bytes;       /* or else the file's image */
    uint64_t size;
} table_file;

/* These read the header. The file may be one that a build has yet to finish. */
bitsolve_status table_file_open(table_file *file, const char *path, bitsolve_error *error);
bitsolve_status table_file_open_bytes(table_file *file, const void *bytes, size_t size,
                                      bitsolve_error *error);
/* Takes over what a file_open has just returned, even if that is FILE_NONE. */
bitsolve_status table_file_adopt(table_file *file, file_handle handle, const char *path,
                                 bitsolve_error *error);
/* Harmless after a failure to open, and when repeated. */
void table_file_close(table_file *file);

/* Fails unless the file has all its layers, and exactly the size that its header gives. */
bitsolve_status table_file_check_whole(const table_file *file, bitsolve_error *error);

bitsolve_status table_file_read(const table_file *file, uint64_t offset, size_t size,
                                uint8_t *bytes, bitsolve_error *error);

/* Keeps the end of a long path, so that a message has room for the cause. */
void table_shorten_path(char shown[TABLE_PATH_TEXT], const char *path);
/* BITSOLVE_IO_ERROR, with a message such as "cannot write PATH: " and the cause in errno. */
bitsolve_status table_io_error(const char *action, const char *path, bitsolve_error *error);

#endif
