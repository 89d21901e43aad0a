#include "cli/batch/resume.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/input/fields.h"
#include "cli/output/interrupt.h"

typedef struct {
    const resume_plan *plan;
    source_item item;
    int index; /* of the item's next line; 0 between items */
    bool in_summary;
    field_list names, fields;
} resumption;

bool resume_integer(const json_t *row, const char *name, int *number)
{
    const json_t *value = json_object_get(row, name);
    const char *text = json_string_value(value);
    *number = (int)(text != NULL ? strtol(text, NULL, 10) : json_integer_value(value));
    return text != NULL || json_is_integer(value);
}

const char *resume_words(const json_t *row)
{
    return json_string_value(json_object_get(row, "words"));
}

bool resume_has(const json_t *row, const char *name)
{
    const json_t *value = json_object_get(row, name);
    return value != NULL && !json_is_null(value);
}

bool resume_is(const json_t *row, const char *name, const char *text)
{
    const json_t *value = json_object_get(row, name);
    const char *own = json_is_boolean(value) ? (json_is_true(value) ? "true" : "false")
                                             : json_string_value(value);
    return own != NULL && strcmp(own, text) == 0;
}

/* What follows the opening of the item's answer in this line, or in a part of one; or NULL. */
static const char *skip_opening(const resumption *r, const char *line, bool whole)
{
    const resume_plan *plan = r->plan;
    cli_output out = {.format = plan->out->format, .columns = "input,line"};
    cli_row row;
    if (out.format == FORMAT_TEXT && plan->open_text != NULL) {
        plan->open_text(plan->context, &r->item, &out);
    } else {
        task_open_answer(&out, &row, &r->item);
    }
    output_text(&out, out.format == FORMAT_TEXT ? "" : ",");
    size_t length = whole ? out.size : strnlen(line, out.size);
    bool matches = out.error == 0 && (length == 0 || strncmp(line, out.bytes, length) == 0);
    free(out.bytes);
    return matches ? line + length : NULL;
}

static json_t *read_csv(resumption *r, char *line)
{
    bool whole =
        fields_split(&r->fields, text_trim(line), ',') && r->fields.total == r->names.total;
    json_t *row = whole ? json_object() : NULL;
    for (int i = 0; row != NULL && i < r->fields.count; i++) {
        if (*r->fields.at[i] != '\0') {
            json_object_set_new(row, r->names.at[i], json_string(r->fields.at[i]));
        }
    }
    return row;
}

/* With no whole answer before it, a fragment is all that shows the file to be this run's. */
static const char *take_line(resumption *r, char *text, bool whole, bool first)
{
    const resume_plan *plan = r->plan;
    output_format format = plan->out->format;
    if (r->index == 0 && plan->is_summary != NULL && plan->is_summary(text)) {
        r->in_summary = true;
        return NULL;
    }
    if (!whole && !first) {
        return NULL;
    }
    if (r->in_summary || (r->index == 0 && !source_next(plan->source, &r->item))) {
        return r->in_summary ? "it follows the summary" : "the input has fewer positions";
    }
    resume_line line = {&r->item, r->index++, text, .is_last = true};
    if ((line.index == 0 || format != FORMAT_TEXT) &&
        (line.words = skip_opening(r, text, whole)) == NULL) {
        return "it does not answer the input's next position in this format";
    }
    if (!whole) {
        return NULL;
    }
    json_t *row = format == FORMAT_JSON  ? json_loads(text, 0, NULL)
                  : format == FORMAT_CSV ? read_csv(r, text)
                                         : NULL;
    line.row = row;
    const char *fault = row == NULL && format != FORMAT_TEXT ? "it is not a whole row"
                                                             : plan->take(plan->context, &line);
    json_decref(row);
    r->index = line.is_last ? 0 : r->index;
    return fault;
}

/* A file that was begun before the columns after `error` were added goes on without them. */
static const char *take_header(resumption *r, const char *line, bool whole)
{
    cli_output *out = r->plan->out;
    size_t length = strcspn(line, "\n");
    bool matches = strncmp(line, out->columns, length) == 0;
    if (matches && whole && out->columns[length] != '\0') {
        matches = text_ends_with(line, ",error\n") && output_cut_columns(out, length);
    }
    out->needs_header = !whole;
    fields_split(&r->names, out->columns, ',');
    return matches ? NULL : "it is not the header that this command and these options write";
}

static exit_status take_lines(FILE *file, resumption *r)
{
    cli_output *out = r->plan->out;
    char *line = NULL;
    size_t room = 0;
    off_t kept = 0;
    long number = 0;
    const char *fault = NULL;
    for (ssize_t length; fault == NULL && (length = getline(&line, &room, file)) > 0; number++) {
        bool whole = line[length - 1] == '\n';
        /* Jansson's parser does not pass on every failure to allocate. */
        errno = 0;
        fault = number == 0 && out->format == FORMAT_CSV ? take_header(r, line, whole)
                                                         : take_line(r, line, whole, number == 0);
        fault = errno == ENOMEM ? "out of memory" : fault;
        kept = whole && r->index == 0 && !r->in_summary ? ftello(file) : kept;
    }
    free(line);
    if (r->index > 0) {
        source_put_back(r->plan->source, &r->item);
    }
    if (interrupt_requested()) {
        return STATUS_INTERRUPTED;
    }
    if (fault != NULL) {
        return report(STATUS_FAILED, "cannot resume from %s, line %ld: %s", out->path, number,
                      fault);
    }
    if (!feof(file) || ftruncate(fileno(out->stream), kept) != 0) {
        return report(STATUS_FAILED, "cannot resume from %s: %s", out->path, strerror(errno));
    }
    return STATUS_DONE;
}

exit_status resume_run(const resume_plan *plan)
{
    const char *path = plan->out->path;
    struct stat kind;
    if (fstat(fileno(plan->out->stream), &kind) != 0 || !S_ISREG(kind.st_mode)) {
        return report(STATUS_FAILED, "cannot resume from %s: it is not a regular file", path);
    }
    FILE *file = fopen(path, "re");
    if (file == NULL) {
        return report(STATUS_FAILED, "cannot resume from %s: %s", path, strerror(errno));
    }
    resumption *r = calloc(1, sizeof *r);
    exit_status status = r != NULL ? (r->plan = plan, take_lines(file, r)) : report_no_memory();
    free(r);
    fclose(file);
    return status;
}
