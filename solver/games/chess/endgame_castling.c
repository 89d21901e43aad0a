#include "solver/games/chess/endgame_castling.h"

#include <assert.h>
#include <stdlib.h>
#include <xxhash.h>

#include "solver/platform/error.h"
#include "solver/platform/system.h"
#include "solver/retrograde/graph.h"

/* The worst case is a free king, and a pawn with all that it may become: under 64 * 305 * 2. */
enum { MOST_POSITIONS = 40000, SLOTS = 1 << 16 };

struct castling_table {
    castling_exits exits;
    chess_position *positions;
    uint16_t count;
    uint16_t slots[SLOTS]; /* open addressing: a position's number plus 1 */
    graph_solution solution;
};

void castling_free(castling_table *table)
{
    if (table != NULL) {
        graph_release(&table->solution);
        free(table->positions);
        free(table);
    }
}

/* The slot that has this position, or where it would go. */
static uint16_t *find_slot(castling_table *t, const chess_position *position)
{
    const chess_tables *tables = t->exits.board->tables;
    board_key key = chess_key(tables, position);
    for (uint64_t hash = XXH64(&key, sizeof key, 0);; hash++) {
        uint16_t *slot = &t->slots[hash % SLOTS];
        board_key held = *slot != 0 ? chess_key(tables, &t->positions[*slot - 1]) : key;
        if (key_compare(&held, &key) == 0) {
            return slot;
        }
    }
}

static void add_position(castling_table *t, const chess_position *position)
{
    uint16_t *slot = find_slot(t, position);
    if (*slot == 0) {
        assert(t->count < MOST_POSITIONS);
        t->positions[t->count] = *position;
        *slot = ++t->count;
    }
}

/* With one pawn at most, nothing can be taken en passant. */
static chess_position child_of(const board *b, const chess_position *position, board_move move)
{
    _Alignas(BOARD_ALIGNMENT) chess_position child = *position;
    b->ops->play(b, &child, move);
    child.en_passant = CHESS_NO_SQUARE;
    return child;
}

static void find_positions(castling_table *t, const chess_position *root)
{
    const board *b = t->exits.board;
    add_position(t, root);
    for (const chess_position *p = t->positions; p < t->positions + t->count; p++) {
        board_move moves[BOARD_MAX_MOVES];
        for (int i = b->ops->moves(b, p, moves) - 1; i >= 0; i--) {
            chess_position child = child_of(b, p, moves[i]);
            if (child.castling != 0) {
                add_position(t, &child);
            }
        }
    }
}

static bitsolve_status expand(void *context, int worker, uint64_t entry, graph_node *node,
                              bitsolve_error *error)
{
    (void)worker, (void)error;
    castling_table *t = context;
    const board *b = t->exits.board;
    const chess_position *position = &t->positions[entry];
    board_move moves[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, position, moves);
    if (count == 0) {
        node->exit = distance_make(b->ops->judge(b, position), 0);
    }
    for (int i = 0; i < count; i++) {
        chess_position child = child_of(b, position, moves[i]);
        if (child.castling != 0) {
            node->children[node->count++] = graph_edge_to(*find_slot(t, &child) - 1U, false);
        } else {
            int worth = distance_before(t->exits.score(t->exits.context, &child), false);
            node->exit = worth > node->exit ? worth : node->exit;
        }
    }
    return BITSOLVE_OK;
}

static bitsolve_status solve_from(castling_table *t, const chess_position *root,
                                  bitsolve_limits *limits, bitsolve_error *error)
{
    t->positions = board_new_positions(t->exits.board, MOST_POSITIONS);
    if (t->positions == NULL) {
        return error_no_memory(error);
    }
    find_positions(t, root);
    game_graph graph = {t->count, t, expand, .name = "chess with castling"};
    return graph_solve(&graph, system_free_memory(), limits, &t->solution, error);
}

bitsolve_status castling_score(castling_table **table, const castling_exits *exits,
                               const chess_position *position, bitsolve_limits *limits, int *score,
                               bitsolve_error *error)
{
    chess_position root = *position;
    root.en_passant = CHESS_NO_SQUARE;
    if (*table == NULL || *find_slot(*table, &root) == 0) {
        castling_table *made = calloc(1, sizeof *made);
        if (made == NULL) {
            return error_no_memory(error);
        }
        made->exits = *exits;
        bitsolve_status status = solve_from(made, &root, limits, error);
        castling_free(status == BITSOLVE_OK ? *table : made);
        if (status != BITSOLVE_OK) {
            return status;
        }
        *table = made;
    }
    *score = (*table)->solution.scores[*find_slot(*table, &root) - 1];
    return BITSOLVE_OK;
}
