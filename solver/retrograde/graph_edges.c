#include "solver/retrograde/graph_edges.h"

#include <stdlib.h>

#include "solver/database/budget.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"

enum { AT_ENTRY, AT_COUNT, AT_EDGES, LOOK_AHEAD = 32 };

static bitsolve_status take(edge_store *store, size_t bytes, bitsolve_error *error)
{
    return atomic_fetch_add(&store->taken, bytes) + bytes <= store->memory
               ? BITSOLVE_OK
               : error_set(error, BITSOLVE_NO_MEMORY,
                           "the moves of %s do not fit in the %s of memory that is left",
                           store->graph->name, budget_bytes((double)store->memory).text);
}

static bitsolve_status refuse_size(const edge_store *store, bitsolve_error *error)
{
    return error_set(error, BITSOLVE_NO_MEMORY, "%s is too large to solve without unmoves",
                     store->graph->name);
}

static size_t first_bytes(const edge_store *store)
{
    return ((size_t)store->graph->entries + 1) * sizeof *store->first;
}

static size_t parents_bytes(const edge_store *store)
{
    return (store->total + 1) * sizeof *store->parents;
}

bitsolve_status edges_open(edge_store *store, const game_graph *graph, uint64_t batches,
                           size_t memory, bitsolve_error *error)
{
    *store = (edge_store){.graph = graph, .memory = memory};
    if (graph->entries > INT32_MAX || graph->entries >= SIZE_MAX / sizeof *store->first) {
        return refuse_size(store, error);
    }
    bitsolve_status status = take(store, first_bytes(store), error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    store->batches = calloc((size_t)batches, sizeof *store->batches);
    store->first = system_map(first_bytes(store));
    if (store->batches == NULL || store->first == NULL) {
        return error_no_memory(error);
    }
    store->batch_count = batches;
    system_prefer_huge_pages((void *)store->first, 0, first_bytes(store));
    return BITSOLVE_OK;
}

void edges_close(edge_store *store)
{
    if (store->graph == NULL) {
        return;
    }
    for (uint64_t batch = 0; batch < store->batch_count; batch++) {
        free(store->batches[batch].words);
    }
    free(store->batches);
    system_unmap((void *)store->first, first_bytes(store));
    system_unmap(store->parents, parents_bytes(store));
}

bitsolve_status edges_add(edge_store *store, uint64_t batch, uint64_t entry, const graph_node *node,
                          bitsolve_error *error)
{
    edge_batch *b = &store->batches[batch];
    size_t used = b->used + AT_EDGES + (size_t)node->count;
    if (used > b->room) {
        bitsolve_status status = take(store, (2 * used - b->room) * sizeof *b->words, error);
        if (status != BITSOLVE_OK) {
            return status;
        }
        uint32_t *words = realloc(b->words, 2 * used * sizeof *words);
        if (words == NULL) {
            return error_no_memory(error);
        }
        *b = (edge_batch){words, b->used, 2 * used};
    }
    uint32_t *record = b->words + b->used;
    record[AT_ENTRY] = (uint32_t)entry;
    record[AT_COUNT] = (uint32_t)node->count;
    for (int i = 0; i < node->count; i++) {
        record[AT_EDGES + i] = (uint32_t)node->children[i];
    }
    b->used = used;
    return BITSOLVE_OK;
}

/* A word that is no edge makes a wasted prefetch, which is cheaper than telling them apart. */
static const void *first_ahead(const edge_store *store, const edge_batch *b, size_t at)
{
    size_t word = at + LOOK_AHEAD < b->used ? at + LOOK_AHEAD : at;
    return (const void *)&store->first[b->words[word] >> 1];
}

void edges_end_batch(edge_store *store, uint64_t batch)
{
    edge_batch *b = &store->batches[batch];
    uint32_t *words = b->used > 0 ? realloc(b->words, b->used * sizeof *words) : NULL;
    if (words != NULL) {
        store->taken -= (b->room - b->used) * sizeof *words;
        *b = (edge_batch){words, b->used, b->used};
    }
    for (size_t at = 0; at < b->used;) {
        size_t end = at + AT_EDGES + b->words[at + AT_COUNT];
        for (at += AT_EDGES; at < end; at++) {
            __builtin_prefetch(first_ahead(store, b, at), 1);
            atomic_fetch_add_explicit(&store->first[b->words[at] >> 1], 1, memory_order_relaxed);
        }
    }
}

/* The places are claimed first and filled afterwards, so that the stores overlap. */
static bitsolve_status reverse_batch(void *context, int worker, uint64_t batch,
                                     bitsolve_error *error)
{
    (void)worker, (void)error;
    edge_store *store = context;
    edge_batch *b = &store->batches[batch];
    enum { PENDING = 256 };
    uint32_t places[PENDING];
    uint32_t edges[PENDING];
    size_t pending = 0;
    for (size_t at = 0; at < b->used;) {
        uint32_t parent = b->words[at + AT_ENTRY];
        size_t end = at + AT_EDGES + b->words[at + AT_COUNT];
        for (at += AT_EDGES; at < end; at++) {
            __builtin_prefetch(first_ahead(store, b, at), 1);
            _Atomic uint32_t *first = &store->first[b->words[at] >> 1];
            places[pending] = atomic_fetch_sub_explicit(first, 1, memory_order_relaxed) - 1;
            __builtin_prefetch(&store->parents[places[pending]], 1);
            edges[pending++] = (uint32_t)graph_edge_to(parent, b->words[at] & 1);
            if (pending == PENDING || at + 1 == b->used) {
                for (; pending > 0; pending--) {
                    store->parents[places[pending - 1]] = edges[pending - 1];
                }
            }
        }
    }
    free(b->words);
    *b = (edge_batch){0};
    return BITSOLVE_OK;
}

bitsolve_status edges_reverse(edge_store *store, bitsolve_limits *limits, bitsolve_error *error)
{
    uint64_t words = 0;
    for (uint64_t batch = 0; batch < store->batch_count; batch++) {
        words += store->batches[batch].used;
    }
    if (words > UINT32_MAX) {
        return refuse_size(store, error);
    }
    uint32_t end = 0;
    for (uint64_t entry = 0; entry <= store->graph->entries; entry++) {
        end += atomic_load_explicit(&store->first[entry], memory_order_relaxed);
        atomic_store_explicit(&store->first[entry], end, memory_order_relaxed);
    }
    store->total = end;
    bitsolve_status status = take(store, parents_bytes(store), error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    store->parents = system_map(parents_bytes(store));
    if (store->parents == NULL) {
        return error_no_memory(error);
    }
    system_prefer_huge_pages(store->parents, 0, parents_bytes(store));
    double count = (double)store->batch_count;
    pool_tasks tasks = {store->batch_count,         .run = reverse_batch, .context = store,
                        .stage = "reversing moves", .share = count,       .total = count};
    return pool_run_tasks(&tasks, limits, error);
}
