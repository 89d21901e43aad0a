/* What the properties of an SGF record mean for Go: its size, set-up stones and moves. */
#include "board/go/sgf.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/go/notation.h"
#include "board/go/sgf_walk.h"

static bool is(const sgf_value *value, const char *name)
{
    return strcmp(value->name, name) == 0;
}

static bool ends_at(const sgf_value *value, const char *at)
{
    return reading_skip_space(at) == value->end;
}

static bool refuse(const sgf_value *value, const char *cause, board_reading *reading)
{
    char quoted[READING_QUOTE];
    return reading_fail(reading, "%s[%s]: %s", value->name,
                        reading_quote(quoted, value->text, value->end - value->text), cause);
}

static bool visit_shape(void *context, const sgf_value *value, board_reading *reading)
{
    board_shape *shape = context;
    if (value == NULL) {
        return true;
    }
    const char *at = reading_skip_space(value->text);
    if (is(value, "GM") && !(reading_accept(&at, "1") && ends_at(value, at))) {
        return refuse(value, "this is a record of another game; Go is GM[1]", reading);
    }
    if (is(value, "SZ")) {
        bool read = reading_number(&at, &shape->width);
        shape->height = shape->width;
        if (!read || (reading_accept(&at, ":") && !reading_number(&at, &shape->height)) ||
            !ends_at(value, at) || shape->width < 1 || shape->width > GO_MAX_SIDE ||
            shape->height < 1 || shape->height > GO_MAX_SIDE) {
            return refuse(value, "each side of the board must be from 1 to 19", reading);
        }
    }
    return true;
}

bool go_sgf_shape(const char *text, board_shape *shape, board_reading *reading)
{
    shape->width = shape->height = GO_MAX_SIDE;
    return sgf_walk_main_line(text, visit_shape, shape, reading);
}

/* The properties of a node come in any order, so its move waits for the node's end. */
typedef struct {
    const board *b;
    go_state *state;
    bool setting_up, has_move, has_turn, allows_suicide;
    int setups, handicap; /* the handicap until it has been checked */
    go_setup setup;
    sgf_value move;
    board_side turn;
} sgf_replay;

static bool read_point(const board_shape *shape, const char **cursor, int *column, int *row)
{
    const char *at = *cursor;
    if (at[0] < 'a' || at[0] >= 'a' + shape->width || at[1] < 'a' || at[1] >= 'a' + shape->height) {
        return false;
    }
    *column = at[0] - 'a';
    *row = at[1] - 'a';
    *cursor += 2;
    return true;
}

/* Sets a point, or a rectangle such as aa:cc. */
static bool set_up(sgf_replay *replay, const sgf_value *value, go_colour colour,
                   board_reading *reading)
{
    const board *b = replay->b;
    const char *at = reading_skip_space(value->text);
    if (at == value->end) {
        return true;
    }
    int left = 0, top = 0;
    bool read = read_point(&b->shape, &at, &left, &top);
    int right = left, bottom = top;
    if (!read || (reading_accept(&at, ":") && !read_point(&b->shape, &at, &right, &bottom)) ||
        !ends_at(value, at) || right < left || bottom < top) {
        return refuse(value, "it is not a point or a rectangle on the board", reading);
    }
    if (!replay->setting_up) {
        if (++replay->setups > GO_MAX_SETUPS) {
            return reading_fail(reading, "a record has at most %d nodes with set-up stones",
                                GO_MAX_SETUPS);
        }
        replay->setting_up = true;
        b->ops->store(b, replay->state, &replay->setup);
        memset(replay->setup.barred, 0, sizeof replay->setup.barred);
    }
    for (int row = top; row <= bottom; row++) {
        memset(&replay->setup.points[row * b->shape.width + left], colour, right - left + 1);
    }
    return true;
}

static void warn(board_reading *reading, const char *warning)
{
    size_t used = strlen(reading->warning);
    snprintf(reading->warning + used, sizeof reading->warning - used, "%s%s", used > 0 ? "; " : "",
             warning);
}

static void check_handicap(sgf_replay *replay, board_reading *reading)
{
    if (replay->handicap >= 2 &&
        go_summarize(replay->b, replay->state).stones[SIDE_FIRST] < replay->handicap) {
        warn(
            reading,
            "HA gives a handicap whose stones are not in the record, so they are not on the board");
    }
    replay->handicap = 0;
}

/* Takes off the chain of this colour at a point, and counts its stones. */
static int remove_chain(const board_shape *shape, go_colour *points, int point, go_colour colour)
{
    if (points[point] != colour) {
        return 0;
    }
    points[point] = GO_EMPTY;
    int width = shape->width, column = point % width;
    return 1 + (column > 0 ? remove_chain(shape, points, point - 1, colour) : 0) +
           (column + 1 < width ? remove_chain(shape, points, point + 1, colour) : 0) +
           (point >= width ? remove_chain(shape, points, point - width, colour) : 0) +
           (point + width < go_points(shape) ? remove_chain(shape, points, point + width, colour)
                                             : 0);
}

/* No board plays a suicide, so it is made as a set-up. That of one stone is legal under no rules.
 */
static bool play_suicide(sgf_replay *replay, board_move move, board_reading *reading)
{
    const board *b = replay->b;
    go_setup setup = {.tally = replay->state->tally};
    board_side side = setup.tally.to_move;
    board_move open[GO_MAX_POINTS];
    go_ops_of(b)->store(b->tables, go_stones_of(replay->state), setup.points);
    bool is_suicide = setup.points[move] == GO_EMPTY && setup.tally.moves < GO_MAX_MOVES;
    for (int i = go_ops_of(b)->open_points(b->tables, go_stones_of(replay->state), side, open) - 1;
         i >= 0; i--) {
        is_suicide &= open[i] != move;
    }
    setup.points[move] = go_colour_of(side);
    int lost = remove_chain(&b->shape, setup.points, move, go_colour_of(side));
    if (!is_suicide || lost == 1) {
        return false;
    }
    if (reading->on_move != NULL) {
        reading->on_move(reading->context, replay->state, move);
    }
    setup.tally.captures[go_opponent(side)] += lost;
    setup.tally.to_move = go_opponent(side);
    setup.tally.passes = 0;
    setup.tally.moves++;
    b->ops->load(b, replay->state, &setup);
    return true;
}

/* A record may give one side two moves in a row, and may go on after two passes. */
static bool play_move(sgf_replay *replay, board_reading *reading)
{
    const board *b = replay->b;
    const sgf_value *value = &replay->move;
    const char *at = reading_skip_space(value->text);
    int number = replay->state->tally.moves + 1;
    int column, row;
    board_move move = MOVE_PASS;
    if (read_point(&b->shape, &at, &column, &row)) {
        move = row * b->shape.width + column;
    } else {
        reading_accept(&at, "tt");
    }
    if (!ends_at(value, at)) {
        refuse(value, "it is not a point on the board", reading);
        return reading_fail(reading, "move %d, %s", number, reading->error);
    }

    board_side side = replay->state->tally.to_move = is(value, "B") ? SIDE_FIRST : SIDE_SECOND;
    if (side == SIDE_SECOND) {
        check_handicap(replay, reading);
    }
    if (replay->allows_suicide && move != MOVE_PASS && play_suicide(replay, move, reading)) {
        return true;
    }
    if (!go_check_move(b, replay->state, move, reading)) {
        char vertex[BOARD_MOVE_TEXT];
        b->game->write_move(b, move, vertex);
        return reading_fail(reading, "move %d (%s %s): %s", number,
                            b->game->side_name(b, replay->state, side), vertex, reading->error);
    }
    if (reading->on_move != NULL) {
        reading->on_move(reading->context, replay->state, move);
    }
    b->ops->play(b, replay->state, move);
    return true;
}

static bool finish_node(sgf_replay *replay, board_reading *reading)
{
    if (replay->setting_up) {
        replay->setup.tally = replay->state->tally;
        replay->setup.tally.passes = 0;
        if (!go_load_checked(replay->b, replay->state, &replay->setup, reading)) {
            return reading_fail(reading, "the set-up before move %d: %s",
                                replay->setup.tally.moves + 1, reading->error);
        }
    }
    if (replay->has_turn) {
        replay->state->tally.to_move = replay->turn;
    }
    bool has_move = replay->has_move;
    replay->setting_up = replay->has_move = replay->has_turn = false;
    return !has_move || play_move(replay, reading);
}

static bool allows_suicide(const char *rules, const char *end)
{
    static const char *const names[] = {"Tromp",       "TT]",        "NZ",  "New Zealand",
                                        "New-Zealand", "NewZealand", "GOE", "Ing"};
    bool found = false;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        found |= reading_accept(&rules, names[i]);
    }
    /* KataGo spells its rules out, as in koSIMPLEscoreAREAtaxNONEsui1. */
    for (; rules < end && !found; rules++) {
        found = strncmp(rules, "sui1", strlen("sui1")) == 0;
    }
    return found;
}

/* Some servers write a komi of 3.75 stones as 375. */
static void read_komi(sgf_replay *replay, const sgf_value *value, board_reading *reading)
{
    enum { LARGEST_KOMI = 100 };
    int *komi = &replay->state->tally.komi;
    const char *at = reading_skip_space(value->text);
    if (at != value->end && !(go_read_komi(&at, komi) && ends_at(value, at))) {
        warn(reading, "KM is no number, so komi is 0");
        *komi = 0;
    } else if (abs(*komi) > 100 * LARGEST_KOMI) {
        warn(reading, "KM is over 100, which can't be meant as points, so komi is 0");
        *komi = 0;
    } else if (abs(*komi) % 50 == 25) {
        warn(reading, "KM has a quarter, so it may be in stones; it is counted as points");
    }
}

static bool visit_replay(void *context, const sgf_value *value, board_reading *reading)
{
    sgf_replay *replay = context;
    if (value == NULL) {
        return finish_node(replay, reading);
    }
    go_tally *tally = &replay->state->tally;
    const char *at = reading_skip_space(value->text);
    int handicap;
    if (is(value, "B") || is(value, "W")) {
        if (replay->has_move && !finish_node(replay, reading)) {
            return false;
        }
        replay->has_move = true;
        replay->move = *value;
    } else if (is(value, "AB") || is(value, "AW") || is(value, "AE")) {
        go_colour colour = is(value, "AB") ? GO_BLACK : is(value, "AW") ? GO_WHITE : GO_EMPTY;
        return set_up(replay, value, colour, reading);
    } else if (is(value, "PL")) {
        replay->has_turn = true;
        replay->turn = strchr("Ww2", *at) != NULL ? SIDE_SECOND : SIDE_FIRST;
        return strchr("BbWw12", *at) != NULL || refuse(value, "expected B or W", reading);
    } else if (is(value, "HA") && reading_number(&at, &handicap) && handicap >= 2) {
        tally->to_move = tally->moves == 0 ? SIDE_SECOND : tally->to_move;
        replay->handicap = handicap;
    } else if (is(value, "KM")) {
        read_komi(replay, value, reading);
    } else if (is(value, "RU")) {
        replay->allows_suicide = allows_suicide(at, value->end);
    }
    return true;
}

bool go_sgf_read(const board *b, void *position, const char *text, board_reading *reading)
{
    board_shape shape = b->shape;
    /* A record without SZ is 19x19, unless the game's name says otherwise. */
    if (!sgf_walk_main_line(text, visit_shape, &shape, reading)) {
        return false;
    }
    if (shape.width != b->shape.width || shape.height != b->shape.height) {
        char name[BOARD_NAME_TEXT];
        b->game->write_name(&shape, name);
        return reading_fail(reading, "the record is of %s, not %dx%d", name, b->shape.width,
                            b->shape.height);
    }
    sgf_replay replay = {.b = b, .state = position};
    bool read = sgf_walk_main_line(text, visit_replay, &replay, reading);
    check_handicap(&replay, reading);
    return read;
}
