/* A debug build stops at a move that is not legal, on every board. */
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/support.h"

/* Plays the first legal move again and again, without looking. */
static bool aborts(const board *b)
{
    void *position = test_own(board_new_positions(b, 1), free);
    board_move moves[BOARD_MAX_MOVES];
    b->game->start(b, position);
    b->ops->moves(b, position, moves);
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        close(STDERR_FILENO);
        for (int i = 0; i <= b->shape.height; i++) {
            b->ops->play(b, position, moves[0]);
        }
        _exit(0);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFSIGNALED(status) &&
           WTERMSIG(status) == SIGABRT;
}

Test(invariants, an_illegal_move_is_caught_on_every_board)
{
#if defined NDEBUG && defined __SANITIZE_ADDRESS__
    cr_assert_fail("the sanitizer build must assert");
#elif defined NDEBUG
    cr_skip_test("needs DEBUG=1");
#endif
    const char *names[] = {"tictactoe", "mnk:9x9x5", "connect4", "connect4:9x7", "othello",
                           "chess",     "shogi",     "go:5x5",   "go:19x19"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const board *b = &test_game(names[i])->board;
        const board_ops *ops;
        for (int n = 0; (ops = board_representation(b->game, &b->shape, b->cpu, n)) != NULL; n++) {
            cr_expect(aborts(&test_game_on(names[i], ops->name, b->cpu)->board), "%s on %s",
                      names[i], ops->name);
        }
    }
}
