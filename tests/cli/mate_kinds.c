/* --mate any, --tsume, analyze --mate, and the notations of chess and shogi players. */
#include "tests/cli/support.h"

#define MORPHY "kbK5/pp6/1P6/8/8/8/8/R7 w - -"

static const char *fields(const char *arguments, const char *names)
{
    return test_fields(test_run("bitsolve %s --format json", arguments).out, names);
}

Test(mate_command, any_gives_a_line_and_no_length)
{
    cr_assert_str_eq(fields("solve chess '" MORPHY "' --mate any", "result plies mate best"),
                     "win null null a1a6");
    cr_assert_str_eq(fields("solve shogi --mate any", "result no_mate_within"), "no_mate null");
    assert_status(test_run("bitsolve solve shogi --mate 1001"), 2);
    assert_status(test_run("bitsolve solve chess --tsume"), 2);
    assert_status(test_run("bitsolve solve shogi"), 2);
}

Test(mate_command, analysis_lists_the_cooks)
{
    const char *command = "bitsolve analyze chess 'k7/8/2K5/8/8/8/8/7R w - -' --mate 2";
    assert_contains(test_run("%s", command).out, "mating moves: Kc7 (in 2), Kb6 (in 2)\n");
    assert_contains(test_run("%s --format json", command).out,
                    "\"best_moves\":[\"c6c7\",\"c6b6\"]");
    assert_contains(test_run("bitsolve analyze shogi '4k4/9/4P4/9/9/9/9/9/9 b G' --mate any").out,
                    "mating moves: G*5b\n");
}

Test(mate_command, a_long_ending_comes_from_the_tables)
{
    test_is_long();
    cr_assert_str_eq(fields("solve chess '8/8/8/4k3/8/8/8/KR6 w - -' --mate 30", "mate source"),
                     "15 table");
    cr_assert_str_eq(fields("solve chess '8/8/8/4k3/8/8/8/KB6 w - -' --mate any", "result"),
                     "no_mate");
}

Test(mate_command, text_shows_chess_lines_in_san)
{
    assert_contains(test_run("bitsolve solve chess e4 e5 Bc4 Nc6 Qh5 Nf6 --mate 1").out,
                    "in SAN: 4. Qxf7#\n");
    assert_contains(test_run("bitsolve solve chess 1. f3 e5 2.g4?? --mate 1").out, "2... Qh4#\n");
}

static const char *boards(const char *game, const char *file, const char *text)
{
    test_save(file, text);
    test_output run = test_run("bitsolve solve %s --mate 1 --file %s --format json", game, file);
    return run.status == 0 ? test_fields(run.out, "board") : run.out;
}

Test(piece_records, pgn)
{
    cr_assert_str_eq(
        boards(
            "chess", "a.pgn",
            "[Event \"a \\\"b\\\"]\"]\r\n\r\n1.e4 {a (remark} d5 (1... e5 {)} (1... c5)) 2. e5 $1 "
            "f5!? ; Nf3\r\n3. exf6 e.p. +- 1-0\r\n\r\n"
            "[FEN \"4k3/P7/8/8/8/8/8/4K2R w K - 0 9\"]\n9. 0-0 9... Ke7 10. a8=N *\n"),
        "rnbqkbnr/ppp1p1pp/5P2/3p4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3;"
        "N7/4k3/8/8/8/8/8/5RK1 b - - 0 10");
    assert_contains(boards("chess", "a.pgn", "1. d4 d5 2. Nf3 e6 3. Nd2 *"), "2 pieces can make");
    assert_contains(
        boards("chess", "a.pgn", "1.e4 1…d5 2.e×d5± e6 3.Nf3 ∞ Nf6 4.Be2 Be7 5.0–0 ½–½"),
        "/RNBQ1RK1 b");
    assert_contains(boards("chess", "a.pgn", "1. Nxf3 *"), "nothing to take");
    assert_contains(boards("chess", "a.pgn", "[Variant \"Atomic\"]\n1. e4 *"), "variant Atomic");
    assert_contains(boards("chess", "a.pgn", "1. e4 { e5"), "never closed");
}

#define EXCHANGED "lnsgkg1nl/1r5s1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL b Bb 5"
#define EMPTY_RANK "| ・ ・ ・ ・ ・ ・ ・ ・ ・|\n"
#define DIAGRAM                                                                                    \
    "  ９ ８ ７ ６ ５ ４ ３ ２ １\n+---------------------------+\n"                       \
    "| ・ ・ ・ ・v玉 ・ ・ ・v杏|一\n" EMPTY_RANK                                                 \
    "| ・ ・ ・ ・ と ・ ・ ・ ・|三\n" EMPTY_RANK EMPTY_RANK EMPTY_RANK EMPTY_RANK EMPTY_RANK     \
        EMPTY_RANK "+---------------------------+\n"

Test(piece_records, kif_and_bod)
{
    cr_assert_str_eq(boards("shogi", "a.kifu",
                            "手合割：平手　　\n手数----指手---------消費時間--\n"
                            "   1 ７六歩(77)   ( 0:03/00:00:03)\n*a remark\n   2 ３四歩(33)+\n"
                            "   3 ２二角成(88)\n   4 同　銀(31)\n   5 投了\nまで4手で後手の勝ち\n"
                            "変化：2手\n   2 ８四歩(83)\n手合割：香落ち\n"),
                     EXCHANGED ";lnsgkgsn1/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1");
    /* A problem is its diagram, and not the end of its solution. */
    cr_assert_str_eq(
        boards("shogi", "a.bod",
               "後手の持駒：残り全部\n" DIAGRAM "先手の持駒：金　歩十二\n1 ５二金打\n"
               "後手の持駒：なし\n" DIAGRAM "先手の持駒：なし\n後手番\n"),
        "4k3+l/9/4+P4/9/9/9/9/9/9 b G12P2r2b3g4s4n3l5p 1;4k3+l/9/4+P4/9/9/9/9/9/9 w - 1");
    /* "1 ７六歩(77)" in Shift JIS. */
    assert_contains(boards("shogi", "a.kif", "1 \x82\x56\x98\x5a\x95\xe0(77)\r\n"), "/2P6/");
    assert_contains(boards("shogi", "a.kifu", "1 ７六金(77)\n"), "that piece is not on the square");
    assert_contains(boards("shogi", "a.kif", "手合割：平手\n▲７六歩 △３四歩\n"), "KI2");
}

Test(piece_records, csa)
{
    cr_assert_str_eq(boards("shogi", "a.csa",
                            "V2.2\nN+a,b\nPI\n+\n+7776FU,T3\n-3334FU\n'remark\n+8822UM\n-3122GI\n"
                            "%TORYO\n/\nP-51OU\nP+53TO00KI\nP-00AL\n+\n"),
                     EXCHANGED ";4k4/9/4+P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1");
    assert_contains(boards("shogi", "a.csa", "PI\n+\n-3334FU\n"), "the other side's turn");
    assert_contains(boards("shogi", "a.csa", "P1 *  *  *  * -OU *  *  *  * \n+\n"), "1 ranks");
}

Test(piece_records, a_problem_is_not_the_end_of_its_solution)
{
    cr_assert_str_eq(boards("chess", "a.pgn", "[FEN \"" MORPHY "\"]\n1. Ra6 bxa6 2. b7# 1-0\n"),
                     MORPHY " 0 1");
    assert_contains(boards("chess", "a.pgn", "[FEN \"" MORPHY "\"]\n1. Ra6 *\n"), "/RP6/");
    assert_contains(boards("chess", "a.pgn",
                           "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq -\"]\n"
                           "1. e4 f6 2. d4 g5 3. Qh5# 1-0\n"),
                    "/6pQ/");
    cr_assert_str_eq(boards("shogi", "a.csa", "P-51OU\nP+53TO00KI\n+\n+0052KI\n"),
                     "4k4/9/4+P4/9/9/9/9/9/9 b G 1");
    /* Only futile interpositions are left. */
    const char *rook = "P-11OU12FU22FU\nP+32KI59HI\nP-00AL\n+\n+5951HI\n";
    assert_contains(boards("shogi", "a.csa", rook), "4R3k/");
    assert_contains(boards("shogi", "a.csa", test_format("%s%%TSUMI\n", rook)), "/4R4 b ");
}

Test(piece_records, a_hand_or_a_turn_is_never_skipped)
{
    static const char *const hands[] = {"先手の持ち駒：金", "持駒　金", "攻め方持駒:金",
                                        "☗持駒 金"};
    for (size_t i = 0; i < sizeof hands / sizeof *hands; i++) {
        cr_assert_str_eq(boards("shogi", "a.bod", test_format(DIAGRAM "%s\n", hands[i])),
                         "4k3+l/9/4+P4/9/9/9/9/9/9 b G 1");
    }
    assert_contains(boards("shogi", "a.bod", DIAGRAM "私の持駒：金\n"), "a hand is written as");
    assert_contains(boards("shogi", "a.bod", DIAGRAM "手番：後手\n"), "/9 w - 1");
    assert_contains(boards("shogi", "a.kif", "手合割：平手\n☗７六歩\n"), "KI2");
}

Test(piece_records, a_file_is_taken_for_what_it_is)
{
    /* These start as a name and as pieces do in CSA. */
    const char *named = "n+B2k4/9/9/9/9/9/9/9/9 b - 1", *placed = "p+P2k4/9/9/9/9/9/9/9/9 b - 1";
    cr_assert_str_eq(boards("shogi", "a.txt", named), named);
    cr_assert_str_eq(boards("shogi", "a.txt", test_format("# 持駒なし\n%s\n", placed)), placed);
    cr_assert_str_eq(boards("shogi", "a.csv", test_format("id,sfen\np-1,%s\n", named)), named);
    assert_contains(boards("shogi", "a.txt", "'remark\nPI\n+\n+7776FU\n"), "/2P6/");
    /* In Shift JIS: "先手：a" and "▲７六歩"; "手合割：平手" and "1 ７六歩(77)". */
    assert_contains(
        boards("shogi", "a.txt", "\x90\xe6\x8e\xe8\x81\x46 a\n\x81\xa3\x82\x56\x98\x5a\x95\xe0\n"),
        "KI2");
    assert_contains(boards("shogi", "a.kif",
                           "#KIF version=2.0 encoding=UTF-8\n"
                           "\x8e\xe8\x8d\x87\x8a\x84\x81\x46\x95\xbd\x8e\xe8\n"
                           "1 \x82\x56\x98\x5a\x95\xe0(77)\n"),
                    "/2P6/");
}

Test(piece_records, pasted_text_is_read_or_named)
{
    cr_assert_str_eq(fields("solve chess '1.f3 e5 2.g4 Qh4# 0-1' --mate 1", "result plies"),
                     "loss 0");
    assert_contains(test_run("bitsolve show chess '1.e4 1-0 e5'").err, "move 2 (1-0)");
    assert_contains(test_run("bitsolve show chess '1.e4 e5 2.Sf3 Sc6'").err, "move 3 (2.Sf3)");
    assert_contains(test_run("bitsolve show chess '[Event \"a\"] 1.e4'").err, "--file");
    assert_contains(test_run("bitsolve show shogi '" DIAGRAM "'").err, "--file");
}
