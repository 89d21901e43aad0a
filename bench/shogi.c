/* Shogi: an array against two-word bitboards with three ways of finding sliding attacks. */
#include "board/shogi/shogi.h"
#include "bench/pieces.h"
#include "bench/suites.h"

enum { POSITIONS = 8192, JOBS = 128 };

void bench_shogi(bench_suite *suite)
{
    /* Random games are slow to fill the hands, so half begin at the position "Matsuri". */
    static const char *const starts[] = {
        "start", "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w GR5pnsg 1", NULL};
    bench_game_info info = {"shogi", "Shogi",           POSITIONS,       &shogi_game,
                            "",      .most_plies = 100, .starts = starts};
    bench_game *game = bench_add_piece_game(suite, info, JOBS);
    bench_ask(game, (bench_question){"Do bitboards pay in shogi, where they take two words?",
                                     "playout", "rotated", "array"});
}
