/* Shogi: two arrays against two-word bitboards with three ways of finding sliding attacks. */
#include "board/shogi/shogi.h"
#include "bench/suites.h"
#include "bench/trees/suite.h"
#include "board/shogi/mailbox.h"

CPU_DECLARE(board_ops, unsorted_shogi_rays);
CPU_DECLARE(board_ops, unsorted_shogi_rotated);
CPU_DECLARE(board_ops, unsorted_shogi_pext);

static void choose_write(bench_cell_input *input, board_side side, board_move move)
{
    input->target = (uint8_t)shogi_to(move);
    input->piece = shogi_piece(side, SHOGI_GOLD);
}

void bench_shogi(bench_suite *suite)
{
    /* Random games are slow to fill the hands, so half begin at the position "Matsuri". */
    static const char *const starts[] = {
        "start", "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w GR5pnsg 1", NULL};
    static const tree_game shogi = {
        {"shogi", "Shogi", 4096, &shogi_game, "", .most_plies = 100, .starts = starts},
        .playout_plies = 40,
        .perft_depth = 2,
        .search_depth = 2,
        .playouts = 128,
        .perfts = 64,
        .searches = 16,
        .choose_write = choose_write,
        .cells = CPU_EACH(shogi_cell_passes),
        .mailbox = CPU_EACH(unsorted_shogi_mailbox),
        .array_file = "array.c",
        .bitboards = {{"rays", "rays.hot.c", false, CPU_EACH(unsorted_shogi_rays)},
                      {"rotated", "rotated.hot.c", true, CPU_EACH(unsorted_shogi_rotated)},
                      {"pext", "pext.hot.c", false, CPU_V3_ONLY(unsorted_shogi_pext)}},
    };
    bench_ask(bench_add_tree_game(suite, &shogi),
              (bench_question){"Do bitboards pay in shogi, where they take two words?", "playout",
                               "rotated", "mailbox"});
}
