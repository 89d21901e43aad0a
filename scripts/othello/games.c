#include "scripts/othello/games.h"

#include <string.h>

#include "board/othello/scalar.h"

enum {
    RANDOM_OPENING = 6,             /* the moves that make the games differ */
    MOST_NOISE = 12 * OTHELLO_DISC, /* in the judgement of the worst player */
    BLUNDER_ODDS = 16,              /* one move in so many is made at random */
};

static othello_discs start_of(const board_shape *shape)
{
    int first = othello_square(shape->width / 2 - 1, shape->height / 2 - 1);
    return (othello_discs){othello_bit(first + 1) | othello_bit(first + OTHELLO_STRIDE),
                           othello_bit(first) | othello_bit(first + OTHELLO_STRIDE + 1)};
}

/* The legal moves, after passing if that is needed. */
static othello_set moves_after_pass(const othello_tables *tables, othello_discs *discs)
{
    othello_set moves = othello_moves_scalar(tables, *discs);
    if (moves != 0) {
        return moves;
    }
    *discs = othello_pass(*discs);
    return othello_moves_scalar(tables, *discs);
}

static int random_move(othello_set moves, random_state *random)
{
    for (uint64_t skip = random_below(random, bits_count(moves)); skip > 0; skip--) {
        moves &= moves - 1;
    }
    return bits_lowest(moves);
}

/* The move that looks best when up to `noise` is added to the value of each. */
static int noisy_move(training_games *games, othello_discs discs, othello_set moves, int empties,
                      uint64_t noise)
{
    const othello_evaluator *evaluator = &games->worker->evaluator;
    othello_features features;
    othello_features_of(evaluator, discs, &features);
    int best = MOVE_NONE;
    int best_value = -OTHELLO_INFINITE;
    for (; moves != 0; moves &= moves - 1) {
        int square = bits_lowest(moves);
        othello_set flips = othello_flips_scalar(&games->worker->tables, discs, square);
        othello_features after;
        othello_features_play(evaluator, &features, square, flips, &after);
        int value = (int)random_below(&games->random, noise) -
                    othello_evaluate(evaluator, &after, empties - 1);
        if (value > best_value) {
            best = square;
            best_value = value;
        }
    }
    return best;
}

static void play_game(training_games *games, training_game *game)
{
    const othello_tables *tables = &games->worker->tables;
    othello_discs discs = start_of(&games->shape);
    uint64_t noise[2];
    for (int side = 0; side < 2; side++) {
        noise[side] = OTHELLO_DISC + random_below(&games->random, MOST_NOISE);
    }
    memset(game, MOVE_NONE, sizeof *game);
    othello_set moves;
    for (int ply = 0; (moves = moves_after_pass(tables, &discs)) != 0; ply++) {
        int empties = bits_count(othello_empties(tables, discs));
        int square = ply < RANDOM_OPENING || random_below(&games->random, BLUNDER_ODDS) == 0
                         ? random_move(moves, &games->random)
                         : noisy_move(games, discs, moves, empties, noise[ply % 2]);
        game->move_at[empties] = (int8_t)square;
        discs = othello_play(discs, square, othello_flips_scalar(tables, discs, square));
    }
}

void games_play(training_games *games)
{
    for (size_t i = 0; i < games->count; i++) {
        play_game(games, &games->games[i]);
    }
}

bool games_position(training_games *games, size_t index, int empties, othello_discs *position)
{
    const othello_tables *tables = &games->worker->tables;
    othello_discs discs = start_of(&games->shape);
    for (int left = bits_count(othello_empties(tables, discs)); left > empties; left--) {
        othello_set moves = moves_after_pass(tables, &discs);
        if (moves == 0) {
            return false;
        }
        int square = left == empties + 1 && random_below(&games->random, 2) == 0
                         ? random_move(moves, &games->random)
                         : games->games[index].move_at[left];
        discs = othello_play(discs, square, othello_flips_scalar(tables, discs, square));
    }
    *position = discs;
    return true;
}
