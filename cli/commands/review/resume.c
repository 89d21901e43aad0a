#include <fnmatch.h>
#include <string.h>

#include "cli/batch/resume.h"
#include "cli/commands/review/read.h"

typedef struct {
    review_run *run;
    reviewed_game game;
    bool readable;
    review_summary summary; /* with the rows so far of a game that may be cut short */
} review_resumption;

static void read_game(review_resumption *r, const source_item *item)
{
    bitsolve_error error;
    r->game = (reviewed_game){.item = item};
    r->readable = review_read(r->run, &r->game, &error);
}

static void open_text(void *context, const source_item *item, cli_output *out)
{
    review_resumption *r = context;
    read_game(r, item);
    if (!r->readable || !r->game.one_move) {
        output_print(out, "line %ld: ", item->line);
    }
    output_echo(out, r->readable ? item->input : "error: ");
}

static void add_row(side_summary *side, const json_t *row, bool weak)
{
    int lost = 0;
    bool kept = resume_is(row, "changed_result", "false");
    bool judged = weak ? resume_has(row, "changed_result") && !resume_has(row, "lower")
                       : resume_integer(row, "lost", &lost);
    side->moves++;
    side->judged += judged;
    side->best += judged && kept && lost == 0;
    side->kept_result += judged && kept;
    side->lost += lost;
}

static const char *take_row(review_resumption *r, resume_line *line)
{
    const bitsolve_record *record = r->game.record;
    const json_t *row = line->row;
    int last = bitsolve_record_plies(record) - 1, ply = r->game.one_move ? last : line->index,
        number;
    char move[TEXT_MOVE_ROOM];
    bool weak = r->summary.weak, scored = resume_has(row, "score");
    if (!resume_integer(row, "ply", &number) || number != ply + 1 ||
        !resume_is(row, "move", ply_move(record, ply, move)) ||
        (weak ? scored : !scored && !resume_has(row, "lower"))) {
        return RESUME_FOREIGN;
    }
    if (!ply_is_pass(record, ply)) {
        bool first = resume_is(row, "to_move", r->summary.sides[SUMMARY_FIRST].name);
        add_row(&r->summary.sides[first ? SUMMARY_FIRST : SUMMARY_SECOND], row, weak);
        add_row(&r->summary.sides[SUMMARY_BOTH], row, weak);
    }
    line->is_last = ply == last;
    r->summary.games += line->is_last;
    return NULL;
}

static const char *take(void *context, resume_line *line)
{
    review_resumption *r = context;
    const char *fault = NULL;
    if (line->index == 0) {
        read_game(r, line->item);
    }
    if (!r->readable) {
        fault = line->row == NULL || resume_has(line->row, "error") ? NULL : RESUME_FOREIGN;
        r->summary.errors++;
    } else if (line->row != NULL) {
        fault = take_row(r, line);
    } else {
        fault =
            !r->game.one_move || strstr(line->words, ": score ") != NULL ? NULL : RESUME_FOREIGN;
        line->is_last = r->game.one_move || (line->index > 0 && *line->words == '\n');
        r->run->unsummed += line->is_last;
    }
    if (line->is_last) {
        r->run->summary = r->summary;
    }
    return fault;
}

static bool is_summary(const char *line)
{
    return strncmp(line, "{\"summary\":", strlen("{\"summary\":")) == 0 ||
           fnmatch("*: judged [0-9]* of [0-9]*", line, 0) == 0 ||
           strncmp(line, "This summary ", strlen("This summary ")) == 0;
}

exit_status review_resume(review_run *run)
{
    review_resumption r = {run, .summary = run->summary};
    return resume_run(&(resume_plan){&run->source, &run->out, &r, take, open_text, is_summary});
}
