/* bitsolve table export: the reachable positions of a file, or a sample of them, as a data set. */
#include <string.h>

#include "cli/commands/table/actions.h"
#include "cli/commands/table/whole.h"

static const char COLUMNS[] = "board,to_move,ply,result,score,plies,best_moves";
static const char MOVE_COLUMN[] = ",move_";

static void write_move_list(const label_writer *w, cli_row *row, const bitsolve_label *label)
{
    if (label->move_scores == NULL) {
        row_null(row, "moves");
        return;
    }
    row_open_list(row, "moves");
    for (size_t i = 0; i < label->move_count; i++) {
        char room[TEXT_MOVE_ROOM];
        row_open_object(row, NULL);
        row_text(row, "move", labels_move(w, label, i, room));
        labels_outcome(w, row, label->move_scores[i], label->move_plies[i]);
        row_close(row);
    }
    row_close(row);
}

/* The columns and the legal moves are both in board order. */
static void write_move_columns(const label_writer *w, cli_row *row, const bitsolve_label *label)
{
    size_t known = label->move_scores != NULL ? label->move_count : 0;
    for (size_t column = 0, next = 0; next < known; column++) {
        bool legal = label->moves[next] == w->moves[column];
        row_integer_if(row, NULL, legal, label->move_scores[next]);
        next += legal;
    }
}

bool labels_export(void *context, const bitsolve_label *label)
{
    label_writer *w = context;
    if (!labels_open(w)) {
        return false;
    }
    cli_row row;
    labels_begin_row(w, &row, label);
    row_integer_if(&row, "ply", w->has_plies, label->layer);
    labels_answer(w, &row, label);
    bool listed = w->out.format == FORMAT_JSON || w->move_count == 0;
    (listed ? write_move_list : write_move_columns)(w, &row, label);
    return row_end(&row);
}

exit_status labels_plan_export(label_writer *w, const bitsolve_game *game)
{
    exit_status status = labels_name_moves(w, game);
    char *end = stpcpy(stpcpy(w->export_columns, COLUMNS), w->move_count == 0 ? ",moves" : "");
    for (size_t i = 0; i < w->move_count; i++) {
        end = stpcpy(stpcpy(end, MOVE_COLUMN), w->names[w->moves[i]]);
    }
    w->columns = w->export_columns;
    w->only_rows = true;
    return status;
}

exit_status action_export(const cli_arguments *arguments, const char *path, bitsolve_table *t)
{
    const bitsolve_table_info *info = bitsolve_table_describe(t);
    static const cli_option *const need_plies[] = {&option_ply, &option_by_ply, NULL};
    bool has_plies = bitsolve_game_layers(info->game) > 1;
    if (!has_plies &&
        options_refuse(arguments, need_plies, bitsolve_game_name(info->game)) != STATUS_DONE) {
        return STATUS_USAGE;
    }
    bitsolve_label_options options = {
        sizeof options,
        .first_layer = option_integer(arguments, &option_ply, 0),
        .layers = option_given(arguments, &option_ply),
        .by_layer = option_given(arguments, &option_by_ply),
        .move_plies = arguments->output.format == FORMAT_JSON || !has_plies,
        .table = t,
        .sample = (uint64_t)option_number(arguments, &option_sample, 0),
        .seed = (uint64_t)option_number(arguments, &option_seed, 0),
    };
    if (options.first_layer >= info->layers) {
        return report(STATUS_USAGE, "%s has no ply %d; its last is %d", path, options.first_layer,
                      info->layers - 1);
    }
    label_writer w = {.arguments = arguments};
    bitsolve_limits *limits = NULL;
    exit_status status = labels_plan_export(&w, info->game);
    if (status == STATUS_DONE && (status = options_new_limits(arguments, &limits)) == STATUS_DONE) {
        bitsolve_error error;
        status = labels_close(
            &w, bitsolve_label_visit(info->game, &options, limits, labels_export, &w, &error),
            &error);
    }
    options_free_limits(limits);
    return status;
}
