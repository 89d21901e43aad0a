/*
 * Looks for a forced wipe-out, where the evaluation is of no use: it sees every move win by all the
 * discs. This is a depth-first proof-number search that keeps only the proof numbers. A position's
 * `size` is how many leaves its smallest proof still lacks, and the smallest proof is the one that
 * is worked on.
 *
 * A size of 0 is proven: on every line the victim loses its last disc, which is the highest score.
 * NO_PROOF is never relied on, so any reason to give up is safe.
 */
#include "solver/games/othello/kernels.h"
#include "solver/games/othello/searches.h"

enum {
    NO_PROOF = 1 << 24,
    MOST_SOLVED = 7,   /* with so few empties, the endgame is asked */
    LEAST_POLLED = 10, /* the empties at which the worker asks whether to stop */
};

typedef struct {
    othello_worker *worker;
    int64_t credit; /* positions that it may still look at */
} hunt;

static othello_prey *slot_of(othello_worker *worker, othello_discs discs)
{
    return &worker->prey[othello_memo_slot(discs, OTHELLO_PREY_BITS)];
}

static bool endgame_wipes_out(othello_worker *worker, othello_discs discs, bool attacks)
{
    int cells = worker->tables.cells;
    return attacks ? CPU_NAME(othello_endgame)(worker, discs, cells - 1) >= cells
                   : CPU_NAME(othello_endgame)(worker, discs, -cells) <= -cells;
}

/* The position after any pass, with what is known of its size, or else the victim's mobility. */
static othello_prey size_up(hunt *h, othello_discs discs, bool attacks)
{
    othello_worker *worker = h->worker;
    worker->nodes++;
    h->credit--;
    othello_set moves = othello_moves(worker, discs);
    if (moves == 0) {
        discs = othello_pass(discs);
        attacks = !attacks;
        moves = othello_moves(worker, discs);
    }
    othello_prey prey = {discs, NO_PROOF, attacks};
    othello_set victim = attacks ? discs.opponent : discs.mover;
    /* A corner is never lost. */
    if (moves == 0 || ((victim | (attacks ? 0 : moves)) & worker->corners) != 0) {
        prey.size = victim == 0 ? 0 : NO_PROOF;
        return prey;
    }
    if (bits_count(othello_empties(&worker->tables, discs)) <= MOST_SOLVED) {
        uint64_t before = worker->nodes;
        prey.size = endgame_wipes_out(worker, discs, attacks) ? 0 : NO_PROOF;
        h->credit -= (int64_t)(worker->nodes - before);
        return prey;
    }
    const othello_prey *known = slot_of(worker, discs);
    if (known->discs.mover == discs.mover && known->discs.opponent == discs.opponent &&
        known->attacks == attacks) {
        return *known;
    }
    prey.size =
        attacks ? 1 + bits_count(othello_moves(worker, othello_pass(discs))) : bits_count(moves);
    return prey;
}

typedef struct {
    int size;  /* the parent's */
    int next;  /* the child to work on */
    int limit; /* until its size is this */
} outlook;

/* The attacker needs one move, and stays with it until it looks twice as hard as the next best. */
static outlook attacker_outlook(const othello_prey *children, int count, int limit)
{
    int next = 0;
    int second = NO_PROOF;
    for (int i = 1; i < count; i++) {
        second = score_min(second, score_max(children[i].size, children[next].size));
        next = children[i].size < children[next].size ? i : next;
    }
    return (outlook){children[next].size, next, score_min(limit, 2 * second)};
}

/* The victim's moves must all fail. The hardest is the likeliest not to. */
static outlook victim_outlook(const othello_prey *children, int count, int limit)
{
    int next = 0;
    int sum = 0;
    for (int i = 0; i < count; i++) {
        sum += children[i].size;
        next = children[i].size > children[next].size ? i : next;
    }
    return (outlook){score_min(sum, NO_PROOF), next,
                     limit == NO_PROOF ? limit : limit - sum + children[next].size};
}

/* Works on a position until its size is 0 or reaches the limit. Gives the move last looked at. */
static int pursue(hunt *h, othello_prey *prey, int limit)
{
    othello_worker *worker = h->worker;
    if (bits_count(othello_empties(&worker->tables, prey->discs)) >= LEAST_POLLED &&
        worker->should_stop(worker->context)) {
        h->credit = 0;
    }
    othello_prey children[OTHELLO_SQUARES];
    uint8_t squares[OTHELLO_SQUARES];
    othello_set moves = othello_moves(worker, prey->discs);
    int count = 0;
    int decisive = prey->attacks ? 0 : NO_PROOF;
    do {
        int square = bits_lowest(moves);
        moves &= moves - 1;
        othello_set flips = othello_flips(worker, prey->discs, square);
        squares[count] = (uint8_t)square;
        children[count] = size_up(h, othello_play(prey->discs, square, flips), !prey->attacks);
    } while (children[count++].size != decisive && moves != 0);
    for (;;) {
        outlook seen = prey->attacks ? attacker_outlook(children, count, limit)
                                     : victim_outlook(children, count, limit);
        if (seen.size == 0 || seen.size >= limit || h->credit <= 0) {
            prey->size = seen.size;
            *slot_of(worker, prey->discs) = *prey;
            return squares[seen.next];
        }
        pursue(h, &children[seen.next], seen.limit);
    }
}

board_move CPU_NAME(othello_wipe_out)(othello_worker *worker, othello_discs discs, int64_t nodes)
{
    hunt h = {worker, nodes};
    othello_prey root = {discs, NO_PROOF, true};
    int square = pursue(&h, &root, NO_PROOF);
    return root.size == 0 ? square : MOVE_NONE;
}
