/*
 * The stacks index in rows, which is what makes its kernel fast.
 *
 * A row is the entries that share a pattern and all but the lowest LOW_BITS of the colouring. A
 * move inserts one bit into the colouring, at a place that depends on the pattern alone, and
 * inserting a bit keeps words in order. So for each move the children of a whole row lie together:
 *
 *   inserted among the high bits   they are another row, in the same order
 *   inserted among the low bits    they are picked out of a longer row, by a list made once
 *
 * No position is ever ranked singly, and the loops over a row become vector instructions.
 */
#ifndef SOLVER_GAMES_LINES_ROWS_H
#define SOLVER_GAMES_LINES_ROWS_H

#include <string.h>

#include "solver/games/lines/index.h"

enum {
    LOW_BITS = 12,
    LOW_WORDS = 1 << LOW_BITS,
    ROW_ROOM = 2048, /* more than C(LOW_BITS + 1, LOW_BITS / 2) */
    LANES = 32,      /* loops may run on to a multiple of this */
};

/* The low words are sorted by their number of ones and then by value, so a row's lie together. */
typedef struct {
    int first[LOW_BITS + 1]; /* by the number of ones */
    uint16_t words[LOW_WORDS + LANES];
    /* By the bit inserted, its place and the word's place in `words`: the new word's rank. */
    uint16_t inserted[2][LOW_BITS][LOW_WORDS];
} row_tables;

/* A pattern that differs from the row's by one stone. */
typedef struct {
    int place;      /* of that stone in the colouring */
    uint64_t first; /* the pattern's first entry */
} row_neighbour;

/* Sets of stones, as bits of the colouring. */
typedef struct {
    int count;
    uint64_t sets[STACKS_MAX_LINES];
} row_sets;

typedef struct {
    const stacks_index *index;
    int stones, low_bits;
    uint64_t occupied;
    bool new_pattern;
    uint64_t high;  /* the shared bits of the colouring, in their places */
    int low_ones;   /* the ones among the others */
    uint64_t first; /* the row's first entry */
    int length;
    /* The part of the row that is in the span, and where that begins in the span. */
    int from, to;
    size_t at;
} row_walk;

static inline uint64_t row_insert(uint64_t word, int place, int bit)
{
    uint64_t above = word >> place << place;
    return above << 1 | (uint64_t)bit << place | (word ^ above);
}

static inline uint64_t row_remove(uint64_t word, int place)
{
    return word >> place >> 1 << place | (word & (((uint64_t)1 << place) - 1));
}

static inline void row_prepare(row_tables *tables, const colex_table *colex)
{
    uint16_t ranks[2 * LOW_WORDS];
    uint16_t seen[LOW_BITS + 2] = {0};
    for (uint64_t word = 0; word < 2 * LOW_WORDS; word++) {
        ranks[word] = seen[bits_count(word)]++;
    }
    for (int ones = 0; ones < LOW_BITS; ones++) {
        tables->first[ones + 1] = tables->first[ones] + (int)colex->choose[LOW_BITS][ones];
    }
    for (uint64_t word = 0; word < LOW_WORDS; word++) {
        int at = tables->first[bits_count(word)] + ranks[word];
        tables->words[at] = (uint16_t)word;
        for (int place = 0; place < LOW_BITS; place++) {
            tables->inserted[0][place][at] = ranks[row_insert(word, place, 0)];
            tables->inserted[1][place][at] = ranks[row_insert(word, place, 1)];
        }
    }
}

/* Finds the row of the span's next entry. Start from a zeroed walk; false after the last row. */
static inline bool row_next(row_walk *row, const stacks_index *index, kernel_span span)
{
    row->at += (size_t)(row->to - row->from);
    if (row->at == span.count) {
        return false;
    }
    uint64_t entry = span.first + row->at;
    uint64_t colourings = stacks_colourings(index, span.layer);
    int ones = stacks_first_movers(span.layer);
    row->index = index;
    row->stones = span.layer;
    row->low_bits = span.layer < LOW_BITS ? span.layer : LOW_BITS;
    row->new_pattern = row->at == 0 || entry % colourings == 0;
    if (row->new_pattern) {
        row->occupied = stacks_unrank_pattern(index, entry / colourings, span.layer);
    }
    uint64_t colouring = colex_unrank(&index->colex, entry % colourings, span.layer, ones);
    row->high = colouring >> row->low_bits << row->low_bits;
    row->low_ones = ones - bits_count(row->high);
    row->length = (int)index->colex.choose[row->low_bits][row->low_ones];
    row->from = (int)colex_rank(&index->colex, colouring ^ row->high, 0);
    row->first = entry - (uint64_t)row->from;
    size_t left = span.count - row->at;
    row->to = (size_t)(row->length - row->from) < left ? row->length : row->from + (int)left;
    return true;
}

/* The pattern with this cell filled if it is empty, and emptied if it is filled. */
static inline row_neighbour row_neighbour_at(const row_walk *row, uint64_t cell)
{
    uint64_t occupied = row->occupied ^ cell;
    return (row_neighbour){stacks_place(row->index, cell, row->occupied | cell),
                           stacks_rank_pattern(row->index, occupied) *
                               stacks_colourings(row->index, bits_count(occupied))};
}

/* The lines that the pattern fills, or with `playable` those that lack just one of its cells. */
static inline void row_find_lines(row_sets *found, const row_walk *row, uint64_t playable)
{
    found->count = 0;
    for (int i = 0; i < row->index->line_count; i++) {
        uint64_t lacking = row->index->lines[i] & ~row->occupied;
        if (playable != 0 ? (lacking & playable) != 0 && (lacking & (lacking - 1)) == 0
                          : lacking == 0) {
            found->sets[found->count++] =
                stacks_colouring(row->index, row->index->lines[i], row->occupied);
        }
    }
}

/*
 * Marks each entry in the span's part of the row in which one of the sets is all of this colour.
 * Returns true instead if that is so of the whole row.
 */
static inline bool row_mark(const row_walk *row, const row_tables *tables, const row_sets *sets,
                            int colour, uint16_t *restrict marks)
{
    const uint16_t *restrict words = tables->words + tables->first[row->low_ones] + row->from;
    int count = (row->to - row->from + LANES - 1) / LANES * LANES;
    uint64_t low = ((uint64_t)1 << row->low_bits) - 1;
    uint64_t spoilers = (colour ? ~row->high : row->high) & ~low;
    for (int set = 0; set < sets->count; set++) {
        uint16_t tested = (uint16_t)(sets->sets[set] & low);
        uint16_t wanted = colour ? tested : 0;
        if ((sets->sets[set] & spoilers) != 0) {
            continue;
        }
        if (tested == 0) {
            return true;
        }
        for (int i = 0; i < count; i++) {
            marks[i] |= (uint16_t)((words[i] & tested) == wanted ? 0xffff : 0);
        }
    }
    return false;
}

#endif
