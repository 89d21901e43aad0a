#include "solver/games/othello/evaluation.h"

#include <string.h>

#include "solver/platform/embed.h"

EMBED(othello_weights_6x6, "solver/games/othello/weights-6x6.bin");
EMBED(othello_weights_8x8, "solver/games/othello/weights-8x8.bin");

/* Corners, edges, rows and diagonals, as is usual since Buro's Logistello. */
static const othello_model model_8x8 = {
    .side = 8,
    .patterns = {"a1b1c1a2b2c2a3b3c3", "a1b1c1d1e1f1g1h1b2", "a4a3a2a1b1c1d1b2", "c1d1e1f1c2d2e2f2",
                 "e1f1g1h1e2f2g2h2", "a2b2c2d2e2f2g2h2", "a3b3c3d3e3f3g3h3", "a4b4c4d4e4f4g4h4",
                 "a1b2c3d4e5f6g7h8", "b1c2d3e4f5g6h7", "c1d2e3f4g5h6f1g2h3", "d1e2f3g4h5e1f2g3h4"},
    .weights = (const othello_weights *)othello_weights_8x8,
};

static const othello_model model_6x6 = {
    .side = 6,
    .patterns = {"a1b1c1a2b2c2a3b3c3", "a1b1c1d1e1f1b2e2", "a4a3a2a1b1c1d1b2", "b1c1d1e1b2c2d2e2",
                 "d1e1f1d2e2f2e3f3", "a2b2c2d2e2f2", "a3b3c3d3e3f3", "b2c2d2e2b3c3d3e3",
                 "a1b2c3d4e5f6", "b1c2d3e4f5a1f6", "c1d2e3f4d1e2f3", "d1c2b3a4c1b2a3"},
    .weights = (const othello_weights *)othello_weights_6x6,
};

const othello_model *othello_model_for(const board_shape *shape)
{
    return shape->width <= 6 && shape->height <= 6 ? &model_6x6 : &model_8x8;
}

static int pattern_size(const char *pattern)
{
    int size = 1;
    for (; *pattern != '\0'; pattern += 2) {
        size *= 3;
    }
    return size;
}

size_t othello_model_rows(const othello_model *model)
{
    size_t rows = OTHELLO_MOVE_ROWS;
    for (int pattern = 0; pattern < OTHELLO_PATTERNS; pattern++) {
        rows += pattern_size(model->patterns[pattern]);
    }
    return rows;
}

/*
 * Which of a board's `length` rows or columns stands for this one of the model's. The distance from
 * the nearer edge is kept, and the middle ones are repeated.
 */
static int shrink(int place, int side, int length)
{
    int from_edge = place < side / 2 ? place : side - 1 - place;
    from_edge = from_edge < length / 2 ? from_edge : length / 2 - 1;
    return place < side / 2 ? from_edge : length - 1 - from_edge;
}

static void lay_pattern(othello_evaluator *evaluator, const board_shape *shape,
                        const othello_model *model, int pattern)
{
    int side = model->side;
    int power = 1;
    for (const char *name = model->patterns[pattern]; *name != '\0'; name += 2, power *= 3) {
        int x = name[0] - 'a';
        int y = name[1] - '1';
        for (int rotation = 0; rotation < OTHELLO_ROTATIONS; rotation++) {
            int square =
                othello_square(shrink(x, side, shape->width), shrink(y, side, shape->height));
            int16_t *index = &evaluator->disc[square].index[pattern][rotation];
            *index = (int16_t)(*index + 2 * power);
            int turned_x = side - 1 - y;
            y = x;
            x = turned_x;
        }
    }
}

othello_set othello_quadrant(const board_shape *shape, int square)
{
    othello_set west = OTHELLO_COLUMN_A * (othello_set)bits_below(shape->width / 2);
    othello_set north = (othello_set)bits_below(shape->height / 2 * OTHELLO_STRIDE);
    othello_set bit = othello_bit(square);
    return (bit & west ? west : ~west) & (bit & north ? north : ~north);
}

void othello_evaluator_open(othello_evaluator *evaluator, const board_shape *shape,
                            const othello_weights *weights)
{
    const othello_model *model = othello_model_for(shape);
    memset(evaluator, 0, sizeof *evaluator);
    const othello_row *rows = weights->rows + OTHELLO_MOVE_ROWS;
    for (int pattern = 0; pattern < OTHELLO_PATTERNS; pattern++) {
        int size = pattern_size(model->patterns[pattern]);
        evaluator->middle[pattern] = rows[size / 2];
        rows += size;
        lay_pattern(evaluator, shape, model, pattern);
    }
    for (int rotation = 0; rotation < OTHELLO_ROTATIONS; rotation++) {
        bool east = rotation == 1 || rotation == 2;
        bool south = rotation >= 2;
        int first = othello_square(east ? shape->width - 3 : 0, south ? shape->height - 3 : 0);
        evaluator->corners[rotation].first = first;
        evaluator->corners[rotation].quadrant =
            othello_quadrant(shape, first + othello_square(east, south));
    }
    evaluator->weights = weights;
    evaluator->scale = 256 * shape->width * shape->height / (model->side * model->side);
}
