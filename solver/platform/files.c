#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT: for memfd_create and flock */
#endif
#include "solver/platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#ifndef BITSOLVE_PORTABLE
#include <sys/mman.h>
#endif

enum { SMALL_FILE = 8192 };

_Static_assert(PATH_TEXT >= PATH_MAX, "realpath needs that much room");

file_handle file_open(const char *path)
{
    return open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

file_handle file_open_to_write(const char *path)
{
    return open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
}

file_handle file_open_temporary(void)
{
#ifdef MFD_CLOEXEC
    return memfd_create("bitsolve", MFD_CLOEXEC);
#else
    FILE *stream = tmpfile();
    if (stream == NULL) {
        return FILE_NONE;
    }
    file_handle file = fcntl(fileno(stream), F_DUPFD_CLOEXEC, 0);
    fclose(stream);
    return file;
#endif
}

void file_close(file_handle *file)
{
    if (*file != FILE_NONE) {
        close(*file);
    }
    *file = FILE_NONE;
}

bool file_measure(file_handle file, uint64_t *size, bool *regular)
{
    struct stat facts;
    if (fstat(file, &facts) != 0) {
        return false;
    }
    *size = (uint64_t)facts.st_size;
    *regular = S_ISREG(facts.st_mode);
    return true;
}

bool file_read(file_handle file, uint64_t offset, void *bytes, size_t size, size_t *got)
{
    for (*got = 0; *got < size;) {
        ssize_t part = pread(file, (char *)bytes + *got, size - *got, (off_t)(offset + *got));
        if (part == 0 || (part < 0 && errno != EINTR)) {
            return part == 0;
        }
        *got += part > 0 ? (size_t)part : 0;
    }
    return true;
}

bool file_write(file_handle file, uint64_t offset, const void *bytes, size_t size)
{
    for (size_t put = 0; put < size;) {
        ssize_t part = pwrite(file, (const char *)bytes + put, size - put, (off_t)(offset + put));
        if (part < 0 && errno != EINTR) {
            return false;
        }
        put += part > 0 ? (size_t)part : 0;
    }
    return true;
}

bool file_resize(file_handle file, uint64_t size)
{
    return ftruncate(file, (off_t)size) == 0;
}

bool file_sync(file_handle file)
{
    return fdatasync(file) == 0;
}

/* POSIX's own locks would not keep out another thread of this process. */
lock_outcome file_lock(file_handle file)
{
    struct stat facts;
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
        return errno == EWOULDBLOCK ? LOCK_TAKEN : LOCK_UNSUPPORTED;
    }
    return fstat(file, &facts) == 0 && facts.st_nlink == 0 ? LOCK_TAKEN : LOCK_HELD;
}

path_kind path_examine(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return PATH_MISSING;
    }
    return S_ISREG(facts.st_mode) ? PATH_REGULAR : PATH_OTHER;
}

bool path_is_writable(const char *path)
{
    return access(path, W_OK) == 0;
}

void path_follow(const char *path, char followed[PATH_TEXT])
{
    struct stat facts;
    bool linked = lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode);
    if (!linked || realpath(path, followed) == NULL) {
        snprintf(followed, PATH_TEXT, "%s", path);
    }
}

bool path_replace(const char *from, const char *to)
{
    struct stat old;
    if (stat(to, &old) == 0) {
        chmod(from, old.st_mode & 0777);
    }
    return rename(from, to) == 0;
}

void path_remove(const char *path)
{
    unlink(path);
}

void path_read_text(const char *folder, const char *name, char *text, size_t room)
{
    char path[PATH_TEXT];
    bool fits = snprintf(path, sizeof path, "%s/%s", folder, name) < PATH_TEXT;
    file_handle file = fits ? file_open(path) : FILE_NONE;
    size_t length = 0;
    bool read = file != FILE_NONE && file_read(file, 0, text, room - 1, &length);
    text[read ? length : 0] = '\0';
    file_close(&file);
}

uint64_t path_read_number(const char *folder, const char *name, const char *label,
                          uint64_t otherwise)
{
    char text[SMALL_FILE];
    path_read_text(folder, name, text, sizeof text);
    for (char *rest, *line = strtok_r(text, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        if (strncmp(line, label, strlen(label)) == 0) {
            char *digits = line + strlen(label);
            char *end;
            uint64_t number = strtoull(digits, &end, 10);
            return end != digits ? number : otherwise;
        }
    }
    return otherwise;
}

bool folder_make(const char *path)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

void folder_remove(const char *path)
{
    rmdir(path);
}

void folder_remove_files(const char *path, const char *prefix)
{
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (strncmp(entry->d_name, prefix, strlen(prefix)) == 0) {
            unlinkat(dirfd(folder), entry->d_name, 0);
        }
    }
    closedir(folder);
}

double folder_free_space(const char *path)
{
    struct statvfs disk;
    bool known = statvfs(path, &disk) == 0 && disk.f_blocks > 0;
    return known ? (double)disk.f_bavail * (double)disk.f_frsize : INFINITY;
}
