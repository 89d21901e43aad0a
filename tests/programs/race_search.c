/*
 * Usage: race_search [POSITIONS]
 * Compares the fast search on 1, 2 and 8 threads with the reference solver, on about this many
 * positions spread over every example of every game that can be solved.
 */
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/agreement.h"

int main(int argc, char **argv)
{
    long wanted = argc > 1 ? strtol(argv[1], NULL, 10) : 300;
    const char *names[256];
    int count = 0;
    for (int i = 0; registry_game(i) != NULL; i++) {
        const game_adapter *adapter = registry_game(i);
        for (int j = 0; adapter->fast != NULL && adapter->game->examples[j] != NULL; j++) {
            names[count++] = adapter->game->examples[j];
        }
    }
    long compared = 0;
    for (int turn = 0; count > 0 && (turn < count || compared < wanted); turn++) {
        agreement a = {.game = names[turn % count],
                       .positions = (int)(wanted / count / 2 + 1),
                       .seed = turn,
                       .back = 9,
                       .threads = {1, 2, 8},
                       .tuning = {.eager = turn / count != 1}};
        int agreed = agreement_check(&a);
        if (agreed < 0) {
            fprintf(stderr, "%s\n", a.fault);
            return 1;
        }
        compared += agreed;
    }
    printf("the fast search agrees with the reference on %ld positions of %d games\n", compared,
           count);
    return compared > 0 ? 0 : 1;
}
