/*
 * A user's board plays its corpus games beside the baseline. After one wrong move the two would
 * play other games, and their answers would differ on positions that have nothing to do with it.
 */
#include <stdio.h>
#include <string.h>

#include "bench/harness/harness.h"

static _Noreturn void give_up(void)
{
    bench_fail("the boards disagree, so nothing was timed");
}

static void begin_complaint(const bench_referee *referee, const void *position)
{
    const board *b = referee->baseline.board;
    const bench_game *game = referee->player->game;
    char text[BOARD_TEXT];
    b->game->write(b, position, text);
    fprintf(stderr, "%s differs from %s in %s at %s\n", referee->player->info.name,
            game->baseline->board->info.name, game->info.name, text);
}

static int occurrences(const board_move *moves, int count, board_move move)
{
    int found = 0;
    for (int i = 0; i < count; i++) {
        found += moves[i] == move;
    }
    return found;
}

/* Only such a number is sure to have a name. */
static bool is_ever_legal(const bench_data *corpus, board_move move)
{
    const board *b = corpus->board;
    board_move moves[BOARD_MAX_MOVES];
    for (size_t i = 0; i < corpus->count; i++) {
        int count = b->ops->moves(b, board_position_at(b, corpus->positions, i), moves);
        if (occurrences(moves, count, move) > 0) {
            return true;
        }
    }
    return false;
}

typedef struct {
    board_move moves[BOARD_MAX_MOVES];
    int count;
} move_bag;

/* The moves that `from` has more often than `less`. */
static move_bag difference(const move_bag *from, const move_bag *less)
{
    move_bag left = {.count = 0};
    for (int i = 0; i < from->count; i++) {
        board_move move = from->moves[i];
        if (occurrences(from->moves, i + 1, move) > occurrences(less->moves, less->count, move)) {
            left.moves[left.count++] = move;
        }
    }
    return left;
}

static void print_moves(const bench_referee *referee, const char *label, const move_bag *bag,
                        bool legal)
{
    const board *b = referee->baseline.board;
    for (int i = 0; i < bag->count; i++) {
        char text[BOARD_MOVE_TEXT] = "?";
        if (legal || is_ever_legal(&referee->baseline, bag->moves[i])) {
            b->game->write_move(b, bag->moves[i], text);
        }
        fprintf(stderr, "%s %s (%d)%s", i == 0 ? label : ",", text, (int)bag->moves[i],
                i == bag->count - 1 ? "\n" : "");
    }
}

static void check_moves(const bench_referee *referee, const board *own, const void *position)
{
    const board *b = referee->baseline.board;
    move_bag right, given;
    right.count = b->ops->moves(b, referee->position, right.moves);
    given.count = own->ops->moves(own, position, given.moves);
    move_bag missing = difference(&right, &given), extra = difference(&given, &right);
    if (missing.count + extra.count > 0) {
        begin_complaint(referee, referee->position);
        print_moves(referee, "missing:", &missing, true);
        print_moves(referee, "extra:", &extra, false);
        give_up();
    }
}

static void check_verdict(const bench_referee *referee, const board *own, const void *position)
{
    const board *b = referee->baseline.board;
    board_verdict right = b->ops->judge(b, referee->position);
    board_verdict given = own->ops->judge(own, position);
    if (given != right) {
        begin_complaint(referee, referee->position);
        fprintf(stderr, "judge gives %d, not %d\n", given, right);
        give_up();
    }
}

void bench_referee_follow(bench_referee *referee, const board *own, const void *position,
                          board_move move)
{
    const board *b = referee->baseline.board;
    char right[BOARD_TEXT], given[BOARD_TEXT], played[BOARD_MOVE_TEXT] = "loading it";
    void *before = board_position_at(b, referee->position, 1);
    board_copy(b, before, referee->position);
    if (move != MOVE_NONE) {
        b->game->write_move(b, move, played);
        b->ops->play(b, referee->position, move);
    }
    b->game->write(b, referee->position, right);
    own->game->write(own, position, given);
    if (strcmp(given, right) != 0) {
        begin_complaint(referee, before);
        fprintf(stderr, "after %s it has %s\nand should have %s\n", played, given, right);
        give_up();
    }
    check_moves(referee, own, position);
    check_verdict(referee, own, position);
}
