#include "solver/retrograde/graph.h"

#include <stdlib.h>

#include "board/bits/bits.h"
#include "solver/database/budget.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"
#include "solver/retrograde/graph_cells.h"
#include "solver/retrograde/graph_edges.h"

/* Pages are handed out in runs, so that threads mostly work on cells that lie far apart. */
enum { TASK_PAGES = 16 };

typedef struct {
    graph_edge children[GRAPH_MAX_MOVES], parents[GRAPH_MAX_UNMOVES];
} graph_worker;

typedef struct {
    const game_graph *graph;
    bitsolve_limits *limits;
    uint64_t pages;
    graph_cells known;
    edge_store edges; /* only without unmoves */
    graph_worker *workers;
    unsigned ply;
    uint64_t *due_pages, due_count; /* those with scores to pass on at this ply */
    atomic_uint_least64_t passed_on;
} analysis;

/* Sorts by insertion, since the lists are short. Gives the number that are left. */
static int drop_repeats(graph_edge *edges, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        graph_edge edge = edges[i];
        int place = kept;
        while (place > 0 && edges[place - 1] > edge) {
            place--;
        }
        if (place == 0 || edges[place - 1] != edge) {
            for (int j = kept++; j > place; j--) {
                edges[j] = edges[j - 1];
            }
            edges[place] = edge;
        }
    }
    return kept;
}

static bitsolve_status expand(const analysis *a, int worker, uint64_t entry, graph_node *node,
                              bitsolve_error *error)
{
    *node = (graph_node){DISTANCE_NONE, 0, a->workers[worker].children};
    return a->graph->expand(a->graph->context, worker, entry, node, error);
}

static bitsolve_status first_cell(analysis *a, int worker, uint64_t entry, int *cell,
                                  bitsolve_error *error)
{
    graph_node node;
    bitsolve_status status = expand(a, worker, entry, &node, error);
    /* Nothing beats a win in one, so the other moves need not be kept. */
    if (status == BITSOLVE_OK && node.count > 0 && node.exit < distance_make(1, 1)) {
        if (a->graph->unmoves == NULL) {
            status = edges_add(&a->edges, entry / PAGE_CELLS, entry, &node, error);
        } else if (!a->graph->paired) {
            node.count = drop_repeats(node.children, node.count);
        }
    }
    *cell = cell_of_node(&node);
    return status;
}

static bitsolve_status begin_page(void *context, int worker, uint64_t page, bitsolve_error *error)
{
    analysis *a = context;
    unsigned page_due = PLY_NEVER;
    for (uint64_t line = page * PAGE_LINES; line < (page + 1) * PAGE_LINES; line++) {
        unsigned due = PLY_NEVER;
        for (uint64_t entry = line * LINE_CELLS; entry < (line + 1) * LINE_CELLS; entry++) {
            int cell = DISTANCE_NONE;
            bitsolve_status status = entry < a->graph->entries
                                         ? first_cell(a, worker, entry, &cell, error)
                                         : BITSOLVE_OK;
            if (status != BITSOLVE_OK) {
                return status;
            }
            atomic_init(&a->known.cells[entry], (distance_score)cell);
            due = cell_ply(cell) < due ? cell_ply(cell) : due;
        }
        atomic_init(&a->known.line_due[line], (uint16_t)due);
        page_due = due < page_due ? due : page_due;
    }
    atomic_init(&a->known.page_due[page], (uint16_t)page_due);
    if (a->graph->unmoves == NULL) {
        edges_end_batch(&a->edges, page);
    }
    return BITSOLVE_OK;
}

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
static bitsolve_status lose(const analysis *a, int worker, uint64_t entry, int cell, int worth,
                            bitsolve_error *error)
{
    graph_node node = {.exit = DISTANCE_NONE};
    bitsolve_status status =
        cell_has_losing_exit(cell) ? expand(a, worker, entry, &node, error) : BITSOLVE_OK;
    int score = node.exit > worth ? node.exit : worth;
    a->known.cells[entry] = (distance_score)score;
    cells_note(&a->known, entry, cell_ply(score));
    return status;
}

/* Tells a parent what one of its moves is worth. */
static inline bitsolve_status offer(const analysis *a, int worker, graph_edge edge, int score,
                                    bitsolve_error *error)
{
    uint64_t entry = edge >> 1;
    int worth = distance_before(score, edge & 1);
    if (worth > 0) {
        offer_win(&a->known, entry, worth);
        return BITSOLVE_OK;
    }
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

static bitsolve_status pass_on_by_edges(const analysis *a, int worker, uint64_t entry, int score,
                                        bitsolve_error *error)
{
    const uint32_t *first = a->edges.parents + a->edges.first[entry];
    const uint32_t *end = a->edges.parents + a->edges.first[entry + 1];
    for (const uint32_t *edge = first; edge < end; edge++) {
        __builtin_prefetch((const void *)&a->known.cells[*edge >> 1]);
    }
    bitsolve_status status = BITSOLVE_OK;
    for (const uint32_t *edge = first; status == BITSOLVE_OK && edge < end; edge++) {
        status = offer(a, worker, *edge, score, error);
    }
    return status;
}

static bitsolve_status pass_on(const analysis *a, int worker, uint64_t entry, bitsolve_error *error)
{
    const game_graph *graph = a->graph;
    int score = atomic_load_explicit(&a->known.cells[entry], memory_order_relaxed);
    if (graph->unmoves == NULL) {
        return pass_on_by_edges(a, worker, entry, score, error);
    }
    graph_edge *parents = a->workers[worker].parents;
    int count = 0;
    bitsolve_status status = graph->unmoves(graph->context, worker, entry, parents, &count, error);
    count = graph->paired ? count : drop_repeats(parents, count);
    for (int i = 0; i < count; i++) {
        __builtin_prefetch((const void *)&a->known.cells[parents[i] >> 1]);
    }
    for (int i = 0; status == BITSOLVE_OK && i < count; i++) {
        status = offer(a, worker, parents[i], score, error);
    }
    return status;
}

/* A bit for each of a line's cells that is due. It notes when the next one will be. */
static uint64_t scan_line(const analysis *a, uint64_t line)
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

static bitsolve_status scan_page(analysis *a, int worker, uint64_t page, bitsolve_error *error)
{
    bitsolve_status status = BITSOLVE_OK;
    unsigned next = PLY_NEVER;
    uint64_t passed_on = 0;
    a->known.page_due[page] = PLY_NEVER;
    for (uint64_t line = page * PAGE_LINES; line < (page + 1) * PAGE_LINES; line++) {
        uint64_t due = a->known.line_due[line] == a->ply ? scan_line(a, line) : 0;
        for (; status == BITSOLVE_OK && due != 0; due &= due - 1, passed_on++) {
            status = pass_on(a, worker, line * LINE_CELLS + (uint64_t)bits_lowest(due), error);
        }
        unsigned ply = a->known.line_due[line];
        next = ply < next ? ply : next;
    }
    due_advance(&a->known.page_due[page], next);
    a->passed_on += passed_on;
    return status;
}

static bitsolve_status scan_pages(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    analysis *a = context;
    bitsolve_status status = BITSOLVE_OK;
    for (uint64_t i = task * TASK_PAGES;
         status == BITSOLVE_OK && i < (task + 1) * TASK_PAGES && i < a->due_count; i++) {
        status = scan_page(a, worker, a->due_pages[i], error);
    }
    return status;
}

/* Moves on to the next ply that has scores to pass on. False if there is none. */
static bool find_due_pages(analysis *a)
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

static bitsolve_status spread(analysis *a, bitsolve_error *error)
{
    bitsolve_status status = BITSOLVE_OK;
    for (a->due_count = 0; status == BITSOLVE_OK && find_due_pages(a); a->due_count = 0) {
        if (a->ply > DISTANCE_MAX_PLIES) {
            return error_set(error, BITSOLVE_UNSUPPORTED, "%s has a win of more than %d plies",
                             a->graph->name, DISTANCE_MAX_PLIES);
        }
        pool_tasks tasks = {(a->due_count + TASK_PAGES - 1) / TASK_PAGES,
                            .run = scan_pages,
                            .context = a,
                            .stage = "solving backwards",
                            .done = (double)a->passed_on,
                            .total = (double)a->graph->entries};
        status = pool_run_tasks(&tasks, a->limits, error);
    }
    return status;
}

/* The threads have ended, so the cells are plain scores from here on. */
static void call_the_rest_drawn(const graph_solution *solution)
{
    _Static_assert(sizeof(_Atomic distance_score) == sizeof(distance_score), "cells are scores");
    distance_score *scores = solution->scores;
    for (uint64_t entry = 0; entry < solution->entries; entry++) {
        scores[entry] = (distance_score)(cell_is_open(scores[entry]) ? 0 : scores[entry]);
    }
}

static uint64_t pages_for(uint64_t entries)
{
    return entries / PAGE_CELLS + 1;
}

static size_t cell_bytes(uint64_t entries)
{
    return (size_t)pages_for(entries) * PAGE_CELLS * sizeof(distance_score);
}

static bitsolve_status allocate(analysis *a, size_t memory, bitsolve_error *error)
{
    const game_graph *graph = a->graph;
    size_t page_bytes = (PAGE_CELLS + PAGE_LINES + 1) * sizeof(uint16_t) + sizeof(uint64_t);
    double needed = (double)a->pages * (double)page_bytes;
    if (needed > (double)memory) {
        return budget_refuse(graph->name, needed, (double)memory, "memory", error);
    }
    a->known.cells = system_map(cell_bytes(graph->entries));
    a->known.line_due = malloc((size_t)a->pages * PAGE_LINES * sizeof(uint16_t));
    a->known.page_due = malloc((size_t)a->pages * sizeof(uint16_t));
    a->due_pages = malloc((size_t)a->pages * sizeof *a->due_pages);
    a->workers = malloc((size_t)a->limits->threads * sizeof *a->workers);
    if (a->known.cells == NULL || a->known.line_due == NULL || a->known.page_due == NULL ||
        a->due_pages == NULL || a->workers == NULL) {
        return error_no_memory(error);
    }
    system_prefer_huge_pages((void *)a->known.cells, 0, cell_bytes(graph->entries));
    return graph->unmoves != NULL
               ? BITSOLVE_OK
               : edges_open(&a->edges, graph, a->pages, memory - (size_t)needed, error);
}

bitsolve_status graph_solve(const game_graph *graph, size_t memory, bitsolve_limits *limits,
                            graph_solution *solution, bitsolve_error *error)
{
    /* The workers have room by their numbers, so theirs must not grow meanwhile. */
    int (*claim_threads)(void *) = limits->claim_threads;
    limits->claim_threads = NULL;
    analysis a = {.graph = graph, .limits = limits, .pages = pages_for(graph->entries)};
    pool_tasks tasks = {a.pages,
                        .run = begin_page,
                        .context = &a,
                        .stage = "listing moves",
                        .share = (double)a.pages,
                        .total = (double)a.pages};
    bitsolve_status status = allocate(&a, memory, error);
    status = status == BITSOLVE_OK ? pool_run_tasks(&tasks, limits, error) : status;
    if (status == BITSOLVE_OK && graph->unmoves == NULL) {
        status = edges_reverse(&a.edges, limits, error);
    }
    status = status == BITSOLVE_OK ? spread(&a, error) : status;
    limits->claim_threads = claim_threads;
    edges_close(&a.edges);
    free((void *)a.known.line_due);
    free((void *)a.known.page_due);
    free(a.due_pages);
    free(a.workers);
    *solution = (graph_solution){graph->entries, (distance_score *)a.known.cells};
    if (status == BITSOLVE_OK) {
        call_the_rest_drawn(solution);
    } else {
        graph_release(solution);
    }
    return status;
}

void graph_release(graph_solution *solution)
{
    system_unmap(solution->scores, cell_bytes(solution->entries));
    *solution = (graph_solution){0};
}
