/* Go has boards only: it is replayed and counted, never solved. */
#include <string.h>

#include "board/go/go.h"
#include "board/go/notation.h"
#include "board/go/sgf_file.h"
#include "solver/play/format.h"
#include "solver/search/game.h"

static bool record_shape(const char *text, board_shape *shape)
{
    return go_is_sgf(text) && go_sgf_shape(text, shape, &(board_reading){0});
}

static bool load_cells(const board *b, void *position, const int8_t *cells, int side,
                       board_reading *reading)
{
    if (side < 0) {
        return reading_fail(reading, "give the side to move: in Go the stones do not tell");
    }
    go_setup setup = {.tally.to_move = (board_side)side};
    memcpy(setup.points, cells, (size_t)go_points(&b->shape));
    return go_load_checked(b, position, &setup, reading);
}

static void store_cells(const board *b, const void *position, int8_t *cells)
{
    go_setup setup;
    b->ops->store(b, position, &setup);
    memcpy(cells, setup.points, (size_t)go_points(&b->shape));
}

static const game_stones stones = {.passes = true, .load = load_cells, .store = store_cells};

enum { MOVES, CAPTURES, STONES, AREA, KOMI, FACTS };

static const bitsolve_fact fact_list[FACTS + 1] = {
    [MOVES] = {"moves_played", true}, [CAPTURES] = {"captures", true}, [STONES] = {"stones", true},
    [AREA] = {"area", true},          [KOMI] = {"komi", false},
};

static int read_fact(const board *b, const void *position, int index, double numbers[2])
{
    go_summary sum = go_summarize(b, position);
    if (index == MOVES || index == KOMI) {
        numbers[0] = index == MOVES ? sum.moves : sum.komi;
        return 1;
    }
    const int *pair = index == CAPTURES ? sum.captures : index == STONES ? sum.stones : sum.area;
    numbers[SIDE_FIRST] = pair[SIDE_FIRST];
    numbers[SIDE_SECOND] = pair[SIDE_SECOND];
    return 2;
}

static const game_facts facts = {fact_list, read_fact};

static const game_format formats[] = {{{"sgf", false, NULL}, &go_sgf}, {.reader = NULL}};

const game_adapter go_adapter = {
    .family = {.name = "go",
               .sizes = "go[:WxH][:simple-ko]",
               .summary = "Go, up to 19x19: replay, perft and legal positions; it is not solved",
               .abilities = BITSOLVE_CAN_COUNT,
               .style = "stones"},
    .game = &go_game,
    .record_shape = record_shape,
    .stones = &stones,
    .facts = &facts,
    .count_legal = go_count_legal,
    .formats = formats,
};
