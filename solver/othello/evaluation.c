#include "solver/othello/evaluation.h"

#include <string.h>

/* Builds a file into the program, as the array `name`. */
#define EMBED(name, path)                                                                          \
    __asm__(".pushsection .rodata\n.balign 64\n" #name ":\n.incbin \"" path "\"\n.popsection");    \
    extern const int8_t name[] __attribute__((visibility("hidden")))

EMBED(othello_weights_6x6, "solver/othello/weights-6x6.bin");
EMBED(othello_weights_8x8, "solver/othello/weights-8x8.bin");

static const othello_model model_6x6 = {
    .side = 6,
    .patterns = {"a1b1c1a2b2c2a3b3c3", "a1b1c1d1e1f1b2c2d2e2", "a4a3a2a1b1c1d1b2c3",
                 "b2c2d2e2b3c3d3e3", "a2b2c2d2e2f2", "a3b3c3d3e3f3", "a1b2c3d4e5f6b1a2",
                 "b1c2d3e4f5a1f6", "c1d2e3f4e2f1", "c1d1c2d2c3d3", "d1e2f3e1f2f1", "c3d3c4d4b2"},
    .stage_ends = (const int[]){9, 11, 13, 15, 17, 19, 22, 25, OTHELLO_SQUARES},
    .weights = othello_weights_6x6,
};

/* Corners, edges, rows and diagonals, as is usual since Buro's Logistello. */
static const othello_model model_8x8 = {
    .side = 8,
    .patterns = {"a1b1c1a2b2c2a3b3c3", "a5a4a3a2a1b1c1d1e1b2", "a1b1c1d1e1f1g1h1b2g2",
                 "a1c1d1e1f1h1c2d2e2f2", "a2b2c2d2e2f2g2h2", "a3b3c3d3e3f3g3h3", "a4b4c4d4e4f4g4h4",
                 "a1b2c3d4e5f6g7h8", "b1c2d3e4f5g6h7", "c1d2e3f4g5h6", "d1e2f3g4h5", "e1f2g3h4"},
    .stage_ends = (const int[]){8, 10, 12, 14, 16, 18, 20, 23, 26, 30, 36, 44, OTHELLO_SQUARES},
    .weights = othello_weights_8x8,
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

static int stage_of(const othello_model *model, int empties)
{
    int stage = 0;
    while (model->stage_ends[stage] < empties) {
        stage++;
    }
    return stage;
}

size_t othello_model_size(const othello_model *model)
{
    size_t stage_size = 0;
    for (int pattern = 0; pattern < OTHELLO_PATTERNS; pattern++) {
        stage_size += pattern_size(model->patterns[pattern]);
    }
    return OTHELLO_BIASES + (stage_of(model, OTHELLO_SQUARES) + 1) * stage_size;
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
            *index = (int16_t)(*index + power);
            int turned_x = side - 1 - y;
            y = x;
            x = turned_x;
        }
    }
}

void othello_evaluator_open(othello_evaluator *evaluator, const board_shape *shape,
                            const int8_t *weights)
{
    const othello_model *model = othello_model_for(shape);
    memset(evaluator, 0, sizeof *evaluator);
    for (int pattern = 0; pattern < OTHELLO_PATTERNS; pattern++) {
        int size = pattern_size(model->patterns[pattern]);
        evaluator->middle[pattern] = evaluator->stage_size + size / 2;
        evaluator->stage_size += size;
        lay_pattern(evaluator, shape, model, pattern);
    }
    evaluator->bias = weights;
    for (int empties = 0; empties < OTHELLO_BIASES; empties++) {
        evaluator->stage[empties] =
            weights + OTHELLO_BIASES + stage_of(model, empties) * evaluator->stage_size;
    }
    evaluator->scale = 256 * shape->width * shape->height / (model->side * model->side);
}
