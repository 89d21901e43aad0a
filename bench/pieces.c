#include "bench/pieces.h"

enum { PLAYOUT_PLIES = 40 };

/*
 * An engine uses its tables all the time. Here the other boards have run in between, and a short
 * pass would mostly time the fetching of a large table from memory.
 */
static void warm_tables(const bench_data *data)
{
    const unsigned char *tables = data->tables;
    for (size_t i = 0; i < data->board->ops->tables_size; i += BOARD_ALIGNMENT) {
        bench_keep(tables[i]);
    }
}

static void add_board(bench_game *game, const char *name, bench_family family)
{
    bench_board *b =
        bench_add_board(game, (bench_board_info){name, .family = family, .reset = warm_tables});
    bench_add(b, "moves", bench_pass_moves, bench_check_moves);
    bench_add(b, "count", bench_pass_perft, NULL);
    bench_add(b, "play", bench_pass_play, bench_check_play);
    bench_add(b, "perft", bench_pass_perft, NULL);
    bench_add(b, "playout", bench_pass_playout, NULL);
}

static void add_step(bench_game *game, const char *name, const char *summary, int depth)
{
    bench_add_operation(game, (bench_operation_info){name, summary, .argument = depth});
}

bench_game *bench_add_piece_game(bench_suite *suite, bench_game_info info, size_t jobs)
{
    static const char *const bitboards[] = {"rays", "rotated", "magic", "pext"};
    const char *playout =
        bench_format(suite, "up to %d random moves, each from a full list", PLAYOUT_PLIES);

    bench_game *game = bench_add_game(suite, info);
    add_step(game, "moves", "list the legal moves", 0);
    add_step(game, "count", "count the legal moves; the array must list them", 1);
    add_step(game, "play", "copy the position and play a move, with any rotated copies", 0);
    bench_add_operation(game, (bench_operation_info){"perft", "perft to depth 2", BENCH_JOB,
                                                     .count = jobs, .argument = 2});
    bench_add_operation(game, (bench_operation_info){"playout", playout, BENCH_JOB, "playout",
                                                     .count = jobs, .argument = PLAYOUT_PLIES});
    add_board(game, "array", BENCH_ARRAY);
    for (size_t i = 0; i < sizeof bitboards / sizeof *bitboards; i++) {
        add_board(game, bitboards[i], BENCH_BITBOARD);
    }
    return game;
}
