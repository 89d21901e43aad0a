#include "board/board.h"

#include <stdlib.h>
#include <string.h>

static const board_ops *usable(const board_game *game, const board_shape *shape, cpu_path cpu,
                               int row)
{
    const board_ops *ops = game->representations[row][cpu];
    return ops != NULL && (shape == NULL || ops->fits == NULL || ops->fits(shape)) ? ops : NULL;
}

const board_ops *board_find(const board_game *game, const board_shape *shape, cpu_path cpu,
                            const char *name)
{
    for (int row = 0; row < game->representation_count; row++) {
        const board_ops *ops = usable(game, shape, cpu, row);
        if (ops != NULL && (name != NULL ? strcmp(ops->name, name) == 0
                                         : !ops->uses_pext || cpu_has_quick_pext())) {
            return ops;
        }
    }
    return NULL;
}

const board_ops *board_representation(const board_game *game, const board_shape *shape,
                                      cpu_path cpu, int index)
{
    for (int row = 0; row < game->representation_count; row++) {
        const board_ops *ops = usable(game, shape, cpu, row);
        if (ops != NULL && ops == board_find(game, shape, cpu, ops->name) && index-- == 0) {
            return ops;
        }
    }
    return NULL;
}

static void *allocate_zeroed(size_t size)
{
    size_t rounded = (size / BOARD_ALIGNMENT + 1) * BOARD_ALIGNMENT;
    void *memory = aligned_alloc(BOARD_ALIGNMENT, rounded);
    return memory != NULL ? memset(memory, 0, rounded) : NULL;
}

bool board_open(board *b, const board_game *game, const board_ops *ops, const board_shape *shape,
                cpu_path cpu)
{
    *b = (board){game, ops, *shape, cpu, .tables = allocate_zeroed(ops->tables_size)};
    if (b->tables != NULL && ops->prepare != NULL) {
        ops->prepare(b->tables, shape);
    }
    return b->tables != NULL;
}

void board_close(board *b)
{
    free(b->tables);
    b->tables = NULL;
}

void *board_new_positions(const board *b, size_t count)
{
    return allocate_zeroed(count * b->ops->position_size);
}

void *board_position_at(const board *b, void *positions, size_t index)
{
    return (char *)positions + index * b->ops->position_size;
}

void board_copy(const board *b, void *to, const void *from)
{
    memcpy(to, from, b->ops->position_size);
}

void board_child(const board *b, void *child, const void *parent, board_move move)
{
    board_copy(b, child, parent);
    b->ops->play(b, child, move);
}

board_key board_canonical_key(const board *b, const void *position, void *scratch, int *symmetry)
{
    board_key least = b->ops->key(b, position);
    int chosen = 0;
    for (int other = 1, count = b->game->symmetries(&b->shape); other < count; other++) {
        board_copy(b, scratch, position);
        b->ops->transform(b, scratch, other);
        board_key key = b->ops->key(b, scratch);
        if (key_compare(&key, &least) < 0) {
            least = key;
            chosen = other;
        }
    }
    if (symmetry != NULL) {
        *symmetry = chosen;
    }
    return least;
}

board_move board_restore_move(const board *b, board_move image, int symmetry)
{
    /* A symmetry permutes the moves, so the move before `image` in its cycle is the one. */
    board_move move = image;
    for (board_move next; (next = b->game->transform_move(&b->shape, move, symmetry)) != image;) {
        move = next;
    }
    return move;
}

uint64_t board_perft(const board *b, const void *position, int depth, void *scratch)
{
    if (depth == 0) {
        return 1;
    }
    if (b->ops->perft != NULL) {
        return b->ops->perft(b, position, depth);
    }
    board_move moves[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, position, moves);
    if (depth == 1) {
        return (uint64_t)count;
    }
    uint64_t leaves = 0;
    for (int i = 0; i < count; i++) {
        board_child(b, scratch, position, moves[i]);
        leaves += board_perft(b, scratch, depth - 1, board_position_at(b, scratch, 1));
    }
    return leaves;
}
