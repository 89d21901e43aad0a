/* perft --stats, and perft --against on programs with planted faults. */
#include <unistd.h>

#include "tests/cli/support.h"

#define KIWIPETE "'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -'"
#define TALLIES                                                                                    \
    "leaves captures en_passant castles promotions checks discovered_checks double_checks "        \
    "checkmates"

static const char *tallies(const char *arguments)
{
    return test_fields(test_run("bitsolve perft chess %s --stats --format json", arguments).out,
                       TALLIES);
}

Test(perft_stats, gives_the_published_tallies)
{
    cr_assert_str_eq(tallies("0"), "1 0 0 0 0 0 0 0 0");
    cr_assert_str_eq(tallies("4 --board array"), "197281 1576 0 0 0 469 0 0 8");
    cr_assert_str_eq(tallies("4 " KIWIPETE), "4085603 757163 1929 128013 15172 25523 42 6 43");
    cr_assert_str_eq(tallies("5 '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -'"),
                     "674624 52051 1165 0 0 52950 1292 3 0");
    assert_contains(test_run("bitsolve perft chess 3 --stats").out, "depth 3\ncaptures: 34\n");
}

Test(perft_stats, is_refused_or_cut_short)
{
    assert_contains(test_run("bitsolve perft shogi 2 --stats").err, "chess only");
    assert_status(test_run("bitsolve perft chess 2 --stats --divide"), 2);
    cr_assert_str_eq(tallies("30 --time-limit 0.01"),
                     "null null null null null null null null null");
}

/* A perftree script and an engine. Both count with bitsolve, after `fault` has changed the FEN. */
static void save_programs(const char *game, const char *fault, const char *filter)
{
    test_save("script",
              test_format("bitsolve perft %s $1 \"$(echo \"$2\" | sed '%s')\" $3 --divide |\n"
                          "sed 's/ lea.*//; s/://; %s' | awk 'NF == 2 { print; n += $2 }\n"
                          "END { print \"\"; print n + 0 }'\n",
                          game, fault, filter));
    test_save("engine", "while read -r word kind rest; do case $word in\n"
                        "u?i) echo id name Mock; echo ${word}ok;; isready) echo readyok;;\n"
                        "position) at=$rest;; quit) exit;;\n"
                        "go) echo info string hello; sh script $rest \"$at\" |\n"
                        "sed 's/ /: /; $s/^/Nodes searched: /';; esac; done\n");
}

static const char *findings(const char *arguments, int status)
{
    test_output run = test_run("bitsolve perft %s --format json", arguments);
    assert_status(run, status);
    return test_fields(run.out, "depth agrees path missing extra");
}

Test(perft_against, agrees_with_a_right_program)
{
    save_programs("shogi", "", "");
    assert_contains(findings("shogi 2 7g7f --against 'sh script'", 0), "2 true null");
    assert_contains(findings("shogi 2 7g7f --against 'sh engine'", 0), "2 true null");
    save_programs("othello", "", "");
    assert_contains(test_run("bitsolve perft othello 2 --against 'sh script'").out,
                    "agrees at depth 2: 12 leaves");
}

Test(perft_against, finds_a_lost_right_below_the_root)
{
    save_programs("chess", "s/KQkq/KQq/", "");
    for (int i = 0; i < 2; i++) {
        test_output run = test_run("bitsolve perft chess 4 " KIWIPETE " --against 'sh %s'",
                                   i == 0 ? "script" : "engine");
        assert_status(run, 1);
        assert_contains(run.out,
                        "differs at depth 2: 1993 leaves against our 2039\nafter: d5d6\n"
                        "position: r3k2r/p1ppqpb1/bn1Ppnp1/4N3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R "
                        "b KQkq - 0 1\nmissing: e8g8\n");
    }
}

Test(perft_against, names_moves_that_are_illegal_or_listed_twice)
{
    save_programs("chess", "", "s/e2e4/e2e5/; /a2a3/p");
    const char *found = test_run("bitsolve perft chess 3 --against 'sh script'").out;
    assert_contains(found, "missing: e2e4\nextra: a2a3 e2e5\n");
}

Test(perft_against, reports_a_count_that_it_cannot_trace)
{
    save_programs("chess", "", "s/e2e4 20/e2e4 21/");
    const char *found = test_run("bitsolve perft chess 3 --against 'sh script'").out;
    assert_contains(found, "after: e2e4\n");
    assert_contains(found, "no move differs");
}

Test(perft_against, explains_a_program_that_misbehaves)
{
    static const char *const cases[][2] = {
        {"sleep 100", "hangs: it did not give a total within"},
        {"kill -SEGV $$", "crashed (Segmentation fault)"},
        {"echo hello", "printed 'hello', which is not a move and its count"},
        {"echo e2e4 1; exit 3", "ended with status 3 before it gave a total"},
        {"echo e2e4 1; echo; echo 7", "gave a total of 7, but"},
        {"yes e2e4 1", "lists more than 2048 moves"},
        {"yes", "prints without end"},
        {"echo uciok; echo readyok; echo bestmove e2e4", "does not know 'go perft'"},
        {"./absent", "was not found"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_save("bad", cases[i][0]);
        test_output run = test_run("bitsolve perft chess 1 --against 'sh bad' --time-limit %s",
                                   i == 0 ? "0.2" : "60");
        assert_status(run, 1);
        assert_contains(run.err, cases[i][1]);
    }
    assert_status(test_run("bitsolve perft chess 2 --against x --protocol usi"), 2);
    assert_status(test_run("bitsolve perft chess 2 --protocol uci"), 2);
    assert_status(test_run("bitsolve perft chess 2 --against x --stats"), 2);
}

Test(perft_against, agrees_with_stockfish)
{
    if (access("/usr/games/stockfish", X_OK) != 0) {
        cr_skip_test("Stockfish is not installed");
    }
    assert_contains(
        findings("chess 3 " KIWIPETE " --against /usr/games/stockfish --time-limit 60", 0),
        "3 true");
}
