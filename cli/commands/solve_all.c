/* bitsolve solve GAME --all: every reachable position, with its score and its best moves. */
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/commands/table/whole.h"
#include "cli/output/answer.h"

static const char COLUMNS[] = "board,to_move,key,result,score,plies,best_moves,class_size";

enum { MOST_KEY_WORDS = 4, KEY_ROOM = 2 + 16 * MOST_KEY_WORDS + 1 };

typedef struct {
    label_writer writer;
    int key_digits;
    uint64_t classes, positions;
    bitsolve_result start;
} listing;

/* In hexadecimal without leading zeros, such as "0x401". */
static void write_key(const listing *all, const bitsolve_label *label, char text[KEY_ROOM])
{
    uint64_t own[MOST_KEY_WORDS] = {0};
    const uint64_t *words = label->class_key;
    if (words == NULL) {
        bitsolve_position_key(label->position, own, MOST_KEY_WORDS);
        words = own;
    }
    char *end = stpcpy(text, "0x");
    for (int place = all->key_digits - 1; place >= 0; place--) {
        *end = "0123456789abcdef"[words[place / 16] >> place % 16 * 4 & 15];
        end += *end != '0' || end > text + 2 || place == 0;
    }
    *end = '\0';
}

static bool print_label(listing *all, const bitsolve_label *label, const char *key)
{
    label_writer *w = &all->writer;
    char text[TEXT_BOARD_ROOM];
    size_t length = bitsolve_position_board(label->position, text, sizeof text);
    int board_width = (int)(length > strlen("board") ? length : strlen("board"));
    if (all->classes == 1) {
        output_styled(&w->out, STYLE_BOLD,
                      "%-*s  to move  %-*s  result  score  plies  class  best moves\n", board_width,
                      "board", 2 + all->key_digits, "key");
    }
    char score[TEXT_NUMBER];
    char plies[TEXT_NUMBER];
    output_print(
        &w->out, "%-*s  %-7s  %-*s  %-6s  %5s  %5s  %5d", board_width, text,
        bitsolve_position_to_move(label->position), 2 + all->key_digits, key,
        answer_result_name(label->result), w->weak ? "-" : text_integer(label->score, score),
        w->weak || label->plies < 0 ? "-" : text_integer(label->plies, plies), label->class_size);
    for (size_t i = 0, listed = 0; i < label->move_count; i++) {
        if (labels_is_best(w, label, i)) {
            output_text(&w->out, listed++ == 0 ? "  " : " ");
            output_text(&w->out, labels_move(w, label, i, text));
        }
    }
    return output_text(&w->out, "\n");
}

static bool write_label(void *context, const bitsolve_label *label)
{
    listing *all = context;
    label_writer *w = &all->writer;
    if (!labels_open(w)) {
        return false;
    }
    all->start = all->classes++ == 0 ? label->result : all->start;
    all->positions += (uint64_t)label->class_size;
    char key[KEY_ROOM] = "";
    if (all->key_digits > 0) {
        write_key(all, label, key);
    }
    if (!output_has_rows(&w->out)) {
        return print_label(all, label, key);
    }
    cli_row row;
    labels_begin_row(w, &row, label);
    row_text(&row, "key", key);
    labels_answer(w, &row, label);
    row_integer(&row, "class_size", label->class_size);
    return row_end(&row);
}

static exit_status list_all(const cli_arguments *arguments, const bitsolve_game *game,
                            const score_sources *sources)
{
    listing all = {{COLUMNS, option_given(arguments, &option_weak), .arguments = arguments},
                   .key_digits = (bitsolve_game_describe(game)->key_bits + 3) / 4};
    exit_status named = labels_name_moves(&all.writer, game);
    if (named != STATUS_DONE) {
        return named;
    }
    bitsolve_label_options options = {sizeof options,
                                      .by_class = !option_given(arguments, &option_no_symmetry),
                                      .move_plies = all.writer.move_count == 0,
                                      .by_search = sources->by_search,
                                      .table = sources->table,
                                      .solver = sources->solver};
    bitsolve_error error;
    bitsolve_status status = bitsolve_label_visit(game, &options, NULL, write_label, &all, &error);
    cli_output *out = &all.writer.out;
    if (status == BITSOLVE_OK && all.writer.opened && !output_has_rows(out)) {
        char number[TEXT_NUMBER];
        output_print(out, "\n%s has %s positions", bitsolve_game_name(game),
                     text_grouped(all.positions, number));
        if (options.by_class) {
            output_print(out, ", %s up to symmetry", text_grouped(all.classes, number));
        }
        output_print(out, ". The start is a %s for the side to move.\n",
                     answer_result_name(all.start));
    }
    return labels_close(&all.writer, status, &error);
}

exit_status solve_all(const cli_arguments *arguments, const bitsolve_game *game)
{
    score_sources sources;
    exit_status status = sources_open(&sources, arguments, game, true);
    status = status == STATUS_DONE ? list_all(arguments, game, &sources) : status;
    sources_close(&sources);
    return status;
}
