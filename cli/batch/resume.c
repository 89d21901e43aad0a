#include "cli/batch/resume.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/batch/task.h"
#include "cli/output/csv.h"
#include "cli/output/interrupt.h"

enum { MOST_COLUMNS = 64, LONGEST_NAME = 40 };

typedef struct {
    const batch_job *job;
    cli_source *source;
    bitsolve_parser *parser;
    cli_output *out;
    batch_tally *tally;
} resumption;

/* The fields that a row of JSON has only when there is cause. */
static const char OCCASIONAL[] = "lower,upper,difference,error";

/* The bytes with which this item's answer starts, to be freed; NULL when memory runs out. */
static char *answer_opening(const source_item *item, output_format format)
{
    cli_output out = {.format = format, .columns = "input,line"};
    cli_row row;
    task_open_answer(&out, &row, item);
    if (format == FORMAT_CSV && row_end(&row)) {
        out.size -= strlen("\n");
    }
    const char *ending = format == FORMAT_TEXT ? "" : ",";
    if (!output_write(&out, ending, strlen(ending) + 1)) {
        free(out.bytes);
        return NULL;
    }
    return out.bytes;
}

/* The integer after the first `label` in the words, or NULL. */
static json_t *number_after(const char *words, const char *label)
{
    const char *found = strstr(words, label);
    const char *digits = found != NULL ? found + strlen(label) : "";
    char *end;
    long number = strtol(digits, &end, 10);
    return end != digits ? json_integer(number) : NULL;
}

/* The fields that the words after the echoed input stand for. */
static json_t *read_words(const char *words)
{
    const char *check = strstr(words, TASK_CHECK_FAILED) != NULL   ? "failed"
                        : strstr(words, TASK_CHECK_PASSED) != NULL ? "passed"
                                                                   : NULL;
    return json_pack("{ss* ss* ss* so* so*}", "check", check, "error",
                     strncmp(words, TASK_ERROR, strlen(TASK_ERROR)) == 0 ? "" : NULL, "result",
                     strstr(words, "unknown") != NULL ? "unknown" : NULL, "score",
                     number_after(words, "(score "), "depth", number_after(words, " at depth "));
}

/* The fields that are not empty, as strings. */
static json_t *read_csv(char *line, const char *columns)
{
    char *names[MOST_COLUMNS], *fields[MOST_COLUMNS];
    char *header = strdup(columns);
    int count = header != NULL ? csv_split(header, ',', names, MOST_COLUMNS) : 0;
    json_t *row = csv_split(line, ',', fields, MOST_COLUMNS) == count ? json_object() : NULL;
    for (int i = 0; row != NULL && i < count && i < MOST_COLUMNS; i++) {
        if (*fields[i] != '\0') {
            json_object_set_new(row, names[i], json_string(fields[i]));
        }
    }
    free(header);
    return row;
}

static bool field_is(const json_t *row, const char *name, const char *text)
{
    const char *value = json_string_value(json_object_get(row, name));
    return value != NULL && strcmp(value, text) == 0;
}

bool resume_integer(const json_t *row, const char *name, int *number)
{
    const json_t *value = json_object_get(row, name);
    const char *text = json_string_value(value);
    *number = (int)(text != NULL ? strtol(text, NULL, 10) : json_integer_value(value));
    return text != NULL || json_is_integer(value);
}

/* Whether a row of JSON has the fields of these columns, and no others. */
static bool has_columns(const json_t *row, const char *columns)
{
    size_t found = 0;
    for (size_t length; *columns != '\0'; columns += length + (columns[length] == ',')) {
        char name[LONGEST_NAME];
        length = strcspn(columns, ",");
        snprintf(name, sizeof name, "%.*s", (int)length, columns);
        if (json_object_get(row, name) != NULL) {
            found++;
        } else if (!csv_has_column(OCCASIONAL, name)) {
            return false;
        }
    }
    return found == json_object_size(row);
}

/* The same input is another board under another --empties or --layout. */
static bool has_other_board(bitsolve_parser *parser, const source_item *item, const json_t *row)
{
    const char *earlier = json_string_value(json_object_get(row, "board"));
    const bitsolve_position *position = NULL;
    char text[TEXT_BOARD_ROOM];
    if (earlier == NULL || item->fault != NULL ||
        bitsolve_parser_read(parser, item->text, &position, NULL) != BITSOLVE_OK) {
        return earlier != NULL;
    }
    bitsolve_position_board(position, text, sizeof text);
    return strcmp(earlier + (*earlier == '\''), text) != 0;
}

/* Why a row was made by a run with other options than this one, or NULL. */
static const char *foreign_trait(const resumption *r, const source_item *item, const json_t *row)
{
    const batch_job *job = r->job;
    if (row == NULL) {
        return "it is not a whole row";
    }
    if (json_object_get(row, "error") != NULL) {
        return NULL;
    }
    if (json_object_get(row, "game") != NULL &&
        !field_is(row, "game", bitsolve_game_name(job->game))) {
        return "it is for another game";
    }
    if (has_other_board(r->parser, item, row)) {
        return "it is for another position: --empties or --layout may differ";
    }
    bool fits = (r->out->format != FORMAT_JSON || has_columns(row, r->out->columns)) &&
                (job->could_write == NULL || job->could_write(job->context, row));
    return fits ? NULL : "it was written by another command, or with other options";
}

static bool has_field(const json_t *row, const char *name)
{
    const json_t *value = json_object_get(row, name);
    return value != NULL && !json_is_null(value);
}

/* A limit leaves a result unknown, a score between bounds, or a timed depth without its count. */
bool resume_was_stopped(const json_t *row)
{
    return field_is(row, "result", "unknown") || has_field(row, "lower") ||
           (has_field(row, "depth") && has_field(row, "seconds") && !has_field(row, "leaves"));
}

static void count_row(batch_tally *tally, const json_t *row)
{
    exit_status status = json_object_get(row, "error") != NULL ? STATUS_FAILED
                         : resume_was_stopped(row)             ? STATUS_LIMIT
                                                               : STATUS_DONE;
    tally_add(tally, status,
              field_is(row, "check", "failed")   ? CHECK_FAILED
              : field_is(row, "check", "passed") ? CHECK_PASSED
                                                 : CHECK_NONE);
}

/* Takes the item that this whole line answers. Returns NULL, or why the line does not belong. */
static const char *skip_answered(const resumption *r, char *line)
{
    const cli_output *out = r->out;
    source_item item;
    if (!source_next(r->source, &item)) {
        return "the input has fewer positions";
    }
    char *opening = answer_opening(&item, out->format);
    if (opening == NULL) {
        return "out of memory";
    }
    size_t length = strlen(opening);
    bool matches = strncmp(line, opening, length) == 0;
    free(opening);
    if (!matches) {
        return "it does not answer the input's next position in this format";
    }
    /* Jansson's parser does not pass on every failure to allocate. */
    errno = 0;
    json_t *row = out->format == FORMAT_JSON  ? json_loads(line, 0, NULL)
                  : out->format == FORMAT_CSV ? read_csv(line, out->columns)
                                              : read_words(line + length);
    const char *fault = errno == ENOMEM ? "out of memory" : foreign_trait(r, &item, row);
    if (fault == NULL) {
        count_row(r->tally, row);
    }
    json_decref(row);
    return fault;
}

/* With no whole answer before it, a fragment is all that shows the file to be this run's. */
static const char *check_fragment(cli_source *source, const cli_output *out, const char *fragment)
{
    source_item item;
    errno = 0;
    char *opening = source_next(source, &item) ? answer_opening(&item, out->format) : NULL;
    size_t length = opening != NULL ? strnlen(opening, strlen(fragment)) : 0;
    bool matches = opening != NULL && strncmp(fragment, opening, length) == 0;
    free(opening);
    source_put_back(source, &item);
    return matches           ? NULL
           : errno == ENOMEM ? "out of memory"
                             : "it does not answer the input's first position in this format";
}

static const char *check_header(cli_output *out, const char *line, bool whole)
{
    size_t length = strcspn(line, "\n");
    bool matches =
        strncmp(line, out->columns, length) == 0 && (!whole || out->columns[length] == '\0');
    out->needs_header = !whole;
    return matches ? NULL : "it is not the header that this command and these options write";
}

static exit_status skip_lines(FILE *file, const resumption *r)
{
    cli_output *out = r->out;
    char *line = NULL;
    size_t room = 0;
    off_t kept = 0;
    long number = 0;
    const char *fault = NULL;
    for (ssize_t length; fault == NULL && (length = getline(&line, &room, file)) > 0; number++) {
        bool whole = line[length - 1] == '\n';
        if (number == 0 && out->format == FORMAT_CSV) {
            fault = check_header(out, line, whole);
        } else if (whole) {
            fault = skip_answered(r, line);
        } else if (number == 0) {
            fault = check_fragment(r->source, out, line);
        }
        kept += whole ? length : 0;
    }
    free(line);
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

exit_status resume_skip(const batch_job *job, cli_source *source, bitsolve_parser *parser,
                        cli_output *out, batch_tally *tally)
{
    struct stat kind;
    if (fstat(fileno(out->stream), &kind) != 0 || !S_ISREG(kind.st_mode)) {
        return report(STATUS_FAILED, "cannot resume from %s: it is not a regular file", out->path);
    }
    FILE *file = fopen(out->path, "re");
    if (file == NULL) {
        return report(STATUS_FAILED, "cannot resume from %s: %s", out->path, strerror(errno));
    }
    exit_status status = skip_lines(file, &(resumption){job, source, parser, out, tally});
    fclose(file);
    return status;
}
