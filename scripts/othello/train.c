/*
 * Trains the Othello evaluation from nothing:   train-othello SIDE THOUSANDS_OF_GAMES SEED FILE
 *
 * In each round the evaluation plays some games against itself (games.hot.c), and is then
 * fitted to recent labels (descent.hot.c), at a pace that falls steadily to zero.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "scripts/othello/trainer.h"
#include "solver/platform/system.h"

enum {
    GAMES_PER_ROUND = 250,
    ROUNDS_PER_REPORT = 400,
    /* Fitting costs less than labelling, so each label is used about this many times. */
    USES = 4,
    /* Labels improve, so they are drawn from the newest 1 / RECENT_SHARE of them. */
    RECENT_SHARE = 4,
    KEPT = 1 << 23,
    DRAWN = GAMES_PER_ROUND * MOST_SAMPLES_PER_GAME * USES,
};

/* The newest labelled positions, in a ring, and those drawn from it for one round. */
typedef struct {
    size_t made;
    sample kept[KEPT];
    sample drawn[DRAWN];
} sample_store;

/* Plays a round's games, and returns how many positions it drew to fit. */
static size_t play_round(trainer *t, const training_games *games, sample_store *store)
{
    size_t before = store->made;
    for (int game = 0; game < GAMES_PER_ROUND; game++) {
        sample samples[MOST_SAMPLES_PER_GAME];
        size_t count = games->play(t, samples);
        for (size_t i = 0; i < count; i++) {
            store->kept[store->made++ % KEPT] = samples[i];
        }
    }
    size_t fresh = store->made - before;
    size_t recent = fresh + before / RECENT_SHARE < KEPT ? fresh + before / RECENT_SHARE : KEPT;
    for (size_t i = 0; i < fresh * USES; i++) {
        store->drawn[i] = store->kept[(store->made - 1 - random_below(&t->random, recent)) % KEPT];
    }
    return fresh * USES;
}

static void run_rounds(trainer *t, sample_store *store, int rounds)
{
    static const training_games *const games[CPU_PATHS] = CPU_EACH(training_games);
    static const training_descent *const descent[CPU_PATHS] = CPU_EACH(training_descent);
    cpu_path cpu = cpu_choose();
    descent[cpu]->begin(t);
    for (int round = 1; round <= rounds; round++) {
        size_t count = play_round(t, games[cpu], store);
        float pace = (float)(rounds - round + 1) / (float)rounds;
        double error = sqrt(descent[cpu]->fit(t, store->drawn, count, pace));
        if (round % ROUNDS_PER_REPORT == 0 || round == rounds) {
            printf("%d games, %zu positions: %.2f discs from their labels\n",
                   round * GAMES_PER_ROUND, store->made, error);
            fflush(stdout);
        }
    }
}

/* The file is replaced only when the new one is whole. */
static bool save(const char *path, const void *weights, size_t size)
{
    char *draft;
    if (asprintf(&draft, "%s.new", path) < 0) {
        return false;
    }
    FILE *file = fopen(draft, "wb");
    bool written = file != NULL && fwrite(weights, 1, size, file) == size;
    written = file != NULL && fclose(file) == 0 && written && rename(draft, path) == 0;
    free(draft);
    return written;
}

static bool train(int side, int thousands, int seed, const char *path)
{
    board_shape shape = {.width = side, .height = side};
    size_t rows = othello_model_rows(othello_model_for(&shape));
    size_t size = sizeof(othello_weights) + rows * sizeof(othello_row);
    trainer t = {.shape = shape,
                 .random = {seed},
                 .worker = system_map(sizeof(othello_worker)),
                 .weights = calloc(size, 1),
                 .row_count = rows,
                 .rows = system_map(rows * sizeof(fine_row)),
                 .seen = calloc(rows, sizeof(float))};
    sample_store *store = calloc(1, sizeof *store);
    bool done = t.worker && t.weights && t.rows && t.seen && store;
    if (done) {
        system_prefer_huge_pages(t.rows, 0, rows * sizeof(fine_row));
        othello_worker_open(t.worker, &shape, t.weights);
        run_rounds(&t, store, thousands * 1000 / GAMES_PER_ROUND);
        done = save(path, t.weights, size);
    }
    if (!done) {
        perror(path);
    }
    system_unmap(t.worker, sizeof(othello_worker));
    system_unmap(t.rows, rows * sizeof(fine_row));
    free(t.weights);
    free(t.seen);
    free(store);
    return done;
}

static bool read_number(const char *text, int *number)
{
    return reading_number(&text, number) && *text == '\0';
}

int main(int argc, char **argv)
{
    int side = 0;
    int thousands = 0;
    int seed = 0;
    if (argc != 5 || !read_number(argv[1], &side) || (side != 6 && side != 8) ||
        !read_number(argv[2], &thousands) || thousands < 1 || !read_number(argv[3], &seed)) {
        fputs("usage: train-othello 6|8 THOUSANDS_OF_GAMES SEED FILE\n", stderr);
        return 2;
    }
    return train(side, thousands, seed, argv[4]) ? 0 : 1;
}
