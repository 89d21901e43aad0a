/*
 * The games that the trainer plays against itself, and their labels.
 *
 * Each position is looked at two moves deep, which gives a better guess than the evaluation's own.
 * Its score is then blended with the next position's, as in TD(lambda), back from the exact scores
 * near the end. A search meets more bad moves than good ones, so many moves are random; no score
 * is blended across those.
 */
#include <math.h>

#include "scripts/othello/trainer.h"
#include "solver/games/othello/guess.h"
#include "solver/games/othello/searches.h"

enum {
    RANDOM_OPENING = 6, /* moves */
    MOST_SOLVED = 8,    /* empties with an exact label */
    /* With more empties than this, which few searches have, only one game in so many is labelled.
     */
    MOST_ALWAYS_LABELLED = 30,
    OPENING_ODDS = 8,
    /* A game is steered towards a random score: the side that is ahead of it errs more often. */
    AHEAD_ODDS = 4,
    BEHIND_ODDS = 12,
    LAMBDA = 10, /* in sixteenths */
};

typedef struct {
    othello_guess guess;
    int best; /* the index of the child */
} outlook;

/* Makes the position after each move, or after a pass. A finished game has none. */
static int expand(const othello_worker *worker, const othello_view *view, othello_view *children)
{
    if (view->moves == 0) {
        othello_view_pass(worker, view, children);
        return children->moves != 0;
    }
    int count = 0;
    for (othello_set left = view->moves; left != 0; left &= left - 1) {
        othello_view_play(worker, view, bits_lowest(left), &children[count++]);
    }
    return count;
}

static othello_guess guess_finished(const othello_worker *worker, othello_discs discs)
{
    /* The stored work leaves out a doubling for each empty square. */
    int empties = bits_count(othello_empties(&worker->tables, discs));
    return (othello_guess){othello_score(&worker->tables, discs) * OTHELLO_DISC,
                           -OTHELLO_DOUBLING * score_min(empties, OTHELLO_FEWEST_JUDGED)};
}

static othello_guess guess_at(othello_worker *worker, const othello_view *view)
{
    if (view->moves == 0 && othello_moves(worker, othello_pass(view->discs)) == 0) {
        return guess_finished(worker, view->discs);
    }
    if (view->empties < OTHELLO_FEWEST_JUDGED) {
        return (othello_guess){0, (bits_count(view->moves) - 3) * OTHELLO_DOUBLING / 2};
    }
    return othello_guess_at(worker, view);
}

/* The work of two proofs together. */
static int add_work(int a, int b)
{
    double ratio = exp2((double)(score_min(a, b) - score_max(a, b)) / OTHELLO_DOUBLING);
    return score_max(a, b) + (int)lround(log2(1 + ratio) * OTHELLO_DOUBLING);
}

/*
 * Every move must be refuted, each by its cheapest reply. A reply that scores more leaves a wider
 * margin, which is taken to halve the work for every OTHELLO_DOUBLING of score: eight discs.
 */
static outlook look_two_moves(othello_worker *worker, const othello_view *view,
                              const othello_view *children, int count)
{
    outlook result = {{-OTHELLO_INFINITE, -OTHELLO_INFINITE}, 0};
    for (int i = 0; i < count; i++) {
        othello_view replies[OTHELLO_SQUARES];
        int reply_count = expand(worker, &children[i], replies);
        int score = OTHELLO_INFINITE;
        int work = OTHELLO_INFINITE;
        /* Where the game is over, replies[0] is the same board with the mover to move. */
        for (int j = 0; j < score_max(reply_count, 1); j++) {
            othello_guess guess = guess_at(worker, &replies[j]);
            int skipped = (view->empties - replies[j].empties) * OTHELLO_DOUBLING;
            score = score_min(score, guess.score);
            work = score_min(work, guess.work - skipped + guess.score);
        }
        result.best = score > result.guess.score ? i : result.best;
        result.guess.score = score_max(result.guess.score, score);
        result.guess.work = add_work(result.guess.work, work);
    }
    result.guess.work -= result.guess.score;
    return result;
}

static outlook look_one_move(othello_worker *worker, const othello_view *children, int count)
{
    outlook result = {{-OTHELLO_INFINITE, 0}, 0};
    for (int i = 0; i < count; i++) {
        int score = -guess_at(worker, &children[i]).score;
        result = score > result.guess.score ? (outlook){{score, 0}, i} : result;
    }
    return result;
}

static othello_discs start_of(const board_shape *shape)
{
    int first = othello_square(shape->width / 2 - 1, shape->height / 2 - 1);
    return (othello_discs){othello_bit(first + 1) | othello_bit(first + OTHELLO_STRIDE),
                           othello_bit(first) | othello_bit(first + OTHELLO_STRIDE + 1)};
}

/* Blends each score with the one after it where `followed` says that the best move was played. */
static void blend(sample *samples, const bool *followed, size_t count)
{
    for (size_t i = count; i-- > 1;) {
        int *score = &samples[i - 1].label.score;
        *score += followed[i - 1] ? (-samples[i].label.score - *score) * LAMBDA / 16 : 0;
    }
}

static size_t play(trainer *t, sample *samples)
{
    othello_worker *worker = t->worker;
    int spread = worker->tables.cells * OTHELLO_DISC / 2;
    int aim = (int)random_below(&t->random, spread);
    aim -= (int)random_below(&t->random, spread);
    bool whole = random_below(&t->random, OPENING_ODDS) == 0;
    bool followed[MOST_SAMPLES_PER_GAME];
    size_t count = 0;
    othello_view view;
    othello_view_of(worker, start_of(&t->shape), &view);
    for (int ply = 0; view.empties >= OTHELLO_FEWEST_JUDGED; ply++, aim = -aim) {
        othello_view children[OTHELLO_SQUARES];
        int choices = expand(worker, &view, children);
        bool labelled = whole || view.empties <= MOST_ALWAYS_LABELLED;
        outlook seen = choices == 0 ? (outlook){guess_finished(worker, view.discs), 0}
                       : labelled   ? look_two_moves(worker, &view, children, choices)
                                    : look_one_move(worker, children, choices);
        bool exact = view.empties <= MOST_SOLVED;
        if (exact) {
            int guess = count > 0 ? -samples[count - 1].label.score : 0;
            seen.guess.score = OTHELLO_DISC * othello_solve(worker, view.discs, guess);
        }
        int odds = ply < RANDOM_OPENING ? 1 : seen.guess.score > aim ? AHEAD_ODDS : BEHIND_ODDS;
        int chosen = random_below(&t->random, odds) == 0 ? (int)random_below(&t->random, choices)
                                                         : seen.best;
        followed[count] = chosen == seen.best && !exact;
        samples[count] = (sample){view.discs, seen.guess};
        count += labelled;
        if (choices == 0) {
            break;
        }
        view = children[chosen];
    }
    blend(samples, followed, count);
    return count;
}

const training_games CPU_NAME(training_games) = {play};
