#include "solver/search/reference.h"

#include <stdlib.h>

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

enum { NODES_PER_CHECK = 1024 };

/* Beside the entry itself: malloc's header, and a share of uthash's buckets as they double. */
enum { ENTRY_OVERHEAD = 40 };

typedef struct {
    board_key key;
    score_range range; /* equal bounds are an exact value */
    board_move best;   /* worth range.lower, in the position that has this key */
    UT_hash_handle hh;
} table_entry;

struct reference_solver {
    const board *board;
    const game_scoring *scoring;
    reference_parts parts;
    table_entry *table;
    unsigned key_bytes; /* whole words, which hold every bit of a key */
    size_t most_entries;
    void *positions; /* one for each ply */
    bitsolve_limits *limits;
    bitsolve_status status;
};

static table_entry *find_entry(const reference_solver *s, const board_key *key)
{
    table_entry *entry;
    HASH_FIND(hh, s->table, key, s->key_bytes, entry);
    return entry;
}

static void remember(reference_solver *s, const board_key *key, score_range range, board_move best)
{
    table_entry *entry = find_entry(s, key);
    if (entry != NULL) {
        entry->best = range.lower > entry->range.lower ? best : entry->best;
        entry->range = range_meet(entry->range, range);
        return;
    }
    entry = HASH_COUNT(s->table) < s->most_entries ? malloc(sizeof *entry) : NULL;
    if (entry != NULL) {
        *entry = (table_entry){.key = *key, .range = range, .best = best};
        HASH_ADD(hh, s->table, key, s->key_bytes, entry);
    }
    if (entry == NULL || entry->hh.tbl == NULL) {
        free(entry);
        s->status = BITSOLVE_NO_MEMORY;
    }
}

/* What a value that negamax returned for this window proves. */
static score_range proven_by(int value, int alpha, int beta)
{
    return (score_range){value > alpha ? value : -SCORE_LIMIT, value < beta ? value : SCORE_LIMIT};
}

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
        int score = -negamax(s, child, -beta, -floor, &reply);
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

bitsolve_status reference_search(reference_solver *solver, const void *position, score_proof *proof,
                                 bitsolve_limits *limits)
{
    score_range window = solver->parts.pruning ? proof->window : WINDOW_EXACT;
    bool held_others = solver->table != NULL;
    solver->limits = limits;
    solver->status = BITSOLVE_OK;
    board_copy(solver->board, solver->positions, position);

    board_move best = MOVE_NONE;
    int value = negamax(solver, solver->positions, window.lower, window.upper, &best);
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
    reference_solver *solver = malloc(sizeof *solver);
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
        .most_entries = memory / (sizeof(table_entry) + ENTRY_OVERHEAD),
        .positions = positions,
    };
    return solver;
}

void reference_forget(reference_solver *solver)
{
    table_entry *entry = solver->table;
    HASH_CLEAR(hh, solver->table);
    while (entry != NULL) {
        table_entry *next = entry->hh.next;
        free(entry);
        entry = next;
    }
}

void reference_free(reference_solver *solver)
{
    if (solver != NULL) {
        reference_forget(solver);
        free(solver->positions);
        free(solver);
    }
}
