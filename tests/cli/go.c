/* Go through the commands that serve it. */
#include "tests/support/support.h"

Test(go_commands, show_replays_a_record_at_its_own_size)
{
    const char record[] =
        "(;SZ[4]KM[0.5]\r\n;B[ba];W[aa]C[a\r\ncomment];B[ab](;W[tt])(;W[dd]))\r\n";
    test_write_file(test_scratch("game.sgf"), record, strlen(record));
    assert_contains(test_run("bitsolve show go game.sgf").out,
                    "Black (X): captured 1, stones 2, area 16");
    assert_contains(test_run("bitsolve show go game.sgf --format json").out, "\"captures\":[1,0]");
    test_output other_size = test_run("bitsolve show go:9x9 game.sgf");
    cr_assert_eq(other_size.status, 1);
    assert_contains(other_size.err, "go:4x4");
}

Test(go_commands, perft_counts_a_pass_as_a_move)
{
    assert_contains(test_run("bitsolve perft go:9x9 1").out, "82 leaves");
    /* Two stones and any of 3 moves, 12 ways; or a stone, a pass and any of 4 moves, 8 ways. */
    assert_contains(test_run("bitsolve perft go:2x2 3").out, "68 leaves");
    assert_contains(test_run("bitsolve perft go:2x2 3 --board array").out, "68 leaves");
}

Test(go_commands, count_gives_the_legal_positions)
{
    assert_contains(test_run("bitsolve count go:4x4").out, "24,318,165");
    cr_assert_eq(test_run("bitsolve count go:9x9").status, 3);
}

Test(go_commands, solve_is_not_offered)
{
    test_output run = test_run("bitsolve solve go");
    cr_assert_eq(run.status, 2);
    assert_contains(run.err, "not offered");
}
