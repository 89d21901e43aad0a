/* Perft's threads, for ThreadSanitizer: any number of them must give one thread's counts. */
#include <bitsolve.h>
#include <stdio.h>
#include <string.h>

/* NULL after a failure. */
static const bitsolve_perft *count(const bitsolve_position *position, int depth, int threads,
                                   bool hash)
{
    bitsolve_limits *limits = NULL;
    const bitsolve_perft *perft = NULL;
    bitsolve_perft_options options = {sizeof options, .depth = depth, .hash = hash};
    if (bitsolve_limits_new(&limits, NULL) == BITSOLVE_OK) {
        bitsolve_limits_set(limits, BITSOLVE_THREADS, threads, NULL);
        bitsolve_perft_count(position, &options, limits, &perft, NULL);
    }
    bitsolve_limits_free(limits);
    return perft;
}

static bool threads_agree(const char *name, int depth)
{
    bitsolve_game *game = NULL;
    bitsolve_position *position = NULL;
    const bitsolve_perft *alone = NULL;
    bool agree = bitsolve_game_open(name, &game, NULL) == BITSOLVE_OK &&
                 bitsolve_position_parse(game, "start", &position, NULL) == BITSOLVE_OK &&
                 (alone = count(position, depth, 1, false)) != NULL;
    for (int threads = 2; agree && threads <= 8; threads *= 2) {
        const bitsolve_perft *shared = count(position, depth, threads, threads != 4);
        agree = shared != NULL && shared->leaves == alone->leaves &&
                memcmp(shared->below, alone->below, alone->move_count * sizeof *alone->below) == 0;
        bitsolve_perft_free(shared);
    }
    printf("perft %s %d: %s\n", name, depth, agree ? "the threads agree" : "FAILED");
    bitsolve_perft_free(alone);
    bitsolve_position_free(position);
    bitsolve_game_close(game);
    return agree;
}

int main(void)
{
    /* The last has so few moves that its shares lie several plies down. */
    return !(threads_agree("chess", 4) && threads_agree("tictactoe", 9) &&
             threads_agree("connect4:3x5", 13));
}
