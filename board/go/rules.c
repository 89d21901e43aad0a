/* Turns, passes and ko, on top of any representation of the stones. */
#include "board/go/rules.h"

#include <assert.h>
#include <string.h>

void go_load(const board *b, void *position, const void *setup)
{
    const go_setup *from = setup;
    go_state *state = memset(position, 0, b->ops->position_size);
    state->tally = from->tally;
    memcpy(state->barred, from->barred, sizeof state->barred);
    memcpy(state->held, from->points, sizeof state->held);
    go_ops_of(b)->load(b->tables, state + 1, from->points);
}

/* The points on which two boards differ. */
typedef struct {
    int count;
    go_colour colours[GO_MAX_POINTS];
} go_difference;

static void toggle(go_difference *difference, int point, go_colour colour)
{
    difference->count -= difference->colours[point] != GO_EMPTY;
    difference->colours[point] ^= colour;
    difference->count += difference->colours[point] != GO_EMPTY;
}

/*
 * Whether a stone on this open point would bring back an earlier board. Undoing the changes one by
 * one compares whole boards, so no hash can collide. Few moves get that far: the earlier board must
 * have had the same stone.
 */
static bool repeats(const board *b, const go_state *state, board_move move)
{
    board_side side = state->tally.to_move;
    if (state->change_count == 0) {
        return state->barred[move];
    }
    if ((state->held[move] & go_colour_of(side)) == 0) {
        return false;
    }

    go_difference difference = {0};
    board_move victims[GO_MAX_POINTS];
    int count = go_ops_of(b)->victims(b->tables, go_stones_of(state), side, move, victims);
    toggle(&difference, move, go_colour_of(side));
    for (int i = 0; i < count; i++) {
        toggle(&difference, victims[i], go_colour_of(go_opponent(side)));
    }
    for (int i = state->change_count - 1; i >= 0; i--) {
        go_change change = state->changes[i];
        toggle(&difference, change.point, change.colour);
        if (change.begins_move && (difference.count == 0 || b->shape.variant == GO_SIMPLE_KO)) {
            break;
        }
    }
    return difference.count == 0;
}

static int open_points(const board *b, const go_state *state, board_move *moves)
{
    return go_ops_of(b)->open_points(b->tables, go_stones_of(state), state->tally.to_move, moves);
}

void go_store(const board *b, const void *position, void *setup)
{
    const go_state *state = position;
    go_setup *to = setup;
    *to = (go_setup){.tally = state->tally};
    go_ops_of(b)->store(b->tables, go_stones_of(state), to->points);
    board_move moves[GO_MAX_POINTS];
    for (int i = 0, count = open_points(b, state, moves); i < count; i++) {
        to->barred[moves[i]] = repeats(b, state, moves[i]);
    }
}

board_side go_to_move(const board *b, const void *position)
{
    (void)b;
    return ((const go_state *)position)->tally.to_move;
}

static bool is_over(const go_state *state)
{
    return state->tally.passes >= 2 || state->tally.moves >= GO_MAX_MOVES;
}

board_verdict go_judge(const board *b, const void *position)
{
    const go_state *state = position;
    if (!is_over(state)) {
        return VERDICT_PLAYING;
    }
    int area[2];
    go_ops_of(b)->area(b->tables, go_stones_of(state), area);
    int lead = 100 * (area[SIDE_FIRST] - area[SIDE_SECOND]) - state->tally.komi;
    if (lead == 0) {
        return VERDICT_DRAWN;
    }
    return (lead > 0) == (state->tally.to_move == SIDE_FIRST) ? VERDICT_WON : VERDICT_LOST;
}

int go_moves(const board *b, const void *position, board_move *moves)
{
    const go_state *state = position;
    if (is_over(state)) {
        return 0;
    }
    int legal = 0;
    for (int i = 0, count = open_points(b, state, moves); i < count; i++) {
        if (!repeats(b, state, moves[i])) {
            moves[legal++] = moves[i];
        }
    }
    moves[legal] = MOVE_PASS;
    return legal + 1;
}

bool go_check_move(const board *b, const void *position, board_move move, board_reading *reading)
{
    const go_state *state = position;
    if (state->tally.moves >= GO_MAX_MOVES) {
        return reading_fail(reading, "a game has at most %d moves", GO_MAX_MOVES);
    }
    if (move == MOVE_PASS) {
        return true;
    }
    board_move moves[GO_MAX_POINTS];
    for (int i = 0, count = open_points(b, state, moves); i < count; i++) {
        if (moves[i] == move) {
            return !repeats(b, state, move) ||
                   reading_fail(reading,
                                b->shape.variant == GO_SIMPLE_KO
                                    ? "it retakes a ko at once"
                                    : "it repeats a position, which superko forbids; under other "
                                      "rules, add :simple-ko to the game's name");
        }
    }
    go_colour points[GO_MAX_POINTS];
    go_ops_of(b)->store(b->tables, go_stones_of(state), points);
    return reading_fail(reading, points[move] == GO_EMPTY ? "it is suicide" : "the point is taken");
}

static void log_change(go_state *state, int point, go_colour colour, bool begins_move)
{
    state->changes[state->change_count++] = (go_change){(uint16_t)point, colour, begins_move};
}

static void place_stone(const board *b, go_state *state, board_move move)
{
    board_side side = state->tally.to_move;
    board_move victims[GO_MAX_POINTS];
    int count = go_ops_of(b)->victims(b->tables, go_stones_of(state), side, move, victims);
    go_ops_of(b)->place(b->tables, state + 1, side, move);
    state->tally.captures[side] += count;
    state->held[move] |= go_colour_of(side);
    log_change(state, move, go_colour_of(side), true);
    for (int i = 0; i < count; i++) {
        log_change(state, victims[i], go_colour_of(go_opponent(side)), false);
    }
}

#ifndef NDEBUG
static bool chains_breathe(const board *b, const go_state *state)
{
    go_colour points[GO_MAX_POINTS];
    go_ops_of(b)->store(b->tables, go_stones_of(state), points);
    return go_smothered_point(&b->shape, points) == MOVE_NONE;
}
#endif

void go_play(const board *b, void *position, board_move move)
{
    go_state *state = position;
    assert(go_check_move(b, position, move, &(board_reading){0}));
    if (move == MOVE_PASS) {
        log_change(state, 0, GO_EMPTY, true);
        state->tally.passes++;
    } else {
        place_stone(b, state, move);
        state->tally.passes = 0;
    }
    state->tally.moves++;
    state->tally.to_move = go_opponent(state->tally.to_move);
    assert(chains_breathe(b, state));
}

go_summary go_summarize(const board *b, const void *position)
{
    const go_state *state = position;
    go_summary summary = {.moves = state->tally.moves, .komi = state->tally.komi / 100.0};
    memcpy(summary.captures, state->tally.captures, sizeof summary.captures);
    go_ops_of(b)->area(b->tables, go_stones_of(state), summary.area);
    go_colour points[GO_MAX_POINTS];
    go_ops_of(b)->store(b->tables, go_stones_of(state), points);
    for (int point = 0; point < go_points(&b->shape); point++) {
        summary.stones[SIDE_FIRST] += points[point] == GO_BLACK;
        summary.stones[SIDE_SECOND] += points[point] == GO_WHITE;
    }
    return summary;
}

go_playout go_play_out(const board *b, const void *position, random_state *random,
                       board_move *record)
{
    const go_state *state = position;
    return go_ops_of(b)->play_out(b->tables, go_stones_of(state), state->tally.to_move, random,
                                  record);
}

/* Marks this point, and the chains that it gives a liberty or belongs to. */
static void mark_breathing(const board_shape *shape, const go_colour *points, int point,
                           bool *breathing)
{
    int width = shape->width;
    int around[] = {point - width, point + width, point % width > 0 ? point - 1 : -1,
                    (point + 1) % width > 0 ? point + 1 : -1};
    breathing[point] = true;
    for (int i = 0; i < 4; i++) {
        int next = around[i];
        if (next >= 0 && next < go_points(shape) && !breathing[next] &&
            (points[point] == GO_EMPTY || points[point] == points[next])) {
            mark_breathing(shape, points, next, breathing);
        }
    }
}

board_move go_smothered_point(const board_shape *shape, const go_colour *points)
{
    bool breathing[GO_MAX_POINTS] = {false};
    for (int point = 0; point < go_points(shape); point++) {
        if (points[point] == GO_EMPTY) {
            mark_breathing(shape, points, point, breathing);
        }
    }
    for (int point = 0; point < go_points(shape); point++) {
        if (!breathing[point]) {
            return point;
        }
    }
    return MOVE_NONE;
}
