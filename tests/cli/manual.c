/*
 * Runs the examples in the manual. In a block fenced as console, a line that starts with "$ " is a
 * command, and what follows is all that it prints, where "..." stands for any text. The commands of
 * a page run in order in one empty folder, with the program on the PATH and in build/.
 */
#include <stdlib.h>

#include "tests/support/support.h"

static bool matches(const char *shown, const char *output)
{
    const char *wildcard = strstr(shown, "...");
    if (wildcard == NULL) {
        return strcmp(shown, output) == 0;
    }
    size_t length = (size_t)(wildcard - shown);
    if (strncmp(shown, output, length) != 0) {
        return false;
    }
    /* A board's empty cells are dots too. Taking those as they are keeps the search short. */
    if (strncmp(output + length, "...", 3) == 0) {
        return matches(wildcard + 3, output + length + 3);
    }
    for (output += length; !matches(wildcard + 3, output); output++) {
        if (*output == '\0') {
            return false;
        }
    }
    return true;
}

/* `block` starts with the line end before its first command, and has lost its last. */
static int run_block(const char *page, char *block)
{
    int count = 0;
    for (char *command = strstr(block, "\n$ "), *next; command != NULL; command = next, count++) {
        command += strlen("\n$ ");
        next = strstr(command, "\n$ ");
        char *whole = test_format(
            "%.*s\n", (int)(next != NULL ? next - command : (long)strlen(command)), command);
        char *shown = strchr(whole, '\n');
        while (shown > whole && shown[-1] == '\\' && shown[1] != '\0') {
            shown = strchr(shown + 1, '\n');
        }
        *shown++ = '\0';
        const char *output = test_run("exec 2>&1; %s", whole).out;
        cr_expect(matches(shown, output), "%s: $ %s\nprints:\n%sbut the page shows:\n%s", page,
                  whole, output, shown);
    }
    return count;
}

static void run_page(const char *page)
{
    char *text = test_read_file(test_source(page), NULL);
    int count = 0;
    test_run("ln -s \"$(dirname \"$(command -v bitsolve)\")\" build");
    while ((text = strstr(text, "```console\n")) != NULL) {
        char *end = strstr(text, "\n```");
        cr_assert_not_null(end, "%s has a block that is not closed", page);
        *end = '\0';
        count += run_block(page, text);
        text = end + strlen("\n```");
    }
    cr_assert_gt(count, 0, "%s has no examples", page);
}

Test(cli_manual, the_wildcard_does_not_match_everything)
{
    cr_assert(matches("a...c\n...\nz\n", "abc\nd\ne\nz\n"));
    cr_assert(matches("X../... in ... s\n", "X../... in 0.1 s\n"));
    cr_assert_not(matches("a...c\n", "abd\n"));
    cr_assert_not(matches("score 1\n", "score 1\nmore\n"));
}

Test(cli_manual, readme)
{
    run_page("README.md");
}

Test(cli_manual, commands)
{
    run_page("docs/commands.md");
}

Test(cli_manual, files)
{
    run_page("docs/files.md");
}

/* Its lesson compiles the page's own listing, which is the example's. */
Test(cli_manual, own_games)
{
    const char *example = test_source("examples/games/disappearing.c");
    assert_contains(test_read_file(test_source("docs/own-games.md"), NULL),
                    test_read_file(example, NULL));
    test_run("ln -s '%s' '%s' .", example, test_source("solver"));
    run_page("docs/own-games.md");
}

Test(cli_manual, play)
{
    run_page("docs/play.md");
}

Test(cli_manual, notation)
{
    run_page("docs/notation.md");
}

Test(cli_manual, connect4)
{
    run_page("docs/connect4.md");
}

Test(cli_manual, go_life)
{
    run_page("docs/go-life.md");
}
