#include "solver/othello/worker.h"

#include "board/othello/loop.h"

static void prepare_last_flips(othello_worker *worker)
{
    for (int place = 0; place < OTHELLO_STRIDE; place++) {
        for (othello_set mover = 0; mover <= OTHELLO_ROW_1; mover++) {
            othello_discs row = {mover, OTHELLO_ROW_1 & ~mover};
            worker->last_flips[place][mover] =
                (uint8_t)bits_count(othello_flips_loop(&worker->tables, row, place));
        }
    }
}

static void prepare_square(othello_worker *worker, const board_shape *shape, int square)
{
    const othello_rays *rays = &worker->tables.rays[square];
    othello_set inside = worker->tables.inside;
    othello_set west = OTHELLO_COLUMN_A * (othello_set)bits_below(shape->width / 2);
    othello_set north = (othello_set)bits_below(shape->height / 2 * OTHELLO_STRIDE);
    othello_set bit = othello_bit(square);

    worker->around[square].diagonal =
        rays->higher[OTHELLO_DIAGONAL] | rays->lower[OTHELLO_DIAGONAL];
    worker->around[square].antidiagonal =
        rays->higher[OTHELLO_ANTIDIAGONAL] | rays->lower[OTHELLO_ANTIDIAGONAL];
    worker->around[square].quadrant = (bit & west ? west : ~west) & (bit & north ? north : ~north);
    for (int direction = 0; direction < OTHELLO_DIRECTIONS; direction++) {
        worker->around[square].neighbours |= othello_step(bit, direction);
    }
    for (int line = 0; line < OTHELLO_LINES; line++) {
        if ((rays->higher[line] & inside) == 0 || (rays->lower[line] & inside) == 0) {
            worker->line_ends[line] |= bit;
        }
    }
    if (bit & worker->line_ends[OTHELLO_ROW] & worker->line_ends[OTHELLO_COLUMN]) {
        worker->corners |= bit;
        worker->beside_corners |= worker->around[square].neighbours;
    }
}

void othello_worker_open(othello_worker *worker, const board_shape *shape, const int8_t *weights)
{
    othello_prepare(&worker->tables, shape);
    othello_evaluator_open(&worker->evaluator, shape, weights);
    prepare_last_flips(worker);
    for (othello_set left = worker->tables.inside; left != 0; left &= left - 1) {
        prepare_square(worker, shape, bits_lowest(left));
    }
}
