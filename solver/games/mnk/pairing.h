/*
 * Pairing strategies. If disjoint pairs of empty cells can be chosen so that each of a side's needs
 * holds a pair, that side never makes a line: the opponent answers one cell of a pair with the
 * other. That bounds the side's score by 0, and says nothing more of it. Misère has a rule of its
 * own that uses the same pairs: see misere.h.
 *
 * Overlapping needs along one row make a run. All of them may share one pair, or the run may be cut
 * in two, with a pair for each part: four cells, but further from the crowded middle. Bipartite
 * matching gives each pair its cells, and hill climbing moves the cuts. That misses some pairings,
 * but whatever the cuts, each need lies in one part and holds all the cells that its pair may take.
 *
 * The cells that the matching lacks, its shortfall, also measure how far a defender is from safety.
 */
#ifndef SOLVER_GAMES_MNK_PAIRING_H
#define SOLVER_GAMES_MNK_PAIRING_H

#include <stddef.h>
#include <string.h>

#include "solver/games/mnk/needs.h"

enum {
    PAIRING_RUNS = MNK_CELLS / 2 + 8, /* a few more than there are cells for */
    PAIRING_SIDEWAYS = 4,             /* after a defender's move: see pairing_climb */
};

/* The cells from which each of a run's pairs may come. All cells, for a pair that it does not want.
 */
typedef struct {
    lines_word of[2];
} pairing_cut;

#define PAIRING_ANY (~(lines_word)0)

typedef struct {
    pairing_cut cells;
    lines_word held[2];  /* up to two of each */
    lines_word span;     /* the cells of all its needs */
    uint16_t first, end; /* its needs are those in this range that have no blocked cell */
    uint16_t cut;        /* the first of them that falls to the second pair */
} pairing_run;

typedef struct {
    const mnk_needs *needs;
    lines_word blocked;
    int shortfall;    /* 0 if this is a pairing */
    int left_out;     /* needs for which there was no room */
    lines_word used;  /* the cells that are held */
    lines_word stuck; /* those that more pairs want than can have them */
    lines_word visited;
    uint64_t waiting[2]; /* a bit for each run whose first, or second, pair may lack a cell */
    int count;
    uint8_t owners[MNK_CELLS]; /* of each used cell: twice the run, and 1 for its second pair */
    pairing_run runs[PAIRING_RUNS];
} mnk_pairing;

static inline void pairing_copy(mnk_pairing *to, const mnk_pairing *from)
{
    memcpy(to, from, offsetof(mnk_pairing, runs) + from->count * sizeof(pairing_run));
}

static inline lines_word pairing_cells(const mnk_pairing *p, unsigned pair)
{
    return p->runs[pair / 2].cells.of[pair % 2];
}

static inline lines_word *pairing_held(mnk_pairing *p, unsigned pair)
{
    return &p->runs[pair / 2].held[pair % 2];
}

static inline void pairing_take(mnk_pairing *p, unsigned pair, lines_word cell)
{
    p->used |= cell;
    *pairing_held(p, pair) |= cell;
    p->owners[bits_lowest(cell)] = (uint8_t)pair;
}

/* Gives a pair one more cell that is not visited, if need be by moving other pairs off theirs. */
static bool pairing_augment(mnk_pairing *p, unsigned pair)
{
    lines_word tries = pairing_cells(p, pair) & ~p->visited;
    if ((tries & ~p->used) != 0) {
        pairing_take(p, pair, word_lowest(tries & ~p->used));
        return true;
    }
    p->visited |= tries;
    for (tries &= ~*pairing_held(p, pair); tries != 0; tries &= tries - 1) {
        unsigned owner = p->owners[bits_lowest(tries)];
        if ((pairing_cells(p, owner) & ~p->visited) != 0 && pairing_augment(p, owner)) {
            *pairing_held(p, owner) ^= word_lowest(tries);
            pairing_take(p, pair, word_lowest(tries));
            return true;
        }
    }
    return false;
}

/* Makes the matching as large as it can be with the runs cut as they are. */
static inline void pairing_complete(mnk_pairing *p)
{
    p->shortfall = p->left_out;
    p->stuck = 0;
    for (int side = 0; side < 2; side++) {
        for (uint64_t rest = p->waiting[side]; rest != 0; rest &= rest - 1) {
            int run = bits_lowest(rest);
            int lacking = 2 - bits_count(p->runs[run].held[side]);
            /* The cells that a failed attempt visited can't be freed, so no later one tries them.
             */
            for (p->visited = p->stuck; lacking > 0 && pairing_augment(p, 2 * run + side);
                 lacking--) {
                p->visited = p->stuck;
            }
            p->stuck = p->visited;
            p->shortfall += lacking;
            p->waiting[side] ^= (uint64_t)(lacking == 0) << run;
        }
    }
}

/* Cuts a run afresh. Its pairs keep those of their cells that they still can. */
static inline void pairing_recut(mnk_pairing *p, int index, int cut)
{
    pairing_run *run = &p->runs[index];
    lines_word cells[2] = {PAIRING_ANY, PAIRING_ANY};
    lines_word span = 0;
    for (int i = run->first; i < run->end; i++) {
        lines_word need = p->needs->at[i];
        lines_word gone = -(lines_word)((need & p->blocked) != 0);
        lines_word later = -(lines_word)(i >= cut);
        cells[0] &= need | gone | later;
        cells[1] &= need | gone | ~later;
        span |= need & ~gone;
    }
    run->cut = (uint16_t)cut;
    run->span = span;
    for (int side = 0; side < 2; side++) {
        bool wanted = cells[side] != PAIRING_ANY;
        lines_word held = run->held[side] & cells[side] & -(lines_word)wanted;
        p->used ^= run->held[side] ^ held;
        run->held[side] = held;
        run->cells.of[side] = cells[side];
        p->waiting[side] = (p->waiting[side] & ~(1ULL << index)) | (uint64_t)wanted << index;
    }
}

/* How many of these cells a run that is cut in this way can't do without. */
static inline int pairing_demand(pairing_cut cut, lines_word cells)
{
    lines_word first = cut.of[0] & ~cells;
    lines_word second = cut.of[1] & ~cells;
    return !word_has_several(first) + (first == 0) + !word_has_several(second) + (second == 0);
}

/* The used cells whose pairs can't be moved off them. */
static inline lines_word pairing_tight(const mnk_pairing *p)
{
    lines_word tight = p->used & ~p->stuck;
    for (lines_word before = 0; tight != before;) {
        before = tight;
        lines_word loose = 0;
        for (int i = 0; i < p->count; i++) {
            for (int side = 0; side < 2; side++) {
                lines_word held = p->runs[i].held[side];
                loose |=
                    held &
                    -(lines_word)((p->runs[i].cells.of[side] & ~(tight | p->stuck | held)) != 0);
            }
        }
        tight &= ~loose;
    }
    return tight | p->stuck;
}

/*
 * Looks for a cut of this run that lessens the shortfall, or with a slack of 1 does not raise it.
 * The shortfall is the most by which the demand on any set of cells exceeds their number, and the
 * stuck and the tight cells are two such sets. So only a cut that asks less of both can lessen it.
 */
static inline bool pairing_improve(mnk_pairing *p, int index, lines_word tight, int slack)
{
    const pairing_run *run = &p->runs[index];
    int on_stuck = pairing_demand(run->cells, p->stuck);
    int on_tight = pairing_demand(run->cells, tight) + slack;
    lines_word later[2 * MNK_MAX_SIDE + 1];
    later[run->end - run->first] = PAIRING_ANY;
    for (int i = run->end - 1; i >= run->first; i--) {
        lines_word need = p->needs->at[i];
        later[i - run->first] =
            later[i - run->first + 1] & ((need & p->blocked) != 0 ? PAIRING_ANY : need);
    }
    lines_word earlier = PAIRING_ANY;
    for (int i = run->first; i < run->end; i++) {
        lines_word need = p->needs->at[i];
        if ((need & p->blocked) != 0) {
            continue;
        }
        earlier &= need;
        pairing_cut cut = {{earlier, later[i + 1 - run->first]}};
        if (pairing_demand(cut, p->stuck) < on_stuck && pairing_demand(cut, tight) < on_tight) {
            mnk_pairing trial;
            pairing_copy(&trial, p);
            pairing_recut(&trial, index, i + 1);
            pairing_complete(&trial);
            if (trial.shortfall < p->shortfall + slack) {
                pairing_copy(p, &trial);
                return true;
            }
        }
    }
    return false;
}

/* Improves the first of these runs that can be, and gives its bit, or else 0. */
static inline uint64_t pairing_improve_any(mnk_pairing *p, uint64_t runs, lines_word tight,
                                           int slack)
{
    while (runs != 0 && !pairing_improve(p, bits_lowest(runs), tight, slack)) {
        runs &= runs - 1;
    }
    return runs & -runs;
}

/*
 * Lessens the shortfall by cutting runs elsewhere. One cell short of a pairing, it also makes up to
 * this many cuts that gain nothing, since they may open the way for one that does.
 */
static void pairing_climb(mnk_pairing *p, int sideways)
{
    uint64_t turned = 0;
    while (p->shortfall > 0) {
        uint64_t pressed = p->waiting[0] | p->waiting[1];
        for (int i = 0; i < p->count; i++) {
            const pairing_run *run = &p->runs[i];
            bool stuck = ((run->held[0] | run->held[1]) & p->stuck) != 0;
            pressed |= (uint64_t)(stuck & (run->end - run->first > 1)) << i;
        }
        lines_word tight = pairing_tight(p);
        if (pairing_improve_any(p, pressed, tight, 0) == 0) {
            bool may_turn = p->shortfall == 1 && bits_count(turned) < sideways;
            uint64_t run = may_turn ? pairing_improve_any(p, pressed & ~turned, tight, 1) : 0;
            if (run == 0) {
                return;
            }
            turned |= run;
        }
    }
}

/* The first need from here on that can't share a pair of these cells, which are on one row. */
static inline int pairing_share(const mnk_needs *needs, int i, lines_word cells)
{
    for (; i < needs->count && word_has_several(cells & needs->at[i]); i++) {
        cells &= needs->at[i];
    }
    return i;
}

/* Tries to pair the needs that have no blocked cell. */
static void pairing_find(mnk_pairing *p, const mnk_needs *needs, lines_word blocked)
{
    p->needs = needs;
    p->blocked = blocked;
    p->used = 0;
    p->waiting[0] = p->waiting[1] = 0;
    int count = 0;
    int i = 0;
    for (; i < needs->count && count < PAIRING_RUNS; count++) {
        pairing_run *run = &p->runs[count];
        *run = (pairing_run){.first = (uint16_t)i};
        int cut = pairing_share(needs, i + 1, needs->at[i]);
        bool goes_on = cut < needs->count && word_has_several(needs->at[cut - 1] & needs->at[cut]);
        i = goes_on ? pairing_share(needs, cut + 1, needs->at[cut]) : cut;
        run->end = (uint16_t)i;
        pairing_recut(p, count, cut);
    }
    p->count = count;
    p->left_out = needs->count - i;
    pairing_complete(p);
    pairing_climb(p, 0);
}

/* Mends a copy of a matching after the defender's move on this cell. */
static void pairing_after(mnk_pairing *p, const mnk_pairing *before, lines_word cell)
{
    pairing_copy(p, before);
    p->blocked |= cell;
    uint64_t touched = 0;
    for (int i = 0; i < p->count; i++) {
        touched |= (uint64_t)((p->runs[i].span & cell) != 0) << i;
    }
    for (; touched != 0; touched &= touched - 1) {
        pairing_recut(p, bits_lowest(touched), p->runs[bits_lowest(touched)].cut);
    }
    pairing_complete(p);
    pairing_climb(p, PAIRING_SIDEWAYS);
}

/* Moves a pairing off as many of these cells as it can. */
static inline void pairing_spare(mnk_pairing *p, lines_word spared)
{
    lines_word closed = spared & ~p->used;
    for (lines_word rest = spared & p->used; rest != 0; rest &= rest - 1) {
        lines_word cell = word_lowest(rest);
        unsigned owner = p->owners[bits_lowest(cell)];
        p->visited = closed;
        if (pairing_augment(p, owner)) {
            *pairing_held(p, owner) ^= cell;
            p->used ^= cell;
            closed |= cell;
        } else {
            closed = p->visited;
        }
    }
}

#endif
