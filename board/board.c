#include "board/board.h"

#include <stdlib.h>
#include <string.h>

#include "board/picture.h"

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

/* The game's own notation has rows on several lines too, so it may read what is no picture. */
static bool read_lines(const board *b, void *position, const char *text, board_reading *reading)
{
    board_picture picture;
    picture_read(b, text, reading->layout, &picture);
    if (picture.length == 0 || picture.fault[0] != '\0') {
        return b->game->read(b, position, text, reading) ||
               (picture.length > 0 && reading_fail(reading, "%s", picture.fault));
    }
    size_t used = strlen(picture.text);
    const char *rest = reading_skip_space(text + picture.length);
    if (used + 1 + strlen(rest) >= sizeof picture.text) {
        return b->game->read(b, position, text, reading);
    }
    stpcpy(stpcpy(picture.text + used, *rest != '\0' ? " " : ""), rest);
    return b->game->read(b, position, picture.text, reading);
}

bool board_read(const board *b, void *position, const char *text, board_reading *reading)
{
    const char *rest = text = reading_skip_space(text);
    reading->claims = (board_claims){0};
    reading->warning[0] = reading->error[0] = '\0';
    b->game->start(b, position);
    reading_accept(&rest, "start");
    if (*reading_skip_space(rest) == '\0') {
        return true;
    }
    bool drawn = b->game->pictured && strpbrk(text, "\n[") != NULL;
    return (drawn ? read_lines : b->game->read)(b, position, text, reading);
}

bool board_read_moves(const board *b, void *position, const char *text, board_reading *reading)
{
    static const char separators[] = ", \t\r\n";
    int number = 1;
    for (text += strspn(text, separators); *text != '\0'; text += strspn(text, separators)) {
        const char *start = text;
        board_move move = MOVE_NONE;
        bool legal = b->ops->judge(b, position) == VERDICT_PLAYING
                         ? b->game->read_move(b, position, &text, &move, reading)
                         : reading_fail(reading, "the game is already over");
        if (!legal) {
            char quoted[READING_QUOTE];
            size_t length = text > start ? (size_t)(text - start) : strcspn(start, separators);
            return reading_fail(reading, "move %d (%s): %s", number,
                                reading_quote(quoted, start, length), reading->error);
        }
        if (reading->on_move != NULL) {
            reading->on_move(reading->context, position, move);
        }
        b->ops->play(b, position, move);
        number += text != start;
    }
    return true;
}

void board_write_moves(const board *b, const board_move *moves, int count, char *text)
{
    *text = '\0';
    for (int i = 0; i < count; i++) {
        if (i > 0) {
            *text++ = ' ';
        }
        b->game->write_move(b, moves[i], text);
        text += strlen(text);
    }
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
