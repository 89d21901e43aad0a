/*
 * How large the prover's proof of a position is likely to be. Most of Breaker's moves hold, but
 * their proofs differ a hundredfold. A prediction only chooses what is tried, and when.
 *
 * An effort is the binary logarithm of a number of nodes, in 256ths. It is all in whole numbers, so
 * that node counts are the same everywhere.
 */
#ifndef SOLVER_GAMES_MNK_EFFORT_H
#define SOLVER_GAMES_MNK_EFFORT_H

#include "solver/games/mnk/network.h"
#include "solver/games/mnk/pairing.h"
#include "solver/games/mnk/residue.h"

enum {
    EFFORT_UNIT = 256,
    EFFORT_MOST = 36 * EFFORT_UNIT, /* and that of a position in which Maker wins */
    /* A need of this many cells or more weighs 1, and each cell fewer doubles that. */
    EFFORT_LONG_NEED = 5,
};

/* The network's inputs that are set, each as many times as it counts. */
typedef struct {
    int count;
    uint16_t at[MNK_CELLS + MNK_MAX_LINES + 1];
} effort_inputs;

/* Each cell's weight, which is that of its needs: plane n has the cells in which bit n is set. */
typedef struct {
    lines_word planes[NETWORK_WEIGHT_BITS];
} effort_weights;

static inline int effort_at_most(int value, int most)
{
    return value < most ? value : most;
}

/* The nodes that an effort stands for, with straight lines between the powers of 2. */
static inline uint64_t effort_nodes(int effort)
{
    return ((uint64_t)(EFFORT_UNIT + effort % EFFORT_UNIT) << effort / EFFORT_UNIT) / EFFORT_UNIT;
}

static inline int effort_of(uint64_t nodes)
{
    int power = 63 - __builtin_clzll(nodes);
    int effort = (power - 1) * EFFORT_UNIT + (int)(nodes * EFFORT_UNIT >> power);
    return effort_at_most(effort, EFFORT_MOST);
}

/* A weight that overflows stays at its greatest. */
static inline effort_weights effort_weigh(const lines_word *needs, int count)
{
    effort_weights weights = {{0}};
    lines_word overflow = 0;
    for (int i = 0; i < count; i++) {
        int plane = EFFORT_LONG_NEED - effort_at_most(bits_count(needs[i]), EFFORT_LONG_NEED);
        lines_word carry = 0;
        for (int n = 0; n < NETWORK_WEIGHT_BITS; n++) {
            carry |= needs[i] & -(lines_word)(n == plane);
            lines_word sum = weights.planes[n] ^ carry;
            carry &= weights.planes[n];
            weights.planes[n] = sum;
        }
        overflow |= carry;
    }
    for (int n = 0; n < NETWORK_WEIGHT_BITS; n++) {
        weights.planes[n] |= overflow;
    }
    return weights;
}

static inline int effort_total(const effort_weights *weights, lines_word cells)
{
    int total = 0;
    for (int n = 0; n < NETWORK_WEIGHT_BITS; n++) {
        total += bits_count(cells & weights->planes[n]) << n;
    }
    return total;
}

/* Describes a residue in which Maker has no winning cell, given a matching for it. */
static inline void effort_describe(effort_inputs *inputs, const mnk_lines *lines,
                                   const mnk_residue *r, const mnk_pairing *pairing)
{
    lines_word needs[MNK_MAX_LINES];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        for (lines_word rest = r->starts[i]; rest != 0; rest &= rest - 1) {
            needs[count++] = lines->first[i] << bits_lowest(rest) & ~r->stones;
        }
    }
    effort_weights weights = effort_weigh(needs, count);
    for (int i = 0; i < count; i++) {
        int size = effort_at_most(bits_count(needs[i]), EFFORT_LONG_NEED);
        int crossing = effort_total(&weights, needs[i]) - (size << (EFFORT_LONG_NEED - size));
        int kind =
            (size - 2) * 3 + effort_at_most((bits_count(needs[i] & pairing->stuck) + 1) / 2, 2);
        kind = kind * 3 + effort_at_most(bits_count(needs[i] & r->one_way), 2);
        kind = kind * NETWORK_CROSSINGS + effort_at_most(crossing / 3, NETWORK_CROSSINGS - 1);
        inputs->at[i] = (uint16_t)(NETWORK_CELL_KINDS + kind);
    }
    /* The cells with needs in two directions or four, and in three or four. */
    const lines_word *along = r->along;
    lines_word even = ~(along[0] ^ along[1] ^ along[2] ^ along[3]);
    lines_word many = (along[0] & along[1] & (along[2] | along[3])) |
                      (along[2] & along[3] & (along[0] | along[1]));
    for (lines_word rest = residue_live(r); rest != 0; rest &= rest - 1) {
        int cell = bits_lowest(rest);
        int kind =
            (int)((many >> cell & 1) << 2 | (even >> cell & 1) << 1 | (pairing->stuck >> cell & 1));
        for (int n = NETWORK_WEIGHT_BITS - 1; n >= 0; n--) {
            kind = 2 * kind + (int)(weights.planes[n] >> cell & 1);
        }
        inputs->at[count++] = (uint16_t)kind;
    }
    inputs->at[count++] = (uint16_t)(NETWORK_CELL_KINDS + NETWORK_NEED_KINDS +
                                     effort_at_most(pairing->shortfall, NETWORK_SHORTFALLS - 1));
    inputs->count = count;
}

/* Always less than EFFORT_MOST. */
static inline int effort_predict(const mnk_network *network, const mnk_lines *lines,
                                 const mnk_residue *r, const mnk_pairing *pairing)
{
    effort_inputs inputs;
    effort_describe(&inputs, lines, r, pairing);
    int16_t hidden[NETWORK_HIDDEN] = {0};
    for (int i = 0; i < inputs.count; i++) {
        const int16_t *row = network->inputs[inputs.at[i]];
        for (int j = 0; j < NETWORK_HIDDEN; j++) {
            hidden[j] = (int16_t)(hidden[j] + row[j]);
        }
    }
    int64_t sum = 0;
    for (int j = 0; j < NETWORK_HIDDEN; j++) {
        sum += (int64_t)(hidden[j] > 0 ? hidden[j] : 0) * network->outputs[j];
    }
    sum /= NETWORK_SCALE * NETWORK_SCALE / EFFORT_UNIT;
    return sum < 0 ? 0 : effort_at_most((int)sum, EFFORT_MOST - 1);
}

#endif
