/* Othello: an array against one bitboard with three ways of finding moves and flips. */
#include "bench/othello.h"
#include "bench/suites.h"
#include "board/othello/othello.h"

enum { POSITIONS = 16384, JOBS = 512, PERFT_DEPTH = 2 };

static void add_board(bench_game *game, const char *name, bench_family family, bench_pass *discs)
{
    bench_board *b = bench_add_board(game, (bench_board_info){name, .family = family});
    bench_add(b, "discs", discs, NULL);
    bench_add(b, "moves", bench_pass_moves, bench_check_moves);
    bench_add(b, "count", bench_pass_perft, NULL);
    bench_add(b, "flips", bench_pass_play, bench_check_play);
    bench_add(b, "perft", bench_pass_perft, NULL);
    bench_add(b, "playout", bench_pass_playout, NULL);
}

void bench_othello(bench_suite *suite)
{
    static const othello_disc_passes *const each[CPU_PATHS] = CPU_EACH(othello_disc_passes);
    const othello_disc_passes *discs = each[bench_cpu(suite)];
    const bench_operation_info operations[] = {
        {"discs", .summary = "count both sides' discs"},
        {"moves", .summary = "list the legal moves"},
        {"count", "count the legal moves; the array must list them", .argument = 1},
        {"flips", .summary = "copy the position, play a move and flip its discs"},
        {"perft", bench_format(suite, "perft to depth %d", PERFT_DEPTH), BENCH_JOB,
         .count = 4 * (size_t)JOBS, .argument = PERFT_DEPTH},
        {"playout", "random moves to the end of the game", BENCH_JOB, "playout", .count = JOBS},
    };
    bench_game *game = bench_add_game(
        suite, (bench_game_info){"othello", "Othello", POSITIONS, &othello_game, .shape = ""});
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
        bench_add_operation(game, operations[i]);
    }
    add_board(game, "array", BENCH_ARRAY, discs->array);
    add_board(game, "bitboard-loop", BENCH_BITBOARD, discs->bitboard);
    add_board(game, "bitboard", BENCH_BITBOARD, discs->bitboard);
    add_board(game, "bitboard-avx2", BENCH_BITBOARD, discs->bitboard);
    bench_ask(game, (bench_question){"Does a bitboard find Othello's moves faster than an array?",
                                     "moves", "bitboard", "array"});
}
