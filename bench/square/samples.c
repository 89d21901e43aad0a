/* The corpora of the line games: positions from seeded random play, judged by the plain grid. */
#include "bench/square/suite.h"
#include "board/bits/random.h"
#include "board/lines/grid.h"

enum { FEWEST_STONES = 2 };

/* One of these cells; 0 if there is none. */
static uint8_t random_cell(uint64_t cells, random_state *random)
{
    int n = (int)random_below(random, bits_count64(cells));
    return cells != 0 ? (uint8_t)bits_lowest64(bits_nth64(cells, n)) : 0;
}

/* Under gravity, those whose neighbour below is not empty. */
static uint64_t open_cells(const square_samples *rules, uint64_t empty)
{
    return rules->gravity ? empty & ~(empty >> rules->shape.width) : empty;
}

static bool belongs(const square_samples *rules, square_corpus corpus, int stones, bool finished)
{
    if (corpus == CORPUS_ENDINGS && stones != lines_cells(&rules->shape) - rules->ending_empties) {
        return false;
    }
    return stones >= FEWEST_STONES && (!finished || corpus == CORPUS_JUDGED);
}

static const square_sample *play_games(bench_suite *suite, const square_samples *rules,
                                       square_corpus corpus, size_t count)
{
    square_sample *samples = bench_allocate(suite, count, sizeof *samples);
    const uint32_t *order = bench_shuffled(suite, count);
    const int cells = lines_cells(&rules->shape);
    random_state random = {corpus};
    for (size_t stored = 0; stored < count;) {
        lines_grid grid = {0};
        uint64_t marks[2] = {0, 0}, empty = (uint64_t)bits_below(cells);
        for (bool finished = false; !finished && stored < count;) {
            uint8_t cell = random_cell(open_cells(rules, empty), &random);
            marks[grid_to_move(&grid)] |= (uint64_t)1 << cell;
            empty &= ~((uint64_t)1 << cell);
            grid_set(&grid, cell, grid_to_move(&grid));
            finished = empty == 0 || grid_line_through(&rules->shape, &grid, cell);
            if (belongs(rules, corpus, grid.stones, finished)) {
                square_sample *sample = &samples[order[stored++]];
                *sample = (square_sample){.first = marks[0], .second = marks[1], .last = cell};
                sample->holding[MARK_EMPTY] = random_cell(empty, &random);
                sample->holding[MARK_FIRST] = random_cell(marks[0], &random);
                sample->holding[MARK_SECOND] = random_cell(marks[1], &random);
                sample->any = (uint8_t)random_below(&random, cells);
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
        samples->made[corpus] = play_games(suite, samples, corpus, *count);
    }
    return samples->made[corpus];
}
