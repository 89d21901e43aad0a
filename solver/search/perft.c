/*
 * Perft on several threads. The counting itself is the representation's own (board_perft), so this
 * is as fast as that, and as good a test of it.
 *
 * The tree is cut at two levels. The nodes on the upper cut are shares: every thread walks the
 * tree above them in the same order, and enters those whose number it draws. The nodes on the
 * lower cut are pieces, which board_perft counts in one call; the limits are looked at in between.
 * With a table, the pieces are small, and every node from the upper cut down is looked up.
 */
#include <stdlib.h>
#include <string.h>

#include "board/bits/random.h"
#include "solver/bitsolve_perft.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"
#include "solver/platform/sized.h"
#include "solver/search/numbering.h"
#include "solver/search/perft_table.h"

enum {
    DEEPEST = 128,
    SHARES_PER_THREAD = 64,
    PIECE_LEAVES = 1 << 24, /* about the most that one call should count */
    SHALLOWEST_PIECE = 2,
    DEEPEST_PIECE = 8,
    SAMPLED_LINES = 16,
    HASHED_LEAVES = 100, /* about the fewest that are worth a look-up */
    DEFAULT_TABLE = 256 << 20,
};

/* A count that would be more is given up. Twice this still fits a word. */
static const uint64_t MOST_LEAVES = INT64_MAX;

/* The public findings, and all that they point to. */
typedef struct {
    bitsolve_perft shown;
    bitsolve_move moves[BOARD_MAX_MOVES];
    uint64_t below[BOARD_MAX_MOVES];
} perft_findings;

typedef struct {
    const board *b;
    const void *root;
    bitsolve_limits *limits;
    void *positions; /* the calling thread's */
    int depth, threads, move_count;
    board_move moves[BOARD_MAX_MOVES];
    int share_depth, piece_depth; /* the plies left at the two cuts */
    perft_table *table;           /* or NULL */
    int key_words;
    atomic_uint_fast64_t next_share, leaves, below[BOARD_MAX_MOVES];
    _Atomic bitsolve_status status;
} perft_run;

typedef struct {
    perft_run *run;
    bool reports;
    int first_move;        /* the index of the move at the root that is being followed */
    uint64_t share, drawn; /* the next share that the walk will meet, and the one to enter */
} perft_worker;

/* The most moves in any position on a few random lines. The root alone may be in check. */
static int widest_position(const perft_run *run, void *position)
{
    const board *b = run->b;
    board_move moves[BOARD_MAX_MOVES];
    random_state random = {0};
    int widest = 1;
    for (int line = 0; line < SAMPLED_LINES; line++) {
        board_copy(b, position, run->root);
        for (int ply = 0; ply < run->depth; ply++) {
            int count = b->ops->moves(b, position, moves);
            if (count == 0) {
                break;
            }
            widest = count > widest ? count : widest;
            b->ops->play(b, position, moves[random_below(&random, count)]);
        }
    }
    return widest;
}

static void choose_cuts(perft_run *run, void *scratch)
{
    run->piece_depth = SHALLOWEST_PIECE;
    run->share_depth = run->depth - 1;
    if (run->share_depth <= SHALLOWEST_PIECE) {
        return;
    }
    uint64_t width = widest_position(run, scratch);
    uint64_t most = run->table != NULL ? HASHED_LEAVES * width : PIECE_LEAVES;
    for (uint64_t leaves = width * width * width;
         leaves <= most && run->piece_depth < DEEPEST_PIECE; leaves *= width) {
        run->piece_depth++;
    }
    /* Lines of forced moves can keep a tree narrow for long, so this too is bounded. */
    uint64_t wanted = (uint64_t)SHARES_PER_THREAD * run->threads;
    for (int ply = 1; run->share_depth > run->piece_depth && ply < DEEPEST_PIECE &&
                      board_perft(run->b, run->root, ply, scratch) < wanted;
         ply++) {
        run->share_depth--;
    }
}

static bool may_go_on(perft_worker *worker)
{
    perft_run *run = worker->run;
    if (worker->reports) {
        run->limits->nodes = run->leaves;
    }
    bitsolve_status status =
        worker->reports ? limits_check(run->limits) : limits_status(run->limits);
    if (status != BITSOLVE_OK) {
        run->status = status;
    }
    return run->status == BITSOLVE_OK;
}

/* A board with no key is matched on all of a position's bytes. 0 if those are too many. */
static int key_words(const bitsolve_game *game)
{
    const board *b = &game->board;
    if (b->ops->key != NULL) {
        return game->info.key_bits > 0 ? (game->info.key_bits + 63) / 64 : KEY_WORDS;
    }
    size_t words = (b->ops->position_size + 7) / 8;
    return words <= PERFT_KEY_WORDS ? (int)words : 0;
}

static void make_key(const perft_run *run, const void *position, int depth, perft_key *key)
{
    const board *b = run->b;
    if (b->ops->key != NULL) {
        board_key own = b->ops->key(b, position);
        memcpy(key->word, own.word, sizeof own.word);
    } else {
        key->word[run->key_words - 1] = 0;
        memcpy(key->word, position, b->ops->position_size);
    }
    key->depth = depth;
    perft_table_locate(run->table, key);
}

/* The sum of two counts. Past MOST_LEAVES it is the first, and the run is stopped. */
static uint64_t add_leaves(perft_run *run, uint64_t a, uint64_t b)
{
    if (a + b > MOST_LEAVES) {
        run->status = BITSOLVE_BAD_OPTION;
        return a;
    }
    return a + b;
}

static void record_leaves(perft_worker *worker, uint64_t leaves)
{
    perft_run *run = worker->run;
    uint_fast64_t before = run->leaves;
    while (!atomic_compare_exchange_weak(&run->leaves, &before, add_leaves(run, before, leaves))) {
    }
    run->below[worker->first_move] += leaves;
}

static uint64_t count_children(perft_worker *worker, const void *position, int depth, void *room);

/* Once the run is stopped this gives only a part of the count, and stores nothing. */
static uint64_t count_hashed(perft_worker *worker, const void *position, const perft_key *key,
                             void *room)
{
    perft_run *run = worker->run;
    uint64_t leaves;
    if (perft_table_find(run->table, key, &leaves)) {
        return leaves;
    }
    leaves = key->depth <= run->piece_depth ? board_perft(run->b, position, key->depth, room)
                                            : count_children(worker, position, key->depth, room);
    if (run->status == BITSOLVE_OK) {
        perft_table_store(run->table, key, leaves);
    }
    return leaves;
}

/* Each child is made a turn early, so that its bucket is on its way. `room` has two for each ply.
 */
static uint64_t count_children(perft_worker *worker, const void *position, int depth, void *room)
{
    perft_run *run = worker->run;
    const board *b = run->b;
    board_move moves[BOARD_MAX_MOVES];
    int count = may_go_on(worker) ? b->ops->moves(b, position, moves) : 0;
    void *children[] = {room, board_position_at(b, room, 1)};
    void *rest = board_position_at(b, room, 2);
    perft_key keys[2];
    uint64_t leaves = 0;
    for (int i = 0; i <= count && run->status == BITSOLVE_OK; i++) {
        if (i < count) {
            board_child(b, children[i % 2], position, moves[i]);
            make_key(run, children[i % 2], depth - 1, &keys[i % 2]);
        }
        if (i > 0) {
            int last = (i - 1) % 2;
            leaves =
                add_leaves(run, leaves, count_hashed(worker, children[last], &keys[last], rest));
        }
    }
    return leaves;
}

/* `position` is one of the worker's, and those after it are free. */
static void walk(perft_worker *worker, void *position, int depth)
{
    perft_run *run = worker->run;
    const board *b = run->b;
    bool is_share = depth == run->share_depth;
    if ((is_share && worker->share++ != worker->drawn) || !may_go_on(worker)) {
        return;
    }
    void *child = board_position_at(b, position, 1);
    if (depth <= run->piece_depth) {
        record_leaves(worker, board_perft(b, position, depth, child));
    } else if (is_share && run->table != NULL) {
        perft_key key;
        make_key(run, position, depth, &key);
        record_leaves(worker, count_hashed(worker, position, &key, child));
    } else {
        board_move moves[BOARD_MAX_MOVES];
        for (int i = 0, count = b->ops->moves(b, position, moves); i < count; i++) {
            board_child(b, child, position, moves[i]);
            walk(worker, child, depth - 1);
        }
    }
    if (is_share) {
        worker->drawn = run->next_share++;
    }
}

static void *new_positions(const perft_run *run)
{
    return board_new_positions(run->b, (size_t)run->depth * (run->table != NULL ? 2 : 1));
}

/* A worker that gets no memory leaves its shares to the others. */
static void work(void *context, int number)
{
    perft_run *run = context;
    void *positions = number == 0 ? run->positions : new_positions(run);
    if (positions == NULL) {
        return;
    }
    perft_worker worker = {run, .reports = number == 0, .drawn = run->next_share++};
    for (; worker.first_move < run->move_count; worker.first_move++) {
        board_child(run->b, positions, run->root, run->moves[worker.first_move]);
        walk(&worker, positions, run->depth - 1);
    }
    if (number > 0) {
        free(positions);
    }
}

static bitsolve_status count_leaves(const bitsolve_position *position, int depth, bool hash,
                                    bitsolve_limits *limits, perft_findings *found)
{
    const board *b = &position->game->board;
    perft_run run = {b, position->state, limits, .depth = depth,
                     .key_words =
                         hash && depth > SHALLOWEST_PIECE + 1 ? key_words(position->game) : 0};
    if (run.key_words > 0) {
        size_t memory = limits_memory(limits);
        bool capped = limits->memory == 0 && memory > DEFAULT_TABLE;
        run.table = perft_table_new(run.key_words, capped ? DEFAULT_TABLE : memory);
    }
    run.positions = new_positions(&run);
    if (run.positions == NULL || (run.key_words > 0 && run.table == NULL)) {
        free(run.positions);
        perft_table_free(run.table);
        return BITSOLVE_NO_MEMORY;
    }
    /* The shares are cut for the threads, so none can join later. */
    run.threads = limits->claim_threads != NULL ? limits->claim_threads(limits->claim_context)
                                                : limits->threads;
    run.move_count = b->ops->moves(b, run.root, run.moves);
    choose_cuts(&run, run.positions);
    pool_run(depth > SHALLOWEST_PIECE ? run.threads : 1, work, &run, limits);
    free(run.positions);
    perft_table_free(run.table);

    found->shown.leaves = run.leaves;
    found->shown.move_count = (size_t)run.move_count;
    for (int i = 0; i < run.move_count; i++) {
        found->moves[i] = move_to_number(position->game, run.moves[i]);
        found->below[i] = run.below[i];
    }
    return run.status;
}

bitsolve_status bitsolve_perft_count(const bitsolve_position *position,
                                     const bitsolve_perft_options *options, bitsolve_limits *limits,
                                     const bitsolve_perft **perft, bitsolve_error *error)
{
    *perft = NULL;
    bitsolve_perft_options asked;
    bitsolve_status status = sized_copy(&asked, sizeof asked, options, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    if (asked.depth < 0 || asked.depth > DEEPEST || (asked.hash != 0 && asked.hash != 1)) {
        return error_set(error, BITSOLVE_BAD_OPTION,
                         "the depth must be from 0 to %d, and `hash` 0 or 1", DEEPEST);
    }
    perft_findings *found = malloc(sizeof *found);
    if (found == NULL) {
        return error_no_memory(error);
    }
    found->shown = (bitsolve_perft){.leaves = 1, .moves = found->moves, .below = found->below};
    bitsolve_limits spare;
    limits = limits_or_default(limits, &spare);
    limits_begin(limits);
    limits->stage = "counting";
    status = asked.depth > 0 ? count_leaves(position, asked.depth, asked.hash, limits, found)
                             : BITSOLVE_OK;
    found->shown.seconds = limits_elapsed(limits);
    limits_explain(limits, status, error);
    status = limits_end(limits, game_vouch(position->game, NULL, status, error));
    if (status == BITSOLVE_BAD_RULES) {
        free(found);
        return status;
    }
    if (status == BITSOLVE_NO_MEMORY || status == BITSOLVE_BAD_OPTION) {
        free(found);
        return status == BITSOLVE_NO_MEMORY
                   ? error_no_memory(error)
                   : error_set(error, status, "depth %d has 2^63 leaves or more, too many to count",
                               asked.depth);
    }
    *perft = &found->shown;
    return status;
}

void bitsolve_perft_free(const bitsolve_perft *perft)
{
    free((void *)perft);
}
