/*
 * The games that the trainer plays against itself, and their labels.
 *
 * A position with few empties is solved, and labelled with its score and the nodes of a proof. An
 * earlier one is looked at two moves deep, which gives a better guess than the evaluation's own.
 * Its score is then blended with the next position's, as in TD(lambda). A search meets more bad
 * moves than good ones, so many moves are random; no score is blended across those.
 */
#include <math.h>

#include "scripts/othello/trainer.h"
#include "solver/games/othello/guess.h"
#include "solver/games/othello/searches.h"

enum {
    RANDOM_OPENING = 6, /* moves */
    MOST_SOLVED = 12,   /* empties */
    USUAL_MARGIN = 6,   /* discs between the score and the bound whose proof is counted */
    ENTRY_NODES = 20,   /* what any proof costs beside its nodes */
    /* An exact search seldom judges more empties than this, so few games are labelled there. */
    MOST_ALWAYS_LABELLED = 20,
    OPENING_ODDS = 6,
    /* A game is steered towards a random score: the side that is ahead of it errs more often. */
    AHEAD_ODDS = 4,
    BEHIND_ODDS = 12,
    LAMBDA = 14, /* in sixteenths */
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

/* The stored work leaves out a doubling for each empty square. */
static int work_of(uint64_t nodes, int empties)
{
    return (int)lround((log2((double)(nodes + ENTRY_NODES)) - empties) * OTHELLO_DOUBLING);
}

static othello_guess guess_at(othello_worker *worker, const othello_view *view)
{
    if (view->moves != 0 || othello_moves(worker, othello_pass(view->discs)) != 0) {
        return othello_guess_at(worker, view);
    }
    return (othello_guess){othello_score(&worker->tables, view->discs) * OTHELLO_DISC,
                           work_of(0, score_min(view->empties, MOST_SOLVED))};
}

/* `likely` is a guess at the score. */
static othello_guess solve(player *p, const othello_view *view, int likely)
{
    othello_worker *worker = p->worker;
    int score = othello_solve(worker, view->discs, likely);
    /* Each number of empties has its own image, so that nothing remembered shortens the proof. */
    int symmetry = 1 + view->empties % (othello_symmetries(&p->shape) - 1);
    othello_discs image = othello_transform_discs(&p->shape, view->discs, symmetry);
    worker->nodes = 0;
    CPU_NAME(othello_endgame)(worker, image, score + USUAL_MARGIN);
    return (othello_guess){score * OTHELLO_DISC, work_of(worker->nodes, view->empties)};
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

/* Blends each guessed score with the next, where `followed` says that the best move was played. */
static void blend(const othello_worker *worker, sample *samples, const bool *followed, size_t count)
{
    for (size_t i = count; i-- > 1;) {
        sample *s = &samples[i - 1];
        if (followed[i - 1] &&
            bits_count(othello_empties(&worker->tables, s->discs)) > MOST_SOLVED) {
            s->label.score += (-samples[i].label.score - s->label.score) * LAMBDA / 16;
        }
    }
}

static size_t play(player *p, sample *samples)
{
    othello_worker *worker = p->worker;
    int spread = worker->tables.cells * OTHELLO_DISC / 2;
    int aim = (int)random_below(&p->random, spread);
    aim -= (int)random_below(&p->random, spread);
    bool whole = random_below(&p->random, OPENING_ODDS) == 0;
    bool followed[MOST_SAMPLES_PER_GAME];
    size_t count = 0;
    othello_view view;
    othello_view_of(worker, start_of(&p->shape), &view);
    for (int ply = 0; view.empties >= OTHELLO_FEWEST_JUDGED; ply++, aim = -aim) {
        othello_view children[OTHELLO_SQUARES];
        int choices = expand(worker, &view, children);
        bool labelled = whole || view.empties <= MOST_ALWAYS_LABELLED;
        bool exact = view.empties <= MOST_SOLVED;
        outlook seen = choices == 0         ? (outlook){guess_at(worker, &view), 0}
                       : labelled && !exact ? look_two_moves(worker, &view, children, choices)
                                            : look_one_move(worker, children, choices);
        if (exact) {
            bool expected = count > 0 && followed[count - 1];
            seen.guess =
                solve(p, &view, expected ? -samples[count - 1].label.score : seen.guess.score);
        }
        int odds = ply < RANDOM_OPENING ? 1 : seen.guess.score > aim ? AHEAD_ODDS : BEHIND_ODDS;
        int chosen = random_below(&p->random, odds) == 0 ? (int)random_below(&p->random, choices)
                                                         : seen.best;
        followed[count] = chosen == seen.best;
        samples[count] = (sample){view.discs, seen.guess};
        count += labelled;
        if (choices == 0) {
            break;
        }
        view = children[chosen];
    }
    blend(worker, samples, followed, count);
    return count;
}

const training_games CPU_NAME(training_games) = {play};
