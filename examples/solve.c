#include <bitsolve.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    bitsolve_game *game = NULL;
    bitsolve_position *position = NULL;
    bitsolve_solver *solver = NULL;
    bitsolve_answer *answer = NULL;
    bitsolve_error error = {"usage: solve GAME POSITION"};
    int score = 0;
    bool solved = argc == 3 && bitsolve_game_open(argv[1], &game, &error) == BITSOLVE_OK &&
                  bitsolve_position_parse(game, argv[2], &position, &error) == BITSOLVE_OK &&
                  bitsolve_solver_new(game, &solver, &error) == BITSOLVE_OK &&
                  bitsolve_solve(solver, position, &answer, &error) == BITSOLVE_OK;
    if (solved && bitsolve_answer_score(answer, &score)) {
        const char *best = bitsolve_answer_best(answer);
        printf("score %d, best move %s\n", score, best != NULL ? best : "none");
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    bitsolve_answer_free(answer);
    bitsolve_solver_free(solver);
    bitsolve_position_free(position);
    bitsolve_game_close(game);
    return solved ? 0 : 1;
}
