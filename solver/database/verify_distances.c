/*
 * Proving a table of distances from the rules. Each position's score must be the best that its
 * moves give, and all their positions must be held. That settles the cycles too:
 *
 *   - A win has a move to a quicker end, and a loss has only such moves. So by induction on the
 *     distance both are forced, and take as long as they say.
 *   - A draw has no move that wins, and has one that draws. So the side to move can stay among the
 *     draws for ever, as can the other, and neither can force a win.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "solver/database/budget.h"
#include "solver/database/verify.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"
#include "solver/search/step.h"

enum { TASK_ENTRIES = 2048, LATER_CACHE = 32 << 20 };

typedef struct {
    _Alignas(BOARD_ALIGNMENT) table_cursor *cursor; /* for the later layers */
    void *positions;                                /* room for two */
    uint64_t checked;
} prover;

typedef struct {
    prover provers[SYSTEM_MAX_THREADS];
    const bitsolve_table *table;
    const distance_index *ops;
    size_t key_size, cache;
    int layer;
    distance_layer loaded;
    /* With keys, open addressing: an entry's number plus 1. */
    uint32_t *slots;
    uint64_t slot_count;
} proof;

static const uint8_t *key_at(const proof *p, uint64_t entry)
{
    return p->loaded.keys + entry * p->key_size;
}

/* The slot that has this key, or where it would go. */
static uint32_t *find_slot(const proof *p, const uint8_t *key)
{
    uint64_t slot = (uint64_t)((uint128)XXH64(key, p->key_size, 0) * p->slot_count >> 64);
    while (p->slots[slot] != 0 && memcmp(key_at(p, p->slots[slot] - 1), key, p->key_size) != 0) {
        slot = slot + 1 < p->slot_count ? slot + 1 : 0;
    }
    return &p->slots[slot];
}

static bitsolve_status hash_keys(proof *p, bitsolve_limits *limits, bitsolve_error *error)
{
    uint64_t entries = p->loaded.entries;
    p->slot_count = entries + entries / 2 + 1;
    double needed = (double)p->slot_count * sizeof *p->slots;
    double available = (double)limits_memory(limits);
    if (needed > available || entries >= UINT32_MAX) {
        return budget_refuse("finding the keys", needed, available, "memory", error);
    }
    p->slots = calloc((size_t)p->slot_count, sizeof *p->slots);
    bitsolve_status status = p->slots != NULL ? BITSOLVE_OK : error_no_memory(error);
    for (uint64_t entry = 0; status == BITSOLVE_OK && entry < entries; entry++) {
        if (entry > 0 && memcmp(key_at(p, entry - 1), key_at(p, entry), p->key_size) >= 0) {
            return error_set(error, BITSOLVE_BAD_TABLE, "%s: its keys are out of order",
                             p->table->file.path);
        }
        *find_slot(p, key_at(p, entry)) = (uint32_t)entry + 1;
        if (entry % TASK_ENTRIES == 0) {
            status = limits_report(limits, "checking keys", (double)entry, (double)entries);
        }
    }
    return status;
}

static bool locate(const proof *p, const void *position, distance_place *place)
{
    if (p->key_size == 0) {
        return p->ops->locate(p->table->distance_index, position, place);
    }
    uint8_t key[DISTANCES_MAX_KEY];
    p->ops->pack(p->table->game, position, key);
    uint32_t slot = *find_slot(p, key);
    *place = (distance_place){0, slot - 1};
    return slot != 0;
}

/* DISTANCE_NONE unless the position is finished. */
static int score_by_rules(const bitsolve_game *game, const void *position)
{
    return game->board.ops->judge(&game->board, position) != VERDICT_PLAYING
               ? game->adapter->scoring->range(&game->board, position).lower
               : DISTANCE_NONE;
}

static int score_held(const proof *p, const prover *own, const void *position)
{
    distance_place place;
    if (!locate(p, position, &place)) {
        return DISTANCE_NONE;
    }
    return place.layer == p->layer ? p->loaded.scores[place.entry]
                                   : distances_read(own->cursor, &p->table->file, place);
}

/* A finished position's own entry, if it has one, is checked against the rules in its turn. */
static int score_of(const proof *p, const prover *own, const void *position)
{
    int held = score_held(p, own, position);
    return held != DISTANCE_NONE ? held : score_by_rules(p->table->game, position);
}

/* The best of a position's moves, or DISTANCE_NONE if one of them leads out of the table. */
static int score_by_moves(const proof *p, const prover *own, const void *position)
{
    const bitsolve_game *game = p->table->game;
    const board *b = &game->board;
    void *child = board_position_at(b, own->positions, 1);
    board_move moves[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, position, moves);
    int best = count > 0 ? DISTANCE_NONE : score_by_rules(game, position);
    for (int i = 0; i < count; i++) {
        board_child(b, child, position, moves[i]);
        int reply = score_of(p, own, child);
        if (reply == DISTANCE_NONE) {
            return DISTANCE_NONE;
        }
        best = score_max(best, step_back(step_between(game, position, child), reply));
    }
    return best;
}

static void write_outcome(char text[32], int score)
{
    snprintf(text, 32, score == 0 ? "a draw" : "a %s in %d", score > 0 ? "win" : "loss",
             distance_plies(score));
}

static bitsolve_status check_position(const proof *p, prover *own, uint64_t entry,
                                      bitsolve_error *error)
{
    const bitsolve_table *t = p->table;
    const void *position = own->positions;
    int stored = p->loaded.scores[entry];
    distance_place place;
    if (!locate(p, position, &place) || place.layer != p->layer || place.entry != entry) {
        return verify_refuse(t, position, "an entry is not in its position's place", error);
    }
    int best = score_by_moves(p, own, position);
    bitsolve_status status = table_cursor_status(own->cursor, error);
    status = game_vouch(t->game, NULL, status, error);
    bool by_distance = t->game->adapter->scoring->by_distance;
    own->checked++;
    if (status != BITSOLVE_OK) {
        return status;
    }
    if (best == DISTANCE_NONE) {
        return verify_refuse(t, position, "a move leads to a position that is missing", error);
    }
    if (by_distance && distance_plies(stored) > DISTANCE_MAX_PLIES) {
        return verify_refuse(t, position, "a distance is too long", error);
    }
    if (stored == best || !by_distance) {
        return stored == best ? status : verify_refuse_score(t, position, stored, best, error);
    }
    char said[32];
    char right[32];
    char fault[96];
    write_outcome(said, stored);
    write_outcome(right, best);
    snprintf(fault, sizeof fault, "%s should be %s", said, right);
    return verify_refuse(t, position, fault, error);
}

static bitsolve_status check_entry(const proof *p, prover *own, uint64_t entry,
                                   bitsolve_error *error)
{
    const bitsolve_table *t = p->table;
    bool held = p->loaded.scores[entry] != DISTANCE_NONE;
    if (!held && !p->ops->complete) {
        return BITSOLVE_OK;
    }
    bool exists =
        p->key_size > 0
            ? p->ops->unpack(t->game, key_at(p, entry), own->positions)
            : p->ops->unrank(t->distance_index, (distance_place){p->layer, entry}, own->positions);
    if (!exists) {
        return !held ? BITSOLVE_OK
                     : error_set(error, BITSOLVE_BAD_TABLE,
                                 "%s: an entry of layer %d has a score, but is no position",
                                 t->file.path, p->layer);
    }
    return held ? check_position(p, own, entry, error)
                : verify_refuse(t, own->positions, "a position is missing", error);
}

static bool equip(const proof *p, prover *own)
{
    if (own->cursor == NULL) {
        own->cursor = table_cursor_new(&p->table->file, p->cache);
    }
    if (own->positions == NULL) {
        own->positions = board_new_positions(&p->table->game->board, 2);
    }
    return own->cursor != NULL && own->positions != NULL;
}

static bitsolve_status check_entries(void *context, int worker, uint64_t task,
                                     bitsolve_error *error)
{
    proof *p = context;
    prover *own = &p->provers[worker];
    bitsolve_status status = equip(p, own) ? BITSOLVE_OK : error_no_memory(error);
    for (uint64_t entry = task * TASK_ENTRIES;
         status == BITSOLVE_OK && entry < (task + 1) * TASK_ENTRIES && entry < p->loaded.entries;
         entry++) {
        status = check_entry(p, own, entry, error);
    }
    return status;
}

/* With the start, the table holds all that play reaches. */
static bitsolve_status check_start(proof *p, bitsolve_error *error)
{
    const board *b = &p->table->game->board;
    prover *own = &p->provers[0];
    if (!equip(p, own)) {
        return error_no_memory(error);
    }
    b->game->start(b, own->positions);
    return score_of(p, own, own->positions) != DISTANCE_NONE
               ? BITSOLVE_OK
               : verify_refuse(p->table, own->positions, "the start is missing", error);
}

bitsolve_status verify_distances(const bitsolve_table *t, bitsolve_limits *limits,
                                 bitsolve_verification *report, bitsolve_error *error)
{
    const format_header *header = &t->file.header;
    size_t share = limits_memory(limits) / 4 / (size_t)limits->threads;
    proof p = {.table = t,
               .ops = t->game->adapter->distances,
               .key_size = header->entry_bytes - DISTANCES_SCORE_BYTES,
               .cache = share < LATER_CACHE ? share : LATER_CACHE};
    pool_tasks tasks = {.run = check_entries,
                        .context = &p,
                        .stage = "checking scores",
                        .total = (double)t->info.entries};
    bitsolve_status status = BITSOLVE_OK;
    for (p.layer = header->layer_count - 1; status == BITSOLVE_OK && p.layer >= 0; p.layer--) {
        status = distances_load(&t->file, p.layer, limits, &p.loaded, error);
        status = status == BITSOLVE_OK && p.key_size > 0 ? hash_keys(&p, limits, error) : status;
        tasks.count = (p.loaded.entries + TASK_ENTRIES - 1) / TASK_ENTRIES;
        tasks.share = (double)p.loaded.entries;
        status = status == BITSOLVE_OK ? pool_run_tasks(&tasks, limits, error) : status;
        status = status == BITSOLVE_OK && p.layer == 0 ? check_start(&p, error) : status;
        tasks.done += tasks.share;
        distances_unload(&p.loaded);
    }
    for (prover *own = p.provers; own < p.provers + SYSTEM_MAX_THREADS; own++) {
        report->positions += own->checked;
        table_cursor_free(own->cursor);
        free(own->positions);
    }
    free(p.slots);
    return status;
}
