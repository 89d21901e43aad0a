/* Chess endgames of three men. tests/endgames.py has those of four. */
#include "tests/cli/support.h"

#define QUEEN "'8/k6K/8/8/q7/8/8/8 b - -'"

Test(endgames, counts_are_the_known_ones_for_either_colour)
{
    static const char *const fields = "game white_to_move_wins white_to_move_draws "
                                      "white_longest_win black_to_move_wins black_to_move_loses";
    cr_assert_str_eq(test_fields(test_run("bitsolve count chess:KPvK --format json").out, fields),
                     "chess:KPvK 124960 38368 55 0 97604");
    cr_assert_str_eq(test_fields(test_run("bitsolve count chess:kkr --format json").out, fields),
                     "chess:KvKR 0 22244 null 175168 0");
    cr_assert_str_eq(test_fields(test_run("bitsolve count chess:KQvK --format json").out,
                                 "positions up_to_symmetry finished"),
                     "368452 46137 1236");
}

Test(endgames, mates_stalemates_and_promotions)
{
    test_save("in", "8/k6K/8/8/q7/8/8/8 b - -\n"
                    "8/8/6K1/8/8/8/3k1q2/8 w - - 99 1\n"
                    "k7/2Q5/1K6/8/8/8/8/8 b - -\n"
                    "k1Q5/8/1K6/8/8/8/8/8 b - -\n"
                    "8/8/8/4k3/8/8/2B5/K7 w - -\n");
    cr_assert_str_eq(
        test_fields(test_run("bitsolve solve chess --file in --format json").out, "result plies"),
        "win 13;loss 12;draw 0;loss 0;draw null");
    /* A queen would stalemate. */
    cr_assert_str_eq(
        test_fields(test_run("bitsolve solve chess '8/k1P5/2K5/8/8/8/8/8 w - -' --format json").out,
                    "best plies"),
        "c7c8r 3");
    assert_contains(test_run("bitsolve analyze chess '8/k1P5/2K5/8/8/8/8/8 w - -'").out, "[W3]");
    test_output review = test_run("bitsolve review chess '8/k1P5/2K5/8/8/8/8/8 w - - 0 1 c7c8q'");
    assert_contains(review.out, "kept the result 0");
}

Test(endgames, a_check_compares_the_distance)
{
    test_save("in.csv", "fen,result,plies\n"
                        "8/k6K/8/8/q7/8/8/8 b - -,win,13.0\n"
                        "8/k6K/8/8/q7/8/8/8 b - -,win,11\n"
                        "8/8/6K1/8/8/8/3k1q2/8 w - -,,-12\n"
                        "8/8/8/4k3/8/8/8/K7 w - -,draw,\n"
                        "8/8/8/4k3/8/8/8/K7 w - -,,5\n");
    test_save("in.epd", "8/k6K/8/8/q7/8/8/8 b - - bm #7;\n"
                        "8/k6K/8/8/q7/8/8/8 b - - bm #6;\n"
                        "8/8/6K1/8/8/8/3k1q2/8 w - - bm #-6;\n"
                        "8/8/6K1/8/8/8/3k1q2/8 w - - bm #6;\n");
    const char *check = "bitsolve solve chess --check --format json --file";
    cr_assert_str_eq(test_fields(test_run("%s in.csv", check).out, "check"),
                     "passed;failed;passed;passed;failed");
    cr_assert_str_eq(test_fields(test_run("%s in.epd", check).out, "check"),
                     "passed;failed;passed;failed");
}

/* These are all the positions that keep the right. If each follows from its moves, all are true. */
Test(endgames, castling_rights_count)
{
    char *fens = "";
    for (int square = 0; square < 56; square++) {
        char ranks[] = "11111111/11111111/11111111/11111111/11111111/11111111/11111111";
        ranks[square + square / 8] = 'k';
        for (const char *side = square % 8 == 7 ? "b" : "wb"; *side != '\0'; side++) {
            bool apart = square < 51 || square > 53;
            fens = apart ? test_format("%s%s/4K2R %c K -\n", fens, ranks, *side) : fens;
        }
    }
    test_save("in", test_format("%s8/8/8/8/8/8/8/k3K2R w K -\n"
                                "8/8/8/8/8/8/8/k3K2R b K -\n8/8/8/8/8/8/8/1k2K2R w K -\n"
                                "8/8/8/8/8/8/8/1k2K2R b K -\n8/8/8/8/8/8/8/2k1K2R w K -\n"
                                "8/8/8/8/8/8/8/2k1K2R b K -\n",
                                fens));
    test_output solved = test_run("bitsolve solve chess --file in --format json");
    assert_status(solved, 0);
    cr_assert_str_eq(test_fields(solved.out, "result plies"),
                     test_fields(test_run("bitsolve analyze chess --file in --format json").out,
                                 "result plies"));
    test_save("two", "8/6k1/8/8/8/8/8/4K2R w K -\n8/6k1/8/8/8/8/8/4K2R w - -\n");
    cr_assert_str_eq(
        test_fields(test_run("bitsolve solve chess --file two --format json").out, "plies"),
        "19;23");
}

Test(endgames, what_cannot_be_solved_is_a_usage_error)
{
    static const char *const cases[][2] = {
        {"solve chess", "too large"},
        {"play chess", "too large"},
        {"review chess", "too large"},
        {"solve chess --all", "too large"},
        {"analyze chess '1r2k3/8/8/8/8/8/8/RQ2K3 w - -'", "table build chess:KQRvKR"},
        {"solve chess '1r2k3/8/8/8/8/8/8/RQ2K3 w Q -'", "castling"},
        {"count chess:KQQvKQQ", "at most 5 men"},
        {"count chess:KXvK", "as in chess:KRvKP"},
        {"count chess:QvK", "as in chess:KRvKP"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        test_output run = test_run("bitsolve %s", cases[i][0]);
        assert_status(run, 2);
        assert_contains(run.err, cases[i][1]);
    }
    test_output run = test_run("(echo start; echo " QUEEN ") | bitsolve solve chess --file - "
                               "--format json");
    assert_status(run, 2);
    cr_assert_str_eq(test_fields(run.out, "line plies"), "1 -;2 13");
    assert_status(test_run("bitsolve count chess:KQvKR --memory 2M"), 3);
}

Test(endgames, a_table_serves_both_colours_and_what_lies_under_it)
{
    assert_status(test_run("bitsolve table build chess:KPvK -o t --threads 2"), 0);
    assert_status(test_run("bitsolve table build chess:KPvK -o u --threads 1 && cmp t u"), 0);
    /* There is not the memory to build anything on the spot. */
    const char *solve = "bitsolve solve chess '8/8/8/8/8/2k5/K1p5/8 b - -' --memory 1M --line";
    assert_status(test_run("%s --table t", solve), 0);
    assert_contains(test_run("bitsolve count chess:KPvK --table t").out, "wins 124,960");
    assert_status(test_run("bitsolve solve connect4 --table t"), 1);

    test_output exported = test_run("bitsolve table export t --sample 50 --seed 1 --format json");
    test_output solved = test_run("bitsolve table export t --sample 50 --seed 1 --format csv | "
                                  "cut -d, -f1 | bitsolve solve chess --file - --format json");
    cr_assert_eq(json_array_size(test_rows(exported.out)), 50);
    cr_assert_str_eq(test_fields(exported.out, "board result plies"),
                     test_fields(solved.out, "board result plies"));
}

Test(endgames, a_build_takes_the_tables_under_it)
{
    assert_status(
        test_run("bitsolve table build chess:KQvK -o q && bitsolve table build chess:KvKR -o r && "
                 "bitsolve table build chess:KPvK -o p --table q --table r"),
        0);
    assert_status(test_run("bitsolve table build chess:KRvK -o again --table p && "
                           "bitsolve table build chess:KRvK -o afresh && cmp again afresh"),
                  0);
    assert_contains(test_run("bitsolve count chess:KPvK --table p").out, "wins 124,960");
    assert_status(test_run("bitsolve table build chess:KPvK -o q --table q --table r"), 2);
    test_output other = test_run("bitsolve table build tictactoe -o t && "
                                 "bitsolve table build chess:KPvK -o u --table t --table q");
    assert_status(other, 1);
    assert_contains(other.err, "it is for mnk:3x3x3");
}

Test(endgames, the_player_holds_out_longest_however_short_its_time)
{
    test_output run = test_run("bitsolve play chess " QUEEN " --first perfect --second perfect "
                               "--time-limit 0.000001 | sed -n 's/^Moves: .* moves //p' | wc -w");
    cr_assert_str_eq(run.out, "13\n");
}
