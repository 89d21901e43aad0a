/*
 * Trains the Othello evaluation from nothing:   train-othello SIDE THOUSANDS_OF_GAMES SEED FILE
 *
 * In each round the evaluation plays some games against itself (games.hot.c). Meanwhile it is
 * fitted to the labels of recent rounds (descent.hot.c), at a pace that falls steadily to zero.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "scripts/othello/trainer.h"
#include "solver/platform/pool.h"

enum {
    PLAYERS = 10,
    GAMES_PER_PLAYER = 25,
    GAMES_PER_ROUND = PLAYERS * GAMES_PER_PLAYER,
    ROUNDS_PER_REPORT = 400,
    /* Fitting costs less than labelling, so each label is used about this many times. */
    USES = 10,
    /* Labels improve, so they are drawn from the newest 1 / RECENT_SHARE of them. */
    RECENT_SHARE = 2,
    KEPT = 1 << 25,
    DRAWN = GAMES_PER_ROUND * MOST_SAMPLES_PER_GAME * USES,
};

/* A player, and the positions that it labelled in this round. */
typedef struct {
    player player;
    size_t count;
    sample samples[GAMES_PER_PLAYER * MOST_SAMPLES_PER_GAME];
} seat;

typedef struct {
    trainer trainer;
    const training_games *games;
    const training_descent *descent;
    seat seats[PLAYERS];
    float pace;
    double squared_error;

    /* The newest labelled positions, in a ring, and those drawn from it for one round. */
    size_t made, fresh;
    sample kept[KEPT];
    sample drawn[DRAWN];
} training;

static void fit_recent(training *run)
{
    size_t recent = run->fresh + (run->made - run->fresh) / RECENT_SHARE;
    for (size_t i = 0; i < run->fresh * USES; i++) {
        size_t age = random_below(&run->trainer.own.random, recent < KEPT ? recent : KEPT);
        run->drawn[i] = run->kept[(run->made - 1 - age) % KEPT];
    }
    run->squared_error = run->descent->fit(&run->trainer, run->drawn, run->fresh * USES, run->pace);
}

/* The first task of a round is the fitting, and each of the others is a seat's games. */
static bitsolve_status run_task(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    (void)worker;
    (void)error;
    training *run = context;
    if (task > 0) {
        seat *s = &run->seats[task - 1];
        s->count = 0;
        for (int game = 0; game < GAMES_PER_PLAYER; game++) {
            s->count += run->games->play(&s->player, s->samples + s->count);
        }
    } else if (run->fresh > 0) {
        fit_recent(run);
    }
    return BITSOLVE_OK;
}

static void keep_samples(training *run)
{
    run->fresh = 0;
    for (const seat *s = run->seats; s < run->seats + PLAYERS; s++) {
        for (size_t i = 0; i < s->count; i++) {
            run->kept[run->made++ % KEPT] = s->samples[i];
        }
        run->fresh += s->count;
    }
}

static void run_rounds(training *run, int rounds)
{
    bitsolve_limits limits;
    limits_init(&limits);
    limits_begin(&limits);
    pool_tasks tasks = {.count = 1 + PLAYERS, .run = run_task, .context = run};
    run->descent->begin(&run->trainer);
    for (int round = 1; round <= rounds; round++) {
        run->pace = (float)(rounds - round + 1) / (float)rounds;
        pool_run_tasks(&tasks, &limits, NULL); /* no task fails, and there is no limit */
        run->descent->publish(&run->trainer);
        keep_samples(run);
        if (round % ROUNDS_PER_REPORT == 0 || round == rounds) {
            printf("%d games, %zu positions: %.2f discs from their labels\n",
                   round * GAMES_PER_ROUND, run->made, sqrt(run->squared_error));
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

static bool open_player(player *p, board_shape shape, uint64_t seed, const othello_weights *weights)
{
    *p = (player){shape, {seed}, system_map(sizeof(othello_worker))};
    if (p->worker != NULL) {
        othello_worker_open(p->worker, &shape, weights);
    }
    return p->worker != NULL;
}

/* All the memory is mapped, and is left for the end of the process to give back. */
static bool train(int side, int thousands, int seed, const char *path)
{
    static const training_games *const games[CPU_PATHS] = CPU_EACH(training_games);
    static const training_descent *const descent[CPU_PATHS] = CPU_EACH(training_descent);
    training *run = system_map(sizeof *run);
    if (run == NULL) {
        return false;
    }
    run->games = games[cpu_choose()];
    run->descent = descent[cpu_choose()];
    board_shape shape = {.width = side, .height = side};
    size_t rows = othello_model_rows(othello_model_for(&shape));
    size_t size = sizeof(othello_weights) + rows * sizeof(othello_row);
    trainer *t = &run->trainer;
    t->weights = system_map(size);
    t->row_count = rows;
    t->rows = system_map(rows * sizeof(fine_row));
    t->seen = system_map(rows * sizeof(float));
    bool ready = t->weights && t->rows && t->seen && open_player(&t->own, shape, seed, t->weights);
    for (seat *s = run->seats; ready && s < run->seats + PLAYERS; s++) {
        ready = open_player(&s->player, shape, random_next(&t->own.random), t->weights);
    }
    if (ready) {
        system_prefer_huge_pages(t->rows, 0, rows * sizeof(fine_row));
        system_prefer_huge_pages(run, 0, sizeof *run);
        run_rounds(run, thousands * 1000 / GAMES_PER_ROUND);
    }
    return ready && save(path, t->weights, size);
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
    if (!train(side, thousands, seed, argv[4])) {
        perror(argv[4]);
        return 1;
    }
    return 0;
}
