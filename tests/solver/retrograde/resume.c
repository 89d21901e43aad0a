/* A build that is stopped in any way loses no finished work, and harms no file. */
#include <limits.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "solver/retrograde/book.h"
#include "solver/retrograde/build.h"
#include "tests/support/tables.h"

/* Builds "t" in a process that is killed at this check of its job. A depth of -1 is a table. */
static void build_until_killed(const bitsolve_game *game, int depth, int calls)
{
    const char *path = test_scratch("t");
    bitsolve_solver *solver = test_solver(game);
    pid_t child = fork();
    if (child == 0) {
        test_fuse fuse;
        test_light_fuse(&fuse, calls, SIGKILL);
        _exit((int)(depth < 0 ? retrograde_build(game, path, &fuse.job, NULL)
                              : book_build(game, depth, path, solver, &fuse.job, NULL)));
    }
    int status;
    cr_assert_eq(waitpid(child, &status, 0), child);
    cr_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

/* Finishes "t", checks it against "whole", and returns how much was already done. */
static double finish(const bitsolve_game *game, int depth)
{
    test_fuse fuse;
    test_light_fuse(&fuse, INT_MAX, 0);
    const char *path = depth < 0 ? test_build_table(game, "t", &fuse.job)
                                 : test_build_book(game, depth, "t", &fuse.job);
    cr_assert(test_same_bytes(path, test_scratch("whole")));
    cr_assert_neq(access(test_scratch("t.partial"), F_OK), 0);
    return fuse.first_done;
}

Test(resume, a_killed_build_goes_on_and_spares_the_old_file)
{
    const bitsolve_game *game = test_game("connect4:4x4");
    test_build_table(game, "whole", &test_one_thread);
    double done_before = -1;
    for (int calls = 1; calls < 40; calls += 9) {
        test_write_file(test_scratch("t"), "old", 3);
        build_until_killed(game, -1, calls);
        cr_assert_str_eq(test_read_file(test_scratch("t"), NULL), "old");
        double done = finish(game, -1);
        cr_assert_gt(done, done_before);
        done_before = done;
    }
}

Test(resume, a_build_may_be_cancelled_again_and_again)
{
    const bitsolve_game *game = test_game("connect4:4x4");
    test_build_table(game, "whole", &test_one_thread);
    int stops = 0;
    test_fuse fuse;
    bitsolve_status status = BITSOLVE_CANCELLED;
    for (; status == BITSOLVE_CANCELLED; stops++) {
        test_light_fuse(&fuse, 1 + 2 * stops, 0);
        status = retrograde_build(game, test_scratch("t"), &fuse.job, NULL);
    }
    cr_assert_eq(status, BITSOLVE_OK);
    cr_assert(stops > 5 && fuse.first_done > 0);
    cr_assert(test_same_bytes(test_scratch("t"), test_scratch("whole")));
}

Test(resume, damaged_work_is_done_again)
{
    static const char *const damage[] = {
        "truncate -s -1 t.partial/*.table",
        "truncate -s 100 t.partial/*.table",
        "printf damage | dd of=$(ls t.partial/*.table) bs=1 seek=1000 conv=notrunc",
        "printf damage | dd of=$(ls t.partial/*.layer-*) bs=1 seek=1000 conv=notrunc",
        "rm t.partial/*.layer-*",
    };
    const bitsolve_game *game = test_game("connect4:4x4");
    test_build_table(game, "whole", &test_one_thread);
    for (size_t i = 0; i < sizeof damage / sizeof damage[0]; i++) {
        build_until_killed(game, -1, 16);
        cr_assert_eq(test_run("%s", damage[i]).status, 0, "%s", damage[i]);
        cr_assert(finish(game, -1) == 0, "%s", damage[i]);
    }
}

Test(resume, another_games_work_is_neither_used_nor_lost)
{
    const bitsolve_game *game = test_game("connect4:4x4");
    const bitsolve_game *other = test_game("connect4:4x4x3");
    test_build_table(game, "whole", &test_one_thread);
    build_until_killed(game, -1, 16);
    cr_assert(test_same_bytes(test_build_table(other, "t", &test_one_thread),
                              test_build_table(other, "u", &test_one_thread)));
    cr_assert_gt(finish(game, -1), 0);
}

Test(resume, a_killed_book_keeps_its_searches)
{
    const bitsolve_game *game = test_game("connect4:5x4");
    test_build_book(game, 4, "whole", &test_one_thread);
    build_until_killed(game, 4, 100);
    double done = finish(game, 4);
    cr_assert_gt(done, 0);

    /* One record is overwritten, and the last is torn. */
    build_until_killed(game, 4, 100);
    test_run("printf '\\7\\7' | dd of=$(ls t.partial/*.journal) bs=1 seek=32 conv=notrunc; "
             "truncate -s -1 t.partial/*.journal");
    cr_assert_gt(finish(game, 4), 0);
}
