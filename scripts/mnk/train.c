/* Trains the m,n,k prover's network from nothing:   train-mnk LABELS SEED FILE */
#include <stdio.h>
#include <stdlib.h>

#include "scripts/mnk/trainer.h"

int main(int argc, char **argv)
{
    static const mnk_trainer *const trainers[CPU_PATHS] = CPU_EACH(mnk_training);
    static mnk_network network;
    long labels = argc == 4 ? strtol(argv[1], NULL, 10) : 0;
    if (labels <= 0) {
        fputs("usage: train-mnk LABELS SEED FILE\n", stderr);
        return 2;
    }
    if (!trainers[cpu_choose()]->train(&network, labels, strtoull(argv[2], NULL, 10))) {
        fputs("train-mnk: out of memory\n", stderr);
        return 1;
    }
    FILE *file = fopen(argv[3], "wb");
    bool written = file != NULL && fwrite(&network, sizeof network, 1, file) == 1;
    if (file == NULL || fclose(file) != 0 || !written) {
        perror(argv[3]);
        return 1;
    }
    return 0;
}
