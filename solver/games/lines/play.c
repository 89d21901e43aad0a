/*
 * A line game's score says how soon it ends. So the question "is the score within n of its limit?"
 * is a search 2n plies deep, and the exact solver serves as a look-ahead that deepens step by step.
 */
#include "solver/games/lines/play.h"

#include <assert.h>
#include <math.h>

#include "board/lines/grid.h"

/* Each stone in an open line multiplies its weight, and making a line outweighs blocking one. */
static const double STONE_WEIGHT = 4, OWN_LINE = 1, OTHER_LINE = 0.75;

/* The weight of the K cells from (column, row) on, which hold the stone just played. */
static double line_weight(const board_diagram *diagram, int k, bool light, int column, int row,
                          const int step[2])
{
    int own = -1, other = 0;
    for (int i = 0; i < k; i++, column += step[0], row += step[1]) {
        if (column < 0 || column >= diagram->width || row < 0 || row >= diagram->height) {
            return 0;
        }
        int cell = row * diagram->width + column;
        if (diagram->cells[cell].text[0] != '\0') {
            own += diagram->cells[cell].light == light;
            other += diagram->cells[cell].light != light;
        }
    }
    return (other == 0 ? OWN_LINE * pow(STONE_WEIGHT, own) : 0) +
           (own == 0 ? OTHER_LINE * pow(STONE_WEIGHT, other) : 0);
}

/* How much a move adds to the mover's open lines and takes from the other side's. */
static double appeal(timed_call *call, const void *position, board_move move)
{
    static const int steps[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    const board *b = call->board;
    board_diagram diagram = {0};
    board_child(b, call->child, position, move);
    b->game->draw(b, call->child, &diagram);
    int cell = b->game->move_cell(b, position, move);
    double sum = 0;
    for (size_t i = 0; i < sizeof steps / sizeof steps[0]; i++) {
        for (int back = 0; back < b->shape.k; back++) {
            sum += line_weight(&diagram, b->shape.k, diagram.cells[cell].light,
                               cell % diagram.width - back * steps[i][0],
                               cell / diagram.width - back * steps[i][1], steps[i]);
        }
    }
    return b->shape.variant == LINES_MISERE ? -sum : sum;
}

/* Above 0 for a proven win and below for a proven loss, by how soon they come. */
static int standing(const play_value *move)
{
    return score_max(move->range.lower, 0) + score_min(move->range.upper, 0);
}

static play_value *favourite(play_value *moves, const double *appeals, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++) {
        int lead = standing(&moves[i]) - standing(&moves[best]);
        best = lead > 0 || (lead == 0 && appeals[i] > appeals[best]) ? i : best;
    }
    return &moves[best];
}

/*
 * The quickest win that can be found by the deadline; else the most appealing move that is not
 * found to lose; else the slowest loss.
 */
static play_value guess(timed_call *call, const void *position, double deadline)
{
    play_value moves[TIMED_MOVES];
    double appeals[TIMED_MOVES];
    int count = timed_list_moves(call, position, moves);
    assert(count > 0);
    for (int i = 0; i < count; i++) {
        appeals[i] = appeal(call, position, moves[i].move);
    }
    score_proof win = timed_start_proof(call, position);
    for (bool in_time = true; in_time;) {
        play_value *move = favourite(moves, appeals, count);
        if (move->range.lower >= 0 || value_is_exact(move)) {
            break;
        }
        /* Look as far ahead for a win as the favourite is known to be safe. */
        if (win.range.upper > 1 - move->range.lower) {
            win.window = window_at(win.range.upper);
            in_time = timed_prove(call, position, &win, deadline);
        }
        if (win.range.lower > 0) {
            win.best = timed_find_move(call, position, &win, deadline);
        }
        if (win.range.lower > 0 && win.best != MOVE_NONE) {
            return (play_value){.move = win.best, .range = win.range};
        }
        in_time &=
            timed_prove_move(call, position, move, window_at(move->range.lower + 1), deadline);
    }
    return *favourite(moves, appeals, count);
}

const play_hooks lines_play_hooks = {.guess = guess};
