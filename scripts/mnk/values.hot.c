/*
 * Fitted value iteration. Maker and Breaker play from a random first stone, each leaning to the
 * moves that a proof would spend its time on. Every position on the way is labelled with the effort
 * that foresight gives it, which rests on the network itself one round further on, and at last on
 * pairings and on Maker's wins.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define LINES_WORD_BITS 64
#include "board/bits/random.h"
#include "scripts/mnk/trainer.h"
#include "solver/games/mnk/foresight.h"

enum {
    KEPT = 1 << 16,   /* labels */
    RECENT_SHARE = 3, /* labels improve, so they are drawn from the newest part in this many */
    USES = 12,        /* of each label, on average: fitting costs less than labelling */
    LABELS_PER_COPY = 256,
    REPORTS = 8,
};

static const float FIRST_PACE = 0.004F;
static const double BREAKER_STRAYS = 0.4; /* the chance of passing over each of its moves in turn */

/* In turn. Five in a row has the largest proofs within reach, and so has most of the games. */
static const board_shape SHAPES[] = {
    {.width = 8, .height = 8, .k = 5}, {.width = 9, .height = 7, .k = 5},
    {.width = 8, .height = 8, .k = 5}, {.width = 10, .height = 4, .k = 4},
    {.width = 8, .height = 8, .k = 5}, {.width = 10, .height = 6, .k = 5},
    {.width = 8, .height = 8, .k = 5}, {.width = 6, .height = 5, .k = 4},
};

typedef struct {
    effort_inputs inputs;
    float label; /* an effort, in whole doublings */
} sample;

typedef struct {
    float inputs[NETWORK_INPUTS][NETWORK_HIDDEN];
    float outputs[NETWORK_HIDDEN];
    mnk_network *network; /* a recent copy of those, with which the games are played */
    random_state random;
    long made, wanted;
    float errors; /* of the labels since the last report, each before it was fitted */
    sample kept[KEPT];
} trainer;

static void begin(trainer *t)
{
    for (int j = 0; j < NETWORK_HIDDEN; j++) {
        for (int i = 0; i < NETWORK_INPUTS; i++) {
            t->inputs[i][j] = (float)((int)random_below(&t->random, 1000) - 450) / 10000;
        }
        t->outputs[j] = j % 2 == 1 ? 0.3F : -0.25F;
    }
}

static void copy_network(trainer *t)
{
    for (int j = 0; j < NETWORK_HIDDEN; j++) {
        for (int i = 0; i < NETWORK_INPUTS; i++) {
            t->network->inputs[i][j] = (int16_t)lrintf(t->inputs[i][j] * NETWORK_SCALE);
        }
        t->network->outputs[j] = (int16_t)lrintf(t->outputs[j] * NETWORK_SCALE);
    }
}

/* One step of descent on Huber's loss. Returns the error, which counts as 1 at most. */
static float fit(trainer *t, const sample *s, float pace)
{
    float hidden[NETWORK_HIDDEN] = {0};
    for (int i = 0; i < s->inputs.count; i++) {
        for (int j = 0; j < NETWORK_HIDDEN; j++) {
            hidden[j] += t->inputs[s->inputs.at[i]][j];
        }
    }
    float predicted = 0;
    for (int j = 0; j < NETWORK_HIDDEN; j++) {
        hidden[j] = hidden[j] > 0 ? hidden[j] : 0;
        predicted += hidden[j] * t->outputs[j];
    }
    float error = fminf(predicted, (float)EFFORT_MOST / EFFORT_UNIT) - s->label;
    error = fminf(fmaxf(error, -1), 1);
    float steps[NETWORK_HIDDEN];
    for (int j = 0; j < NETWORK_HIDDEN; j++) {
        steps[j] = hidden[j] > 0 ? pace * error * t->outputs[j] : 0;
        t->outputs[j] -= pace * error * hidden[j] / 2;
    }
    for (int i = 0; i < s->inputs.count; i++) {
        for (int j = 0; j < NETWORK_HIDDEN; j++) {
            t->inputs[s->inputs.at[i]][j] -= steps[j];
        }
    }
    return fabsf(error);
}

/* Fits the newest label and some others, at a pace that falls steadily to zero. */
static void learn(trainer *t)
{
    float pace = FIRST_PACE * (float)(t->wanted - t->made) / (float)t->wanted;
    t->errors += fit(t, &t->kept[t->made % KEPT], pace);
    long recent = t->made / RECENT_SHARE < KEPT ? t->made / RECENT_SHARE + 1 : KEPT;
    for (int i = 0; i < USES; i++) {
        fit(t, &t->kept[(t->made - random_below(&t->random, recent)) % KEPT], pace);
    }
    if (++t->made % LABELS_PER_COPY == 0) {
        copy_network(t);
    }
    long between = (t->wanted + REPORTS - 1) / REPORTS;
    if (t->made % between == 0) {
        printf("%ld labels: %.3f doublings from them\n", t->made, t->errors / (float)between);
        fflush(stdout);
        t->errors = 0;
    }
}

static const prover_choice *breakers_move(trainer *t, prover_choices *choices)
{
    lines_word moves = choices->moves;
    const prover_choice *choice = choices_easiest(choices, moves);
    for (int i = 1; i < choices->count && random_chance(&t->random, BREAKER_STRAYS); i++) {
        moves ^= choice->cell;
        choice = choices_easiest(choices, moves);
    }
    return choice;
}

/* Draws a move by the nodes of its answer, or half the time by their cube root. 0 if none is left.
 */
static lines_word makers_move(trainer *t, const uint64_t *answers)
{
    int root = random_chance(&t->random, 0.5) ? 1 : 3;
    uint64_t total = 0;
    lines_word move = 0;
    for (int cell = 0; cell < MNK_CELLS; cell++) {
        if (answers[cell] != 0) {
            uint64_t share = effort_nodes(effort_of(answers[cell]) / root);
            total += share;
            move = random_below(&t->random, total) < share ? word_bit(cell) : move;
        }
    }
    return move;
}

/* Labels the position after one of Breaker's moves, and gives Maker's next. */
static lines_word label(trainer *t, const mnk_prover *prover, const prover_turn *turn,
                        const prover_choice *choice)
{
    mnk_needs needs;
    mnk_pairing before;
    mnk_pairing after;
    needs_find(&needs, prover->lines, turn->stones, turn->blocked, NEED_NONE);
    pairing_find(&before, &needs, 0);
    pairing_after(&after, &before, choice->cell);
    sample *s = &t->kept[t->made % KEPT];
    effort_describe(&s->inputs, prover->lines, &choice->residue, &after);
    uint64_t answers[MNK_CELLS] = {0};
    s->label =
        (float)foresight_effort(prover, &choice->residue, EFFORT_MOST, answers) / EFFORT_UNIT;
    learn(t);
    return makers_move(t, answers);
}

static void play(trainer *t, fast_worker *worker, const board_shape *shape)
{
    mnk_geometry geometry;
    mnk_lines lines;
    mnk_prepare(&geometry, shape);
    lines_prepare(&lines, &geometry);
    const mnk_prover prover = {worker, &lines, t->network, UINT64_MAX};
    prover_turn turn = {word_bit((int)random_below(&t->random, geometry.cells)),
                        .effort = EFFORT_MOST};
    prover_choices choices;
    while (t->made < t->wanted && choices_list(&prover, &turn, &choices).verdict == PROVER_OPEN) {
        const prover_choice *choice = breakers_move(t, &choices);
        lines_word move = choice->effort == EFFORT_MOST ? 0 : label(t, &prover, &turn, choice);
        if (move == 0) {
            return;
        }
        turn = (prover_turn){choice->residue.stones | move, choice->residue.blocked,
                             .effort = choice->effort};
    }
}

static bool train(mnk_network *network, long labels, uint64_t seed)
{
    const fast_tuning tuning = {0};
    /* Nothing is ever stored in the table. */
    fast_worker worker = {.table = tt_new(MNK_LAYOUT, 2 * MNK_CELLS, 1 << 20), .tuning = &tuning};
    trainer *t = calloc(1, sizeof *t);
    bool ready = t != NULL && worker.table != NULL;
    if (ready) {
        t->network = network;
        t->random = (random_state){seed};
        t->wanted = labels;
        begin(t);
        copy_network(t);
        for (size_t game = 0; t->made < labels; game++) {
            play(t, &worker, &SHAPES[game % (sizeof SHAPES / sizeof SHAPES[0])]);
        }
        copy_network(t);
    }
    free(t);
    tt_free(worker.table);
    return ready;
}

const mnk_trainer CPU_NAME(mnk_training) = {train};
