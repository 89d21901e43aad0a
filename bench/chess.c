/* Chess: an array against bitboards with four ways of finding sliding attacks. */
#include "board/chess/chess.h"
#include "bench/pieces.h"
#include "bench/suites.h"

enum { POSITIONS = 16384, JOBS = 512 };

void bench_chess(bench_suite *suite)
{
    /* Random games from the start seldom castle, so half begin at the position "Kiwipete". */
    static const char *const starts[] = {
        "start", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", NULL};
    bench_game_info info = {"chess", "Chess",           POSITIONS,       &chess_game,
                            "",      .most_plies = 100, .starts = starts};
    bench_game *game = bench_add_piece_game(suite, info, JOBS);
    bench_ask(game, (bench_question){"Do magic bitboards beat rotated ones in chess?", "perft",
                                     "magic", "rotated"});
}
