/* The trace of the reference search. It watches each node come and go, and keeps the top levels. */
#include <stdlib.h>

#include "solver/api/query.h"
#include "solver/bitsolve_explain.h"
#include "solver/platform/error.h"
#include "solver/platform/sized.h"
#include "solver/search/numbering.h"

enum { FIRST_ROOM = 256, LEVELS = GAME_MAX_PLIES + 1 };

struct bitsolve_tree {
    bitsolve_tree_info info;
    bitsolve_node *nodes;
    size_t room;
    const bitsolve_game *game;
    void *positions; /* the root, and room for one more */
    bitsolve_position lent;
};

typedef struct {
    bitsolve_tree *tree;
    bitsolve_tree_options options;
    bool full, out_of_memory;
    int depth;
    bitsolve_node path[LEVELS]; /* the nodes that are being searched; `end` is each one's index */
} tracer;

static void drop_deepest_level(tracer *t)
{
    bitsolve_tree *tree = t->tree;
    int levels = --tree->info.levels;
    size_t kept = 0;
    for (size_t i = 0; i < tree->info.kept; i++) {
        bitsolve_node node = tree->nodes[i];
        if (node.depth < t->depth && node.number == t->path[node.depth].number) {
            t->path[node.depth].end = kept;
        }
        if (node.depth < levels) {
            tree->nodes[kept++] = node;
        }
    }
    tree->info.kept = kept;
    t->options.most_levels = (size_t)levels;
}

static bool make_room(bitsolve_tree *tree, size_t most)
{
    if (tree->info.kept < tree->room) {
        return true;
    }
    size_t room = tree->room < most / 2 ? 2 * tree->room + FIRST_ROOM : most;
    bitsolve_node *nodes = realloc(tree->nodes, room * sizeof *nodes);
    if (nodes != NULL) {
        tree->nodes = nodes;
        tree->room = room;
    }
    return nodes != NULL;
}

static void keep(tracer *t, bitsolve_node *node)
{
    bitsolve_tree_info *info = &t->tree->info;
    while ((size_t)node->depth < t->options.most_levels && info->kept == t->options.most_kept) {
        info->levels = score_max(info->levels, node->depth + 1);
        drop_deepest_level(t);
    }
    if ((size_t)node->depth < t->options.most_levels) {
        node->end = info->kept;
        t->tree->nodes[info->kept++] = *node;
        info->levels = score_max(info->levels, node->depth + 1);
    }
}

static int publish_bound(int bound)
{
    return abs(bound) < SCORE_LIMIT ? bound : bound > 0 ? BITSOLVE_UNBOUNDED : -BITSOLVE_UNBOUNDED;
}

static bool enter(void *context, const void *position, board_move move, score_range window)
{
    tracer *t = context;
    bitsolve_tree *tree = t->tree;
    t->full = tree->info.nodes == t->options.most_searched;
    t->out_of_memory = !make_room(tree, t->options.most_kept + 1);
    if (t->full || t->out_of_memory) {
        return false;
    }
    const board *b = &tree->game->board;
    board_move moves[BOARD_MAX_MOVES];
    t->path[t->depth] = (bitsolve_node){.number = tree->info.nodes++,
                                        .depth = t->depth,
                                        .move = move_to_number(tree->game, move),
                                        .moves = b->ops->moves(b, position, moves),
                                        .alpha = publish_bound(window.lower),
                                        .beta = publish_bound(window.upper)};
    if (t->depth > 0) {
        t->path[t->depth - 1].tried++;
    }
    keep(t, &t->path[t->depth]);
    t->depth++;
    return true;
}

/* The search does not say why it returned, but the moves that it tried tell. */
static bitsolve_node_ending ending_of(const bitsolve_node *node)
{
    if (node->moves == 0) {
        return BITSOLVE_NODE_FINISHED;
    }
    if (node->tried == 0) {
        return BITSOLVE_NODE_TABLE_HIT;
    }
    return node->tried < node->moves ? BITSOLVE_NODE_CUT_OFF : BITSOLVE_NODE_SEARCHED;
}

static void leave(void *context, bool stopped, int value, board_move best)
{
    tracer *t = context;
    bitsolve_tree *tree = t->tree;
    bitsolve_node *node = &t->path[--t->depth];
    node->nodes = tree->info.nodes - node->number;
    node->ending = stopped ? BITSOLVE_NODE_STOPPED : ending_of(node);
    node->value = stopped ? BITSOLVE_NO_SCORE : value;
    node->best = move_to_number(tree->game, stopped ? MOVE_NONE : best);
    if (!stopped && node->moves > 0) {
        node->bound = (value >= node->beta) - (value <= node->alpha);
    }
    tree->info.cut_offs += node->ending == BITSOLVE_NODE_CUT_OFF;
    tree->info.table_hits += node->ending == BITSOLVE_NODE_TABLE_HIT;
    if ((size_t)node->depth < t->options.most_levels) {
        tree->nodes[node->end] = *node;
    }
}

/* Indexes change whenever a level is dropped, so the links are made last. */
static void link_nodes(bitsolve_tree *tree)
{
    size_t path[LEVELS] = {0};
    for (size_t i = 0; i < tree->info.kept; i++) {
        int depth = tree->nodes[i].depth;
        path[depth] = i;
        tree->nodes[i].parent = path[depth > 0 ? depth - 1 : 0];
        for (int above = 0; above <= depth; above++) {
            tree->nodes[path[above]].end = i + 1;
        }
    }
}

static void settle_options(bitsolve_tree_options *options, size_t memory)
{
    size_t fit = memory / sizeof(bitsolve_node);
    options->most_searched = options->most_searched > 0 ? options->most_searched : UINT64_MAX;
    options->most_kept =
        options->most_kept > 0 && options->most_kept < fit ? options->most_kept : fit;
    options->most_levels = options->most_levels > 0 ? options->most_levels : LEVELS;
}

static bitsolve_status trace(bitsolve_solver *solver, tracer *t, bitsolve_error *error)
{
    size_t memory = solver_memory(solver);
    reference_solver *reference = reference_new(solver->game, solver->options.parts, memory);
    t->out_of_memory = reference == NULL;
    if (reference == NULL) {
        return BITSOLVE_NO_MEMORY;
    }
    settle_options(&t->options, memory);
    reference_watch(reference, &(reference_watcher){enter, leave, t});
    score_proof proof = proof_new(WINDOW_EXACT);
    limits_begin(&solver->limits);
    bitsolve_status status =
        reference_search(reference, t->tree->positions, &proof, &solver->limits);
    reference_free(reference);
    link_nodes(t->tree);
    if (status == BITSOLVE_NO_MEMORY) {
        error_write(error, "the reference solver's table does not fit in %zu MiB of memory",
                    memory >> 20);
    }
    status = t->full || t->out_of_memory ? BITSOLVE_OK : status;
    return limits_end(&solver->limits, limits_explain(&solver->limits, status, error));
}

static bitsolve_tree *new_tree(const bitsolve_position *root)
{
    const board *b = &root->game->board;
    bitsolve_tree *tree = calloc(1, sizeof *tree);
    if (tree == NULL || (tree->positions = board_new_positions(b, 2)) == NULL) {
        free(tree);
        return NULL;
    }
    tree->game = root->game;
    tree->lent = position_view(root->game, board_position_at(b, tree->positions, 1));
    board_copy(b, tree->positions, root->state);
    return tree;
}

bitsolve_status bitsolve_tree_new(bitsolve_solver *solver, const bitsolve_position *position,
                                  const bitsolve_tree_options *options, bitsolve_tree **tree,
                                  bitsolve_error *error)
{
    *tree = NULL;
    tracer t = {0};
    bitsolve_status status = sized_copy(&t.options, sizeof t.options, options, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    if (position->game != solver->game) {
        return error_set(error, BITSOLVE_BAD_POSITION,
                         "the position was not parsed with this solver's game");
    }
    if (solver->game->adapter->fast == NULL) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s is not solved by the reference search",
                         solver->game->name);
    }
    t.out_of_memory = (t.tree = new_tree(position)) == NULL;
    if (t.tree != NULL && bitsolve_position_result(position) == BITSOLVE_UNKNOWN) {
        status = trace(solver, &t, error);
    }
    if (t.out_of_memory) {
        bitsolve_tree_free(t.tree);
        return error_no_memory(error);
    }
    *tree = t.tree;
    return status;
}

void bitsolve_tree_free(bitsolve_tree *tree)
{
    if (tree != NULL) {
        free(tree->nodes);
        free(tree->positions);
        free(tree);
    }
}

const bitsolve_tree_info *bitsolve_tree_describe(const bitsolve_tree *tree)
{
    return &tree->info;
}

const bitsolve_node *bitsolve_tree_node(const bitsolve_tree *tree, size_t index)
{
    return index < tree->info.kept ? &tree->nodes[index] : NULL;
}

const bitsolve_position *bitsolve_tree_position(bitsolve_tree *tree, size_t index)
{
    if (index >= tree->info.kept) {
        return NULL;
    }
    const board *b = &tree->game->board;
    board_move line[LEVELS];
    int length = 0;
    for (; index > 0; index = tree->nodes[index].parent) {
        line[length++] = move_from_number(tree->game, tree->nodes[index].move);
    }
    board_copy(b, tree->lent.state, tree->positions);
    while (length > 0) {
        b->ops->play(b, tree->lent.state, line[--length]);
    }
    return &tree->lent;
}
