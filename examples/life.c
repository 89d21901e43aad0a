/* Runs the R-pentomino until it settles. */
#include <bitsolve.h>
#include <inttypes.h>
#include <stdio.h>

int main(void)
{
    bitsolve_life *life;
    bitsolve_error error;
    bool ran = bitsolve_life_parse("b2o$2o$bo!", NULL, NULL, &life, &error) == BITSOLVE_OK &&
               bitsolve_life_advance(life, 1103, NULL, &error) == BITSOLVE_OK;
    if (ran) {
        printf("population %" PRIu64 "\n", bitsolve_life_describe(life)->population);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    bitsolve_life_free(life);
    return ran ? 0 : 1;
}
