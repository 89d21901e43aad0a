#include "solver/search/reference.h"

#include <assert.h>
#include <stdlib.h>

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

enum { NODES_PER_CHECK = 1024 };

/* Beside the entry itself: a share of uthash's buckets as they double, and malloc's waste. */
enum { ENTRY_OVERHEAD = 40 };

/*
 * Neither doubling a table's buckets nor freeing its entries can be stopped halfway. So a large
 * memory is split among several tables, and entries are allocated many at a time.
 */
enum { TABLE_ENTRIES = 1 << 18, MOST_TABLES = 4096, FIRST_BLOCK = 1 << 8, LARGEST_BLOCK = 1 << 14 };

typedef struct {
    board_key key;
    score_range range; /* equal bounds are an exact value */
    board_move best;   /* worth range.lower, in the position that has this key */
    UT_hash_handle hh;
} table_entry;

typedef struct entry_block {
    struct entry_block *older;
    size_t left;
    table_entry entries[];
} entry_block;

struct reference_solver {
    const board *board;
    const game_scoring *scoring;
    reference_parts parts;
    unsigned key_bytes; /* whole words, which hold every bit of a key */
    size_t entries, most_entries;
    entry_block *block; /* the newest */
    void *positions;    /* one for each ply */
    bitsolve_limits *limits;
    bitsolve_status status;
    reference_watcher watcher; /* zeroed if there is none */
    unsigned table_count;
    table_entry *tables[];
};

static table_entry **table_of(reference_solver *s, const board_key *key)
{
    uint64_t mixed = (key->word[0] + key->word[1]) * 0x9e3779b97f4a7c15U;
    return &s->tables[(mixed >> 32) * s->table_count >> 32];
}

static table_entry *find_entry(reference_solver *s, const board_key *key)
{
    table_entry *table = *table_of(s, key);
    table_entry *entry;
    HASH_FIND(hh, table, key, s->key_bytes, entry);
    return entry;
}

/* NULL when memory runs out. */
static table_entry *new_entry(reference_solver *s)
{
    if (s->entries == s->most_entries) {
        return NULL;
    }
    if (s->block == NULL || s->block->left == 0) {
        size_t count = s->entries < LARGEST_BLOCK ? s->entries / 8 + FIRST_BLOCK : LARGEST_BLOCK;
        entry_block *block = malloc(sizeof *block + count * sizeof(table_entry));
        if (block == NULL) {
            return NULL;
        }
        *block = (entry_block){s->block, count};
        s->block = block;
    }
    s->entries++;
    return &s->block->entries[--s->block->left];
}

static void remember(reference_solver *s, const board_key *key, score_range range, board_move best)
{
    table_entry *entry = find_entry(s, key);
    if (entry != NULL) {
        entry->best = range.lower > entry->range.lower ? best : entry->best;
        entry->range = range_meet(entry->range, range);
        assert(entry->range.lower <= entry->range.upper);
        return;
    }
    entry = new_entry(s);
    if (entry != NULL) {
        *entry = (table_entry){.key = *key, .range = range, .best = best};
        table_entry **table = table_of(s, key);
        HASH_ADD(hh, *table, key, s->key_bytes, entry);
    }
    if (entry == NULL || entry->hh.tbl == NULL) {
        s->status = BITSOLVE_NO_MEMORY;
    }
}

/* What a value that negamax returned for this window proves. */
static score_range proven_by(int value, int alpha, int beta)
{
    return (score_range){value > alpha ? value : -SCORE_LIMIT, value < beta ? value : SCORE_LIMIT};
}

static int visit(reference_solver *s, void *position, board_move move, int alpha, int beta,
                 board_move *best);

/*
 * Returns a value v for the side to move, and through `best` the move that earned it:
 *
 *     alpha < v < beta    the score is v
 *     v <= alpha          the score is at most v
 *     v >= beta           the score is at least v
 *
 * Once s->status is set it returns the best of the moves that it had finished.
 */
static int negamax(reference_solver *s, void *position, int alpha, int beta, board_move *best)
{
    const board *b = s->board;
    assert(alpha < beta);
    void *child = board_position_at(b, position, 1);
    if (++s->limits->nodes % NODES_PER_CHECK == 0) {
        s->status = limits_check(s->limits);
    }
    board_move moves[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, position, moves);
    if (count == 0) {
        return s->scoring->range(b, position).lower;
    }

    board_key key = {{0}};
    int symmetry = 0;
    if (s->parts.transpositions) {
        key = s->parts.symmetry ? board_canonical_key(b, position, child, &symmetry)
                                : b->ops->key(b, position);
        const table_entry *known = find_entry(s, &key);
        if (known != NULL && known->range.upper <= alpha) {
            return known->range.upper;
        }
        if (known != NULL && known->range.lower >= score_min(beta, known->range.upper)) {
            *best = board_restore_move(b, known->best, symmetry);
            return known->range.lower;
        }
    }

    int value = -SCORE_LIMIT;
    for (int i = 0; i < count && value < beta && s->status == BITSOLVE_OK; i++) {
        board_move reply = MOVE_NONE;
        int floor = s->parts.pruning ? score_max(alpha, value) : alpha;
        board_child(b, child, position, moves[i]);
        int score = -visit(s, child, moves[i], -beta, -floor, &reply);
        if (score > value && s->status == BITSOLVE_OK) {
            value = score;
            *best = moves[i];
        }
    }

    if (s->parts.transpositions && s->status == BITSOLVE_OK) {
        remember(s, &key, proven_by(value, alpha, beta),
                 b->game->transform_move(&b->shape, *best, symmetry));
    }
    return value;
}

/* negamax of the position that `move` led to, in sight of any watcher. */
static int visit(reference_solver *s, void *position, board_move move, int alpha, int beta,
                 board_move *best)
{
    const reference_watcher *watcher = &s->watcher;
    if (watcher->enter == NULL) {
        return negamax(s, position, alpha, beta, best);
    }
    if (!watcher->enter(watcher->context, position, move, (score_range){alpha, beta})) {
        s->status = BITSOLVE_CANCELLED;
        return alpha;
    }
    int value = negamax(s, position, alpha, beta, best);
    watcher->leave(watcher->context, s->status != BITSOLVE_OK, value, *best);
    return value;
}

void reference_watch(reference_solver *solver, const reference_watcher *watcher)
{
    solver->watcher = *watcher;
}

bitsolve_status reference_search(reference_solver *solver, const void *position, score_proof *proof,
                                 bitsolve_limits *limits)
{
    score_range window = solver->parts.pruning ? proof->window : WINDOW_EXACT;
    bool held_others = solver->entries > 0;
    solver->limits = limits;
    solver->status = BITSOLVE_OK;
    board_copy(solver->board, solver->positions, position);

    board_move best = MOVE_NONE;
    int value = visit(solver, solver->positions, MOVE_NONE, window.lower, window.upper, &best);
    score_range proven = proven_by(value, window.lower, window.upper);
    proof_raise(proof, proven.lower, best);
    if (solver->status == BITSOLVE_OK) {
        proof->range = range_meet(proof->range, proven);
    }
    if (solver->status == BITSOLVE_NO_MEMORY && held_others) {
        reference_forget(solver);
        return reference_search(solver, position, proof, limits);
    }
    return solver->status;
}

reference_solver *reference_new(const bitsolve_game *game, reference_parts parts, size_t memory)
{
    const game_scoring *scoring = game->adapter->scoring;
    size_t most_entries = memory / (sizeof(table_entry) + ENTRY_OVERHEAD);
    size_t tables = most_entries / TABLE_ENTRIES + 1;
    tables = tables < MOST_TABLES ? tables : MOST_TABLES;
    reference_solver *solver = calloc(1, sizeof *solver + tables * sizeof(table_entry *));
    void *positions = board_new_positions(&game->board, GAME_MAX_PLIES + 2);
    if (solver == NULL || positions == NULL) {
        free(solver);
        free(positions);
        return NULL;
    }
    *solver = (reference_solver){
        .board = &game->board,
        .scoring = scoring,
        .parts = parts,
        .key_bytes = (scoring->key_bits(&game->board.shape) + 63) / 64 * 8,
        .most_entries = most_entries,
        .table_count = (unsigned)tables,
        .positions = positions,
    };
    return solver;
}

void reference_forget(reference_solver *solver)
{
    for (unsigned i = 0; i < solver->table_count; i++) {
        HASH_CLEAR(hh, solver->tables[i]);
    }
    while (solver->block != NULL) {
        entry_block *older = solver->block->older;
        free(solver->block);
        solver->block = older;
    }
    solver->entries = 0;
}

void reference_free(reference_solver *solver)
{
    if (solver != NULL) {
        reference_forget(solver);
        free(solver->positions);
        free(solver);
    }
}
