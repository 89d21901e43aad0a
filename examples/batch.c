/* Scores an array of tic-tac-toe boards, on all cores. */
#include <bitsolve.h>
#include <stdio.h>

int main(void)
{
    const int8_t cells[] = {0, 0, 0, 2, 1, 0, 0, 0, 0, /* X in the centre, O at a side */
                            2, 0, 0, 0, 1, 0, 0, 0, 0};
    int32_t scores[2];
    bitsolve_move best[2];
    bitsolve_batch batch = {
        .size = sizeof batch, .count = 2, .cells = cells, .scores = scores, .best = best};
    bitsolve_game *game = NULL;
    bitsolve_solver *solver = NULL;
    bitsolve_error error;
    bool solved = bitsolve_game_open("tictactoe", &game, &error) == BITSOLVE_OK &&
                  bitsolve_solver_new(game, &solver, &error) == BITSOLVE_OK &&
                  bitsolve_solve_batch(solver, &batch, &error) == BITSOLVE_OK;
    for (size_t i = 0; solved && i < batch.count; i++) {
        printf("score %d, best cell %d\n", (int)scores[i], (int)best[i]);
    }
    if (!solved) {
        fprintf(stderr, "%s\n", error.message);
    }
    bitsolve_solver_free(solver);
    bitsolve_game_close(game);
    return solved ? 0 : 1;
}
