/* Seeded positions, written in every form that is accepted, are read back as themselves. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/cli/support.h"

enum { POSITIONS = 12, MOST_CELLS = 64 };

/* Cells from `marks`, which has the empty one, X's and O's. %d in `open` is the row's number. */
typedef struct {
    const char *head, *open, *marks[3], *gap, *close, *between, *foot, *options;
} grid_form;

static const grid_form grids[] = {
    {"", "", {".", "X", "O"}, "", "", "/", " %s\n", ""},
    {"", "", {"-", "x", "o"}, "", "", "\r\n", "\r\n%s\r\n", ""},
    {"", "", {"．", "Ｘ", "Ｏ"}, "　", "", "\n", "\n%s to move\n\n", ""},
    {"", "%d ", {".", "X", "O"}, " ", "", "\n", " %s\n", ""},
    {"", " ", {" ", "X", "O"}, " | ", " ", "\n---+---\n", "\n%s\n", ""},
    {"+-----+\n", "|", {".", "X", "O"}, "", "|", "\n", "\n+-----+\n%s\n", ""},
    {"┌───┐\n", "│ ", {" ", "X", "O"}, " │ ", " │", "\n├───┤\n", "\n└───┘\n%s\n", ""},
    {"", "", {"[ ]", "[X]", "[O]"}, "", "", "\n", "\n%s\n", ""},
    {"[", "[", {"' '", "'X'", "'O'"}, ", ", "]", ", ", "] %s\n", ""},
    {"[", "[", {" 0", " 1", "-1"}, " ", "]", "\n ", "]\n%s\n", "--layout rows"},
    {"array([",
     "[",
     {"0.", "1.", "2."},
     ", ",
     "]",
     ",\n  ",
     "],\n dtype=float32) %s\n",
     "--layout rows"},
    {"[", "", {"0", "1", "2"}, " ", "", "\n ", "] %s\n", "--layout rows"},
    {"", "", {"0", "1", "2"}, " ", "", "\n", "\n%s\n", "--layout rows"},
    {"{\"board\": [",
     "[",
     {"0", "1", "-1"},
     ",",
     "]",
     ",",
     "], \"to_move\": \"%s\"}\n",
     "--layout rows"},
    {"", "", {"0.000e+00", "1.000e+00", "-1.000e+00"}, " ", "", "\n", "\n%s\n", "--layout rows"},
    {"(",
     "(",
     {"np.int8(0)", "np.int8(1)", "np.int8(-1)"},
     ", ",
     ")",
     ", ",
     ") %s\n",
     "--layout rows"},
    {"[\n",
     "  [\n",
     {"    0", "    1", "    2"},
     ",\n",
     "\n  ]",
     ",\n",
     "\n]\n%s\n",
     "--layout rows"},
    {"board = [", "'", {" ", "X", "O"}, "", "'", ",\n", "]\nTurn: %s\n", ""},
    {"id;Board;Side\n7;\"", "", {".", "X", "O"}, "", "", "\n", "\";%s\n", ""},
};

/* %s is the moves. */
static const char *const lists[] = {
    "%s\n",
    " \"%s\" \r\n",
    "%s 0 # remark\n",
    "game id,Moves\n1234,\"%s\"\n",
    "note\tposition\n\"a\nb\"\t%s\n",
    "| n | moves |\n|---|---|\n| 1 | %s |\n",
    "{\"id\": 4, \"moves\": \"%s\"}\n",
    "{'moves': '%s'}\n",
};

static void put(FILE *file, const char *form, const char *mark, const char *value)
{
    const char *at = strstr(form, mark);
    fprintf(file, "%.*s%s%s", at != NULL ? (int)(at - form) : (int)strlen(form), form,
            at != NULL ? value : "", at != NULL ? at + strlen(mark) : "");
}

static void write_grid(FILE *file, const grid_form *form, const bitsolve_position *position)
{
    const bitsolve_game_info *info = bitsolve_game_describe(bitsolve_position_game(position));
    int8_t cells[MOST_CELLS];
    bitsolve_position_cells(position, cells, MOST_CELLS);
    fputs(form->head, file);
    for (int row = 0; row < info->height; row++) {
        fputs(row > 0 ? form->between : "", file);
        put(file, form->open, "%d", test_format("%d", row + 1));
        for (int column = 0; column < info->width; column++) {
            fprintf(file, "%s%s", column > 0 ? form->gap : "",
                    form->marks[cells[row * info->width + column]]);
        }
        fputs(form->close, file);
    }
    put(file, form->foot, "%s", bitsolve_position_to_move(position));
}

static void release_record(void *record)
{
    bitsolve_record_free(record);
}

static const bitsolve_record *random_game(const bitsolve_game *game, random_state *random)
{
    bitsolve_record *record;
    cr_assert_eq(bitsolve_record_parse(game, "start", NULL, &record, NULL), BITSOLVE_OK);
    const bitsolve_game_info *info = bitsolve_game_describe(game);
    for (int left = 1 + (int)random_below(random, info->width * info->height); left > 0; left--) {
        bitsolve_move moves[MOST_CELLS];
        size_t count = bitsolve_move_list(
            bitsolve_record_position(record, bitsolve_record_plies(record)), moves, MOST_CELLS);
        if (count > 0) {
            bitsolve_record_play(record, moves[random_below(random, (uint32_t)count)], NULL);
        }
    }
    /* A move list leaves out a pass, so it can't end with one. */
    int last = bitsolve_record_plies(record) - 1;
    if (bitsolve_move_cell(bitsolve_record_position(record, last),
                           bitsolve_record_move(record, last)) < 0) {
        bitsolve_record_rewind(record, last);
    }
    return test_own(record, release_record);
}

static void check_form(const char *name, const grid_form *grid, const char *list, uint64_t seed)
{
    const bitsolve_game *game = test_game(name);
    random_state random = {seed};
    const char *wanted = "";
    FILE *file = fopen(test_scratch("in"), "w");
    cr_assert_not_null(file);
    for (int i = 0; i < POSITIONS; i++) {
        const bitsolve_record *record = random_game(game, &random);
        const bitsolve_position *position =
            bitsolve_record_position(record, bitsolve_record_plies(record));
        char text[BOARD_TEXT];
        if (grid != NULL) {
            write_grid(file, grid, position);
        } else {
            bitsolve_record_text(record, text, sizeof text);
            put(file, list, "%s", text);
        }
        bitsolve_position_board(position, text, sizeof text);
        wanted = test_format("%s%s%s", wanted, i > 0 ? ";" : "", text);
    }
    fclose(file);
    test_output run = test_run("bitsolve show %s --file in --format json --threads 1 %s", name,
                               grid != NULL ? grid->options : "");
    cr_expect(run.status == 0 && strcmp(test_fields(run.out, "board"), wanted) == 0,
              "%s, in this file:\n%s\n%s", name, test_read_file(test_scratch("in"), NULL), run.err);
}

Test(cli_forms, positions_are_read_back_from_every_form)
{
    static const char *const games[] = {"tictactoe", "connect4", "othello:6x4"};
    for (size_t game = 0; game < sizeof games / sizeof games[0]; game++) {
        for (size_t i = 0; i < sizeof grids / sizeof grids[0]; i++) {
            check_form(games[game], &grids[i], NULL, i);
        }
        for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
            check_form(games[game], NULL, lists[i], i);
        }
    }
}
