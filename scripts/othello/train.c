/*
 * Trains the Othello evaluation from nothing:   train-othello SIDE GAMES SEED FILE
 *
 * The stages are fitted from the end of the game backwards. The last positions are labelled with
 * their exact scores, and earlier ones by looking ahead into the stages already fitted. A short
 * first round, on random games, gives weights that play the games of the second. All arithmetic on
 * weights is in integers, so a seed gives the same file on every machine.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scripts/othello/games.h"
#include "solver/system.h"

enum {
    FEWEST_EMPTIES = 7, /* the searches evaluate no position with fewer */
    MOST_SOLVED = 10,   /* up to here the labels are exact */
    LABEL_DEPTH = 4,
    SAMPLES_PER_GAME = 2, /* in each stage */
    FIRST_ROUND_SHARE = 16,
    HELD_OUT_SHARE = 64,
    EPOCHS = 4,
    FINE = 1 << 16, /* while it is being fitted, a weight has this many steps to the unit */
    /* A weight moves by the error over (FIRST_DIVISOR + the times it was seen / SEEN_SHARE). */
    FIRST_DIVISOR = 96,
    SEEN_SHARE = 4,
};

typedef struct {
    othello_discs discs;
    int empties;
    int label;
} sample;

typedef struct {
    int32_t value;
    int32_t seen;
} fine_weight;

typedef struct {
    training_games games;
    const othello_searches *searches;
    int8_t *weights;
    fine_weight *fine; /* the biases and then one stage, laid out as the weights are */
    sample *samples;
} trainer;

/* Labels positions with `fewest` to `most` empties, at most `wanted` of them. Returns how many. */
static size_t gather(trainer *t, int fewest, int most, size_t wanted)
{
    othello_worker *worker = t->games.worker;
    memset(worker->lookahead, 0, sizeof worker->lookahead);
    size_t count = 0;
    for (size_t i = 0; i < wanted; i++) {
        sample *s = &t->samples[count];
        size_t game = i % t->games.count;
        s->empties = fewest + (int)((game + i / t->games.count) % (most - fewest + 1));
        if (games_position(&t->games, game, s->empties, &s->discs)) {
            int depth = s->empties <= MOST_SOLVED ? s->empties : LABEL_DEPTH;
            s->label = t->searches->lookahead(worker, s->discs, depth, -OTHELLO_INFINITE,
                                              OTHELLO_INFINITE, NULL);
            count++;
        }
    }
    return count;
}

/* One step of gradient descent, on the sample or on its mirror image. */
static void learn(trainer *t, const sample *s, bool mirrored)
{
    const othello_evaluator *evaluator = &t->games.worker->evaluator;
    int symmetry = mirrored ? OTHELLO_MIRROR_ROWS : 0;
    othello_discs discs = {othello_transform(&t->games.shape, s->discs.mover, symmetry),
                           othello_transform(&t->games.shape, s->discs.opponent, symmetry)};
    othello_features features;
    othello_features_of(evaluator, discs, &features);

    fine_weight *used[OTHELLO_FEATURES + 1] = {[OTHELLO_FEATURES] = &t->fine[s->empties]};
    int32_t error = s->label * FINE - t->fine[s->empties].value;
    for (int i = 0; i < OTHELLO_FEATURES; i++) {
        int pattern = i / OTHELLO_ROTATIONS;
        used[i] = &t->fine[OTHELLO_BIASES + evaluator->middle[pattern] +
                           features.index[pattern][i % OTHELLO_ROTATIONS]];
        error -= used[i]->value;
    }
    for (int i = 0; i <= OTHELLO_FEATURES; i++) {
        int32_t value = used[i]->value + error / (FIRST_DIVISOR + used[i]->seen++ / SEEN_SHARE);
        int32_t limit = INT8_MAX * FINE;
        used[i]->value = value > limit ? limit : value < -limit ? -limit : value;
    }
}

static int8_t rounded(fine_weight weight)
{
    return (int8_t)((weight.value + FINE / 2) >> 16);
}

static void fit(trainer *t, int fewest, size_t count)
{
    const othello_evaluator *evaluator = &t->games.worker->evaluator;
    for (int i = 0; i < OTHELLO_BIASES + evaluator->stage_size; i++) {
        t->fine[i].seen = 0;
    }
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        for (size_t i = 0; i < count; i++) {
            learn(t, &t->samples[i], (i / 64 + epoch) % 2 == 0);
        }
    }
    int8_t *stage = t->weights + (evaluator->stage[fewest] - t->weights);
    for (int i = 0; i < evaluator->stage_size; i++) {
        stage[i] = rounded(t->fine[OTHELLO_BIASES + i]);
    }
    for (int empties = 0; empties < OTHELLO_BIASES; empties++) {
        t->weights[empties] = rounded(t->fine[empties]);
    }
}

/* The root mean square of the evaluation's error, in discs. */
static double error_on(const othello_evaluator *evaluator, const sample *samples, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        othello_features features;
        othello_features_of(evaluator, samples[i].discs, &features);
        double error =
            othello_evaluate(evaluator, &features, samples[i].empties) - samples[i].label;
        sum += error * error;
    }
    return sqrt(sum / (double)count) / OTHELLO_DISC;
}

/* A stage longer than the lookahead learns from itself, so it is labelled and fitted in passes. */
static void train_stage(trainer *t, int fewest, int most)
{
    const othello_evaluator *evaluator = &t->games.worker->evaluator;
    int passes = (most - fewest) / LABEL_DEPTH + 1;
    for (int pass = 1; pass <= passes; pass++) {
        int reached = pass < passes ? fewest + pass * LABEL_DEPTH - 1 : most;
        size_t count = gather(t, fewest, reached, t->games.count * SAMPLES_PER_GAME / passes);
        size_t held_out = count / HELD_OUT_SHARE;
        fit(t, fewest, count - held_out);
        printf("%2d to %2d empties: %7zu positions, error %.2f discs on those held out\n", fewest,
               reached, count, error_on(evaluator, t->samples + count - held_out, held_out));
        fflush(stdout);
    }
}

/* Each stage starts from the weights of the one before, which fills in its rare patterns. */
static void train_round(trainer *t, size_t games)
{
    const othello_worker *worker = t->games.worker;
    const int *stage_end = othello_model_for(&t->games.shape)->stage_ends;
    int at_start = worker->tables.cells - 4;
    t->games.count = games;
    printf("playing %zu games\n", games);
    games_play(&t->games);
    memset(t->fine, 0, (OTHELLO_BIASES + worker->evaluator.stage_size) * sizeof *t->fine);
    for (int fewest = FEWEST_EMPTIES; fewest <= at_start; fewest = *stage_end++ + 1) {
        train_stage(t, fewest, *stage_end < at_start ? *stage_end : at_start);
    }
}

static bool save(const char *path, const int8_t *weights, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    bool written = fwrite(weights, 1, size, file) == size;
    return fclose(file) == 0 && written;
}

static bool train(int side, int games, int seed, const char *path)
{
    board_shape shape = {.width = side, .height = side};
    size_t size = othello_model_size(othello_model_for(&shape));
    trainer t = {
        .games = {shape,
                  system_map(sizeof(othello_worker)),
                  {seed},
                  calloc(games, sizeof(training_game)),
                  0},
        .searches = othello_searches_on(cpu_choose()),
        .weights = calloc(size, 1),
        .fine = calloc(size, sizeof(fine_weight)),
        .samples = calloc((size_t)games * SAMPLES_PER_GAME, sizeof(sample)),
    };
    bool done = t.games.worker && t.games.games && t.weights && t.fine && t.samples;
    if (done) {
        othello_worker_open(t.games.worker, &shape, t.weights);
        train_round(&t, games / FIRST_ROUND_SHARE);
        train_round(&t, games);
        done = save(path, t.weights, size);
    }
    if (!done) {
        perror(path);
    }
    system_unmap(t.games.worker, sizeof(othello_worker));
    free(t.games.games);
    free(t.weights);
    free(t.fine);
    free(t.samples);
    return done;
}

static bool read_number(const char *text, int *number)
{
    return reading_number(&text, number) && *text == '\0';
}

int main(int argc, char **argv)
{
    int side, thousands, seed;
    if (argc != 5 || !read_number(argv[1], &side) || (side != 6 && side != 8) ||
        !read_number(argv[2], &thousands) || thousands < 4 || !read_number(argv[3], &seed)) {
        fputs("usage: train-othello 6|8 THOUSANDS_OF_GAMES SEED FILE   (at least 4 thousand)\n",
              stderr);
        return 2;
    }
    return train(side, thousands * 1000, seed, argv[4]) ? 0 : 1;
}
