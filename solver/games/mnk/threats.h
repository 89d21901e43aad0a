/*
 * Wins by a sequence of threats. Each of the attacker's moves threatens to make a line, so each
 * reply is forced, until one move makes two threats. Normal play only. The sequence's length
 * bounds the score from below.
 *
 * A sequence that is found is a proof. One that is missed costs only time, so the search is small:
 * after the first move, it tries only threats that the sequence itself has made possible.
 */
#ifndef SOLVER_GAMES_MNK_THREATS_H
#define SOLVER_GAMES_MNK_THREATS_H

#include "solver/games/mnk/needs.h"

/* The most positions that one search visits. */
enum { THREAT_STEPS = 64 };

typedef struct {
    int moves; /* the attacker's, with the one that makes the line; 0 if there is no sequence */
    lines_word first; /* the cell on which it begins */
    /*
     * The sequence also wins if the defender first has a free move outside this zone: such a stone
     * is on no cell that the sequence uses, and never gives the defender a line to make in place of
     * a reply.
     */
    lines_word zone;
} threat_win;

typedef struct {
    const mnk_needs *attacker, *defender;
    int steps; /* left */
} threat_search;

/* A side's needs of one and two cells, some moves after its list was made. */
typedef struct {
    lines_word winning;
    lines_word cells, crossings; /* in a pair; in several */
    lines_word fresh;            /* in a pair that those moves made */
    int count;
    lines_word pairs[MNK_MAX_LINES];
} threat_pairs;

/* The winning cells that a move on this cell makes. */
static inline lines_word threats_made(const threat_pairs *list, lines_word cell)
{
    lines_word threats = 0;
    for (int i = 0; i < list->count; i++) {
        threats |= (list->pairs[i] & cell) != 0 ? list->pairs[i] : 0;
    }
    return threats & ~cell;
}

static inline void threats_list(threat_pairs *list, const mnk_needs *needs, lines_word taken,
                                lines_word lost)
{
    int count = 0;
    lines_word winning = 0;
    lines_word cells = 0;
    lines_word crossings = 0;
    lines_word fresh = 0;
    for (int i = 0; i < needs->count; i++) {
        lines_word need = (needs->at[i] & lost) != 0 ? 0 : needs->at[i] & ~taken;
        int size = bits_count(need);
        lines_word pair = size == 2 ? need : 0;
        winning |= size == 1 ? need : 0;
        crossings |= cells & pair;
        cells |= pair;
        fresh |= pair != needs->at[i] ? pair : 0;
        list->pairs[count] = pair;
        count += size == 2;
    }
    list->winning = winning;
    list->cells = cells;
    list->crossings = crossings;
    list->fresh = fresh;
    list->count = count;
}

/* The cells on which one more stone would let the defender make a line after this attack. */
static inline lines_word threats_counters(const threat_pairs *defence, lines_word attack)
{
    lines_word counters = 0;
    for (int i = 0; i < defence->count; i++) {
        counters |= (defence->pairs[i] & attack) != 0 ? 0 : defence->pairs[i];
    }
    return counters;
}

static threat_win threats_extend(threat_search *search, lines_word attacks, lines_word replies,
                                 int moves)
{
    const threat_win none = {0};
    threat_pairs attack;
    threats_list(&attack, search->attacker, attacks, replies);
    lines_word tries = attacks == 0 ? attack.cells : attack.fresh;
    if (tries == 0 || search->steps-- <= 0) {
        return none;
    }
    threat_pairs defence;
    threats_list(&defence, search->defender, replies, attacks);
    if (defence.winning != 0) {
        /* A reply has made a threat, and the sequence goes on only if the block makes one too. */
        tries = word_has_several(defence.winning) ? 0 : defence.winning & attack.cells;
    }
    for (lines_word rest = tries & attack.crossings; rest != 0; rest &= rest - 1) {
        lines_word cell = word_lowest(rest);
        lines_word threats = threats_made(&attack, cell);
        if (word_has_several(threats)) {
            return (threat_win){2, cell, cell | threats | threats_counters(&defence, cell)};
        }
    }
    for (lines_word rest = moves > 2 ? tries : 0; rest != 0; rest &= rest - 1) {
        lines_word cell = word_lowest(rest);
        lines_word reply = threats_made(&attack, cell);
        threat_win win = threats_extend(search, attacks | cell, replies | reply, moves - 1);
        if (win.moves != 0) {
            return (threat_win){win.moves + 1, cell,
                                win.zone | cell | reply | threats_counters(&defence, cell)};
        }
    }
    return none;
}

/* Looks for a win within this many moves by an attacker who is to move and has no winning cell. */
static inline threat_win threats_find(const mnk_needs *attacker, const mnk_needs *defender,
                                      int moves)
{
    if (attacker->least != 2 || moves < 2) {
        return (threat_win){0};
    }
    threat_search search = {attacker, defender, THREAT_STEPS};
    return threats_extend(&search, 0, 0, moves);
}

#endif
