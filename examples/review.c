/* Finds the moves that changed a game's result: review tictactoe "b2 b1 a1 c3 a3 a2 c1" */
#include <bitsolve.h>
#include <stdio.h>

static void print_blunders(const bitsolve_record *record, const bitsolve_review *review)
{
    const bitsolve_finding *finding;
    for (int i = 0; (finding = bitsolve_review_finding(review, i)) != NULL; i++) {
        if (finding->change == BITSOLVE_CHANGE_FOR_WORSE) {
            const bitsolve_position *position = bitsolve_record_position(record, finding->ply);
            char move[16];
            bitsolve_move_text(position, finding->played->move, move, sizeof move);
            printf("ply %d: %s plays %s\n", finding->ply + 1, bitsolve_position_to_move(position),
                   move);
        }
    }
}

int main(int argc, char **argv)
{
    const char *name = argc > 2 ? argv[1] : "tictactoe";
    const char *moves = argc > 2 ? argv[2] : "b2 b1 a1 c3 a3 a2 c1";
    bitsolve_error error;
    bitsolve_game *game = NULL;
    bitsolve_record *record = NULL;
    bitsolve_solver *solver = NULL;
    bitsolve_review *review = NULL;
    bool good = bitsolve_game_open(name, &game, &error) == BITSOLVE_OK &&
                bitsolve_record_parse(game, moves, NULL, &record, &error) == BITSOLVE_OK &&
                bitsolve_solver_new(game, &solver, &error) == BITSOLVE_OK &&
                bitsolve_solver_set(solver, BITSOLVE_SECONDS, 3, &error) == BITSOLVE_OK &&
                bitsolve_review_new(solver, record, NULL, &review, &error) == BITSOLVE_OK;
    if (good) {
        print_blunders(record, review);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    bitsolve_review_free(review);
    bitsolve_solver_free(solver);
    bitsolve_record_free(record);
    bitsolve_game_close(game);
    return good ? 0 : 1;
}
