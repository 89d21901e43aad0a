/*
 * One step forwards over the stacks index: which of a span's positions can be reached. Each looks
 * back at its parents, so that threads never write to the same word.
 */
#ifndef SOLVER_GAMES_LINES_ROWS_REACH_H
#define SOLVER_GAMES_LINES_ROWS_REACH_H

#include "solver/games/lines/rows.h"

/* A symmetry that keeps the pattern, as the place to which it sends each stone. */
typedef struct {
    uint8_t places[STACKS_MAX_CELLS];
} reach_symmetry;

typedef struct {
    int parent_count, symmetry_count;
    row_neighbour parents[STACKS_MAX_CELLS];
    reach_symmetry symmetries[STACKS_MAX_SYMMETRIES];
    row_sets lines;
    /* For the whole of a row, then for the span's part of it, then for the span. Flags are 0 or 1.
     */
    uint8_t row_reached[ROW_ROOM];
    uint64_t row_paths[ROW_ROOM];
    uint16_t has_line[ROW_ROOM];
    uint8_t reached[FORMAT_TABLE_BLOCK], live[FORMAT_TABLE_BLOCK];
} reach_workspace;

static void reach_find_symmetries(reach_workspace *w, const row_walk *row)
{
    w->symmetry_count = 0;
    for (int symmetry = 1; symmetry < row->index->symmetries; symmetry++) {
        uint64_t left = row->occupied;
        for (; left != 0; left &= left - 1) {
            uint64_t image = (uint64_t)1 << row->index->images[symmetry][bits_lowest(left)];
            if ((image & row->occupied) == 0) {
                break;
            }
            int place = stacks_place(row->index, left & -left, row->occupied);
            w->symmetries[w->symmetry_count].places[place] =
                (uint8_t)stacks_place(row->index, image, row->occupied);
        }
        w->symmetry_count += left == 0;
    }
}

static void reach_begin_pattern(reach_workspace *w, const row_walk *row)
{
    const stacks_index *index = row->index;
    w->parent_count = 0;
    for (int stack = 0; stack < index->stacks; stack++) {
        int height = stacks_height(index, row->occupied, stack);
        if (height > 0) {
            uint64_t top = (uint64_t)1 << (stack * index->stride + height - 1);
            w->parents[w->parent_count++] = row_neighbour_at(row, top);
        }
    }
    row_find_lines(&w->lines, row, 0);
    reach_find_symmetries(w, row);
}

/* The live ones among these parents reach the row's entries in `targets`, or if NULL in order. */
static inline void reach_from(reach_workspace *w, const kernel_step *step, uint64_t first,
                              uint64_t count, const uint16_t *targets)
{
    uint8_t *restrict reached = w->row_reached;
    const uint64_t *paths = step->paths_before;
    uint64_t end = first + count;
    for (uint64_t base = first / 64 * 64; base < end; base += 64) {
        uint64_t live = step->live_before[base / 64];
        live &= base < first ? UINT64_MAX << first % 64 : UINT64_MAX;
        live &= end - base < 64 ? ~(UINT64_MAX << end % 64) : UINT64_MAX;
        for (; live != 0; live &= live - 1) {
            uint64_t parent = base + (uint64_t)bits_lowest(live);
            uint64_t target = targets != NULL ? targets[parent - first] : parent - first;
            reached[target] = 1;
            if (paths != NULL) {
                w->row_paths[target] += paths[parent];
            }
        }
    }
}

static void reach_from_parents(reach_workspace *w, const row_tables *tables, const row_walk *row,
                               const kernel_step *step)
{
    const colex_table *colex = &row->index->colex;
    int colour = row->stones % 2; /* the last mover's */
    int ones = row->low_ones - colour;
    memset(w->row_reached, row->stones == 0, (size_t)row->length);
    if (step->paths != NULL) {
        memset(w->row_paths, 0, (size_t)row->length * sizeof w->row_paths[0]);
        w->row_paths[0] = row->stones == 0;
    }
    for (int i = 0; i < w->parent_count; i++) {
        row_neighbour parent = w->parents[i];
        if (parent.place < row->low_bits && ones >= 0) {
            reach_from(w, step, parent.first + colex_rank(colex, row->high >> 1, ones),
                       colex->choose[row->low_bits - 1][ones],
                       tables->inserted[colour][parent.place] + tables->first[ones]);
        } else if (parent.place >= row->low_bits &&
                   (int)(row->high >> parent.place & 1) == colour) {
            uint64_t first = colex_rank(colex, row_remove(row->high, parent.place), row->low_ones);
            reach_from(w, step, parent.first + first, (uint64_t)row->length, NULL);
        }
    }
}

static uint64_t reach_count_fixed(const reach_workspace *w, const row_tables *tables,
                                  const row_walk *row, const reach_symmetry *symmetry)
{
    uint64_t fixed = 0;
    for (int i = row->from; i < row->to; i++) {
        uint64_t colouring = row->high | tables->words[tables->first[row->low_ones] + i];
        uint64_t left = w->row_reached[i] ? colouring : 0;
        while (left != 0 && (colouring >> symmetry->places[bits_lowest(left)] & 1) != 0) {
            left &= left - 1;
        }
        fixed += w->row_reached[i] && left == 0;
    }
    return fixed;
}

static void reach_count_results(const reach_workspace *w, const row_walk *row,
                                const int8_t *restrict scores, uint64_t results[3])
{
    const uint8_t *restrict reached = w->reached + row->at;
    const uint8_t *restrict live = w->live + row->at;
    uint16_t all = 0;
    uint16_t lines = 0;
    uint16_t wins = 0;
    uint16_t losses = 0;
    for (int i = 0; i < row->to - row->from; i++) {
        all = (uint16_t)(all + reached[i]);
        lines = (uint16_t)(lines + (reached[i] & w->has_line[i]));
        wins = (uint16_t)(wins + (live[i] & ((scores[i] > 0) | (scores[i] == KERNEL_GAP))));
        losses = (uint16_t)(losses + (live[i] & (scores[i] < 0) & (scores[i] != KERNEL_GAP)));
    }
    results[1 + BITSOLVE_WIN] += wins;
    results[1 + BITSOLVE_LOSS] += losses;
    results[1 + (row->index->misere ? BITSOLVE_WIN : BITSOLVE_LOSS)] += lines;
    results[1 + BITSOLVE_DRAW] += (uint64_t)(all - lines - wins - losses);
}

static void reach_row(reach_workspace *w, const row_tables *tables, const row_walk *row,
                      const kernel_step *step, layer_tally *tally)
{
    int count = row->to - row->from;
    uint8_t *restrict live = w->live + row->at;
    const uint8_t *restrict reached = w->row_reached + row->from;
    reach_from_parents(w, tables, row, step);
    memcpy(w->reached + row->at, reached, (size_t)count);

    memset(w->has_line, 0, (size_t)count * sizeof w->has_line[0]);
    if (row_mark(row, tables, &w->lines, row->stones % 2, w->has_line)) {
        memset(w->has_line, 0xff, (size_t)count * sizeof w->has_line[0]);
    }
    uint8_t has_room = row->stones < row->index->cells;
    for (int i = 0; i < count; i++) {
        live[i] = (uint8_t)(reached[i] & has_room & ~w->has_line[i]);
    }

    for (int i = 0; i < w->symmetry_count; i++) {
        tally->fixed += reach_count_fixed(w, tables, row, &w->symmetries[i]);
    }
    for (int i = 0; step->paths != NULL && i < count; i++) {
        step->paths[row->first + row->from + i] = w->row_paths[row->from + i];
        tally->games += live[i] ? 0 : w->row_paths[row->from + i];
    }
}

/* Turns flags into bits, which are stored unless `bits` is NULL, and counts those that are set. */
static uint64_t reach_pack(uint8_t *flags, kernel_span span, uint64_t *bits)
{
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the first flag is the lowest byte");
    memset(flags + span.count, 0, -span.count % 64);
    uint64_t set = 0;
    for (size_t at = 0; at < span.count; at += 64) {
        uint64_t word = 0;
        for (int byte = 0; byte < 8; byte++) {
            uint64_t eight;
            memcpy(&eight, flags + at + 8 * byte, sizeof eight);
            word |= eight * 0x0102040810204080U >> 56 << 8 * byte; /* gathers each byte's bit 0 */
        }
        set += (uint64_t)bits_count(word);
        if (bits != NULL) {
            bits[(span.first + at) / 64] = word;
        }
    }
    return set;
}

#endif
