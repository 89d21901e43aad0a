/* The corpora of the n x n game: positions from seeded random play, by rules of their own. */
#include "bench/square/suite.h"
#include "board/bits/random.h"

enum { ENDING_EMPTIES = 9, FEWEST_STONES = 2 };

static bool holds(uint64_t stones, int side, int first, int step)
{
    int length = 0;
    while (length < side && (stones >> (first + length * step) & 1) != 0) {
        length++;
    }
    return length == side;
}

static bool made_line(uint64_t stones, int side, int cell)
{
    return holds(stones, side, cell - cell % side, 1) || holds(stones, side, cell % side, side) ||
           holds(stones, side, 0, side + 1) || holds(stones, side, side - 1, side - 1);
}

/* One of these cells; 0 if there is none. */
static uint8_t random_cell(uint64_t cells, random_state *random)
{
    for (uint64_t skip = random_below(random, bits_count64(cells)); skip > 0; skip--) {
        cells &= cells - 1;
    }
    return cells != 0 ? (uint8_t)bits_lowest64(cells) : 0;
}

static bool belongs(square_corpus corpus, int side, int stones, bool finished)
{
    int ending = side * side - ENDING_EMPTIES;
    if (corpus == CORPUS_ENDINGS && stones != (ending > FEWEST_STONES ? ending : FEWEST_STONES)) {
        return false;
    }
    return stones >= FEWEST_STONES && (!finished || corpus == CORPUS_JUDGED);
}

static const square_sample *play_games(bench_suite *suite, int side, square_corpus corpus,
                                       size_t count)
{
    square_sample *samples = bench_allocate(suite, count, sizeof *samples);
    const uint32_t *order = bench_shuffled(suite, count);
    const uint64_t all = (uint64_t)bits_below(side * side);
    random_state random = {corpus};
    for (size_t stored = 0; stored < count;) {
        uint64_t marks[2] = {0, 0}, empty = all;
        bool finished = false;
        for (int ply = 0; !finished && stored < count; ply++) {
            uint8_t cell = random_cell(empty, &random);
            marks[ply % 2] |= (uint64_t)1 << cell;
            empty &= ~marks[ply % 2];
            finished = empty == 0 || made_line(marks[ply % 2], side, cell);
            if (belongs(corpus, side, ply + 1, finished)) {
                square_sample *sample = &samples[order[stored++]];
                *sample = (square_sample){.first = marks[0], .second = marks[1], .last = cell};
                sample->holding[0] = random_cell(empty, &random);
                sample->holding[1] = random_cell(marks[0], &random);
                sample->holding[2] = random_cell(marks[1], &random);
                sample->any = (uint8_t)random_below(&random, side * side);
            }
        }
    }
    return samples;
}

const square_sample *square_samples_of(bench_suite *suite, square_samples *samples,
                                       square_corpus corpus, size_t *count)
{
    *count = corpus == CORPUS_ENDINGS ? SQUARE_ENDINGS : BENCH_CORPUS;
    if (samples->made[corpus] == NULL) {
        samples->made[corpus] = play_games(suite, samples->side, corpus, *count);
    }
    return samples->made[corpus];
}
