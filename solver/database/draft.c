#include "solver/database/draft.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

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
    *draft = (table_draft){.lock = FILE_NONE};
    path_kind kind = path_examine(output);
    if (*output == '\0' || kind == PATH_OTHER) {
        return refuse_output(output, "a table must be a regular file", error);
    }
    if (kind == PATH_REGULAR && !path_is_writable(output)) {
        return table_io_error("write", output, error);
    }
    path_follow(output, draft->output);
    size_t length = strlen(draft->output);
    if (length + sizeof SUFFIX > sizeof draft->folder) {
        return refuse_output(output, strerror(ENAMETOOLONG), error);
    }
    memcpy(draft->folder, draft->output, length);
    memcpy(draft->folder + length, SUFFIX, sizeof SUFFIX);
    for (size_t i = 0; game->name[i] != '\0'; i++) {
        draft->game[i] = (char)(strchr(":/", game->name[i]) != NULL ? '-' : game->name[i]);
    }
    return BITSOLVE_OK;
}

static void lock_path(const table_draft *draft, char path[DRAFT_PATH])
{
    snprintf(path, DRAFT_PATH, "%s/lock", draft->folder);
}

bitsolve_status draft_lock(table_draft *draft, bitsolve_error *error)
{
    if (!folder_make(draft->folder)) {
        return table_io_error("make the folder", draft->folder, error);
    }
    char path[DRAFT_PATH];
    lock_path(draft, path);
    file_handle lock = file_open_to_write(path);
    if (lock == FILE_NONE) {
        return table_io_error("write", path, error);
    }
    lock_outcome outcome = file_lock(lock);
    if (outcome == LOCK_TAKEN) {
        file_close(&lock);
        return refuse_output(draft->output, "another build of it is under way", error);
    }
    draft->lock = lock;
    if (outcome == LOCK_UNSUPPORTED) {
        draft_close(draft);
        return refuse_output(draft->output,
                             "its file system has no locks, so two builds could mix; use another, "
                             "or mount it with flock",
                             error);
    }
    return BITSOLVE_OK;
}

void draft_close(table_draft *draft)
{
    if (draft->lock != FILE_NONE) {
        char path[DRAFT_PATH];
        lock_path(draft, path);
        path_remove(path);
        file_close(&draft->lock);
        folder_remove(draft->folder);
    }
}

void draft_path(const table_draft *draft, const char *name, char path[DRAFT_PATH])
{
    snprintf(path, DRAFT_PATH, "%s/%s.%.30s", draft->folder, draft->game, name);
}

void draft_remove(const table_draft *draft, const char *prefix)
{
    char start[DRAFT_NAME];
    snprintf(start, sizeof start, "%s.%.30s", draft->game, prefix);
    folder_remove_files(draft->folder, start);
}

bitsolve_status draft_commit(const table_draft *draft, const char *path, bitsolve_error *error)
{
    return path_replace(path, draft->output) ? BITSOLVE_OK
                                             : table_io_error("write", draft->output, error);
}
