/*
 * The suite of the n x n line game and Connect Four. mk/bench.mk compiles instance.c once for each
 * representation in bench/boards/ and each of its sizes; every copy enrols itself here.
 */
#ifndef BENCH_SQUARE_SUITE_H
#define BENCH_SQUARE_SUITE_H

#include "bench/harness/bench.h"

typedef enum {
    CORPUS_PLAYING, /* unfinished, and with each kind of cell: X, O and empty */
    CORPUS_JUDGED,  /* finished games too */
    CORPUS_ENDINGS, /* unfinished, and near enough to the end to solve */
    CORPORA,
} square_corpus;

enum { SQUARE_ENDINGS = 1024 };

/* A position of a corpus, apart from any representation. Bit n is cell n. */
typedef struct {
    uint64_t first, second;
    uint8_t last;       /* the cell just played */
    uint8_t holding[3]; /* a random cell that holds each mark */
    uint8_t any;        /* a random cell */
} square_sample;

/* One size's corpora, each made when it is first wanted. */
typedef struct {
    board_shape shape;
    bool gravity;
    int ending_empties;
    const square_sample *made[CORPORA];
} square_samples;

const square_sample *square_samples_of(bench_suite *suite, square_samples *samples,
                                       square_corpus corpus, size_t *count);

typedef struct square_instance {
    struct square_instance *next;
    int width; /* which tells the games apart */
    cpu_path cpu;
    void (*add)(bench_suite *suite, bench_game *game, square_samples *samples);
    void (*describe)(const bench_data *data, size_t index, char text[BENCH_TEXT]);
} square_instance;

/* Called before main, in the order of linking. */
void square_enrol(square_instance *instance);

#endif
