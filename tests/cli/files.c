/* Files as people save them give the answers of clean ones, or a message that names the cause. */
#include <stdint.h>

#include "tests/cli/support.h"

typedef struct {
    const char *text;
    const char *options; /* may be NULL */
} saved_file;

static test_output show(const char *game, const char *name, saved_file file)
{
    test_save(name, file.text);
    return test_run("bitsolve show %s --file %s --format json %s", game, name,
                    file.options != NULL ? file.options : "");
}

static void expect_like(const char *game, const char *name, const char *clean,
                        const saved_file *files, size_t count)
{
    const char *wanted =
        test_fields(show(game, "clean", (saved_file){clean, NULL}).out, "board to_move");
    cr_assert_null(strchr(wanted, '-'), "%s", wanted);
    for (size_t i = 0; i < count; i++) {
        test_output run = show(game, name, files[i]);
        const char *got = test_fields(run.out, "board to_move");
        cr_expect(run.status == 0 && strcmp(got, wanted) == 0, "%s\ngave %s\n%s", files[i].text,
                  got, run.err);
    }
}

#define EXPECT_LIKE(game, name, clean, ...)                                                        \
    expect_like(game, name, clean, (const saved_file[]){__VA_ARGS__},                              \
                sizeof((const saved_file[]){__VA_ARGS__}) / sizeof(saved_file))
#define SAVED(contents)                                                                            \
    {                                                                                              \
        .text = (contents)                                                                         \
    }

Test(cli_files, lines)
{
    EXPECT_LIKE("connect4", "in.txt", "4453\n12\n", SAVED("4453\r\n12\r\n"), SAVED("4453\r12"),
                SAVED("\xef\xbb\xbf"
                      "4453\n\xef\xbb\xbf"
                      "12\n\x1a"),
                SAVED("# openings\n\n  4453 \t\n% next\n// and\n\t12 # short\n\n"),
                SAVED("4453 1\n12\t-3\n"), SAVED("４４５３　１\n12\xc2\xa0−3\n"),
                SAVED("4,4,5,3\n1, 2\n"), SAVED("\"4,4,5,3\"\n'12\n"),
                SAVED("moves\n4453\nmoves\n12\n"), SAVED("moves score\n4453 1\n12 0\n"),
                SAVED("Connect Four, easy set\n======\n\n4,4,5,3\n12\n"),
                SAVED("my test positions\n4453\n12\n"), SAVED("練習問題\n4453\n12\n"),
                SAVED("4453,1\n12,0\n"), SAVED("1\t4453\n2\t12\n"));
}

Test(cli_files, tables)
{
    EXPECT_LIKE(
        "connect4", "in.csv", "4453\n12\n", SAVED("id,Moves,score\n1,4453,1\n2,12,0\n"),
        SAVED("sep=;\n#;Move list;note\n#1;4453;a, b\n;;\n#2;12\n"),
        SAVED("Report,,\nSaved:,2024-01-05,\n,,\n,position,note\n,\"4,4,5,3\",\"two\nlines\"\n,12,"
              "\n"),
        SAVED("\tposition\n\t=\"4453\"\n\t'12\n"), SAVED("name,opening\nfirst,4453\nsecond,12\n"),
        SAVED("Name;Start\nAl;4453\nBo;12\n"), SAVED("moves\n4.453E+03\n12\n"),
        SAVED("n,opening\n9,4453\n9,12\n"), SAVED("1;4453\n2;12\n"),
        SAVED("```\nid,moves\n1,4453.0\n2,12.0\n```\n"), SAVED("4453,,\n12,,\n"),
        {"moves,Reply line\n1,4453\n2,12\n", "--column reply_line"},
        {"before,after\n445,4453\n1,12\n", "--column 2"}, {"445,4453\n1,12,note\n", "--column 2"});
}

Test(cli_files, tables_that_programs_write)
{
    EXPECT_LIKE("connect4", "in", "4453\n12\n", SAVED("opening\twinner\n4453\tX\n12\tO\n"),
                SAVED("opening,winner,count\n4453,1,7\n12,2,1231\n"),
                SAVED("moves,turn\n4453,5\n12,2\n"),
                SAVED("note\tmoves\n\"Tiger\" line\t4453\n5\" board\t12\n"),
                SAVED("id,moves\n1,4 4 5 3\n2,1 2\n"),
                SAVED("4.453000000000000000e+03\n1.200000000000000000e+01\n"),
                SAVED("(4, 4, 5, 3)\n[np.int64(1), np.int64(2)]\n"),
                SAVED("{'moves': (4, 4, 5, 3), 'done': False, 'side': None, 'by': \"O'None\"}\n"
                      "{\"moves\": \"12\", \"note\": \"\\\" (\", \"to_move\": NaN}\n"));
    assert_contains(show("connect4", "in", (saved_file)SAVED("game,result\n1,win\n")).err,
                    "taking column 'game' for the positions");
}

Test(cli_files, a_column_for_each_cell)
{
    EXPECT_LIKE(
        "tictactoe", "in.csv", "XXX/OO./...\nX../.O./...\n",
        SAVED(
            "TL,TM,TR,ML,MM,MR,BL,BM,BR,class\nx,x,x,o,o,b,b,b,b,true\nx,b,b,b,o,b,b,b,b,false\n"),
        SAVED("\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\",\"Class\"\n"
              "\"x\",\"x\",\"x\",\"o\",\"o\",\"b\",\"b\",\"b\",\"b\",\"positive\"\n"
              "\"x\",\"b\",\"b\",\"b\",\"o\",\"b\",\"b\",\"b\",\"b\",\"negative\"\n"),
        SAVED("X;X;X;O;O;B;B;B;B\nx\tb\tb\tb\to\tb\tb\tb\tb\n"),
        SAVED("1\tx,x,x,o,o,b,b,b,b\n2\tx,b,b,b,o,b,b,b,b\n"),
        SAVED("7,x,x,x,o,o,b,b,b,b,first\n8,x,b,b,b,o,b,b,b,b,second\n"),
        {",c1,c2,c3,c4,c5,c6,c7,c8,c9\n0,1,1,1,2,2,0,0,0,0\n1,1,0,0,0,2,0,0,0,0\n",
         "--layout rows"},
        {",0,1,2,3,4,5,6,7,8\n0,1,1,1,2,2,0,0,0,0\n1,1,0,0,0,2,0,0,0,0\n", "--layout rows"},
        {"c1,c2,c3,c4,c5,c6,c7,c8,c9,winner\n1.0,1.0,1.0,-1.0,-1.0,0.0,0.0,0.0,-0.0,x\n"
         "1.0,0.0,0.0,0.0,-1.0,0.0,0.0,0.0,0.0,o\n",
         "--layout rows"},
        {"1.00e+00 1.00e+00 1 2 2 0 0 0 0\n1.00e+00 -0.00e+00 0 0 2.00e+00 0 0 0 0\n",
         "--layout rows"});
}

Test(cli_files, a_line_beside_a_picture_names_the_side)
{
    EXPECT_LIKE("tictactoe", "in", "XO./XO./... O\n", SAVED("Turn: O\nXO.\nXO.\n...\n"),
                SAVED("Player O to move:\nXO.\nXO.\n...\n"), SAVED("XO.\nXO.\n...\nO's turn.\n"),
                SAVED("board,turn\nXO./XO./...,2\n"),
                SAVED("board,current_player\nXO./XO./...,-1\n"));
}

Test(cli_files, boards_over_several_lines)
{
    EXPECT_LIKE(
        "tictactoe", "in.txt", "X.O/.X./...\nXO./.../... O\nb2\n",
        SAVED("X.O\n.X.\n...\nXO.\n...\n... O\nb2\n"),
        SAVED("x - o\r\n- x -\r\n- - -\r\n\r\nx o -\r\n- - -\r\n- - -\r\nO to move\r\n\r\nB2"),
        SAVED("X| |O\n-+-+-\n |X| \n-+-+-\n | | \n\n"
              "+---+---+---+\n| X | O |   |\n|   |   |   |\n|   |   |   |\n+---+---+---+\nO\nb2\n"),
        SAVED("   a b c\n 1 X . O\n 2 . X .\n 3 . . .\nX,O,.\n.,.,.\n.,.,.\no\nb2\n"),
        SAVED("×・〇\n・×・\n・・・\n\n×○・\n・・・\n・・・\nb2\n"),
        SAVED("\x81\x7e.\x81\x5a/.\x81\x7e./...\n\xd7O./.../...\nb2\n"),
        SAVED("board,to_move\n\"X.O\n.X.\n...\",O\nXO./.../...,O\nb2,O\n"));
    EXPECT_LIKE("othello:4x4", "in.txt", "b1\nstart\n",
                SAVED("-X--\n-XX-\n-XO-\n----\nWhite to move\n\n----\n-OX-\n-XO-\n---- X\n"));
    EXPECT_LIKE("connect4:4x2", "in.txt", "22\n1\n",
                SAVED("1 2 3 4\n. O . .\n. X . .\n|.|.|.|.|\n|X|.|.|.|\n 1 2 3 4\n"));
}

Test(cli_files, utf_16)
{
    static const uint16_t text[] = u"\ufeffposition\r\n〇×./.../...\r\nb2";
    for (int form = 0; form < 4; form++) {
        bool big_endian = form & 1, unmarked = form & 2;
        unsigned char bytes[sizeof text];
        size_t size = 0;
        for (const uint16_t *unit = text + unmarked; *unit != 0; unit++) {
            bytes[size++] = (unsigned char)(big_endian ? *unit >> 8 : *unit);
            bytes[size++] = (unsigned char)(big_endian ? *unit : *unit >> 8);
        }
        test_write_file(test_scratch("in"), bytes, size);
        test_output run = test_run("bitsolve show tictactoe --file in --format json");
        cr_assert_str_eq(test_fields(run.out, "line board"), "2 OX./.../... O;3 .../.X./...");
    }
}

Test(cli_files, utf_32_has_a_byte_order_mark)
{
    static const uint32_t text[] = U"\ufeffb2\n";
    test_write_file(test_scratch("in"), text, sizeof text - sizeof *text);
    assert_contains(test_run("bitsolve show tictactoe --file in").out, "b2: .../.X./...");
}

Test(cli_files, any_encoding_can_be_named)
{
    EXPECT_LIKE("tictactoe", "in.csv", "OX./.../... O\n",
                {"\xc6\xe5\xc6\xd7,board\n1,\xa1\xf0\xa1\xc1./.../...\n", "--encoding GBK"},
                {"\x94\xd5\x96\xca\n\x81\x5a\x81\x7e./.../...\n", "--encoding CP932"});
    test_output run = show("tictactoe", "in", (saved_file){"b2\xff\nb2\n", "--encoding ASCII"});
    cr_assert_str_eq(test_fields(run.out, "line to_move"), "1 -;2 O");
}

Test(cli_files, moves_may_count_from_0)
{
    cr_assert_str_eq(
        test_fields(test_run("bitsolve show connect4:10x2 0099 --zero-based --format json").out,
                    "board legal_moves"),
        "O........O/X........X [1,2,3,4,5,6,7,8]");
    EXPECT_LIKE("tictactoe", "in", "b2 a1 c3\n", {"4 0 8\n", "--zero-based"},
                {"4,0,8 0\n", "--zero-based"}, {"408\n", "--zero-based"},
                {"[4, 0, 8]\n", "--zero-based"});
    assert_contains(test_run("bitsolve review connect4 '323232 ; 3' --zero-based").out,
                    "best moves: 3\n");
}

Test(cli_files, other_programs_forms_are_read)
{
    EXPECT_LIKE("othello:4x4", "in", "b1 a1\n", SAVED("setboard -----OX--XO----- X;b1A1\n"),
                SAVED("b1a1 +4\n"), SAVED("-X---XX--XO----- O; a1; -2\n"));
    test_output run =
        show("chess", "in", (saved_file)SAVED("4k3/8/8/8/8/8/8/4K2R w K - hmvc 7; fmvn 31;\n"));
    cr_assert_str_eq(test_fields(run.out, "board"), "4k3/8/8/8/8/8/8/4K2R w K - 7 31");
    assert_contains(
        test_run("echo 'startpos;20;401' | bitsolve perft chess 2 --file - --check").err,
        "1 failed");
    assert_contains(
        test_run(
            "bitsolve show go '(;SZ[5]RU[Japanese];B[aa];W[ba];B[ee];W[bb];B[ed];W[ac];B[ab])'")
            .err,
        "suicide");
    assert_status(test_run("bitsolve show go "
                           "'(;SZ[3]RU[koSIMPLEscoreAREAtaxNONEsui1]AB[aa]AW[ba][bb][ac];B[ab])'"),
                  0);
    assert_contains(test_run("bitsolve show go '(;SZ[3]KM[3.75])'").err, "may be in stones");
}

Test(cli_files, columns_give_the_answers_to_check)
{
    test_save("in.csv",
              "score;position;result\n2,0;b2 a2;win\n+1;b2;\n;a1;Loss\nhigh;a1\nN/A;a2\n");
    test_output run = test_run("bitsolve solve tictactoe --file in.csv --check --format json");
    cr_assert_str_eq(test_fields(run.out, "check"), "passed;failed;failed;-;null");
    assert_contains(run.err, "line 5: 'high' is not a score");
    test_save("in.txt", "434343,18\n4343434,-17\n");
    run = test_run("bitsolve solve connect4 --file in.txt --check --format json");
    cr_assert_str_eq(test_fields(run.out, "check"), "passed;failed");
    test_save("in.csv", "c1,c2,c3,c4,c5,c6,c7,c8,c9,winner\nx,x,x,o,o,b,b,b,b,win\n");
    assert_status(test_run("bitsolve solve tictactoe --file in.csv --check"), 0);
    test_save("in.csv", "position,score\n434343 3,18\n");
    assert_contains(test_run("bitsolve solve connect4 --file in.csv --check").err,
                    "expected score 3");
}

Test(cli_files, its_own_csv_is_read_back)
{
    test_save("in", "..../.OX./.XO./.... O\nb1\n");
    test_output run = test_run("bitsolve analyze othello:4x4 --file in --format csv | "
                               "bitsolve solve othello:4x4 --file - --check");
    assert_status(run, 0);
    assert_contains(run.err, "2 passed");
}

Test(cli_files, what_is_unclear_gets_a_message)
{
    static const struct {
        const char *game, *name;
        saved_file file;
        const char *lines, *cause;
    } cases[] = {
        {"connect4", "a.csv", SAVED("445,4453\n"), "", "choose one with --column"},
        {"connect4", "a", SAVED("4,4\n4453,1\n12\n"), "1 X;2 -;3 X", "moves or columns"},
        {"connect4", "a", SAVED("4453,1\n4,4,5,3\n12,0\n"), "1 X;2 -;3 X", "has 4 columns"},
        {"connect4", "a", SAVED("game,opening\n1234,44\n"), "", "several columns"},
        {"connect4", "a", SAVED("grade,opening\n1,44538\n2,4453\n"), "2 -", "several columns"},
        {"connect4", "a.csv", SAVED("1234,44\n"), "", "several columns"},
        {"connect4", "a", SAVED("1\t12\n2\t13\n"), "", "several columns"},
        {"connect4", "a", SAVED("Easy,9453\nHard,434343\n"), "1 -;2 X", "line 1: move 1"},
        {"connect4", "a", SAVED("Easy 4453\n12\n"), "1 -;2 X", "line 1: move 1"},
        {"connect4", "a", SAVED("moves,note\n# more\n12,\n"), "2 -;3 X", "line 2: move 1"},
        {"connect4", "a", SAVED("moves\n#VALUE!\n12\n"), "2 -;3 X", "line 2: move 1"},
        {"connect4", "a", SAVED("moves,side\n44,red\n44,0\n"), "2 -;3 -", "not a side to move"},
        {"othello:4x4", "a", SAVED("board,side\n-----OX--XO----- X; % a,O\n"), "2 -",
         "given as 'O'"},
        {"connect4", "a", SAVED("434 343\n"), "1 -", "they run from -21 to 21"},
        {"connect4", "a", SAVED("1234\n3302\n"), "1 X;2 -", "other lines were counted from 1"},
        {"connect4", "a", SAVED("{\"moves\": 44,}\n{\"moves\": 4}\n"), "1 -;2 O",
         "not a JSON object"},
        {"connect4", "a", SAVED("[{\"moves\": 44}]\n"), "", "a JSON array"},
        {"connect4", "a", SAVED("[\n {\"moves\": 44}\n]\n"), "", "a JSON array"},
        {"connect4", "a", SAVED("{\"moves\":{\"0\":\"44\"}}\n"), "", "JSON by columns"},
        {"connect4", "a", SAVED("  moves\n0  4453\n1    12\n"), "", "as pandas prints it"},
        {"connect4", "a", SAVED("[4453, 44]\n[\"4,4\", \"5\"]\n[4, 4]\n"), "1 -;2 -;3 X",
         "not one move"},
        {"tictactoe", "a", SAVED("[\"b2 a1\", \"c3\"]\n[\"b2a1\"]\n"), "1 -;2 -", "not one move"},
        {"tictactoe",
         "a",
         {"[[[1 0 0]\n[0 0 0]\n[0 0 0]]\n\n[[0 2 0]\n[0 0 0]\n[0 0 0]]\n\n[[0 0 0]\n[0 0 0]\n[0 0 "
          "0]]]\n",
          "--layout rows"},
         "1 -",
         "has 27 cells"},
        {"tictactoe", "a", SAVED("board,turn\nXO./.../...,2\nXO./X../...,3\nXO./X../...,7\n"),
         "2 -;3 O;4 -", "a side or a count"},
        {"connect4", "a", SAVED("[Black \"x\"]\n"), "", "a PGN record"},
        {"connect4", "a", SAVED("[Event \"x\"]\n1. e4\n"), "", "a PGN record"},
        {"connect4", "a", SAVED("(;GM[1];B[aa])\n"), "", "an SGF record"},
        {"connect4", "a", {"44\n", "--encoding none"}, "", "unknown encoding"},
        {"tictactoe", "a", SAVED("X.O\n.X.\n...\n..O\nb2\n"), "1 -;5 O", "has 4 rows"},
        {"tictactoe", "a", SAVED("X.\n.X.\n..O\nb2\n"), "1 -;4 O", "row 1 has 2 cells"},
        {"tictactoe", "a", SAVED("X.O\n.?.\n..O\nb2\n"), "1 -;4 O", "row 2 holds"},
        {"tictactoe", "a", SAVED("X | O | 3\n-----------\n4 | X | 6\n-----------\n7 | 8 | 9\n"),
         "1 -", "row 1 holds"},
        {"tictactoe", "a", SAVED("---------\n| X     |\n|       |\n|       |\n---------\n"), "1 -",
         "row 1 has 1 cell"},
        {"tictactoe", "a", SAVED("3 X . O\n2 . . .\n1 . . .\n"), "1 -", "labelled 3"},
        {"tictactoe", "a", SAVED("[[1, 0, 0],\n [0, 2, 0],\n [0, 0, 0]]\n"), "1 -", "--layout"},
        {"tictactoe", "a", SAVED("[['X', 'O'], ['', '', '', ''], ['', '', '']]\n"), "1 -",
         "needs 3 cells"},
        {"connect4", "a", SAVED("moves,note\n4,4,5\n,none\n12\n"), "2 -;3 -;4 X",
         "column 1 is empty"},
        {"connect4", "a", SAVED("moves\n2.25258E+36\n12\n"), "2 -;3 X", "spreadsheet has rounded"},
        {"connect4", "a", SAVED("moves,note\n44,\"open\n12,\n"), "2 -;3 X", "quote is not closed"},
        {"connect4", "a", SAVED("garbage\n12\n"), "1 -;2 X", "line 1: move 1"},
        {"connect4", "a", SAVED("12\nMore positions\n12\n"), "1 X;2 -;3 X", "line 2: move 1"},
        {"connect4", "a", SAVED("1 2 3 4 5 6 7\n12\n+\n"), "1 -;2 X;3 -", "unexpected '2 3 4"},
        {"tictactoe", "a", SAVED("Nf3 d5\nb2\n"), "1 -;2 O", "line 1: move 1"},
        {"connect4", "a", SAVED("4,9\n12\n"), "1 -;2 X", "no such column"},
        {"tictactoe", "a", SAVED("b2 a1, z9\nb2\n"), "1 -;2 O", "move 3 (z9)"},
        {"tictactoe", "a", SAVED("x,x,x,o,o,o,b,b,b,positive\nb2\n"), "1 -;2 O", "two winners"},
        {"tictactoe", "a", SAVED("1,0,0,0,2,0,0,0,0\nb2\n"), "1 -;2 O", "--layout"},
        {"tictactoe", "a", SAVED("X.O\n.X.\nb2\n"), "1 -;3 O", "has 2 rows, but needs 3"},
        {"tictactoe", "a", SAVED("X.O\n.X\n...\nb2\n"), "1 -;4 O", "row 2 has 2 cells"},
        {"tictactoe", "a", SAVED("PK\3\4rest\nb2\n"), "", "save it as CSV"},
        {"tictactoe", "a", {"id,moves\n1,b2\n", "--column fen"}, "", "no column headed 'fen'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        test_output run = show(cases[i].game, cases[i].name, cases[i].file);
        cr_expect(run.status != 0 && strstr(run.err, cases[i].cause) != NULL &&
                      strcmp(test_fields(run.out, "line to_move"), cases[i].lines) == 0,
                  "%s\ngave %s%s", cases[i].file.text, run.out, run.err);
    }
}

Test(cli_files, a_line_that_is_too_long_or_binary_is_one_error)
{
    test_output run =
        test_run("{ printf '%%65536s\\n%%65537s\\n' b2 b2; printf 'b\\0002\\na1'; } | "
                 "bitsolve show tictactoe --file - --format json");
    cr_assert_str_eq(test_fields(run.out, "line to_move"), "1 O;2 -;3 -;4 O");
    assert_contains(run.err, "line 2: the line is longer than 65,536 bytes");
    assert_contains(run.err, "line 3: the line holds a zero byte");
}
