#include "bench/pieces.h"

enum { PLAYOUT_PLIES = 40 };

static void add_board(bench_game *game, const char *name, bench_family family)
{
    bench_board *b = bench_add_board(game, (bench_board_info){name, .family = family});
    bench_add(b, "moves", bench_pass_moves, bench_check_moves);
    bench_add(b, "count", bench_pass_perft, NULL);
    bench_add(b, "play", bench_pass_play, bench_check_play);
    bench_add(b, "perft", bench_pass_perft, NULL);
    bench_add(b, "playout", bench_pass_playout, NULL);
}

bench_game *bench_add_piece_game(bench_suite *suite, bench_game_info info, size_t jobs)
{
    const bench_operation_info operations[] = {
        {"moves", .summary = "list the legal moves"},
        {"count", "count the legal moves; the array must list them", .argument = 1},
        {"play", .summary = "copy the position and play a move, with any rotated copies"},
        {"perft", "perft to depth 2", BENCH_JOB, .count = jobs, .argument = 2},
        {"playout",
         bench_format(suite, "up to %d random moves, each from a full list", PLAYOUT_PLIES),
         BENCH_JOB, "playout", .count = jobs, .argument = PLAYOUT_PLIES},
    };
    static const char *const bitboards[] = {"rays", "rotated", "magic", "pext"};

    bench_game *game = bench_add_game(suite, info);
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
        bench_add_operation(game, operations[i]);
    }
    add_board(game, "array", BENCH_ARRAY);
    for (size_t i = 0; i < sizeof bitboards / sizeof *bitboards; i++) {
        add_board(game, bitboards[i], BENCH_BITBOARD);
    }
    return game;
}
