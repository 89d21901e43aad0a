/*
 * Fitting the evaluation's weights by stochastic gradient descent. As in AdaGrad, a weight's steps
 * shrink with the root of how often it has been seen, so rare patterns learn as well as common
 * ones. Only IEEE's basic operations are used, in a fixed order, so every CPU gives the same
 * weights.
 */
#include <math.h>

#include "scripts/othello/trainer.h"
#include "solver/games/othello/guess.h"

enum {
    ROW_ONE = 64,                     /* 1.0 in a row, once it is rounded to bytes */
    LANE_ONE = ROW_ONE * ROW_ONE / 2, /* and in a lane of squares */
    OUTPUT_ONE = 128,                 /* 1.0 in a guess */
    HEAD_START = 3000,                /* added to each count, to hold back the first steps */
};

/* Chosen by the error against exact scores, on short runs. */
static const float ROW_RATE = 2, STAGE_RATE = 0.02F;
static const float SATURATED = (float)INT8_MAX / ROW_ONE;

static float random_around(random_state *random, float middle, float spread)
{
    return middle + spread * ((float)random_below(random, 2001) / 1000 - 1);
}

static void begin(trainer *t)
{
    fine_stage stage = {0};
    for (int i = 0; i < OTHELLO_LANES; i++) {
        stage.row.lane[i] = 0.5F;
        stage.output[OTHELLO_SCORE].lane[i] =
            random_around(&t->own.random, i % 2 ? 0.2F : -0.2F, 0.1F);
        stage.output[OTHELLO_WORK].lane[i] =
            random_around(&t->own.random, i & 2 ? 0.1F : -0.1F, 0.1F);
    }
    for (int empties = 0; empties <= OTHELLO_SQUARES; empties++) {
        t->stages[empties] = stage;
    }
}

static inline void add_scaled(fine_row *restrict to, const fine_row *restrict from, float times)
{
    for (int i = 0; i < OTHELLO_LANES; i++) {
        to->lane[i] += times * from->lane[i];
    }
}

/* The network's state on one sample. */
typedef struct {
    fine_stage *stage;
    fine_row *mobility;
    size_t rows[OTHELLO_ROTATIONS][OTHELLO_INPUTS];
    fine_row sums[OTHELLO_ROTATIONS], lanes;
    float errors[OTHELLO_OUTPUTS];
} pass;

static size_t index_of(const trainer *t, const int8_t *row)
{
    return (size_t)(row - (const int8_t *)t->weights->rows) / sizeof(othello_row);
}

static void find_rows(trainer *t, const sample *s, pass *p)
{
    /* The network treats the four rotations alike, but must be shown the mirror images. */
    int symmetry = random_below(&t->own.random, 2) == 0 ? OTHELLO_MIRROR_ROWS : 0;
    othello_view view;
    othello_view_of(t->own.worker, othello_transform_discs(&t->own.shape, s->discs, symmetry),
                    &view);
    p->stage = &t->stages[view.empties];
    othello_inputs inputs;
    othello_pick_rows(t->own.worker, &view, &inputs);
    p->mobility = &t->rows[index_of(t, inputs.mobility)];
    for (int r = 0; r < OTHELLO_ROTATIONS; r++) {
        for (int input = 0; input < OTHELLO_INPUTS; input++) {
            p->rows[r][input] = index_of(t, inputs.rotated[r][input]);
            __builtin_prefetch(&t->rows[p->rows[r][input]]);
            __builtin_prefetch(&t->seen[p->rows[r][input]]);
        }
    }
}

static void forward(const trainer *t, othello_guess label, pass *p)
{
    p->lanes = (fine_row){0};
    for (int r = 0; r < OTHELLO_ROTATIONS; r++) {
        fine_row sum = p->stage->row;
        add_scaled(&sum, p->mobility, 1);
        for (int input = 0; input < OTHELLO_INPUTS; input++) {
            add_scaled(&sum, &t->rows[p->rows[r][input]], 1);
        }
        for (int i = 0; i < OTHELLO_LANES; i++) {
            /* Cut to between 0 and SATURATED, without a branch. */
            sum.lane[i] = (fabsf(sum.lane[i]) + SATURATED - fabsf(sum.lane[i] - SATURATED)) / 2;
            p->lanes.lane[i] += sum.lane[i] * sum.lane[i];
        }
        p->sums[r] = sum;
    }
    const int wanted[OTHELLO_OUTPUTS] = {
        [OTHELLO_SCORE] = label.score, [OTHELLO_WORK] = label.work};
    for (int output = 0; output < OTHELLO_OUTPUTS; output++) {
        float error = (float)wanted[output] / OUTPUT_ONE - p->stage->offset[output];
        for (int i = 0; i < OTHELLO_LANES; i++) {
            error -= p->lanes.lane[i] * p->stage->output[output].lane[i];
        }
        p->errors[output] = error;
    }
}

static void backward(trainer *t, const pass *p, float pace)
{
    fine_stage *stage = p->stage;
    float stage_step = pace * STAGE_RATE / sqrtf(HEAD_START + stage->seen++);
    fine_row slope = {0};
    for (int output = 0; output < OTHELLO_OUTPUTS; output++) {
        add_scaled(&slope, &stage->output[output], p->errors[output]);
        add_scaled(&stage->output[output], &p->lanes, stage_step * p->errors[output]);
        stage->offset[output] += 8 * stage_step * p->errors[output];
    }
    for (int r = 0; r < OTHELLO_ROTATIONS; r++) {
        fine_row live;
        float steps[OTHELLO_INPUTS];
        for (int i = 0; i < OTHELLO_LANES; i++) {
            float sum = p->sums[r].lane[i];
            live.lane[i] = 2 * sum * (float)(sum < 0.999F * SATURATED) * slope.lane[i];
        }
        add_scaled(&stage->row, &live, 4 * stage_step);
        add_scaled(p->mobility, &live, 4 * stage_step);
        for (int input = 0; input < OTHELLO_INPUTS; input++) {
            steps[input] = t->seen[p->rows[r][input]]++;
        }
        for (int input = 0; input < OTHELLO_INPUTS; input++) {
            steps[input] = pace * ROW_RATE / sqrtf(HEAD_START + steps[input]);
        }
        for (int input = 0; input < OTHELLO_INPUTS; input++) {
            add_scaled(&t->rows[p->rows[r][input]], &live, steps[input]);
        }
    }
}

static inline int rounded(float value, int limit)
{
    int whole = (int)(value + copysignf(0.5F, value));
    return score_max(-limit, score_min(whole, limit));
}

static void round_rows(int8_t *restrict to, const fine_row *restrict from, size_t count)
{
    for (size_t row = 0; row < count; row++) {
        for (int i = 0; i < OTHELLO_LANES; i++) {
            *to++ = (int8_t)rounded(from[row].lane[i] * ROW_ONE, INT8_MAX);
        }
    }
}

/* The limits keep every sum in the evaluation from overflowing. */
static void round_stage(othello_stage *to, const fine_stage *from)
{
    const float one = OUTPUT_ONE << OTHELLO_OUTPUT_SHIFT;
    for (int i = 0; i < OTHELLO_LANES; i++) {
        to->row[i] = (int8_t)rounded(from->row.lane[i] * ROW_ONE - OTHELLO_HEADROOM, INT8_MAX);
    }
    for (int output = 0; output < OTHELLO_OUTPUTS; output++) {
        for (int i = 0; i < OTHELLO_LANES; i++) {
            to->output[output][i] =
                (int16_t)rounded(from->output[output].lane[i] * one / LANE_ONE, 1 << 11);
        }
        to->offset[output] = rounded(from->offset[output] * one, 1 << 28);
    }
}

static double fit(trainer *t, const sample *samples, size_t count, float pace)
{
    double squares = 0;
    pass passes[2];
    find_rows(t, &samples[0], &passes[0]);
    for (size_t i = 0; i < count; i++) {
        pass *p = &passes[i % 2];
        /* The next sample's rows are on their way into the cache meanwhile. */
        find_rows(t, &samples[i + 1 < count ? i + 1 : i], &passes[(i + 1) % 2]);
        forward(t, samples[i].label, p);
        backward(t, p, pace);
        double error = p->errors[OTHELLO_SCORE] * OUTPUT_ONE / OTHELLO_DISC;
        squares += error * error;
    }
    return squares / (double)count;
}

static void publish(trainer *t)
{
    round_rows((int8_t *)t->weights->rows, t->rows, t->row_count);
    for (int empties = 0; empties <= OTHELLO_SQUARES; empties++) {
        round_stage(&t->weights->stages[empties], &t->stages[empties]);
    }
}

const training_descent CPU_NAME(training_descent) = {begin, fit, publish};
