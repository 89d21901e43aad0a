/* Whether an earlier answer is one that this job would have given, and what it counts for. */
#include <stdlib.h>
#include <string.h>

#include "cli/batch/resume.h"

typedef struct {
    const batch_job *job;
    bitsolve_parser *parser;
    const cli_output *out;
    batch_tally *tally;
} resumption;

/* The fields that a row of JSON has only when there is cause. */
static const char OCCASIONAL[] = "lower,upper,difference,error";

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
    const char *mates = strstr(words, "mated in ") != NULL ? "mated in " : "mates in ";
    return json_pack(
        "{so ss* ss* ss* so* so* so* so*}", "words", json_string_nocheck(words), "check", check,
        "error", strncmp(words, TASK_ERROR, strlen(TASK_ERROR)) == 0 ? "" : NULL, "result",
        strstr(words, "unknown") != NULL ? "unknown" : NULL, "score",
        number_after(words, "(score "), "depth", number_after(words, " at depth "),
        "no_mate_within", number_after(words, " within "), "mate", number_after(words, mates));
}

/* Whether a row of JSON has the fields of these columns, and no others. */
static bool has_columns(const json_t *row, const char *columns)
{
    size_t found = 0;
    for (size_t length; *columns != '\0'; columns += length + (columns[length] == ',')) {
        char name[TEXT_QUOTE];
        length = strcspn(columns, ",");
        snprintf(name, sizeof name, "%.*s", (int)length, columns);
        if (json_object_get(row, name) != NULL) {
            found++;
        } else if (row_find_column(OCCASIONAL, name) == NULL) {
            return false;
        }
    }
    /* Only JSON has room for these. */
    found += resume_has(row, "estimate") + resume_has(row, "mate_within");
    return found == json_object_size(row);
}

/* The same input is another board under another --empties or --layout. */
static bool has_other_board(const resumption *r, const source_item *item, const json_t *row)
{
    const char *earlier = json_string_value(json_object_get(row, "board"));
    const bitsolve_position *position = NULL;
    char text[TEXT_BOARD_ROOM];
    if (earlier == NULL || item->fault != NULL ||
        bitsolve_parser_read(r->parser, item->text, &position, NULL) != BITSOLVE_OK) {
        return earlier != NULL;
    }
    bitsolve_position_board(position, text, sizeof text);
    if (r->job->restate != NULL) {
        r->job->restate(r->job, position, text);
    }
    return strcmp(earlier + (*earlier == '\''), text) != 0;
}

/* Why a row was made by a run with other options than this one, or NULL. */
static const char *foreign_trait(const resumption *r, const source_item *item, const json_t *row)
{
    const batch_job *job = r->job;
    if (json_object_get(row, "error") != NULL) {
        return NULL;
    }
    if (json_object_get(row, "game") != NULL &&
        !resume_is(row, "game", bitsolve_game_name(job->game))) {
        return "it is for another game";
    }
    if (has_other_board(r, item, row)) {
        return "it is for another position: --empties, --layout or --tsume may differ";
    }
    bool fits = (r->out->format != FORMAT_JSON || has_columns(row, r->out->columns)) &&
                (job->could_write == NULL || job->could_write(job->context, row));
    return fits ? NULL : RESUME_FOREIGN;
}

static bool has_unknown_move(const json_t *row)
{
    const json_t *moves = json_object_get(row, "moves");
    for (size_t i = 0; i < json_array_size(moves); i++) {
        if (resume_is(json_array_get(moves, i), "result", "unknown")) {
            return true;
        }
    }
    return json_is_string(moves) && strstr(json_string_value(moves), "=unknown") != NULL;
}

/* A limit leaves a result unknown, a score between bounds, or a timed depth without its count. */
bool resume_was_stopped(const json_t *row)
{
    return resume_is(row, "result", "unknown") || has_unknown_move(row) ||
           resume_has(row, "lower") ||
           (resume_has(row, "depth") && resume_has(row, "seconds") && !resume_has(row, "leaves"));
}

static void count_row(batch_tally *tally, const json_t *row)
{
    exit_status status = json_object_get(row, "error") != NULL ? STATUS_FAILED
                         : resume_was_stopped(row)             ? STATUS_LIMIT
                                                               : STATUS_DONE;
    tally_add(tally, status,
              resume_is(row, "check", "failed")   ? CHECK_FAILED
              : resume_is(row, "check", "passed") ? CHECK_PASSED
                                                  : CHECK_NONE);
}

static const char *take(void *context, resume_line *line)
{
    const resumption *r = context;
    json_t *words = line->row == NULL ? read_words(line->words) : NULL;
    const json_t *row = line->row != NULL ? line->row : words;
    const char *fault = foreign_trait(r, line->item, row);
    if (fault == NULL) {
        count_row(r->tally, row);
    }
    json_decref(words);
    return fault;
}

exit_status resume_job(const batch_job *job, cli_source *source, bitsolve_parser *parser,
                       cli_output *out, batch_tally *tally)
{
    return resume_run(
        &(resume_plan){source, out, &(resumption){job, parser, out, tally}, .take = take});
}
