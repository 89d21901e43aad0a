/*
 * Nagai's df-pn. A node's proof number guesses at the work to prove its mate, and its disproof
 * number at the work to refute it. The search stays below a node until one of them reaches its
 * threshold, which is where another node would be the better one to work on.
 *
 * For the side to move, `win` is the number that falls to 0 when one move succeeds, and `loss` the
 * one that does when all have failed. A `loss` is the largest of the moves' and a little for each
 * other, as in Ueda's weak proof numbers: a sum would count a position once for every way to it.
 * The numbers only choose where to search.
 */
#include "solver/search/mate/proof_numbers.h"

#include "solver/search/distance.h"
#include "solver/search/mate/assumed.h"

enum { MOST_MOVES = 1 << 18 };
enum {
    SWEPT_PLIES = 3, /* so near the end, a game's sweep is quicker */
    PER_BRANCH = 2,  /* what each further move adds to a `loss` */
    OVERSTAY = 4,    /* in sixteenths: staying a little past the second best saves many returns */
};

typedef struct {
    mate_value value;
    int assumes; /* the first assumption that a refutation rests on */
} finding;

/* A move that is still open, and behind it those that follow it. */
typedef struct {
    const board_move *move;
    uint32_t win, loss; /* for the side that makes it */
} branch;

typedef struct {
    mate_node node;
    int ply, left;
    board_move *moves, *end;
    branch *branches;
    int count;
    bool decided;   /* by a move that succeeds */
    bool cyclic;    /* an open child was met nearer the root */
    finding so_far; /* that move's, or else what the failed ones add up to */
} frame;

typedef struct proof_stacks {
    assumed_stack assumed;
    frame frames[MATE_DEEPEST];
    board_move moves[MOST_MOVES];
    branch branches[MOST_MOVES];
    mate_key keys[BOARD_MAX_MOVES];
} proof_stacks;

size_t proof_stacks_size(void)
{
    return sizeof(proof_stacks);
}

static int left_after(const frame *f, board_move move)
{
    return mate_add_plies(f->left, -mate_cost(move));
}

/* What is known of a child without searching it. False if nothing is. */
static bool recall(mate_worker *w, const mate_key *key, int left, finding *found)
{
    bool known = mate_table_find(&w->team->table, key, left, &found->value);
    found->assumes = ASSUMED_NOTHING;
    if (known && mate_is_settled(&found->value)) {
        return true;
    }
    found->assumes = assumed_find(&w->stacks->assumed, key, left);
    if (found->assumes != ASSUMED_NOTHING) {
        found->value = mate_refutation(left, MOVE_NONE, key->hand);
    }
    return known || found->assumes != ASSUMED_NOTHING;
}

static bool probe(const mate_team *team, const frame *f, board_move move, int left,
                  mate_value *value)
{
    if (team->probe == NULL) {
        return false;
    }
    mate_node child;
    team->hooks->play(team->b, child.position, f->node.position, move);
    int score = team->probe(team->probe_context, child.position);
    int plies = (f->node.attacking ? score < 0 : score > 0) ? distance_plies(score) : MATE_ANY;
    *value = plies != MATE_ANY && plies <= left
                 ? mate_proof(plies, MOVE_NONE, 0)
                 : mate_refutation(mate_add_plies(plies, -1), MOVE_NONE, 0);
    return score != DISTANCE_NONE;
}

static finding look_ahead(mate_worker *w, const frame *f, board_move move, const mate_key *key)
{
    const mate_team *team = w->team;
    int left = left_after(f, move);
    finding found = {.assumes = ASSUMED_NOTHING};
    /* Only a futile interposition can be answered in no time. */
    if (left < (f->node.attacking || !team->tsume ? 0 : -1)) {
        found.value =
            mate_refutation(f->node.attacking ? -1 : 0, MOVE_NONE, key->hand + key->spare);
    } else if (!probe(team, f, move, left, &found.value) &&
               (left == 0 || !recall(w, key, left, &found))) {
        found.value = team->hooks->guess(team->b, &f->node, move, key, left);
    }
    return found;
}

/*
 * Restates a settled child's value for its parent. The hand gains what the attacker drops and
 * loses what he takes. A defender who drops a piece must be left with one.
 */
static mate_value seen_from(const mate_node *node, board_move move, const mate_key *key,
                            mate_value value)
{
    const mate_key *own = &node->key;
    value.plies = mate_add_plies(value.plies, mate_cost(move));
    value.move = move & ~MATE_FOLLOWS;
    value.hand = hand_excess(value.hand + own->hand, key->hand);
    value.hand =
        hand_least(value.hand, own->hand + own->spare -
                                   (value.dn == 0 ? hand_excess(own->spare, key->spare) : 0));
    return value;
}

static void take_in(frame *f, board_move move, const mate_key *key, const finding *child)
{
    mate_value value = seen_from(&f->node, move, key, child->value);
    mate_value *sum = &f->so_far.value;
    if ((value.pn == 0) == f->node.attacking) {
        bool better = !f->decided || (value.pn == 0 ? value.plies < sum->plies
                                                    : child->assumes > f->so_far.assumes);
        f->so_far = better ? (finding){value, child->assumes} : f->so_far;
        f->decided = true;
    } else if (!f->decided && f->node.attacking) {
        sum->plies = value.plies < sum->plies ? value.plies : sum->plies;
        sum->hand = hand_least(sum->hand, value.hand);
        f->so_far.assumes = child->assumes < f->so_far.assumes ? child->assumes : f->so_far.assumes;
    } else if (!f->decided) {
        sum->plies = value.plies > sum->plies ? value.plies : sum->plies;
        sum->hand = hand_most(sum->hand, value.hand);
    }
}

/* Gives a branch its move's finding, and goes on to the moves that follow. False if none is open.
 */
static bool update(mate_worker *w, frame *f, branch *b, const mate_key *key, finding found)
{
    mate_key next;
    while (mate_is_settled(&found.value)) {
        take_in(f, *b->move, key, &found);
        if (f->decided || ++b->move == f->end || (*b->move & MATE_FOLLOWS) == 0) {
            return false;
        }
        w->team->hooks->child_key(w->team->b, &f->node, *b->move, w->team->tsume, &next);
        key = &next;
        found = look_ahead(w, f, *b->move, key);
    }
    b->win = f->node.attacking ? found.value.pn : found.value.dn;
    b->loss = f->node.attacking ? found.value.dn : found.value.pn;
    f->cyclic |= found.value.depth <= f->ply;
    return true;
}

/* The value if every move fails. A side that lacks a kind of piece must go on lacking it. */
static mate_value value_without_moves(const mate_team *team, const frame *f)
{
    const mate_key *key = &f->node.key;
    const mate_hooks *hooks = team->hooks;
    if (f->node.attacking) {
        return mate_refutation(MATE_ANY, MOVE_NONE,
                               (key->hand + key->spare) & hand_kinds_held(key->hand));
    }
    if (f->moves == f->end && !hooks->is_mated(team->b, f->node.position)) {
        return mate_refutation(MATE_ANY, MOVE_NONE, key->hand);
    }
    mate_hand denied = key->hand & ~hand_kinds_held(key->spare);
    return mate_proof(0, MOVE_NONE,
                      denied != 0 && hooks->could_drop(team->b, f->node.position) ? denied : 0);
}

static void expand(mate_worker *w, frame *f)
{
    mate_team *team = w->team;
    mate_key *keys = w->stacks->keys;
    f->end = f->moves + team->hooks->moves(team->b, &f->node, f->moves);
    f->decided = f->cyclic = false;
    f->so_far = (finding){value_without_moves(team, f), ASSUMED_NOTHING};
    int count = 0;
    for (const board_move *move = f->moves; move < f->end; move++) {
        if ((*move & MATE_FOLLOWS) == 0) {
            team->hooks->child_key(team->b, &f->node, *move, team->tsume, &keys[count]);
            mate_table_prefetch(&team->table, &keys[count]);
            f->branches[count++].move = move;
        }
    }
    for (int i = 0; i < count; i++) {
        mate_table_prefetch_entry(&team->table, &keys[i]);
    }
    f->count = 0;
    /* Where tables settle every move, the quickest mate has the smallest proof. */
    for (int i = 0; i < count && (!f->decided || team->probe != NULL); i++) {
        branch b = f->branches[i];
        if (update(w, f, &b, &keys[i], look_ahead(w, f, *b.move, &keys[i]))) {
            f->branches[f->count++] = b;
        }
    }
}

typedef struct {
    uint32_t win, loss;
} numbers;

typedef struct {
    numbers own;
    int best;
    uint32_t second; /* the next least `win` */
    uint32_t others; /* what the other branches add to the best one's `loss` */
} survey;

static uint32_t capped(uint64_t number)
{
    return number < MATE_INFINITE ? (uint32_t)number : MATE_INFINITE - 1;
}

static survey survey_branches(const mate_worker *w, const frame *f)
{
    survey s = {{MATE_INFINITE, 0}, 0, MATE_INFINITE, 0};
    uint32_t most = 0;
    /* Each worker breaks ties in its own way. */
    int i = w->number == 0 ? 0 : (int)((f->node.key.hash >> w->number % 32) % (unsigned)f->count);
    for (int seen = 0; seen < f->count; seen++, i = i + 1 < f->count ? i + 1 : 0) {
        const branch *b = &f->branches[i];
        most = b->loss > most ? b->loss : most;
        if (b->win < s.own.win) {
            s.second = s.own.win;
            s.own.win = b->win;
            s.best = i;
        } else if (b->win < s.second) {
            s.second = b->win;
        }
    }
    s.others = (uint32_t)(f->count - 1) * PER_BRANCH;
    s.own.loss = capped((uint64_t)most + s.others);
    return s;
}

/* Stores what may be stored, and takes the node off the stack unless it is to stay assumed. */
static finding conclude(mate_worker *w, const frame *f, int number, finding found, uint64_t work)
{
    assumed_stack *assumed = &w->stacks->assumed;
    mate_table *table = &w->team->table;
    bool refuted = found.value.dn == 0;
    bool pending = refuted && found.assumes < number;
    if (pending && assumed->count < ASSUMED_MOST - MATE_DEEPEST) {
        return found;
    }
    while (assumed->count > number) {
        const struct assumed_node *node = assumed_pop(assumed);
        if (refuted && !pending && found.assumes != ASSUMED_NOTHING) {
            mate_value fact = mate_refutation(node->left, MOVE_NONE, node->key.hand);
            mate_table_store(table, &node->key, node->left, &fact, 1);
        }
    }
    assumed_pop(assumed);
    if (!pending) {
        found.assumes = ASSUMED_NOTHING;
        mate_table_store(table, &f->node.key, f->left, &found.value, work);
    }
    return found;
}

static bool settle_at_once(mate_worker *w, const frame *f, finding *found)
{
    const mate_team *team = w->team;
    found->assumes = ASSUMED_NOTHING;
    if (team->hooks->sweep != NULL && team->probe == NULL && f->left <= SWEPT_PLIES) {
        found->value = team->hooks->sweep(w, &f->node, f->left);
        return true;
    }
    /* An assumption from before the root is never made good. */
    *found = (finding){mate_refutation(f->left, MOVE_NONE, f->node.key.hand), 0};
    return f->ply + 1 == MATE_DEEPEST || f->moves + BOARD_MAX_MOVES > w->stacks->moves + MOST_MOVES;
}

static finding search(mate_worker *w, frame *f, numbers limit, int depth, bool pressing);

static void search_branch(mate_worker *w, frame *f, const survey *s, numbers limit, bool pressing)
{
    const mate_team *team = w->team;
    branch *b = &f->branches[s->best];
    frame *child = f + 1;
    child->ply = f->ply + 1;
    child->left = left_after(f, *b->move);
    team->hooks->child_key(team->b, &f->node, *b->move, team->tsume, &child->node.key);
    finding found;
    bool known = recall(w, &child->node.key, child->left, &found);
    if (!known || !mate_is_settled(&found.value)) {
        team->hooks->play(team->b, child->node.position, f->node.position, *b->move);
        child->node.attacking = !f->node.attacking;
        child->moves = f->end;
        child->branches = f->branches + f->count;
        uint32_t rival = capped(s->second + (uint64_t)s->second * OVERSTAY / 16 + 1);
        numbers below = {limit.loss - s->others, rival < limit.win ? rival : limit.win};
        int depth = known && found.value.depth < child->ply ? found.value.depth : child->ply;
        found = search(w, child, below, depth, pressing && known);
    }
    if (!update(w, f, b, &child->node.key, found)) {
        memmove(b, b + 1, (size_t)(--f->count - s->best) * sizeof *b);
    }
}

/*
 * Around a cycle the numbers feed on themselves, and could pass every threshold with no new node
 * searched. So below such a node the search is `pressing`: it raises the thresholds until it has
 * reached one. This is Kishimoto's threshold control.
 */
static finding search(mate_worker *w, frame *f, numbers limit, int depth, bool pressing)
{
    finding found;
    uint64_t nodes = w->nodes;
    mate_worker_step(w);
    if (settle_at_once(w, f, &found)) {
        return found;
    }
    int number = assumed_push(&w->stacks->assumed, &f->node.key, f->left);
    expand(w, f);
    for (bool first = true; !f->decided && f->count > 0; first = false) {
        survey s = survey_branches(w, f);
        pressing = first && (pressing || f->cyclic);
        if (pressing) {
            limit.win = s.own.win < limit.win ? limit.win : s.own.win + 1;
            limit.loss = s.own.loss < limit.loss ? limit.loss : s.own.loss + 1;
        }
        if (s.own.win >= limit.win || s.own.loss >= limit.loss || w->stopped) {
            found.value = f->node.attacking ? mate_open(s.own.win, s.own.loss)
                                            : mate_open(s.own.loss, s.own.win);
            found.value.depth = depth;
            return conclude(w, f, number, found, w->nodes - nodes);
        }
        search_branch(w, f, &s, limit, pressing);
    }
    return conclude(w, f, number, f->so_far, w->nodes - nodes);
}

mate_value proof_search(mate_worker *worker, const mate_node *node, int left)
{
    proof_stacks *stacks = worker->stacks;
    frame *root = stacks->frames;
    *root = (frame){*node, 0, left, stacks->moves, .branches = stacks->branches};
    finding found = search(worker, root, (numbers){MATE_INFINITE, MATE_INFINITE}, 0, false);
    while (stacks->assumed.count > 0) {
        assumed_pop(&stacks->assumed);
    }
    return found.assumes == ASSUMED_NOTHING ? found.value : mate_open(1, 1);
}

mate_value proof_settle(mate_team *team, const mate_node *node, int left)
{
    return mate_team_run(team, proof_search, node, left, MATE_NO_BUDGET);
}
