/* The life command: its files, its known answers, and its agreement with Golly. */
#include <stdio.h>

#include "tests/support/support.h"

static const char glider[] = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

static test_output run_on(const char *text, const char *options)
{
    test_write_file(test_scratch("in"), text, strlen(text));
    return test_run("bitsolve life in %s", options);
}

/* The RLE that it writes, less the line with the position. */
static const char *rewritten(const char *text, const char *options)
{
    test_output run = run_on(text, test_format("--format rle %s", options));
    cr_assert_eq(run.status, 0, "%s: %s", text, run.err);
    return strchr(run.out, '\n') + 1;
}

Test(life_command, reads_files_as_they_are_saved)
{
    const char *gliders[] = {
        "#N Glider\r\n#C x = 1, $ and !\r\nx = 3, y = 3, rule = B3/S23\r\nbo$2bo$3o!",
        "x=3,y=3,rule=b3/s23\nbob$2bo$3o!and a remark",
        "\xef\xbb\xbf\n  x = 0, y = 0\nb o $ 2\nb o $\n#C a comment\n3o$!",
        "#r 23/3\nx = 3, y = 3\n3$.A$2.A$3A!",
        "x = 3, y = 3, rule = S23/B3 \rbx$2by$3z!\r",
        "X = 3, Y = 3, Rule = Life\nbo$2bo$3o!",
        "bo$2bo$3o!",
        "bo$\n2bo$3o!",
        "!Name: Glider\r\n!\r\n.O\r\n..O  \r\nOOO\r\n\r\n",
        "\n.*.\n! between rows\n..*\n***",
        " o\n  o\nooo\n",
    };
    for (size_t i = 0; i < sizeof gliders / sizeof gliders[0]; i++) {
        cr_expect_str_eq(rewritten(gliders[i], ""), glider, "%s", gliders[i]);
    }
    cr_assert_str_eq(rewritten("O\n\n\n.O\n", ""), "x = 2, y = 4, rule = B3/S23\no3$bo!\n");
    cr_assert_str_eq(rewritten("x=1,y=1\n2\n00o!", ""), "x = 200, y = 1, rule = B3/S23\n200o!\n");
    cr_assert_str_eq(rewritten("x = 0, y = 0\n!", ""), "x = 0, y = 0, rule = B3/S23\n!\n");
    assert_contains(run_on("x = 3, y = 3\nbo$2bo", "").err, "cut short");
}

Test(life_command, follows_the_rule_and_torus_of_the_file_or_the_options)
{
    assert_contains(rewritten("x=1,y=1,rule=23/36:t8,5\no!", ""), "rule = B36/S23:T8,5\n");
    assert_contains(rewritten("x=1,y=1,rule=B2S:T8\no!", ""), "rule = B2/S:T8,8\n");
    assert_contains(rewritten("!Rule: B36/S23\nO", ""), "rule = B36/S23\n");
    assert_contains(rewritten("x=1,y=1,rule=LifeHistory:T9,4\nA!", "--rule 23/3"), "B3/S23:T9,4\n");
    assert_contains(rewritten("x=1,y=1,rule=B36/S23:P9,4\no!", "--torus 7x6"), "B36/S23:T7,6\n");
    assert_contains(run_on("x=0,y=0,rule=B0/S:T5,4\n!", "--generations 1").out, "population 20\n");

    /* A glider moves one cell down and right in 4 generations, so in 32 it rounds this torus. */
    assert_contains(run_on(glider, "--generations 400 --format rle").out, "Pos=100,100\n");
    cr_assert_str_eq(run_on(glider, "--generations 32 --torus 8x8 --format rle").out,
                     "#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!\n");
}

Test(life_command, older_formats_and_histories_give_the_same_cells)
{
    const char *wanted = rewritten("#CXRLE Pos=-1,-1\nx=3,y=3,rule=B36/S23\nbo$2bo$3o!", "");
    cr_assert_str_eq(rewritten("#Life 1.06\n1 1\n0 -1\r\n-1 1\n1 0\n0 1\n", "--rule 23/36"),
                     wanted);
    cr_assert_str_eq(
        rewritten("#Life 1.05\n#D two blocks\n#R 23/36\n#P -1 1\n***\n#P 0 -1\n*\n.*\n", ""),
        wanted);
    cr_assert_str_eq(rewritten("#CXRLE Pos=-1,-1\nx=3,y=3,rule=B36/S23History\nBAD$2BC$AEA!", ""),
                     wanted);
    assert_contains(run_on("#Life 1.06\n-3 0\n3 0\n", "--torus 4x4").err, "7x1, too large");
    const char *dated = "#CXRLE Pos=0,0 Gen=100\nx=3,y=1\n3o!";
    assert_contains(run_on(dated, "--generations 4").out, "generation 104:");
    assert_contains(run_on(dated, "--generations 4 --format rle").out, "Pos=0,0 Gen=104\n");
}

Test(life_command, names_what_it_refuses)
{
    const char *cases[][2] = {
        {"#C\nx = 1, y = 1, rule = WireWorld\nA!", "line 2: the rule 'WireWorld'"},
        {"x = 1, y = 1, rule = LifeHistory\nAF!", "boundary cells"},
        {"#CXRLE Gen=-4\nx = 1, y = 1\no!", "Gen=N"},
        {"x = 1, y = 1, rule = B2/S34H\no!", "'B2/S34H' (hexagonal)"},
        {"x = 1, y = 1, rule = 345/2/4\no!", "'345/2/4' (Generations)"},
        {"x = 1, y = 1, rule = B2-a/S12\no!", "'B2-a/S12'"},
        {"x = 1, y = 1, rule = B39/S23\no!", "'B39/S23'"},
        {"x = 1, y = 1, rule = R5,C0,M1,S34..58,B34..45,NM\no!", "'R5,C0,"},
        {"x = 1, y = 1, rule = B03/S23\no!", "B0"},
        {"x = 1, y = 1, rule = B3/S23:K8*,8\no!", "Klein bottle"},
        {"x = 1, y = 1, rule = B3/S23:T8+1,8\no!", "'T8+1,8'"},
        {"x = 1, y = 1, rule = B3/S23:T0,8\no!", "'T0,8'"},
        {"x = 5, y = 1, rule = B3/S23:T4,4\n5o!", "5x1, too large for a 4x4 torus"},
        {"x = 1, y = 1\no$\n2B!", "line 3: at 'B!': cells with more than two states"},
        {"x = 1, y = 1\no?o!", "expected b, o"},
        {"x = 1, y = 1\n0o!", "count before it is 0"},
        {"x = 1, y = 1\no12", "middle of a run"},
        {"x = 1, y = 1\n99999999999999999999999o!", "limit of 1000000000"},
        {"x = 1, y = 1\n999999999$999999999$o!", "limit of 1000000000"},
        {"x = 1\no!", "expected a header"},
        {"#CXRLE Pos=1,99999999999\nx = 1, y = 1\no!", "Pos=X,Y"},
        {".O.\n. O .\n", "line 2"},
        {"010\n001\n111\n", "line 1"},
        {"#Life 1.06\n0 0 0\n", "line 2: at '0 0 0'"},
        {"#Life 1.05\n#P 0\n.*\n", "expected X and Y"},
        {"[M2] (golly 3.3)\n", "macrocell"},
        {"xq4_153", "apgcode"},
        {"\x1f\x8b\x08", "gzip"},
        {"!only a comment\n", "no pattern"},
        {"", "no pattern"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        test_output run = run_on(cases[i][0], "");
        cr_assert(run.status == 1 && run.out[0] == '\0', "%s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
    }
    const char *options[] = {"--torus 0x5",      "--torus 5x", "--rule B9",
                             "--rule B3/S23:T5", "--board x",  "--generations -1"};
    for (size_t i = 0; i < sizeof options / sizeof options[0]; i++) {
        cr_assert_eq(run_on(glider, options[i]).status, 2, "%s", options[i]);
    }
}

Test(life_command, stops_at_the_memory_limit_and_keeps_the_old_file)
{
    test_write_file(test_scratch("out.rle"), "kept", 4);
    test_output run = run_on("O", "--rule B1/S1 --generations 1e9 --memory 1M -o out.rle");
    cr_assert_eq(run.status, 3);
    assert_contains(run.err, "after generation");
    cr_assert_str_eq(test_read_file(test_scratch("out.rle"), NULL), "kept");
    cr_assert_eq(run_on("999999999o!", "--memory 1M").status, 3);
    cr_assert_eq(run_on(glider, "--torus 100000x100000").status, 3);
}

Test(life_command, writes_each_format)
{
    cr_assert_str_eq(run_on(glider, "--generations 7 --format json").out,
                     "{\"generation\":7,\"population\":5}\n");
    cr_assert_str_eq(run_on(glider, "--format csv").out, "generation,population\n0,5\n");
    cr_assert_str_eq(run_on(glider, "-o a.svg").out, "generation 0: population 5\n");
    const char *svg = test_read_file(test_scratch("a.svg"), NULL);
    assert_contains(svg, "viewBox=\"0 0 5 5\"");
    assert_contains(svg, "<rect x=\"1\" y=\"3\" width=\"3\" height=\"1\"/>\n</g>\n</svg>\n");
    cr_assert_eq(run_on(glider, "--format rle -o /dev/full").status, 1);

    /* A run goes on from its own output, with lines that are not too long. */
    run_on("b2o$2o$bo!", "--generations 500 -o half.rle");
    cr_assert_str_eq(test_run("bitsolve life - --generations 603 --format rle <half.rle").out,
                     test_run("bitsolve life in --generations 1103 --format rle").out);
    cr_assert_str_eq(test_run("grep -c '.\\{71\\}' half.rle").out, "0\n");
    assert_contains(test_run("bitsolve life in --generations 1103").out, "population 116\n");
}

Test(life_command, gives_the_known_populations)
{
    const struct {
        const char *file;
        int generations, population;
    } cases[] = {{"rpentomino.rle", 1103, 116},     {"rpentomino.cells", 1103, 116},
                 {"acorn.rle", 5206, 633},          {"diehard.rle", 129, 2},
                 {"diehard.rle", 130, 0},           {"gosperglidergun.cells", 30, 41},
                 {"gosperglidergun.cells", 300, 86}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const char *path = test_shared(test_format("life/%s", cases[i].file));
        assert_contains(
            test_run("bitsolve life %s --generations %d", path, cases[i].generations).out,
            test_format("population %d\n", cases[i].population));
    }
    const char *agar = test_read_file(test_shared("life/agar-p3.rle"), NULL);
    cr_assert_str_eq(rewritten(agar, "--generations 3"), rewritten(agar, ""));
    cr_assert_str_neq(rewritten(agar, "--generations 1"), rewritten(agar, ""));
    const char *bomber = test_read_file(test_shared("life/highlife_bomber.rle"), NULL);
    cr_assert_str_eq(rewritten(bomber, "--generations 48"), rewritten(bomber, ""));
    assert_contains(test_run("bitsolve life %s", test_shared("life/torus.rle")).out,
                    "population 5");
}

static void write_soup(const char *rule, int width, int height, random_state *random)
{
    FILE *file = fopen(test_scratch("soup.rle"), "w");
    cr_assert_not_null(file);
    fprintf(file, "x = %d, y = %d, rule = %s\n", width, height, rule);
    for (int cell = 1; cell <= width * height; cell++) {
        fprintf(file, "%c%s", "bo"[random_below(random, 2)], cell % width == 0 ? "$\n" : "");
    }
    cr_assert(fputs("!\n", file) >= 0 && fclose(file) == 0);
}

Test(life_command, agrees_with_golly_on_random_soups)
{
    if (test_run("command -v bgolly").status != 0) {
        cr_skip_test("needs bgolly, from the golly package");
    }
    const struct {
        const char *rule;
        int width, height, generations;
    } soups[] = {
        {"B3/S23", 16, 16, 2000},
        {"B3/S23", 200, 150, 777},
        {"B36/S23", 64, 64, 500},
        {"B3678/S34678", 90, 70, 300},
        {"B2/S", 9, 9, 130},
        {"B3/S23:T100,37", 100, 37, 333},
        {"B3/S23:T256,200", 77, 60, 400},
        {"B368/S245:T33,65", 31, 60, 19},
    };
    random_state random = {1};
    for (size_t i = 0; i < sizeof soups / sizeof soups[0]; i++) {
        write_soup(soups[i].rule, soups[i].width, soups[i].height, &random);
        int generations = soups[i].generations;
        test_output golly = test_run("bgolly -q -q -m %d -o golly.rle soup.rle >&2 && "
                                     "grep -v '^#' golly.rle | tr -d '\\n'",
                                     generations);
        test_output ours = test_run("bitsolve life soup.rle --generations %d --format rle | "
                                    "grep -v '^#' | tr -d '\\n'",
                                    generations);
        assert_contains(golly.out, "o!");
        cr_assert_str_eq(ours.out, golly.out, "%s", soups[i].rule);
    }
}
