/* Othello: two arrays against one bitboard with three ways of finding moves and flips. */
#include "board/othello/othello.h"
#include "bench/suites.h"
#include "bench/trees/suite.h"
#include "board/othello/mailbox.h"

static bench_cell_input cell_input(uint32_t random, board_side side, board_move move)
{
    (void)move;
    uint8_t square = random % OTHELLO_SQUARES;
    return (bench_cell_input){square, square, side == SIDE_FIRST ? OTHELLO_X : OTHELLO_O};
}

void bench_othello(bench_suite *suite)
{
    static const tree_game othello = {
        {"othello", "Othello", 8192, &othello_game, .shape = ""},
        .perft_depth = 3,
        .search_depth = 4,
        .playouts = 256,
        .perfts = 128,
        .searches = 24,
        .cell_input = cell_input,
        .cells = CPU_EACH(othello_cell_passes),
        .mailbox = CPU_EACH(othello_mailbox_ops),
        .array_file = "array.hot.c",
        .bitboards = {{"bitboard-loop", "loop.h", false},
                      {"bitboard", "scalar.h", false},
                      {"bitboard-avx2", "avx2.h", false}},
    };
    bench_ask(bench_add_tree_game(suite, &othello),
              (bench_question){"Does a bitboard find Othello's moves faster than a tuned array?",
                               "moves", "bitboard", "mailbox"});
}
