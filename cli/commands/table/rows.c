#include "cli/commands/table/rows.h"

#include <stdlib.h>

#include "cli/output/answer.h"
#include "cli/output/csv.h"
#include "cli/output/text.h"
#include "solver/platform/error.h"
#include "solver/search/proof.h"

enum { PENDING_BYTES = 1 << 16 };

const char *rows_result(int score)
{
    return answer_result_name(score_result(score));
}

int rows_plies(const row_writer *rows, const void *position, int score)
{
    const bitsolve_game *game = rows->survey->game;
    const game_scoring *scoring = game->adapter->scoring;
    return scoring->plies != NULL && !rows->weak ? scoring->plies(&game->board, position, score)
                                                 : -1;
}

bitsolve_status rows_begin(row_writer *rows, bitsolve_error *error)
{
    output_header(rows->out);
    rows->pending = output_in_memory(rows->out);
    rows->scratch = board_new_positions(&rows->survey->game->board, 2);
    return rows->scratch != NULL ? BITSOLVE_OK : error_no_memory(error);
}

static bool write_pending(row_writer *rows)
{
    output_fail(rows->out, rows->pending.error);
    size_t size = rows->pending.size;
    rows->pending.size = 0;
    return size > 0 ? output_write(rows->out, rows->pending.bytes, size) : rows->out->error == 0;
}

exit_status rows_end(row_writer *rows, bitsolve_status status, const bitsolve_error *error)
{
    bool written = write_pending(rows) && output_flush(rows->out);
    free(rows->pending.bytes);
    free(rows->scratch);
    return output_close(rows->out, written ? report_library(status, error) : STATUS_DONE);
}

bitsolve_status rows_solve(row_writer *rows, const void *position, bitsolve_error *error)
{
    const board *b = &rows->survey->game->board;
    rows->position = position;
    rows->move_count = b->ops->moves(b, position, rows->moves);
    rows->knows_moves = true;
    bitsolve_status status = enumeration_score(rows->survey, position, &rows->score, error);
    if (status == BITSOLVE_OK && rows->score == TABLE_NOT_HELD) {
        return error_set(error, BITSOLVE_BAD_TABLE, "a position is missing from the book");
    }
    for (int i = 0; status == BITSOLVE_OK && rows->knows_moves && i < rows->move_count; i++) {
        int reply;
        board_child(b, rows->scratch, position, rows->moves[i]);
        status = enumeration_score(rows->survey, rows->scratch, &reply, error);
        rows->knows_moves = reply != TABLE_NOT_HELD;
        rows->move_scores[i] = -reply;
    }
    return status;
}

bool rows_is_best(const row_writer *rows, int move)
{
    return rows->weak ? score_result(rows->move_scores[move]) == score_result(rows->score)
                      : rows->move_scores[move] == rows->score;
}

static bool is_json(const row_writer *rows)
{
    return rows->out->format == FORMAT_JSON;
}

/* Adds text for JSON, or else other text for CSV. */
static void put(row_writer *rows, const char *json, const char *csv)
{
    const char *text = is_json(rows) ? json : csv;
    if (*text != '\0') {
        output_text(&rows->pending, text);
    }
}

static void put_name(row_writer *rows, const char *name)
{
    put(rows, ",\"", ",");
    put(rows, name, "");
    put(rows, "\":", "");
}

static void put_word(row_writer *rows, const char *word)
{
    put(rows, "\"", "");
    put(rows, word, word);
    put(rows, "\"", "");
}

static void put_move(row_writer *rows, int move)
{
    const board *b = &rows->survey->game->board;
    char text[BOARD_MOVE_TEXT];
    b->game->write_move(b, rows->moves[move], text);
    put_word(rows, text);
}

void rows_word(row_writer *rows, const char *name, const char *word)
{
    put_name(rows, name);
    if (word != NULL) {
        put_word(rows, word);
    } else {
        put(rows, "null", "");
    }
}

void rows_number(row_writer *rows, const char *name, bool known, int number)
{
    char text[TEXT_NUMBER];
    const char *digits = text_integer(number, text);
    put_name(rows, name);
    put(rows, known ? digits : "null", known ? digits : "");
}

void rows_open(row_writer *rows)
{
    const board *b = &rows->survey->game->board;
    char text[BOARD_TEXT];
    b->game->write(b, rows->position, text);
    if (is_json(rows)) {
        put(rows, "{\"board\":", "");
        put_word(rows, text);
    } else {
        csv_write_text(&rows->pending, text);
    }
    board_side side = b->ops->to_move(b, rows->position);
    rows_word(rows, "to_move", b->game->side_name(b, rows->position, side));
}

static void put_outcome(row_writer *rows, int score, int plies)
{
    rows_word(rows, "result", rows_result(score));
    rows_number(rows, "score", !rows->weak, score);
    rows_number(rows, "plies", plies >= 0, plies);
}

void rows_answer(row_writer *rows)
{
    put_outcome(rows, rows->score, rows_plies(rows, rows->position, rows->score));
    put_name(rows, "best_moves");
    put(rows, rows->knows_moves ? "[" : "null", "");
    for (int i = 0, listed = 0; rows->knows_moves && i < rows->move_count; i++) {
        if (rows_is_best(rows, i)) {
            put(rows, listed > 0 ? "," : "", listed > 0 ? " " : "");
            put_move(rows, i);
            listed++;
        }
    }
    put(rows, rows->knows_moves ? "]" : "", "");
}

void rows_moves(row_writer *rows)
{
    const board *b = &rows->survey->game->board;
    put_name(rows, "moves");
    put(rows, rows->knows_moves ? "[" : "null", "");
    for (int i = 0; rows->knows_moves && i < rows->move_count; i++) {
        board_child(b, rows->scratch, rows->position, rows->moves[i]);
        int plies = rows_plies(rows, rows->scratch, -rows->move_scores[i]);
        put(rows, i > 0 ? ",{\"move\":" : "{\"move\":", "");
        put_move(rows, i);
        put_outcome(rows, rows->move_scores[i], plies + (plies >= 0));
        put(rows, "}", "");
    }
    put(rows, rows->knows_moves ? "]" : "", "");
}

bitsolve_status rows_close(row_writer *rows)
{
    put(rows, "}\n", "\n");
    bool can_wait = rows->pending.size < PENDING_BYTES && rows->pending.error == 0;
    return can_wait || write_pending(rows) ? BITSOLVE_OK : BITSOLVE_IO_ERROR;
}
