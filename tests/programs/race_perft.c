/* Perft's threads, for ThreadSanitizer: any number of them must give one thread's counts. */
#include <stdio.h>
#include <string.h>

#include "solver/search/game.h"
#include "solver/search/perft.h"

static bool threads_agree(const char *name, const char *text, int depth)
{
    bitsolve_game *game = NULL;
    bitsolve_position *position = NULL;
    search_limits limits = {0};
    perft_result alone = {0};
    bool agree =
        bitsolve_game_open(name, &game, NULL) == BITSOLVE_OK &&
        bitsolve_position_parse(game, text, &position, NULL) == BITSOLVE_OK &&
        perft_count(&game->board, position->state, depth, 1, &limits, &alone) == BITSOLVE_OK;
    for (int threads = 2; agree && threads <= 8; threads *= 2) {
        perft_result shared = {0};
        agree = perft_count(&game->board, position->state, depth, threads, &limits, &shared) ==
                    BITSOLVE_OK &&
                shared.leaves == alone.leaves &&
                memcmp(shared.below, alone.below, sizeof alone.below) == 0;
    }
    printf("perft %s %d: %s\n", name, depth, agree ? "the threads agree" : "FAILED");
    bitsolve_position_free(position);
    bitsolve_game_close(game);
    return agree;
}

int main(void)
{
    /* The last has so few moves that its shares lie several plies down. */
    return !(threads_agree("chess", "start", 4) && threads_agree("tictactoe", "start", 9) &&
             threads_agree("connect4:3x5", "start", 13));
}
