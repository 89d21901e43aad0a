/* Prints ten positions of Connect Four on 4x4, drawn at random, with their scores. */
#include <bitsolve.h>
#include <stdio.h>

static bool print_label(void *context, const bitsolve_label *label)
{
    char board[64];
    bitsolve_position_board(label->position, board, sizeof board);
    return fprintf(context, "%s %d\n", board, (int)label->score) > 0;
}

int main(void)
{
    bitsolve_error error;
    bitsolve_game *game;
    bitsolve_label_options options = {.size = sizeof options, .sample = 10, .seed = 1};
    bitsolve_status status = bitsolve_game_open("connect4:4x4", &game, &error);
    if (status == BITSOLVE_OK) {
        status = bitsolve_solver_new(game, &options.solver, &error);
    }
    if (status == BITSOLVE_OK) {
        status = bitsolve_label_visit(game, &options, NULL, print_label, stdout, &error);
    }
    if (status != BITSOLVE_OK) {
        fprintf(stderr, "%s\n", error.message);
    }
    bitsolve_solver_free(options.solver);
    bitsolve_game_close(game);
    return status != BITSOLVE_OK;
}
