/*
 * perft --against: finds where another program's moves differ. The depths are compared in turn, so
 * the difference that is found is a shallowest one. From there it descends by the first move whose
 * counts differ.
 */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/arguments/options.h"
#include "cli/batch/batch.h"
#include "cli/commands/perft/debug.h"
#include "cli/commands/perft/rival.h"

const cli_option option_against = {
    "against", OPTION_TEXT, "COMMAND",
    .help = "find where this perftree script, or UCI or USI engine, has other moves"};
const cli_option option_convention = {
    "protocol", OPTION_CHOICE, "perftree|uci|usi",
    .help = "how to talk to that program; by default its first answer tells"};

/* Without --time-limit an answer may take this long, which is ample for an interpreted program. */
enum { PATIENT_SECONDS = 10, SLOWEST_LEAVES_A_SECOND = 20000 };
enum { MOVES_TEXT = RIVAL_MOST_MOVES * RIVAL_MOVE_TEXT };

typedef struct {
    perft_rival rival;
    int deepest;
    double seconds; /* for each answer; 0 to go by its size */

    /* The descent: from `board`, the moves of `path` lead to `position`. */
    char board[TEXT_BOARD_ROOM], path[MOVES_TEXT];
    bitsolve_position *position;
    /* What the two programs make of that position. */
    char missing[MOVES_TEXT], extra[MOVES_TEXT];
    bitsolve_move miscounted; /* the first move whose counts differ, or BITSOLVE_NO_MOVE */
    uint64_t leaves, their_leaves;
    bitsolve_error error;
} comparison;

static void append_word(char list[MOVES_TEXT], const char *word)
{
    size_t length = strlen(list);
    snprintf(list + length, MOVES_TEXT - length, "%s%s", length > 0 ? " " : "", word);
}

static void append_move(const comparison *c, char list[MOVES_TEXT], bitsolve_move move)
{
    char text[RIVAL_MOVE_TEXT];
    bitsolve_move_text(c->position, move, text, sizeof text);
    append_word(list, text);
}

/* A move that is listed twice is extra the second time. One that ends the game may be left out. */
static void match_moves(comparison *c, const bitsolve_perft *ours)
{
    bitsolve_move theirs[RIVAL_MOST_MOVES];
    bool matched[RIVAL_MOST_MOVES] = {false};
    size_t count = c->rival.count;
    c->leaves = ours->leaves;
    c->their_leaves = 0;
    for (size_t k = 0; k < count; k++) {
        bitsolve_move_parse(c->position, c->rival.moves[k].text, &theirs[k], NULL);
        c->their_leaves += c->rival.moves[k].leaves;
    }
    for (size_t i = 0; i < ours->move_count; i++) {
        size_t k = 0;
        while (k < count && theirs[k] != ours->moves[i]) {
            k++;
        }
        if (k < count) {
            matched[k] = true;
            bool first = c->miscounted == BITSOLVE_NO_MOVE;
            if (first && c->rival.moves[k].leaves != ours->below[i]) {
                c->miscounted = ours->moves[i];
            }
        } else if (ours->below[i] > 0) {
            append_move(c, c->missing, ours->moves[i]);
        }
    }
    for (size_t k = 0; k < count; k++) {
        if (!matched[k]) {
            append_word(c->extra, c->rival.moves[k].text);
        }
    }
}

static exit_status ask_rival(comparison *c, int depth, uint64_t leaves)
{
    double ample = PATIENT_SECONDS + (double)leaves / SLOWEST_LEAVES_A_SECOND;
    rival_question question = {c->board, c->path, depth, c->seconds > 0 ? c->seconds : ample};
    report_progress("waiting for the other count at depth %d", depth);
    exit_status status = rival_ask(&c->rival, &question);
    if (status != STATUS_DONE) {
        char name[TEXT_QUOTE];
        snprintf(c->error.message, sizeof c->error.message, "at depth %d%s%.40s, '%s' %.160s",
                 depth, *c->path != '\0' ? " after " : "", c->path,
                 text_quote(name, c->rival.command), c->rival.error.message);
    }
    return status;
}

static exit_status compare_counts(comparison *c, int depth, bitsolve_limits *limits)
{
    const bitsolve_perft *ours;
    bitsolve_perft_options options = {sizeof options, .depth = depth};
    c->missing[0] = c->extra[0] = '\0';
    c->miscounted = BITSOLVE_NO_MOVE;
    exit_status status =
        status_from_library(bitsolve_perft_count(c->position, &options, limits, &ours, &c->error));
    if (status == STATUS_DONE && (status = ask_rival(c, depth, ours->leaves)) == STATUS_DONE) {
        match_moves(c, ours);
    }
    bitsolve_perft_free(ours);
    return status;
}

static bool moves_differ(const comparison *c)
{
    return c->missing[0] != '\0' || c->extra[0] != '\0';
}

static bool counts_differ(const comparison *c)
{
    return moves_differ(c) || c->miscounted != BITSOLVE_NO_MOVE;
}

static exit_status descend(comparison *c, int depth, bitsolve_limits *limits)
{
    exit_status status = STATUS_DONE;
    while (status == STATUS_DONE && depth > 0 && counts_differ(c) && !moves_differ(c)) {
        append_move(c, c->path, c->miscounted);
        bitsolve_move_play(c->position, c->miscounted, NULL);
        status = --depth > 0 ? compare_counts(c, depth, limits) : STATUS_DONE;
    }
    return status;
}

typedef struct {
    int depth; /* the deepest that was compared */
    uint64_t leaves, their_leaves;
    bool agrees;
} finding;

static void add_fields(const comparison *c, const finding *found, const char *board, cli_row *row)
{
    row_integer(row, "depth", found->depth);
    row_integer(row, "leaves", (int64_t)found->leaves);
    row_integer(row, "their_leaves", (int64_t)found->their_leaves);
    row_boolean(row, "agrees", found->agrees);
    row_text(row, "position", found->agrees ? NULL : board);
    row_words(row, "path", found->agrees ? NULL : c->path);
    row_words(row, "missing", found->agrees ? NULL : c->missing);
    /* These are the other program's words, and so need a text's care in a spreadsheet. */
    (row->out->format == FORMAT_CSV ? row_text : row_words)(row, "extra",
                                                            found->agrees ? NULL : c->extra);
}

static void print(const comparison *c, const finding *found, const char *board,
                  const batch_task *task)
{
    output_styled(task->out, found->agrees ? STYLE_GOOD : STYLE_BAD, "%s",
                  found->agrees ? "agrees" : "differs");
    output_print(task->out, " at depth %d: %" PRIu64 " %s", found->depth, found->their_leaves,
                 found->their_leaves == 1 ? "leaf" : "leaves");
    if (found->agrees) {
        return;
    }
    output_print(task->out, " against our %" PRIu64, found->leaves);
    batch_print_part(task, "after: ", c->path);
    batch_print_part(task, "position: ", board);
    batch_print_part(task, "missing: ", c->missing);
    batch_print_part(task, "extra: ", c->extra);
    if (!moves_differ(c)) {
        batch_print_part(task, "",
                         "no move differs, but it miscounts this position from the one "
                         "before: suspect its undo, its hash table or its last ply");
    }
}

static exit_status answer_position(void *context, batch_task *task)
{
    comparison *c = context;
    c->position = bitsolve_position_copy(task->position);
    if (c->position == NULL) {
        return batch_fail(task, BITSOLVE_NO_MEMORY, &(bitsolve_error){"out of memory"});
    }
    bitsolve_position_board(c->position, c->board, sizeof c->board);
    c->path[0] = '\0';
    finding found = {.agrees = true};
    exit_status status = STATUS_DONE;
    while (status == STATUS_DONE && found.agrees && found.depth < c->deepest) {
        status = compare_counts(c, found.depth + 1, task->worker->limits);
        found = (finding){found.depth + 1, c->leaves, c->their_leaves, !counts_differ(c)};
    }
    status = status == STATUS_DONE ? descend(c, found.depth, task->worker->limits) : status;
    char board[TEXT_BOARD_ROOM];
    bitsolve_position_board(c->position, board, sizeof board);
    bitsolve_position_free(c->position);
    if (status != STATUS_DONE) {
        batch_fail(task, BITSOLVE_IO_ERROR, &c->error);
        return status;
    }
    if (output_has_rows(task->out)) {
        add_fields(c, &found, board, task->row);
    } else {
        print(c, &found, board, task);
    }
    return found.agrees ? STATUS_DONE : STATUS_FAILED;
}

exit_status perft_run_against(const cli_arguments *arguments, const bitsolve_game *game, int depth)
{
    const char *style = bitsolve_game_describe(game)->family->style;
    rival_protocol engine = strcmp(style, "chessmen") == 0 ? RIVAL_UCI
                            : strcmp(style, "wedges") == 0 ? RIVAL_USI
                                                           : RIVAL_UNKNOWN;
    rival_protocol protocol = option_integer(arguments, &option_convention, RIVAL_UNKNOWN);
    const char *command = option_text(arguments, &option_against);
    if (depth == 0 || command == NULL || *text_skip_space(command) == '\0') {
        return report(STATUS_USAGE, "give --against a command, and a DEPTH of at least 1");
    }
    if (protocol != RIVAL_UNKNOWN && protocol != RIVAL_PERFTREE && protocol != engine) {
        return report(STATUS_USAGE, "uci is for chess and usi for shogi; perftree serves any game");
    }
    comparison *c = calloc(1, sizeof *c);
    if (c == NULL) {
        return report_no_memory();
    }
    c->rival = (perft_rival){.command = command, .protocol = protocol, .engine = engine};
    c->deepest = depth;
    c->seconds = option_number(arguments, &option_time_limit, 0);
    batch_job job = {
        game,
        .first_operand = 2,
        .columns = "depth,leaves,their_leaves,agrees,position,path,missing,extra",
        .workers = 1,
        .answer = answer_position,
        .context = c,
    };
    exit_status status = batch_run(arguments, &job);
    rival_close(&c->rival);
    free(c);
    return status;
}
