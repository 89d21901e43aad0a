#include <fnmatch.h>
#include <stdlib.h>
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

static void count_move(review_resumption *r, int ply, side_summary move)
{
    if (!ply_is_pass(r->game.record, ply)) {
        review_count_move(&r->summary, ply_side(r->game.record, ply), move);
    }
}

/* Where the sooner win is the better one, a move may lose no points and still not be listed. */
static bool may_be_best(const json_t *row, const char *move)
{
    const json_t *list = json_object_get(row, "best_moves");
    bool found = !resume_has(row, "best_moves");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *item = json_string_value(json_array_get(list, i));
        found |= item != NULL && strcmp(item, move) == 0;
    }
    for (const char *word = json_string_value(list); word != NULL && *word != '\0';) {
        size_t length = strcspn(word, " ");
        found |= length == strlen(move) && strncmp(word, move, length) == 0;
        word = text_skip_space(word + length);
    }
    return found;
}

static const char *take_row(review_resumption *r, resume_line *line)
{
    const json_t *row = line->row;
    int last = bitsolve_record_plies(r->game.record) - 1;
    int ply = r->game.one_move ? last : line->index, number, lost = 0;
    char move[TEXT_MOVE_ROOM];
    bool weak = r->summary.weak, scored = resume_has(row, "score");
    if (!resume_integer(row, "ply", &number) || number != ply + 1 ||
        !resume_is(row, "move", ply_move(r->game.record, ply, move)) ||
        (weak ? scored : !scored && !resume_has(row, "lower"))) {
        return RESUME_FOREIGN;
    }
    bool judged = weak ? resume_has(row, "changed_result") && !resume_has(row, "lower")
                       : resume_integer(row, "lost", &lost);
    bool kept = judged && resume_is(row, "changed_result", "false");
    count_move(r, ply,
               (side_summary){.judged = judged,
                              .best = kept && lost == 0 && may_be_best(row, move),
                              .kept_result = kept,
                              .lost = lost});
    line->is_last = ply == last;
    return NULL;
}

/* Whether one of evaluation_mark's marks says all that the review asks for. */
static bool is_proven(const char *mark, bool weak)
{
    return strchr("?~", *mark) == NULL &&
           (weak || (strcmp(mark, "W") != 0 && strcmp(mark, "L") != 0));
}

/* Counts a move from the words about it, and its figures with spaces between: score, best, lost. */
static const char *take_marks(review_resumption *r, int ply, const char *words, const char *figures)
{
    char score[TEXT_NUMBER], best[TEXT_NUMBER], lost[TEXT_NUMBER] = "";
    bool weak = r->summary.weak;
    if (sscanf(figures, "%31s %31s %31s", score, best, lost) < 2 ||
        (weak && strpbrk(score, "0123456789") != NULL)) {
        return RESUME_FOREIGN;
    }
    bool judged = is_proven(score, weak) && is_proven(best, weak);
    count_move(r, ply,
               (side_summary){.judged = judged,
                              .best = judged && strcmp(score, best) == 0,
                              .kept_result = judged && strstr(words, REVIEW_CHANGE) == NULL,
                              .lost = judged ? strtol(lost, NULL, 10) : 0});
    return NULL;
}

static const char *take_one_move(review_resumption *r, const char *words)
{
    char score[TEXT_NUMBER] = "", best[TEXT_NUMBER] = "", lost[TEXT_NUMBER] = "";
    char figures[3 * TEXT_NUMBER];
    const char *start = strstr(words, ": score ");
    sscanf(start != NULL ? start : "", ": score %31[^,], best %31[^,;\n], lost %31[0-9]", score,
           best, lost);
    snprintf(figures, sizeof figures, "%s %s %s", score, best, lost);
    return take_marks(r, bitsolve_record_plies(r->game.record) - 1, words, figures);
}

/* A game has its opening line, a heading, a row for each ply, any remarks, and an empty line. */
static const char *take_game_line(review_resumption *r, resume_line *line)
{
    const bitsolve_record *record = r->game.record;
    int ply = line->index - 2, plies = bitsolve_record_plies(record);
    line->is_last = ply >= plies && *line->words == '\n';
    if (ply < 0 || ply >= plies || ply_is_pass(record, ply)) {
        return NULL;
    }
    char label[TEXT_MESSAGE], figures[TEXT_NUMBER];
    const char *at = line->words;
    if (!text_accept(&at, review_label(record, ply, label)) ||
        strlen(at) <= strlen("??") + REVIEW_WIDTH + REVIEW_WIDTH) {
        return RESUME_FOREIGN;
    }
    const char *score = at + strlen("??"), *best = score + REVIEW_WIDTH;
    snprintf(figures, sizeof figures, "%.*s %.*s %.*s", REVIEW_WIDTH, score, REVIEW_WIDTH, best,
             REVIEW_WIDTH, best + REVIEW_WIDTH);
    return take_marks(r, ply, at, figures);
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
    } else {
        fault = line->row != NULL  ? take_row(r, line)
                : r->game.one_move ? take_one_move(r, line->words)
                                   : take_game_line(r, line);
        r->summary.games += line->is_last;
    }
    if (line->is_last) {
        r->run->summary = r->summary;
    }
    return fault;
}

static bool is_summary(const char *line)
{
    return strncmp(line, "{\"summary\":", strlen("{\"summary\":")) == 0 ||
           fnmatch("*: judged [0-9]* of [0-9]*", line, 0) == 0;
}

exit_status review_resume(review_run *run)
{
    review_resumption r = {run, .summary = run->summary};
    return resume_run(&(resume_plan){&run->source, &run->out, &r, take, open_text, is_summary});
}
