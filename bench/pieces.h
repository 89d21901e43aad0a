/* What the suites of chess and shogi share: the same operations, on each of the game's boards. */
#ifndef BENCH_PIECES_H
#define BENCH_PIECES_H

#include "bench/harness/bench.h"

/*
 * Adds the array and then each bitboard of info.rules. `jobs` is how many of the positions the
 * perft and the playouts start from.
 */
bench_game *bench_add_piece_game(bench_suite *suite, bench_game_info info, size_t jobs);

#endif
