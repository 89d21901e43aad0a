#include "cli/commands/table/whole.h"

#include <assert.h>

#include "cli/output/answer.h"
#include "cli/output/interrupt.h"

const cli_option option_by_ply = {"by-ply", .help = "treat each ply separately"};

exit_status sources_open(score_sources *sources, const cli_arguments *arguments,
                         const bitsolve_game *game, bool solves)
{
    *sources = (score_sources){.by_search = option_given(arguments, &option_engine) ||
                                            option_given(arguments, &option_no_pruning) ||
                                            option_given(arguments, &option_no_transpositions)};
    exit_status status = solves ? options_new_solver(arguments, game, &sources->solver)
                                : options_new_limits(arguments, &sources->limits);
    if (sources->solver != NULL) {
        /* Here --no-symmetry chooses the rows, and is not meant for the search. */
        bitsolve_solver_set(sources->solver, BITSOLVE_SYMMETRY, 1, NULL);
        sources->limits = bitsolve_solver_limits(sources->solver);
        status = options_follow(arguments, sources->limits);
    }
    bitsolve_error error;
    const char *path = option_text(arguments, &option_table);
    if (status != STATUS_DONE || path == NULL) {
        return status;
    }
    return report_library(bitsolve_game_layers(game) == 1
                              ? bitsolve_table_open_for(game, path, &sources->table, &error)
                              : bitsolve_table_open(path, &sources->table, &error),
                          &error);
}

void sources_close(score_sources *sources)
{
    interrupt_forget();
    bitsolve_table_close(sources->table);
    options_free_limits(sources->solver == NULL ? sources->limits : NULL);
    bitsolve_solver_free(sources->solver);
}

exit_status labels_name_moves(label_writer *w, const bitsolve_game *game)
{
    assert(bitsolve_game_describe(game)->moves <= LABELS_MOST_MOVES);
    bitsolve_error error;
    bitsolve_position *start;
    /* A table opens its own game, which counts from 1. */
    bitsolve_game *from_0 = NULL;
    if (option_given(w->arguments, &option_zero_based) &&
        bitsolve_game_open_with(
            bitsolve_game_name(game),
            &(bitsolve_game_options){sizeof(bitsolve_game_options), .zero_based = 1}, &from_0,
            NULL) == BITSOLVE_NO_MEMORY) {
        return report_no_memory();
    }
    exit_status status = report_library(
        bitsolve_position_parse(from_0 != NULL ? from_0 : game, "start", &start, &error), &error);
    w->has_plies = bitsolve_game_layers(game) > 1;
    w->move_count = bitsolve_game_moves(game, w->moves, LABELS_MOST_MOVES);
    for (size_t i = 0; status == STATUS_DONE && i < w->move_count; i++) {
        bitsolve_move_text(start, w->moves[i], w->names[w->moves[i]], TEXT_MOVE_ROOM);
    }
    bitsolve_position_free(start);
    bitsolve_game_close(from_0);
    return status;
}

bool labels_open(label_writer *w)
{
    if (!w->opened &&
        (w->status = options_open_output(w->arguments, w->columns, &w->out)) == STATUS_DONE) {
        w->opened = true;
        w->out.format = w->only_rows && w->out.format != FORMAT_JSON ? FORMAT_CSV : w->out.format;
        w->out.needs_header = !w->has_header;
        output_header(&w->out);
    }
    return w->opened;
}

exit_status labels_close(label_writer *w, bitsolve_status status, const bitsolve_error *error)
{
    if (status == BITSOLVE_OK && w->status == STATUS_DONE) {
        labels_open(w);
    }
    if (!w->opened) {
        return status_worse(w->status, report_library(status, error));
    }
    w->out.cut_short = status != BITSOLVE_OK;
    return output_close(&w->out,
                        output_flush(&w->out) ? report_library(status, error) : STATUS_DONE);
}

static bitsolve_result result_of(int score)
{
    return (bitsolve_result)((score > 0) - (score < 0));
}

const char *labels_move(const label_writer *w, const bitsolve_label *label, size_t index,
                        char room[TEXT_MOVE_ROOM])
{
    if (w->move_count > 0) {
        return w->names[label->moves[index]];
    }
    bitsolve_move_text(label->position, label->moves[index], room, TEXT_MOVE_ROOM);
    return room;
}

bool labels_is_best(const label_writer *w, const bitsolve_label *label, size_t index)
{
    int score = label->move_scores[index];
    bool as_quick =
        w->move_count > 0 || label->plies < 0 || label->move_plies[index] == label->plies;
    return w->weak ? result_of(score) == label->result : score == label->score && as_quick;
}

void labels_begin_row(label_writer *w, cli_row *row, const bitsolve_label *label)
{
    char text[TEXT_BOARD_ROOM];
    bitsolve_position_board(label->position, text, sizeof text);
    row_begin(row, &w->out);
    row_text(row, "board", text);
    row_text(row, "to_move", bitsolve_position_to_move(label->position));
}

void labels_outcome(const label_writer *w, cli_row *row, int score, int plies)
{
    row_text(row, "result", answer_result_name(result_of(score)));
    row_integer_if(row, "score", !w->weak, score);
    row_integer_if(row, "plies", !w->weak && plies >= 0, plies);
}

void labels_answer(const label_writer *w, cli_row *row, const bitsolve_label *label)
{
    labels_outcome(w, row, label->score, label->plies);
    if (label->move_scores == NULL) {
        row_null(row, "best_moves");
        return;
    }
    row_open_list(row, "best_moves");
    for (size_t i = 0; i < label->move_count; i++) {
        if (labels_is_best(w, label, i)) {
            char room[TEXT_MOVE_ROOM];
            row_text(row, NULL, labels_move(w, label, i, room));
        }
    }
    row_close(row);
}
