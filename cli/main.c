#include <stdio.h>

#include "solver/bitsolve.h"

int main(void)
{
    printf("bitsolve %s\n", bitsolve_version());
    return 0;
}
