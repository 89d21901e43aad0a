/* A build that is stopped in any way loses no finished work, and harms no file. */
#include <limits.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/tables.h"

/* Builds "t" under the solver's limits. A depth of -1 is a table. */
static bitsolve_status build(const bitsolve_game *game, int depth, bitsolve_solver *solver)
{
    const char *path = test_scratch("t");
    return depth < 0 ? bitsolve_table_build(game, path, NULL, bitsolve_solver_limits(solver), NULL)
                     : bitsolve_table_build_book(solver, depth, path, NULL, NULL);
}

/* The same, in a process that is killed at this check of its limits. */
static void build_until_killed(const bitsolve_game *game, int depth, int calls)
{
    bitsolve_solver *solver = test_solver(game);
    pid_t child = fork();
    if (child == 0) {
        test_fuse fuse;
        test_light_fuse(&fuse, bitsolve_solver_limits(solver), calls, SIGKILL);
        _exit((int)build(game, depth, solver));
    }
    int status;
    cr_assert_eq(waitpid(child, &status, 0), child);
    cr_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

/* Finishes "t", checks it against "whole", and returns how much was already done. */
static double finish(const bitsolve_game *game, int depth)
{
    test_fuse fuse;
    bitsolve_solver *solver = test_solver(game);
    test_light_fuse(&fuse, bitsolve_solver_limits(solver), INT_MAX, 0);
    cr_assert_eq(build(game, depth, solver), BITSOLVE_OK);
    cr_assert(test_same_bytes(test_scratch("t"), test_scratch("whole")));
    cr_assert_neq(access(test_scratch("t.partial"), F_OK), 0);
    return fuse.first_done;
}

Test(resume, a_killed_build_goes_on_and_spares_the_old_file)
{
    const bitsolve_game *game = test_game("connect4:4x4");
    test_build_table(game, "whole", test_limits(1));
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
    test_build_table(game, "whole", test_limits(1));
    int stops = 0;
    test_fuse fuse;
    bitsolve_status status = BITSOLVE_CANCELLED;
    for (; status == BITSOLVE_CANCELLED; stops++) {
        test_light_fuse(&fuse, test_limits(1), 1 + 2 * stops, 0);
        status = bitsolve_table_build(game, test_scratch("t"), NULL, fuse.limits, NULL);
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
    test_build_table(game, "whole", test_limits(1));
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
    test_build_table(game, "whole", test_limits(1));
    build_until_killed(game, -1, 16);
    cr_assert(test_same_bytes(test_build_table(other, "t", test_limits(1)),
                              test_build_table(other, "u", test_limits(1))));
    cr_assert_gt(finish(game, -1), 0);
}

Test(resume, a_killed_book_keeps_its_searches)
{
    const bitsolve_game *game = test_game("connect4:5x4");
    test_build_book(game, 4, "whole", 1);
    build_until_killed(game, 4, 100);
    double done = finish(game, 4);
    cr_assert_gt(done, 0);

    /* One record is overwritten, and the last is torn. */
    build_until_killed(game, 4, 100);
    test_run("printf '\\7\\7' | dd of=$(ls t.partial/*.journal) bs=1 seek=32 conv=notrunc; "
             "truncate -s -1 t.partial/*.journal");
    cr_assert_gt(finish(game, 4), 0);
}
