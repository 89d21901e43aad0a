#include "solver/games/othello/worker.h"

#include "board/othello/loop.h"

/* The square past the run of `opponent`'s that starts beside `place`, if both exist. */
static unsigned run_end(unsigned opponent, int place, int step)
{
    int end = place + step;
    while (end >= 0 && end < OTHELLO_STRIDE && (opponent >> end & 1)) {
        end += step;
    }
    return end >= 0 && end < OTHELLO_STRIDE && end != place + step ? 1U << end : 0;
}

/* The squares between `place` and the nearest of `mover`'s on each side. */
static unsigned runs_to(unsigned mover, int place)
{
    unsigned bit = 1U << place;
    unsigned higher = mover & -(2 * bit);
    unsigned lower = mover & (bit - 1);
    return (higher != 0 ? (higher & -higher) - 2 * bit : 0) |
           (lower != 0 ? bit - (2U << (31 - __builtin_clz(lower))) : 0);
}

static void prepare_place(othello_place *tables, int place)
{
    for (unsigned set = 0; set <= OTHELLO_ROW_1; set++) {
        tables->ends[set] = (uint8_t)(run_end(set, place, 1) | run_end(set, place, -1));
        tables->flips[set] = (uint8_t)runs_to(set, place);
        tables->count[set] = (uint8_t)bits_count64(tables->flips[set]);
    }
}

static void prepare_square(othello_worker *worker, const board_shape *shape, int square)
{
    const othello_rays *rays = &worker->tables.rays[square];
    othello_set inside = worker->tables.inside;
    othello_set bit = othello_bit(square);
    worker->quadrants[square] = othello_quadrant(shape, square);
    for (int line = 0; line < OTHELLO_LINES; line++) {
        worker->crossings[square].lines[line] = rays->higher[line] | bit | rays->lower[line];
        worker->crossings[square].places[line] = &worker->places[bits_count(rays->lower[line])];
        if ((rays->higher[line] & inside) == 0 || (rays->lower[line] & inside) == 0) {
            worker->line_ends[line] |= bit;
        }
    }
    if (bit & worker->line_ends[OTHELLO_ROW] & worker->line_ends[OTHELLO_COLUMN]) {
        worker->corners |= bit;
        for (int direction = 0; direction < OTHELLO_DIRECTIONS; direction++) {
            worker->beside_corners |= othello_step(bit, direction);
        }
    }
}

void othello_worker_open(othello_worker *worker, const board_shape *shape,
                         const othello_weights *weights)
{
    othello_prepare(&worker->tables, shape);
    othello_evaluator_open(&worker->evaluator, shape, weights);
    worker->quick_pext = cpu_has_quick_pext();
    for (int place = 0; place < OTHELLO_STRIDE; place++) {
        prepare_place(&worker->places[place], place);
    }
    for (othello_set left = worker->tables.inside; left != 0; left &= left - 1) {
        prepare_square(worker, shape, bits_lowest(left));
    }
}
