/* Setting a graph up for its analysis, and clearing up after it. */
#include <stdlib.h>

#include "solver/database/budget.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"
#include "solver/retrograde/graph_analysis.h"

/* It sorts by insertion, since the lists are short. */
int graph_drop_repeats(graph_edge *edges, int count)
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

bitsolve_status graph_expand(const graph_analysis *a, int worker, uint64_t entry, graph_node *node,
                             bitsolve_error *error)
{
    *node = (graph_node){DISTANCE_NONE, 0, a->workers[worker].children};
    return a->graph->expand(a->graph->context, worker, entry, node, error);
}

static bitsolve_status first_cell(graph_analysis *a, int worker, uint64_t entry, int *cell,
                                  bitsolve_error *error)
{
    graph_node node;
    bitsolve_status status = graph_expand(a, worker, entry, &node, error);
    /* Nothing beats a win in one, so the other moves need not be kept. */
    if (status == BITSOLVE_OK && node.count > 0 && node.exit < distance_make(1, 1)) {
        if (a->graph->unmoves == NULL) {
            status = edges_add(&a->edges, entry / PAGE_CELLS, entry, &node, error);
        } else if (!a->graph->paired) {
            node.count = graph_drop_repeats(node.children, node.count);
        }
    }
    *cell = cell_of_node(&node);
    return status;
}

static bitsolve_status begin_page(void *context, int worker, uint64_t page, bitsolve_error *error)
{
    graph_analysis *a = context;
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

static bitsolve_status allocate(graph_analysis *a, size_t memory, bitsolve_error *error)
{
    const game_graph *graph = a->graph;
    size_t page_bytes = (PAGE_CELLS + PAGE_LINES + 1) * sizeof(uint16_t) + sizeof(uint64_t);
    double needed = (double)a->pages * (double)page_bytes;
    if (needed > (double)memory) {
        return budget_refuse(graph->name, needed, (double)memory, "memory", error);
    }
    a->known.cells = system_map(cell_bytes(graph->entries));
    a->known.line_due = malloc((size_t)a->pages * PAGE_LINES * sizeof *a->known.line_due);
    a->known.page_due = malloc((size_t)a->pages * sizeof *a->known.page_due);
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
    graph_analysis a = {.graph = graph, .limits = limits, .pages = pages_for(graph->entries)};
    pool_tasks tasks = {a.pages,
                        .run = begin_page,
                        .context = &a,
                        .stage = "listing moves",
                        .share = (double)a.pages,
                        .total = (double)a.pages};
    bitsolve_status status = allocate(&a, memory, error);
    status = status == BITSOLVE_OK ? pool_run_tasks(&tasks, limits, error) : status;
    if (graph->listed != NULL) {
        graph->listed(graph->context);
    }
    if (status == BITSOLVE_OK && graph->unmoves == NULL) {
        status = edges_reverse(&a.edges, limits, error);
    }
    status = status == BITSOLVE_OK ? graph_spread(&a, error) : status;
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
