/* bitsolve table export: the reachable positions of a file, or a sample of them, as a data set. */
#include <stdlib.h>
#include <string.h>

#include "cli/arguments/options.h"
#include "cli/commands/table/actions.h"
#include "cli/commands/table/rows.h"
#include "cli/commands/table/work.h"
#include "solver/database/reader.h"
#include "solver/retrograde/sample.h"

static const char COLUMNS[] = "board,to_move,ply,result,score,plies,best_moves";
static const char MOVE_COLUMN[] = ",move_";

typedef struct {
    row_writer rows;
    int first_ply;
    /* CSV has a column for each of these. */
    int move_count;
    board_move moves[BOARD_MAX_MOVES];
    char columns[sizeof COLUMNS + BOARD_MAX_MOVES * (sizeof MOVE_COLUMN + BOARD_MOVE_TEXT)];
} exporter;

static void name_columns(exporter *e, const bitsolve_game *game)
{
    const board *b = &game->board;
    e->move_count = game->adapter->index->all_moves(&b->shape, e->moves);
    char *end = stpcpy(e->columns, COLUMNS);
    for (int i = 0; i < e->move_count; i++) {
        end = stpcpy(end, MOVE_COLUMN);
        b->game->write_move(b, e->moves[i], end);
        end += strlen(end);
    }
}

static bool wants(void *context, int layer)
{
    return layer >= ((const exporter *)context)->first_ply;
}

static bitsolve_status visit(void *context, int layer, const void *position, int class_size,
                             bitsolve_error *error)
{
    (void)class_size;
    exporter *e = context;
    row_writer *rows = &e->rows;
    bitsolve_status status = rows_solve(rows, position, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    rows_open(rows);
    rows_number(rows, "ply", true, layer);
    rows_answer(rows);
    if (rows->out->format == FORMAT_JSON) {
        rows_moves(rows);
        return rows_close(rows);
    }
    /* Both lists are in board order. */
    for (int column = 0, next = 0; column < e->move_count; column++) {
        bool legal =
            rows->knows_moves && next < rows->move_count && rows->moves[next] == e->moves[column];
        rows_number(rows, "", legal, legal ? rows->move_scores[next++] : 0);
    }
    return rows_close(rows);
}

static exit_status export_rows(const cli_arguments *arguments, enumeration *survey,
                               bitsolve_table *t)
{
    cli_output out;
    exporter e = {.rows = {.survey = survey, .out = &out},
                  .first_ply = option_integer(arguments, &option_ply, 0)};
    name_columns(&e, t->game);
    exit_status opened = output_open(&out, arguments, e.columns);
    if (opened != STATUS_DONE) {
        return opened;
    }
    out.format = out.format == FORMAT_JSON ? FORMAT_JSON : FORMAT_CSV;
    enumeration_visitor visitor = {false, wants, visit, &e};
    sample_plan sample = {(uint64_t)option_number(arguments, &option_sample, 0),
                          (uint64_t)option_number(arguments, &option_seed, 0),
                          option_given(arguments, &option_by_ply)};
    bitsolve_error error;
    bitsolve_status status = rows_begin(&e.rows, &error);
    if (status == BITSOLVE_OK) {
        status = sample.size > 0 ? sample_list(survey, sample, &visitor, &error)
                                 : enumeration_list(survey, &visitor, &error);
    }
    return rows_end(&e.rows, status, &error);
}

exit_status action_export(const cli_arguments *arguments, const char *path, bitsolve_table *t)
{
    int depth = t->file.header.layer_count - 1;
    int last_ply = option_integer(arguments, &option_ply, depth);
    if (last_ply > depth) {
        return report(STATUS_USAGE, "%s has no ply %d; its last is %d", path, last_ply, depth);
    }
    cli_work work;
    work_begin(&work, arguments);
    enumeration survey = {t->game, &work.job, last_ply, .table = t};
    bitsolve_error error;
    exit_status status = report_library(enumeration_open(&survey, &error), &error);
    if (status == STATUS_DONE) {
        status = export_rows(arguments, &survey, t);
    }
    enumeration_close(&survey);
    return status;
}
