#include "solver/database/draft.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "solver/database/file.h"
#include "solver/platform/error.h"

static const char SUFFIX[] = ".partial";

static bitsolve_status refuse_output(const char *output, const char *cause, bitsolve_error *error)
{
    char shown[TABLE_PATH_TEXT];
    table_shorten_path(shown, output);
    return error_set(error, BITSOLVE_IO_ERROR, "cannot write %s: %s", shown, cause);
}

bitsolve_status draft_name(table_draft *draft, const bitsolve_game *game, const char *output,
                           bitsolve_error *error)
{
    *draft = (table_draft){.lock = -1};
    struct stat facts;
    bool exists = stat(output, &facts) == 0;
    if (*output == '\0' || (exists && !S_ISREG(facts.st_mode))) {
        return refuse_output(output, "a table must be a regular file", error);
    }
    if (exists && access(output, W_OK) != 0) {
        return table_io_error("write", output, error);
    }
    bool linked = lstat(output, &facts) == 0 && S_ISLNK(facts.st_mode);
    if (!linked || realpath(output, draft->output) == NULL) {
        snprintf(draft->output, sizeof draft->output, "%s", output);
    }
    size_t length = strlen(draft->output);
    if (length + sizeof SUFFIX > sizeof draft->folder) {
        return refuse_output(output, strerror(ENAMETOOLONG), error);
    }
    memcpy(draft->folder, draft->output, length);
    memcpy(draft->folder + length, SUFFIX, sizeof SUFFIX);
    for (size_t i = 0; game->name[i] != '\0'; i++) {
        draft->game[i] = (char)(game->name[i] == ':' ? '-' : game->name[i]);
    }
    return BITSOLVE_OK;
}

static void lock_path(const table_draft *draft, char path[DRAFT_PATH])
{
    snprintf(path, DRAFT_PATH, "%s/lock", draft->folder);
}

bitsolve_status draft_lock(table_draft *draft, bitsolve_error *error)
{
    if (mkdir(draft->folder, 0777) != 0 && errno != EEXIST) {
        return table_io_error("make the folder", draft->folder, error);
    }
    char path[DRAFT_PATH];
    lock_path(draft, path);
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0) {
        return table_io_error("write", path, error);
    }
    /* Some cluster file systems have no locks. A lock that is unlinked was another build's. */
    struct stat facts;
    if ((flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
        (fstat(lock, &facts) == 0 && facts.st_nlink == 0)) {
        close(lock);
        return refuse_output(draft->output, "another build of it is under way", error);
    }
    draft->lock = lock;
    return BITSOLVE_OK;
}

void draft_close(table_draft *draft)
{
    if (draft->lock >= 0) {
        char path[DRAFT_PATH];
        lock_path(draft, path);
        unlink(path);
        close(draft->lock);
        rmdir(draft->folder);
    }
    draft->lock = -1;
}

void draft_path(const table_draft *draft, const char *name, char path[DRAFT_PATH])
{
    snprintf(path, DRAFT_PATH, "%s/%s.%.30s", draft->folder, draft->game, name);
}

void draft_remove(const table_draft *draft, const char *prefix)
{
    char start[DRAFT_NAME];
    snprintf(start, sizeof start, "%s.%.30s", draft->game, prefix);
    DIR *folder = opendir(draft->folder);
    if (folder == NULL) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (strncmp(entry->d_name, start, strlen(start)) == 0) {
            unlinkat(dirfd(folder), entry->d_name, 0);
        }
    }
    closedir(folder);
}

double draft_free_disk(const table_draft *draft)
{
    struct statvfs disk;
    bool known = statvfs(draft->folder, &disk) == 0 && disk.f_blocks > 0;
    return known ? (double)disk.f_bavail * (double)disk.f_frsize : INFINITY;
}

bitsolve_status draft_commit(const table_draft *draft, const char *path, bitsolve_error *error)
{
    struct stat old;
    if (stat(draft->output, &old) == 0) {
        chmod(path, old.st_mode & 0777);
    }
    return rename(path, draft->output) == 0 ? BITSOLVE_OK
                                            : table_io_error("write", draft->output, error);
}
