/* bitsolve solve GAME --all: every reachable position, with its score and its best moves. */
#include <string.h>

#include "cli/arguments/options.h"
#include "cli/commands/commands.h"
#include "cli/commands/table/rows.h"
#include "cli/commands/table/work.h"
#include "cli/output/text.h"

static const char COLUMNS[] = "board,to_move,key,result,score,plies,best_moves,class_size";

typedef struct {
    row_writer rows;
    bool by_class;
    uint64_t classes, positions;
    int start_score;
} listing;

static void print_row(listing *all, const char *key, int class_size)
{
    row_writer *rows = &all->rows;
    const bitsolve_game *game = rows->survey->game;
    const board *b = &game->board;
    char text[BOARD_TEXT];
    b->game->write(b, rows->position, text);
    int key_width = 2 + (game->adapter->scoring->key_bits(&b->shape) + 3) / 4;
    int board_width = strlen(text) > strlen("board") ? (int)strlen(text) : (int)strlen("board");
    if (all->classes == 0) {
        output_styled(&rows->pending, STYLE_BOLD,
                      "%-*s  to move  %-*s  result  score  plies  class  best moves\n", board_width,
                      "board", key_width, "key");
    }
    char score[TEXT_NUMBER];
    char length[TEXT_NUMBER];
    int plies = rows_plies(rows, rows->position, rows->score);
    output_print(&rows->pending, "%-*s  %-7s  %-*s  %-6s  %5s  %5s  %5d", board_width, text,
                 b->game->side_name(b, rows->position, b->ops->to_move(b, rows->position)),
                 key_width, key, rows_result(rows->score),
                 rows->weak ? "-" : text_integer(rows->score, score),
                 plies < 0 ? "-" : text_integer(plies, length), class_size);
    for (int i = 0, listed = 0; i < rows->move_count; i++) {
        if (rows_is_best(rows, i)) {
            b->game->write_move(b, rows->moves[i], text);
            output_print(&rows->pending, "%s %s", listed++ == 0 ? " " : "", text);
        }
    }
}

static bitsolve_status visit(void *context, int layer, const void *position, int class_size,
                             bitsolve_error *error)
{
    listing *all = context;
    row_writer *rows = &all->rows;
    const board *b = &rows->survey->game->board;
    bitsolve_status status = rows_solve(rows, position, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    char text[KEY_TEXT];
    board_key key = all->by_class ? board_canonical_key(b, position, rows->scratch, NULL)
                                  : b->ops->key(b, position);
    key_write(&key, text);
    if (output_has_rows(rows->out)) {
        rows_open(rows);
        rows_word(rows, "key", text);
        rows_answer(rows);
        rows_number(rows, "class_size", true, class_size);
    } else {
        print_row(all, text, class_size);
    }
    all->start_score = layer == 0 ? rows->score : all->start_score;
    all->classes++;
    all->positions += (uint64_t)class_size;
    return rows_close(rows);
}

static void print_summary(listing *all)
{
    cli_output *out = &all->rows.pending;
    char number[TEXT_NUMBER];
    output_print(out, "\n%s has %s positions", all->rows.survey->game->name,
                 text_grouped(all->positions, number));
    if (all->by_class) {
        output_print(out, ", %s up to symmetry", text_grouped(all->classes, number));
    }
    output_print(out, ". The start is a %s for the side to move.\n", rows_result(all->start_score));
}

static exit_status list_all(const cli_arguments *arguments, cli_enumeration *s)
{
    cli_output out;
    exit_status opened = output_open(&out, arguments, COLUMNS);
    if (opened != STATUS_DONE) {
        return opened;
    }
    listing all = {.rows = {&s->survey, &out, .weak = option_given(arguments, &option_weak)},
                   .by_class = !option_given(arguments, &option_no_symmetry)};
    enumeration_visitor visitor = {all.by_class, NULL, visit, &all};
    bitsolve_error error;
    bitsolve_status status = rows_begin(&all.rows, &error);
    if (status == BITSOLVE_OK) {
        status = enumeration_list(&s->survey, &visitor, &error);
    }
    if (status == BITSOLVE_OK && !output_has_rows(&out)) {
        print_summary(&all);
    }
    return rows_end(&all.rows, status, &error);
}

exit_status solve_all(const cli_arguments *arguments, const bitsolve_game *game)
{
    cli_enumeration s;
    exit_status status = work_open_enumeration(&s, arguments, game, ENUMERATION_WHOLE);
    if (status == STATUS_DONE) {
        status = list_all(arguments, &s);
    }
    work_close_enumeration(&s);
    return status;
}
