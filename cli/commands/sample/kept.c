#include "cli/commands/sample/kept.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char JSON_OPENING[] = "{\"board\"", BOM[] = "\xef\xbb\xbf";

static exit_status refuse(const label_writer *w, const char *why)
{
    return report(STATUS_FAILED, "cannot resume from %s: %s", w->arguments->output.path, why);
}

static bool is_json(const label_writer *w)
{
    return w->arguments->output.format == FORMAT_JSON;
}

/* The first line, even a part of it, is the header or else begins as a row does. */
static bool begins_well(const label_writer *w, const char *line)
{
    size_t length = strcspn(line, "\n");
    if (is_json(w)) {
        return length > 0 && strncmp(line, JSON_OPENING, strnlen(JSON_OPENING, length)) == 0;
    }
    return strncmp(line, w->columns, length) == 0 &&
           (line[length] == '\0' || w->columns[length] == '\0');
}

static exit_status count_rows(kept_rows *kept, const label_writer *w)
{
    off_t first_row = 0;
    for (ssize_t length; (length = getline(&kept->line, &kept->room, kept->file)) > 0;) {
        if (strchr(kept->line, '\r') != NULL || strncmp(kept->line, BOM, strlen(BOM)) == 0) {
            return refuse(w, "another program has saved it, with other line ends or encoding");
        }
        if (kept->bytes == 0 && !begins_well(w, kept->line)) {
            return refuse(w, "it is not a sample of this game in this format");
        }
        if (kept->line[length - 1] == '\n') {
            bool is_header = kept->bytes == 0 && !is_json(w);
            first_row = is_header ? length : first_row;
            kept->count += !is_header;
            kept->bytes += length;
        }
    }
    return feof(kept->file) && fseeko(kept->file, first_row, SEEK_SET) == 0
               ? STATUS_DONE
               : refuse(w, strerror(errno));
}

exit_status kept_open(kept_rows *kept, const label_writer *w)
{
    const char *path = w->arguments->output.path;
    struct stat kind;
    if (!option_given(w->arguments, &option_resume)) {
        return STATUS_DONE;
    }
    if (path == NULL) {
        return report(STATUS_USAGE, "--resume needs the file to go on with: -o FILE");
    }
    if (stat(path, &kind) != 0) {
        return errno == ENOENT ? STATUS_DONE : refuse(w, strerror(errno));
    }
    if (!S_ISREG(kind.st_mode)) {
        return refuse(w, "it is not a regular file");
    }
    kept->file = fopen(path, "re");
    return kept->file != NULL ? count_rows(kept, w) : refuse(w, strerror(errno));
}

exit_status kept_match(kept_rows *kept, label_writer *w, const bitsolve_label *label)
{
    w->out = (cli_output){.format = is_json(w) ? FORMAT_JSON : FORMAT_CSV,
                          .columns = "board,to_move,ply"};
    cli_row row;
    labels_begin_row(w, &row, label);
    row_integer_if(&row, "ply", w->has_plies, label->layer);
    bool made = row_end(&row);
    size_t length = made ? w->out.size - strlen(is_json(w) ? "}\n" : "\n") : 0;
    bool matches = made && getline(&kept->line, &kept->room, kept->file) > 0 &&
                   strncmp(kept->line, w->out.bytes, length) == 0 && kept->line[length] == ',';
    free(w->out.bytes);
    w->out = (cli_output){0};
    kept->matched++;
    return matches ? STATUS_DONE
           : made  ? refuse(w, "it was made with another seed or other options")
                   : report_no_memory();
}

exit_status kept_finish(kept_rows *kept, label_writer *w)
{
    if (kept->matched < kept->count) {
        return refuse(w, "it has more rows than this sample");
    }
    if (kept->file != NULL && truncate(w->arguments->output.path, kept->bytes) != 0) {
        return refuse(w, strerror(errno));
    }
    w->has_header = kept->bytes > 0;
    labels_open(w);
    return w->status;
}

void kept_close(kept_rows *kept)
{
    if (kept->file != NULL) {
        fclose(kept->file);
    }
    free(kept->line);
}
