/* The -o file: taken by one run at a time, and never left with less than it had for nothing. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/output/interrupt.h"
#include "cli/output/output.h"

/* Whether another run is writing its answers there, which replacing the file would lose. */
static bool is_taken(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    bool taken = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return taken;
}

/* A new file beside the old one, or -1. A device, or a link to nothing, is written in place. */
static int open_draft(cli_output *out, const char *path)
{
    struct stat old;
    bool exists = lstat(path, &old) == 0;
    if (strncmp(path, "/dev/std", 8) == 0 || strncmp(path, "/dev/fd/", 8) == 0 ||
        strncmp(path, "/proc/", 6) == 0 ||
        (exists && (stat(path, &old) != 0 || !S_ISREG(old.st_mode)))) {
        errno = EACCES;
        return -1;
    }
    if (is_taken(path)) {
        errno = EWOULDBLOCK;
        return -1;
    }
    out->target = exists ? realpath(path, NULL) : strdup(path);
    if (out->target == NULL ||
        asprintf(&out->draft, "%s.%ld.tmp", out->target, (long)getpid()) < 0) {
        out->draft = NULL;
        return -1;
    }
    int descriptor = open(out->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
    if (descriptor < 0) {
        free(out->draft);
        out->draft = NULL;
    } else if (exists) {
        fchmod(descriptor, old.st_mode & ACCESSPERMS);
    }
    interrupt_remove_on_exit(out->draft);
    return descriptor;
}

static int open_in_place(cli_output *out, const char *path, bool resumes)
{
    struct stat kind;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, DEFFILEMODE);
    bool regular = descriptor >= 0 && fstat(descriptor, &kind) == 0 && S_ISREG(kind.st_mode);
    if (regular && flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        errno = EWOULDBLOCK;
        return -1;
    }
    out->stale = regular && !resumes;
    return descriptor;
}

exit_status output_redirect(cli_output *out, const char *path, output_mode mode)
{
    struct stat old;
    out->is_new = lstat(path, &old) != 0;
    int descriptor = mode == OUTPUT_WHOLE ? open_draft(out, path) : -1;
    /* So is a file in a folder that takes no new one. */
    if (descriptor < 0 && (mode != OUTPUT_WHOLE || errno == EACCES || errno == ENAMETOOLONG)) {
        descriptor = open_in_place(out, path, mode == OUTPUT_RESUMED);
    }
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
    out->path = path;
    if (file == NULL) {
        const char *cause = errno == EWOULDBLOCK ? "another run is writing to it" : strerror(errno);
        out->is_new &= descriptor >= 0;
        if (descriptor >= 0) {
            close(descriptor);
        }
        out->error = EIO;
        output_finish_file(out, STATUS_FAILED);
        return report(STATUS_FAILED, "cannot write %s: %s", path, cause);
    }
    out->stream = file;
    out->on_terminal = out->colour = false;
    return STATUS_DONE;
}

void output_begin_file(cli_output *out)
{
    if (out->stale && ftruncate(fileno(out->stream), 0) != 0) {
        output_fail(out, errno);
    }
    out->stale = false;
    out->begun = true;
}

void output_finish_file(cli_output *out, exit_status status)
{
    bool wanted = status == STATUS_DONE || (out->begun && (out->is_new || !out->cut_short));
    if (out->stream != stdout) {
        if (wanted) {
            output_begin_file(out);
        }
        output_fail(out, out->draft != NULL && fsync(fileno(out->stream)) != 0 ? errno : 0);
        output_fail(out, fclose(out->stream) != 0 ? errno : 0);
    }
    if (out->draft != NULL && wanted && out->error == 0) {
        output_fail(out, rename(out->draft, out->target) != 0 ? errno : 0);
    }
    if (out->draft != NULL ? !wanted || out->error != 0 : !wanted && out->is_new) {
        unlink(out->draft != NULL ? out->draft : out->path);
    }
    interrupt_remove_on_exit(NULL);
    free(out->draft);
    free(out->target);
    out->draft = out->target = NULL;
    out->stream = stdout;
}
