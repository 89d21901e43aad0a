/*
 * mnk-tables GAME TABLE COUNT: tries the fast m,n,k search on this many seeded positions, from the
 * empty board on, against a stored table of the whole game.
 */
#include <stdio.h>
#include <stdlib.h>

#include "tests/solver/games/mnk/trial.h"

int main(int argc, char **argv)
{
    int count = argc == 4 ? (int)strtol(argv[3], NULL, 10) : 0;
    if (count <= 0) {
        fputs("usage: mnk-tables GAME TABLE COUNT\n", stderr);
        return 2;
    }
    bitsolve_game *game = NULL;
    mnk_trial trial = {0};
    bitsolve_error error;
    bool agreed = false;
    if (bitsolve_game_open(argv[1], &game, &error) != BITSOLVE_OK ||
        bitsolve_solver_new(game, &trial.oracle, &error) != BITSOLVE_OK ||
        bitsolve_solver_open_table(trial.oracle, argv[2], &error) != BITSOLVE_OK ||
        bitsolve_solver_new(game, &trial.fast, &error) != BITSOLVE_OK ||
        bitsolve_solver_set(trial.fast, BITSOLVE_ENGINE, BITSOLVE_ENGINE_FAST, &error) !=
            BITSOLVE_OK ||
        bitsolve_solver_set(trial.fast, BITSOLVE_THREADS, 1, &error) != BITSOLVE_OK) {
        fprintf(stderr, "%s\n", error.message);
    } else {
        trial.game = game;
        trial.most_empty = lines_cells(&game->board.shape);
        trial.least_empty = trial.most_empty / 3 + 1;
        agreed = trial_run(&trial, count);
        if (agreed) {
            printf("%s: %d losses, %d draws and %d wins agree\n", argv[1], trial.results[0],
                   trial.results[1], trial.results[2]);
        } else {
            fprintf(stderr, "%s\n", trial.fault);
        }
    }
    bitsolve_solver_free(trial.fast);
    bitsolve_solver_free(trial.oracle);
    bitsolve_game_close(game);
    return agreed ? EXIT_SUCCESS : EXIT_FAILURE;
}
