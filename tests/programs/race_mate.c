/* Mate searches that are long enough to take on threads, in a table that keeps filling up. */
#include <stdio.h>

#include "solver/bitsolve.h"

static bool finds(const char *name, const char *text, int moves, bitsolve_mate_outcome outcome)
{
    bitsolve_game *game = NULL;
    bitsolve_position *position = NULL;
    bitsolve_limits *limits = NULL;
    const bitsolve_mate *mate = NULL;
    bitsolve_mate_options options = {sizeof options, .moves = moves};
    bool found = bitsolve_game_open(name, &game, NULL) == BITSOLVE_OK &&
                 bitsolve_position_parse(game, text, &position, NULL) == BITSOLVE_OK &&
                 bitsolve_limits_new(&limits, NULL) == BITSOLVE_OK &&
                 bitsolve_limits_set(limits, BITSOLVE_THREADS, 4, NULL) == BITSOLVE_OK &&
                 bitsolve_limits_set(limits, BITSOLVE_MEMORY, 2 << 20, NULL) == BITSOLVE_OK &&
                 bitsolve_mate_find(position, &options, limits, &mate, NULL) == BITSOLVE_OK &&
                 mate->outcome == outcome;
    printf("%s: %s after %llu nodes\n", name, found ? "right" : "WRONG",
           mate != NULL ? (unsigned long long)mate->nodes : 0);
    bitsolve_mate_free(mate);
    bitsolve_limits_free(limits);
    bitsolve_position_free(position);
    bitsolve_game_close(game);
    return found;
}

int main(void)
{
    /* Zukou 9. */
    const char *problem = "1gn2+r1n1/1s1knPg2/+R1L1s1+BS1/1s1+B1N3/4P+pP2/9/9/9/9 b P2g3l13p";
    bool right = finds("chess", "start", 5, BITSOLVE_MATE_NONE) &&
                 finds("shogi", problem, BITSOLVE_MATE_ANY, BITSOLVE_MATE_WIN);
    return right ? 0 : 1;
}
