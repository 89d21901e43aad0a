/*
 * The two transposition tables: uthash, which the reference solver uses, has separate chaining; the
 * fast search's is one array of buckets. Keys have 49 bits, as Connect Four's do. A full bucket
 * forgets an entry, so the keys that are looked for are among those that were kept.
 */
#include <math.h>
#include <stdio.h>

#include "bench/suites.h"
#include "board/bits/random.h"
#include "solver/platform/system.h"
#include "solver/search/transposition.h"

#define uthash_fatal(message) bench_fail("%s", message)
#include <uthash.h>

enum {
    KEY_BITS = 49,
    PROBES = 16384, /* in a pass */
    WINDOWS = 32,   /* each pass takes the next set of probes, so that none is still in the cache */
    TEND_EVERY = 256,
    MOST_CACHED = 100000, /* larger tables are also too slow to fill again and again */
    BYTES_NEEDED = 160,   /* for each entry, in both tables and the keys, with room to spare */
    OTHER_SUITES_BYTES = 768 << 20, /* which are still held when the largest tables are made */
    NOT_FOUND = 1000,
};
enum { HITS, MISSES };

static const struct {
    const char *name, *words;
    size_t entries;
} sizes[] = {
    {"765", "765", 765},          {"10k", "10,000", 10000},        {"100k", "100,000", 100000},
    {"1m", "a million", 1000000}, {"10m", "10 million", 10000000},
};
enum { SIZES = sizeof sizes / sizeof *sizes };

typedef struct {
    uint64_t key;
    int score;
    UT_hash_handle hh;
} chained_entry;

/* Both tables at one size. */
typedef struct {
    size_t entries;
    uint64_t *keys;
    uint64_t *probes[2]; /* HITS and MISSES */
    chained_entry *chained, *block;
    transposition_table *transpositions;
} tables;

typedef int finder(const tables *t, uint64_t key);

/* One board's view of them. */
typedef struct {
    tables *tables;
    finder *find;
    void (*fill)(tables *t);
    size_t window;
} user;

static inline int score_of(uint64_t key)
{
    return (int)(key % 32) - 16;
}

static void free_tables(void *context)
{
    tables *t = context;
    HASH_CLEAR(hh, t->chained);
    system_unmap(t->block, t->entries * sizeof *t->block);
    tt_free(t->transpositions);
}

/* At its best: the entries come from one block, in huge pages like the buckets. */
static void fill_chained(tables *t)
{
    HASH_CLEAR(hh, t->chained);
    for (size_t i = 0; i < t->entries; i++) {
        chained_entry *entry = &t->block[i];
        *entry = (chained_entry){.key = t->keys[i], .score = score_of(t->keys[i])};
        HASH_ADD(hh, t->chained, key, sizeof entry->key, entry);
    }
}

static void fill_buckets(tables *t)
{
    tt_forget(t->transpositions);
    bitsolve_limits none = {.deadline = INFINITY};
    tt_enter(t->transpositions, &none);
    for (size_t i = 0; i < t->entries; i++) {
        int score = score_of(t->keys[i]);
        tt_store(t->transpositions, TT_PACKED, &(board_key){{t->keys[i]}},
                 (tt_entry){{score, score}, TT_NO_LABEL}, 1);
        if (i % TEND_EVERY == TEND_EVERY - 1) {
            tt_tend(t->transpositions, TEND_EVERY, &none);
        }
    }
    tt_leave(t->transpositions);
}

static inline int find_chained(const tables *t, uint64_t key)
{
    const chained_entry *entry;
    HASH_FIND(hh, t->chained, &key, sizeof key, entry);
    return entry != NULL ? entry->score : NOT_FOUND;
}

static inline int find_in_buckets(const tables *t, uint64_t key)
{
    score_range range = tt_find(t->transpositions, TT_PACKED, &(board_key){{key}}).range;
    return range.lower == range.upper ? range.lower : NOT_FOUND;
}

/* Two slots or more for each entry. */
static size_t tt_bytes(size_t entries)
{
    size_t bytes = 64;
    while (bytes < 2 * sizeof(uint64_t) * entries) {
        bytes *= 2;
    }
    return bytes;
}

static void make_tables(bench_suite *suite, tables *t)
{
    random_state random = {t->entries};
    t->keys = bench_allocate(suite, t->entries, sizeof *t->keys);
    for (size_t i = 0; i < t->entries; i++) {
        t->keys[i] = random_next(&random) >> (64 - KEY_BITS);
    }
    t->block = system_map(t->entries * sizeof *t->block);
    t->transpositions = tt_new(TT_PACKED, KEY_BITS, tt_bytes(t->entries));
    if (t->block == NULL || t->transpositions == NULL) {
        bench_fail("out of memory");
    }
    system_prefer_huge_pages(t->block, 0, t->entries * sizeof *t->block);
    bench_own(suite, t, free_tables);
    fill_chained(t);
    fill_buckets(t);

    t->probes[HITS] = bench_allocate(suite, PROBES * WINDOWS, sizeof(uint64_t));
    t->probes[MISSES] = bench_allocate(suite, PROBES * WINDOWS, sizeof(uint64_t));
    for (size_t i = 0, tries = 0; i < PROBES * WINDOWS; tries++) {
        if (tries > 2 * PROBES * WINDOWS) {
            bench_fail("the bucketed table lost most of its %zu entries", t->entries);
        }
        t->probes[HITS][i] = t->keys[random_below(&random, t->entries)];
        t->probes[MISSES][i] = random_next(&random) >> (64 - KEY_BITS);
        i += find_in_buckets(t, t->probes[HITS][i]) != NOT_FOUND;
    }
}

static void prepare(bench_suite *suite, bench_data *data)
{
    const user *u = data->context;
    if (u->tables->keys == NULL) {
        make_tables(suite, u->tables);
    }
}

static inline uint64_t probe(const bench_data *data, size_t index, finder *find)
{
    const user *u = data->context;
    return (uint64_t)find(u->tables, u->tables->probes[data->argument][u->window * PROBES + index]);
}

static inline uint64_t probe_chained(const bench_data *data, size_t index)
{
    return probe(data, index, find_chained);
}
BENCH_PASS(chained_pass, probe_chained)

static inline uint64_t probe_buckets(const bench_data *data, size_t index)
{
    return probe(data, index, find_in_buckets);
}
BENCH_PASS(tt_pass, probe_buckets)

static uint64_t probe_every_window(const bench_data *data, size_t index)
{
    const user *u = data->context;
    uint64_t digest = 0;
    for (size_t i = index; i < PROBES * WINDOWS; i += PROBES) {
        digest = bench_mix(digest, u->find(u->tables, u->tables->probes[data->argument][i]));
    }
    return digest;
}
BENCH_PASS(probe_check, probe_every_window)

static uint64_t fill_one(const bench_data *data, size_t index)
{
    const user *u = data->context;
    u->fill(u->tables);
    return index;
}
BENCH_PASS(fill_pass, fill_one)

static uint64_t fill_check(const bench_data *data, size_t first, size_t end)
{
    fill_pass(data, first, end);
    return probe_check(data, 0, PROBES);
}

/* A table that fits the caches is put back in them, as it would be during a search. */
static void before_pass(const bench_data *data)
{
    user *u = data->context;
    u->window = (u->window + 1) % WINDOWS;
    for (size_t i = 0; u->tables->entries <= MOST_CACHED && i < u->tables->entries; i++) {
        bench_keep(u->find(u->tables, u->tables->keys[i]));
    }
}

static bench_board *add_board(bench_suite *suite, bench_game *game, user view,
                              bench_board_info info)
{
    user *u = bench_allocate(suite, 1, sizeof *u);
    *u = view;
    info.context = u;
    info.prepare = prepare;
    info.reset = before_pass;
    return bench_add_board(game, info);
}

static void add_size(bench_suite *suite, bench_game *game, size_t index)
{
    const char *size = sizes[index].name, *words = sizes[index].words;
    size_t entries = sizes[index].entries;
    tables *t = bench_allocate(suite, 1, sizeof *t);
    t->entries = entries;
    bench_board *chained = add_board(
        suite, game, (user){t, find_chained, fill_chained, 0},
        (bench_board_info){.name = "uthash",
                           .summary = "separate chaining: a linked list of entries for each bucket",
                           .bytes = sizeof(chained_entry)});
    bench_board *bucketed = add_board(
        suite, game, (user){t, find_in_buckets, fill_buckets, 0},
        (bench_board_info){
            .name = "flat",
            .summary = "a bucketed table: one array, with four one-word entries in each bucket",
            .bytes = sizeof(uint64_t)});

    for (int outcome = HITS; outcome <= MISSES; outcome++) {
        const char *name = bench_format(suite, "%s-%s", outcome == HITS ? "hit" : "miss", size);
        const char *summary = bench_format(suite, "look for a key that is %s %s entries",
                                           outcome == HITS ? "among" : "not among", words);
        bench_add_operation(game, (bench_operation_info){.name = name,
                                                         .summary = summary,
                                                         .kind = BENCH_JOB,
                                                         .unit = "key",
                                                         .argument = outcome});
        bench_add(chained, name, chained_pass, probe_check);
        bench_add(bucketed, name, tt_pass, probe_check);
    }
    if (entries <= MOST_CACHED) {
        const char *name = bench_format(suite, "fill-%s", size);
        const char *summary = bench_format(suite, "store %s keys in an empty table", words);
        bench_add_operation(game, (bench_operation_info){.name = name,
                                                         .summary = summary,
                                                         .kind = BENCH_JOB,
                                                         .unit = "key",
                                                         .count = 1,
                                                         .units = entries});
        bench_add(chained, name, fill_pass, fill_check);
        bench_add(bucketed, name, fill_pass, fill_check);
    }
    if (index == 0 || index == SIZES - 1) {
        const char *text = bench_format(
            suite, "Does the bucketed table find one of %s entries faster than uthash?", words);
        bench_ask(game,
                  (bench_question){text, bench_format(suite, "hit-%s", size), "flat", "uthash"});
    }
}

void bench_hashing(bench_suite *suite)
{
    bench_game *game = bench_add_game(
        suite,
        (bench_game_info){.name = "hashing", .title = "Transposition tables", .count = PROBES});
    for (size_t i = 0; i < SIZES; i++) {
        size_t others = i == SIZES - 1 ? OTHER_SUITES_BYTES : 0;
        if (sizes[i].entries * BYTES_NEEDED + others <= system_free_memory()) {
            add_size(suite, game, i);
        } else {
            fprintf(stderr, "bitsolve-bench: too little memory is free for tables of %zu entries\n",
                    sizes[i].entries);
        }
    }
}
