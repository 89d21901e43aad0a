/* Othello: two arrays against one bitboard with three ways of finding moves and flips. */
#include "board/othello/othello.h"
#include "bench/suites.h"
#include "bench/trees/suite.h"
#include "board/othello/mailbox.h"

static void choose_write(bench_cell_input *input, board_side side, board_move move)
{
    (void)move;
    input->target = input->any[0];
    input->piece = side == SIDE_FIRST ? OTHELLO_X : OTHELLO_O;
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
        .choose_write = choose_write,
        .cells = CPU_EACH(othello_cell_passes),
        .mailbox = CPU_EACH(othello_mailbox_ops),
        .array_file = "array.hot.c",
        .bitboards = {{"bitboard-loop", "loop.h", .rotated = false},
                      {"bitboard", "scalar.h", .rotated = false},
                      {"bitboard-avx2", "avx2.h", .rotated = false}},
    };
    bench_ask(bench_add_tree_game(suite, &othello),
              (bench_question){"Does a bitboard find Othello's moves faster than a tuned array?",
                               "moves", "bitboard", "mailbox"});
}
