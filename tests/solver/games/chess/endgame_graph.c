/* The builder's moves and unmoves against the board's, on tables that are too large to build here.
 */
#include "solver/games/chess/endgame_graph.h"

#include <stdlib.h>

#include "solver/games/chess/endgame_index.h"
#include "tests/support/support.h"

typedef struct {
    const board *board;
    endgame_index index;
    chess_material material;
    endgame_graph *graph;
    const endgame_kernel *kernel;
    distance_score *exits; /* untouched pages; each layer begins one entry further on */
    int passers;
} trial;

static int list_children(const trial *t, uint64_t entry, chess_position *children)
{
    chess_setup setup;
    if (!endgame_unrank(&t->index, t->material, entry, &setup)) {
        return -1;
    }
    _Alignas(BOARD_ALIGNMENT) chess_position position;
    board_move moves[BOARD_MAX_MOVES];
    t->board->ops->load(t->board, &position, &setup);
    int count = t->board->ops->moves(t->board, &position, moves);
    for (int i = 0; i < count; i++) {
        board_child(t->board, &children[i], &position, moves[i]);
    }
    return count;
}

static int moves_between(const trial *t, uint64_t parent, uint64_t child)
{
    _Alignas(BOARD_ALIGNMENT) chess_position children[128];
    int found = 0;
    for (int i = list_children(t, parent, children) - 1; i >= 0; i--) {
        chess_material material;
        found +=
            endgame_locate(&t->index, &children[i], &material) == child && material == t->material;
    }
    return found;
}

static int unmoves_between(const trial *t, uint64_t parent, uint64_t child)
{
    graph_edge parents[GRAPH_MAX_UNMOVES];
    int count;
    int found = 0;
    t->kernel->unmoves(t->graph, 0, child, parents, &count, NULL);
    for (int i = 0; i < count; i++) {
        found += parents[i] == graph_edge_to(parent, false);
    }
    return found;
}

static graph_node expand(const trial *t, uint64_t entry)
{
    graph_node node = {.exit = DISTANCE_NONE};
    t->kernel->expand(t->graph, 0, entry, &node, NULL);
    return node;
}

/* An exit is seen if the entry that the plain index gives it decides the score. */
static bool sees_exit(const trial *t, uint64_t entry, chess_material material, uint64_t child)
{
    distance_score *score = t->exits + endgame_find_layer(&t->index.layers, material) + child;
    *score = (distance_score)distance_make(-1, 6);
    bool seen = expand(t, entry).exit == distance_make(1, 7);
    *score = 0;
    return seen;
}

static bool agrees(trial *t, uint64_t entry)
{
    _Alignas(BOARD_ALIGNMENT) chess_position children[128];
    int count = list_children(t, entry, children);
    graph_node node = expand(t, entry);
    if (count <= 0) {
        return node.count == 0 && (node.exit == DISTANCE_NONE) == (count < 0);
    }
    bool good = true;
    int quiet = 0;
    for (int i = 0; i < count; i++) {
        chess_material material;
        uint64_t child = endgame_locate(&t->index, &children[i], &material);
        quiet += material == t->material;
        good &= material == t->material ? unmoves_between(t, entry, child) > 0
                                        : sees_exit(t, entry, material, child);
    }
    graph_edge parents[GRAPH_MAX_UNMOVES];
    int parent_count;
    t->kernel->unmoves(t->graph, 0, entry, parents, &parent_count, NULL);
    for (int i = 0; i < parent_count; i++) {
        uint64_t parent = parents[i] >> 1;
        good &= expand(t, parent).count == 0 ||
                moves_between(t, parent, entry) == unmoves_between(t, parent, entry);
    }
    chess_setup setup;
    endgame_unrank(&t->index, t->material, entry, &setup);
    t->passers += setup.en_passant != CHESS_NO_SQUARE;
    return good && node.count == quiet && (node.exit == DISTANCE_NONE) == (quiet == count);
}

/* Most entries are quickly skipped, so that those with en passant rights get their share. */
static void try_entries(const char *name, int count)
{
    const bitsolve_game *game = test_game(name);
    trial *t = test_own(calloc(1, sizeof *t), free);
    t->board = &game->board;
    t->kernel = endgame_kernel_for(game->board.cpu);
    endgame_prepare_index(&t->index, game);
    t->material = t->index.layers.materials[0];
    uint64_t entries = endgame_entries(&t->index, t->material);
    size_t bytes = (entries + FORMAT_MAX_LAYERS) * sizeof *t->exits;
    t->exits = system_map(bytes);
    cr_assert_not_null(t->exits);
    const distance_score *scores[FORMAT_MAX_LAYERS];
    for (int layer = 0; layer < FORMAT_MAX_LAYERS; layer++) {
        scores[layer] = t->exits + layer;
    }
    endgame_exits exits = {NULL, t->index.layers.materials, scores};
    t->graph = test_own(endgame_graph_new(t->material, &exits), free);
    cr_assert_eq(t->graph->entries, entries);
    random_state random = {entries};
    for (int i = 0; i < (t->graph->has_en_passant ? 100 * count : count); i++) {
        uint64_t entry = random_below(&random, entries);
        chess_setup setup;
        bool wanted = i < count || (endgame_unrank(&t->index, t->material, entry, &setup)
                                        ? setup.en_passant != CHESS_NO_SQUARE
                                        : expand(t, entry).count > 0);
        if (wanted && !agrees(t, entry)) {
            cr_assert_fail("%s, entry %llu", name, (unsigned long long)entry);
        }
    }
    cr_assert_eq(t->passers > 0, t->graph->has_en_passant);
    system_unmap(t->exits, bytes);
}

Test(endgame_graph, moves_and_unmoves_are_the_boards)
{
    static const char *const names[] = {"chess:KPvKP",  "chess:KPPvKP", "chess:KRPvKP",
                                        "chess:KQRvKR", "chess:KNNvKP", "chess:KBBBvK",
                                        "chess:KPPvKQ", "chess:KPPPvK", "chess:KRRvKB"};
    const char *asked = getenv("ENDGAME_ENTRIES");
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        try_entries(names[i], asked != NULL ? (int)strtol(asked, NULL, 10) : 400);
    }
}
