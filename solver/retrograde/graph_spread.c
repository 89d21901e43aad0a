/* Passing each final score on to the entries that have a move to it. */
#include "board/bits/bits.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"
#include "solver/retrograde/graph_analysis.h"

/* Pages are handed out in runs, so that threads mostly work on cells that lie far apart. */
enum { TASK_PAGES = 16 };
enum { CELLS_AHEAD = 24 };

static inline void offer_win(const graph_cells *known, uint64_t entry, int worth)
{
    distance_score cell = atomic_load_explicit(&known->cells[entry], memory_order_relaxed);
    while (cell_is_open(cell) || (cell > 0 && cell < worth)) {
        if (atomic_compare_exchange_weak(&known->cells[entry], &cell, (distance_score)worth)) {
            cells_note(known, entry, cell_ply(worth));
            return;
        }
    }
}

/* No other move is left to change the cell, so no other thread can. An exit may hold out longer. */
static bitsolve_status lose(const graph_analysis *a, int worker, uint64_t entry, int cell,
                            int worth, bitsolve_error *error)
{
    graph_node node = {.exit = DISTANCE_NONE};
    bitsolve_status status =
        cell_has_losing_exit(cell) ? graph_expand(a, worker, entry, &node, error) : BITSOLVE_OK;
    int score = node.exit > worth ? node.exit : worth;
    a->known.cells[entry] = (distance_score)score;
    cells_note(&a->known, entry, cell_ply(score));
    return status;
}

static inline bitsolve_status offer_loss(const graph_analysis *a, int worker, uint64_t entry,
                                         int worth, bitsolve_error *error)
{
    _Atomic distance_score *place = &a->known.cells[entry];
    for (distance_score cell = atomic_load_explicit(place, memory_order_relaxed);
         cell_is_open(cell);) {
        if (cell_has_one_move(cell)) {
            return lose(a, worker, entry, cell, worth, error);
        }
        if (atomic_compare_exchange_weak(place, &cell, (distance_score)(cell + OPEN_MOVE))) {
            break;
        }
    }
    return BITSOLVE_OK;
}

/* Parents' cells lie all over memory, so offers are gathered, and the cells fetched well ahead. */
static bitsolve_status make_offers(const graph_analysis *a, int worker, bitsolve_error *error)
{
    graph_worker *w = &a->workers[worker];
    const graph_cells known = a->known;
    const int count = w->offer_count;
    const int win = distance_make(1, (int)a->ply + 1);
    bitsolve_status status = BITSOLVE_OK;
    for (int i = 0; i < count && i < CELLS_AHEAD; i++) {
        __builtin_prefetch((const void *)&known.cells[w->offers[i] >> 1]);
    }
    for (int i = 0; status == BITSOLVE_OK && i < count; i++) {
        int ahead = i + CELLS_AHEAD < count ? i + CELLS_AHEAD : i;
        __builtin_prefetch((const void *)&known.cells[w->offers[ahead] >> 1]);
        if ((w->offers[i] & 1) != 0) {
            offer_win(&known, w->offers[i] >> 1, win);
        } else {
            status = offer_loss(a, worker, w->offers[i] >> 1, -win, error);
        }
    }
    w->offer_count = 0;
    return status;
}

/* A move wins if it leads to a loss of the other side, or to a win of the same one. */
static inline bool is_lost(const graph_analysis *a, uint64_t entry)
{
    return atomic_load_explicit(&a->known.cells[entry], memory_order_relaxed) < 0;
}

static bitsolve_status pass_on_by_edges(const graph_analysis *a, int worker, uint64_t entry,
                                        bitsolve_error *error)
{
    graph_worker *w = &a->workers[worker];
    bool lost = is_lost(a, entry);
    bitsolve_status status = BITSOLVE_OK;
    for (uint32_t at = a->edges.first[entry], end = a->edges.first[entry + 1];
         status == BITSOLVE_OK && at < end; at++) {
        w->offers[w->offer_count++] = a->edges.parents[at] ^ lost;
        status = w->offer_count >= GRAPH_OFFERS ? make_offers(a, worker, error) : status;
    }
    return status;
}

static bitsolve_status pass_on_by_unmoves(const graph_analysis *a, int worker, uint64_t entry,
                                          bitsolve_error *error)
{
    const game_graph *graph = a->graph;
    graph_worker *w = &a->workers[worker];
    graph_edge *parents = w->offers + w->offer_count;
    int count = 0;
    bitsolve_status status = graph->unmoves(graph->context, worker, entry, parents, &count, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    count = graph->paired ? count : graph_drop_repeats(parents, count);
    for (int i = is_lost(a, entry) ? 0 : count; i < count; i++) {
        parents[i] ^= 1;
    }
    w->offer_count += count;
    return w->offer_count >= GRAPH_OFFERS ? make_offers(a, worker, error) : status;
}

/* A bit for each of a line's cells that is due. It notes when the next one will be. */
static uint64_t scan_line(const graph_analysis *a, uint64_t line)
{
    const _Atomic distance_score *cells = a->known.cells + line * LINE_CELLS;
    unsigned now = a->ply;
    unsigned next = PLY_NEVER;
    uint64_t due = 0;
    a->known.line_due[line] = PLY_NEVER;
    for (int i = LINE_CELLS - 1; i >= 0; i--) {
        unsigned ply = cell_ply(cells[i]);
        unsigned later = ply > now ? ply : PLY_NEVER;
        due = due << 1 | (ply == now);
        next = later < next ? later : next;
    }
    due_advance(&a->known.line_due[line], next);
    return due;
}

/* Lists the entries that are due, and counts them. */
static int scan_page(const graph_analysis *a, uint64_t page, uint64_t *entries)
{
    const uint64_t first = page * PAGE_LINES;
    a->known.page_due[page] = PLY_NEVER;
    for (uint64_t line = first; line < first + PAGE_LINES; line++) {
        if (a->known.line_due[line] == a->ply) {
            __builtin_prefetch((const void *)&a->known.cells[line * LINE_CELLS]);
        }
    }
    unsigned next = PLY_NEVER;
    int count = 0;
    for (uint64_t line = first; line < first + PAGE_LINES; line++) {
        uint64_t due = a->known.line_due[line] == a->ply ? scan_line(a, line) : 0;
        for (; due != 0; due &= due - 1) {
            entries[count++] = line * LINE_CELLS + (uint64_t)bits_lowest(due);
        }
        unsigned ply = a->known.line_due[line];
        next = ply < next ? ply : next;
    }
    due_advance(&a->known.page_due[page], next);
    return count;
}

static bitsolve_status pass_on_page(graph_analysis *a, int worker, uint64_t page,
                                    bitsolve_error *error)
{
    uint64_t *entries = a->workers[worker].due;
    int count = scan_page(a, page, entries);
    bool by_edges = a->graph->unmoves == NULL;
    for (int i = 0; by_edges && i < count; i++) {
        __builtin_prefetch(&a->edges.parents[a->edges.first[entries[i]]]);
    }
    bitsolve_status status = BITSOLVE_OK;
    for (int i = 0; status == BITSOLVE_OK && i < count; i++) {
        status = (by_edges ? pass_on_by_edges : pass_on_by_unmoves)(a, worker, entries[i], error);
    }
    a->passed_on += (uint64_t)count;
    return status;
}

static bitsolve_status pass_on_pages(void *context, int worker, uint64_t task,
                                     bitsolve_error *error)
{
    graph_analysis *a = context;
    bitsolve_status status = BITSOLVE_OK;
    a->workers[worker].offer_count = 0;
    for (uint64_t i = task * TASK_PAGES;
         status == BITSOLVE_OK && i < (task + 1) * TASK_PAGES && i < a->due_count; i++) {
        status = pass_on_page(a, worker, a->due_pages[i], error);
    }
    return status == BITSOLVE_OK ? make_offers(a, worker, error) : status;
}

/* Moves on to the next ply that has scores to pass on. False if there is none. */
static bool find_due_pages(graph_analysis *a)
{
    a->ply = PLY_NEVER;
    for (uint64_t page = 0; page < a->pages; page++) {
        unsigned ply = a->known.page_due[page];
        if (ply < a->ply) {
            a->ply = ply;
            a->due_count = 0;
        }
        a->due_pages[a->due_count] = page;
        a->due_count += ply == a->ply;
    }
    return a->ply < DISTANCE_WON;
}

bitsolve_status graph_spread(graph_analysis *a, bitsolve_error *error)
{
    bitsolve_status status = BITSOLVE_OK;
    for (a->due_count = 0; status == BITSOLVE_OK && find_due_pages(a); a->due_count = 0) {
        if (a->ply > DISTANCE_MAX_PLIES) {
            return error_set(error, BITSOLVE_UNSUPPORTED, "%s has a win of more than %d plies",
                             a->graph->name, DISTANCE_MAX_PLIES);
        }
        pool_tasks tasks = {(a->due_count + TASK_PAGES - 1) / TASK_PAGES,
                            .run = pass_on_pages,
                            .context = a,
                            .stage = "solving backwards",
                            .done = (double)a->passed_on,
                            .total = (double)a->graph->entries};
        status = pool_run_tasks(&tasks, a->limits, error);
    }
    return status;
}
