/* Chess: two arrays against bitboards with four ways of finding sliding attacks. */
#include "board/chess/chess.h"
#include "bench/suites.h"
#include "bench/trees/suite.h"
#include "board/chess/mailbox.h"

CPU_DECLARE(board_ops, unsorted_chess_rays);
CPU_DECLARE(board_ops, unsorted_chess_rotated);
CPU_DECLARE(board_ops, unsorted_chess_magic);
CPU_DECLARE(board_ops, unsorted_chess_pext);

static void choose_write(bench_cell_input *input, board_side side, board_move move)
{
    input->target = (uint8_t)chess_to(move);
    input->piece = chess_piece(side, CHESS_KNIGHT);
}

void bench_chess(bench_suite *suite)
{
    /* Random games from the start seldom castle, so half begin at the position "Kiwipete". */
    static const char *const starts[] = {
        "start", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", NULL};
    static const tree_game chess = {
        {"chess", "Chess", 8192, &chess_game, "", .most_plies = 100, .starts = starts},
        .playout_plies = 40,
        .perft_depth = 2,
        .search_depth = 3,
        .playouts = 256,
        .perfts = 256,
        .searches = 8,
        .bulk_note = "; a bitboard counts the replies once for all moves that can't change them",
        .choose_write = choose_write,
        .cells = CPU_EACH(chess_cell_passes),
        .mailbox = CPU_EACH(unsorted_chess_mailbox),
        .array_file = "array.c",
        .bitboards = {{"rays", "rays.hot.c", false, CPU_EACH(unsorted_chess_rays)},
                      {"rotated", "rotated.hot.c", true, CPU_EACH(unsorted_chess_rotated)},
                      {"magic", "magic.hot.c", false, CPU_EACH(unsorted_chess_magic)},
                      {"pext", "pext.hot.c", false, CPU_V3_ONLY(unsorted_chess_pext)}},
    };
    bench_ask(bench_add_tree_game(suite, &chess),
              (bench_question){"Do magic bitboards beat rotated ones in chess?", "alpha-beta",
                               "magic", "rotated"});
}
