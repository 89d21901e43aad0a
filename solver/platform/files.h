/* Files and folders, beyond what <stdio.h> offers. A failure leaves its cause in errno. */
#ifndef SOLVER_PLATFORM_FILES_H
#define SOLVER_PLATFORM_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PATH_TEXT = 4096 };

/* An open file. It has no position, so threads may share it. */
typedef int file_handle;
enum { FILE_NONE = -1 };

/* These give FILE_NONE on failure. None waits for the other end of a named pipe. */
file_handle file_open(const char *path);
/* For writing too. It is made if it is missing, and keeps what it holds. */
file_handle file_open_to_write(const char *path);
/* An empty one with no name, in memory where the system allows. */
file_handle file_open_temporary(void);
/* Leaves FILE_NONE, and does nothing to that. */
void file_close(file_handle *file);

bool file_measure(file_handle file, uint64_t *size, bool *regular);
/* *got is less than `size` only at the end of the file. */
bool file_read(file_handle file, uint64_t offset, void *bytes, size_t size, size_t *got);
bool file_write(file_handle file, uint64_t offset, const void *bytes, size_t size);
bool file_resize(file_handle file, uint64_t size);
/* Waits until what was written is on the disk. */
bool file_sync(file_handle file);

typedef enum {
    LOCK_HELD,
    LOCK_TAKEN /* or the file removed, by another */,
    LOCK_UNSUPPORTED
} lock_outcome;

/* Asks for a lock that lasts until the file is closed. */
lock_outcome file_lock(file_handle file);

typedef enum { PATH_MISSING, PATH_REGULAR, PATH_OTHER } path_kind;

path_kind path_examine(const char *path);
bool path_is_writable(const char *path);
/* Where a symbolic link leads; any other path as it is, cut to fit. */
void path_follow(const char *path, char followed[PATH_TEXT]);
/* Renames in one step. A file that is replaced passes on its permissions. */
bool path_replace(const char *from, const char *to);
/* Removes a file, never a folder. */
void path_remove(const char *path);

/* The start of a small file such as those in /proc, or "" if it can't be read. */
void path_read_text(const char *folder, const char *name, char *text, size_t room);
/* The number after `label` at the start of a line of such a file; or else `otherwise`. */
uint64_t path_read_number(const char *folder, const char *name, const char *label,
                          uint64_t otherwise);

/* True too if it is there already. */
bool folder_make(const char *path);
/* Only if it is empty. */
void folder_remove(const char *path);
void folder_remove_files(const char *path, const char *prefix);
/* The bytes free on its disk, or INFINITY if that is not known. */
double folder_free_space(const char *path);

#endif
