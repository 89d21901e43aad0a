/*
 * Kalah with six pits a side. A move sows a pit, from 1 to 6. If the last seed falls in the mover's
 * store, that side moves again; if in an empty pit of its own, it is captured with any that lie
 * opposite. When a side's pits are empty, the other keeps its own seeds. Choose with -DSEEDS=3.
 *
 * It shows a game that is won on points, in which a side may move twice.
 */
#include <bitsolve_rules.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef SEEDS
#define SEEDS 4 /* in each pit, up to 10 */
#endif
#define TEXT(number) #number
#define NAME(seeds) "kalah:6x" TEXT(seeds)

enum { PITS = 6, STORE = 2 * PITS };

/* As the side to move sees it: its own pits come first, and `lead` is its store less the other. */
typedef struct {
    uint8_t pits[2 * PITS];
    int16_t lead, side;
} kalah;

static int seeds(const uint8_t *row)
{
    return row[0] + row[1] + row[2] + row[3] + row[4] + row[5];
}

static void start(void *context, void *state)
{
    memset(((kalah *)state)->pits, SEEDS, sizeof((kalah *)state)->pits);
}

static int to_move(void *context, const void *state)
{
    return ((const kalah *)state)->side;
}

static int outcome(void *context, const void *state)
{
    const kalah *k = state;
    int own = seeds(k->pits), other = seeds(k->pits + PITS);
    return own > 0 && other > 0 ? BITSOLVE_PLAYING : k->lead + own - other;
}

/* A search tries moves that look alike in this order, and those nearest the store are often best.
 */
static void moves(void *context, const void *state, bitsolve_moves *list)
{
    for (int pit = PITS; pit > 0; pit--) {
        if (((const kalah *)state)->pits[pit - 1] > 0) {
            bitsolve_moves_add(list, pit);
        }
    }
}

static void play(void *context, void *state, bitsolve_move move)
{
    static const int next[] = {1, 2, 3, 4, 5, STORE, 7, 8, 9, 10, 11, 0, PITS};
    kalah *k = state;
    int at = move - 1, left = k->pits[at], lead = k->lead;
    for (k->pits[at] = 0; left > 0; left--) {
        if ((at = next[at]) == STORE) {
            lead++;
        } else {
            k->pits[at]++;
        }
    }
    if (at < PITS && k->pits[at] == 1) {
        lead += 1 + k->pits[STORE - 1 - at];
        k->pits[at] = k->pits[STORE - 1 - at] = 0;
    }
    k->lead = (int16_t)(at == STORE ? lead : -lead);
    if (at != STORE) {
        kalah was = *k;
        memcpy(k->pits, was.pits + PITS, PITS);
        memcpy(k->pits + PITS, was.pits, PITS);
        k->side ^= 1;
    }
}

/* Seeds in the stores never come out, so positions that differ only in those are searched once. */
static int bank(void *context, void *state, int *at_stake)
{
    kalah *k = state;
    int lead = k->lead;
    k->lead = 0;
    *at_stake = seeds(k->pits) + seeds(k->pits + PITS);
    return lead;
}

/* Nor does it matter which side is the one to move. */
static void transform(void *context, void *state, int symmetry)
{
    ((kalah *)state)->side ^= 1;
}

static void write_state(void *context, const void *state, char *text, size_t size)
{
    const kalah *k = state;
    const uint8_t *p = k->pits;
    snprintf(text, size, "%c:%d-%d-%d-%d-%d-%d/%d-%d-%d-%d-%d-%d:%+d", "SN"[k->side & 1], p[0],
             p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], p[10], p[11], k -> lead);
}

static bool read_state(void *context, void *state, const char *text)
{
    kalah *k = state;
    char *end = (char *)text + (*text != '\0');
    k->side = (int16_t)(*text == 'N');
    for (int pit = 0; pit < 2 * PITS && *end != '\0'; pit++) {
        k->pits[pit] = (uint8_t)strtoul(end + 1, &end, 10);
    }
    k->lead = (int16_t)(*end != '\0' ? strtol(end + 1, NULL, 10) : 0);
    return seeds(k->pits) + seeds(k->pits + PITS) + abs(k->lead) <= 2 * PITS * SEEDS;
}

const bitsolve_rules bitsolve_game_rules = {
    .size = sizeof(bitsolve_rules),
    .name = NAME(SEEDS),
    .state_size = sizeof(kalah),
    .start = start,
    .to_move = to_move,
    .outcome = outcome,
    .moves = moves,
    .play = play,
    .max_score = 2 * PITS * SEEDS,
    .symmetries = 2,
    .transform = transform,
    .bank = bank,
    .sides = {"South", "North"},
    .write_state = write_state,
    .read_state = read_state,
};
