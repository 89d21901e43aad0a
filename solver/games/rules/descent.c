/*
 * One thread's search for "is the score at least beta?". The path lies on the heap, so a game may
 * be of any length.
 *
 * Below the root every state is canonical, and has had its points banked. Threads share a question
 * as in ABDADA: after a position's first move, each puts off the moves that another is inside.
 */
#include <stdlib.h>

#include "solver/games/rules/alphabeta.h"

enum { CHECK_NODES = 256, FIRST_FRAMES = 1 << 10, LEAST_PATH_MEMORY = 1 << 25 };

/* A guess at what having the move is worth. It spares a third of Kalah's nodes. */
enum { TEMPO_POINTS = 3 };

typedef struct {
    uint64_t hash;
    score_range range; /* of its state's score */
    int lead;          /* that was banked from its state */
    int appeal;
    bitsolve_move move;
    uint16_t state; /* its place among its frame's states */
    bool again, put_off;
} child;

typedef struct {
    size_t first;  /* its children and their states begin here */
    int next, end; /* among them, those that are still to be searched */
    int beta;
    score_range range; /* the greatest lower and upper bounds of the moves that are done with */
    board_move best;
    uint32_t same_slot; /* the last frame before it with the same slot in `path`, from 1 */
    uint64_t nodes;     /* before it */
} frame;

typedef struct {
    alphabeta_question *q;
    const game_rules *r;
    bounds_table *table;
    uint64_t nodes;
    size_t depth, used, frame_room, child_room;
    frame *frames;
    child *children;
    uint64_t *states;
    uint32_t *path; /* frame_room slots: by hash, the last frame that has the slot, from 1 */
} descent;

static uint64_t *state_of(const descent *d, const frame *f, const child *c)
{
    return d->states + (f->first + c->state) * (size_t)d->r->words;
}

/* The child that a frame is inside. */
static child *current(const descent *d, const frame *f)
{
    return &d->children[f->first + (size_t)f->next];
}

static bool grow(void *array, size_t bytes)
{
    void *grown = realloc(*(void **)array, bytes);
    *(void **)array = grown != NULL ? grown : *(void **)array;
    return grown != NULL;
}

static uint32_t *path_slot(const descent *d, uint64_t hash)
{
    return &d->path[hash & (d->frame_room - 1)];
}

/* Notes that the frame at this depth is inside its current child. */
static void add_to_path(const descent *d, size_t depth)
{
    frame *f = &d->frames[depth - 1];
    uint32_t *slot = path_slot(d, current(d, f)->hash);
    f->same_slot = *slot;
    *slot = (uint32_t)depth;
}

static bool grow_path(descent *d)
{
    d->frame_room = d->depth > 0 ? 2 * d->depth : FIRST_FRAMES;
    free(d->path);
    d->path = calloc(d->frame_room, sizeof *d->path);
    for (size_t depth = 1; d->path != NULL && depth < d->depth; depth++) {
        add_to_path(d, depth);
    }
    return d->path != NULL && grow(&d->frames, d->frame_room * sizeof *d->frames);
}

static bool make_room(descent *d)
{
    size_t state_bytes = (size_t)d->r->words * sizeof *d->states;
    if (d->depth == d->frame_room && !grow_path(d)) {
        return false;
    }
    if (d->used + BITSOLVE_MAX_MOVES <= d->child_room) {
        return true;
    }
    size_t memory = d->table->bucket_count * d->table->bucket_bytes;
    d->child_room = 2 * (d->used + BITSOLVE_MAX_MOVES);
    return d->child_room * (sizeof(frame) + sizeof(child) + state_bytes) <=
               (memory > LEAST_PATH_MEMORY ? memory : LEAST_PATH_MEMORY) &&
           grow(&d->children, d->child_room * sizeof *d->children) &&
           grow(&d->states, d->child_room * state_bytes);
}

static score_range worth_of(const descent *d, const child *c)
{
    return range_back((score_step){c->again, d->r->scoring.by_distance},
                      (score_range){c->range.lower + c->lead, c->range.upper + c->lead});
}

/* Whether what is known of a child answers the frame's question for that move. If so, notes it. */
static bool is_done(const descent *d, frame *f, const child *c)
{
    score_range worth = worth_of(d, c);
    if (worth.lower < f->beta && worth.upper >= f->beta) {
        return false;
    }
    f->best = worth.lower > f->range.lower ? c->move : f->best;
    f->range.lower = score_max(f->range.lower, worth.lower);
    f->range.upper = score_max(f->range.upper, worth.upper);
    return true;
}

/* Lists the moves that the rules alone don't settle, unless one of those answers the question. */
static void list_children(descent *d, frame *f, const uint64_t *state)
{
    const game_rules *r = d->r;
    bitsolve_moves legal;
    int side = rules_side(r, state), count = rules_moves(r, state, &legal);
    for (int i = 0; i < count && f->range.lower < f->beta; i++) {
        child *c = &d->children[f->first + (size_t)f->end];
        *c = (child){.move = legal.moves[i], .state = (uint16_t)f->end};
        uint64_t *after = state_of(d, f, c);
        c->again = rules_child(r, after, state, side, c->move).again;
        int score = rules_score(r, after), most = distance_make(1, 1);
        if (score == BITSOLVE_PLAYING && !r->scoring.by_distance) {
            c->lead = rules_bank(r, after, &most);
        }
        c->range =
            score == BITSOLVE_PLAYING ? (score_range){-most, most} : (score_range){score, score};
        if (!is_done(d, f, c)) {
            rules_canonical(r, after);
            c->hash = state_hash(r, after);
            __builtin_prefetch(bounds_bucket(d->table, c->hash), 1);
            f->end++;
        }
    }
}

/*
 * How good a move looks: by the game's own guess, or else by leaving few replies. With a bank, it
 * is by the points won so far, and a guess at the rest that keeps within what is known of them.
 */
static int find_appeal(const descent *d, const child *c, const uint64_t *state)
{
    const game_rules *r = d->r;
    bitsolve_moves replies;
    int appeal = r->user.guess != NULL
                     ? score_max(-INT32_MAX, r->user.guess(r->user.context, state))
                 : r->user.bank != NULL ? TEMPO_POINTS
                                        : rules_moves(r, state, &replies);
    if (r->user.bank != NULL) {
        appeal = c->lead + score_max(c->range.lower, score_min(appeal, c->range.upper));
    }
    return c->again ? appeal : -appeal;
}

/* Drops the children that the table settles, and sorts the rest. */
static void order_children(descent *d, frame *f)
{
    child *children = d->children + f->first;
    int kept = 0;
    for (int i = 0; i < f->end && f->range.lower < f->beta; i++) {
        child *c = &children[i];
        bounds_probe(d->table, state_of(d, f, c), c->hash, &c->range);
        if (!is_done(d, f, c)) {
            children[kept++] = *c;
        }
    }
    f->end = kept;
    for (int i = 0; kept > 1 && i < kept && f->range.lower < f->beta; i++) {
        child c = children[i];
        c.appeal = find_appeal(d, &c, state_of(d, f, &c));
        int place = i;
        for (; place > 0 && children[place - 1].appeal < c.appeal; place--) {
            children[place] = children[place - 1];
        }
        children[place] = c;
    }
}

/* There is room, so the state stays where it is. */
static void push(descent *d, const uint64_t *state, int beta)
{
    frame *f = &d->frames[d->depth++];
    *f = (frame){d->used, .beta = beta, .range = {-INT16_MAX, -INT16_MAX}, .best = MOVE_NONE,
                 .nodes = d->nodes};
    rules_spot_check(d->r, state, d->q->nodes_before + d->nodes++);
    list_children(d, f, state);
    d->used += (size_t)f->end;
    order_children(d, f);
}

static _Atomic uint32_t *busy_slot(const descent *d, const child *c)
{
    return &d->table->busy[c->hash % BOUNDS_BUSY_SLOTS];
}

static void mark_busy(const descent *d, const child *c, bool busy)
{
    if (d->q->shared) {
        atomic_store_explicit(busy_slot(d, c), busy ? (uint32_t)(c->hash >> 32) : 0,
                              memory_order_relaxed);
    }
}

/* Moves a child that another thread is inside to the end of the list, once. */
static bool put_off(const descent *d, const frame *f)
{
    child *c = current(d, f);
    if (!d->q->shared || f->next == 0 || c->put_off ||
        atomic_load_explicit(busy_slot(d, c), memory_order_relaxed) != c->hash >> 32) {
        return false;
    }
    child later = *c;
    later.put_off = true;
    size_t others = (size_t)(f->end - f->next - 1);
    memmove(c, c + 1, others * sizeof *c);
    c[others] = later;
    return true;
}

static bool is_on_path(const descent *d, const uint64_t *state, uint64_t hash)
{
    for (uint32_t at = *path_slot(d, hash); at > 0; at = d->frames[at - 1].same_slot) {
        const frame *f = &d->frames[at - 1];
        const child *c = current(d, f);
        if (c->hash == hash && state_compare(d->r, state_of(d, f, c), state) == 0) {
            return true;
        }
    }
    return false;
}

static void enter(descent *d, frame *f)
{
    const child *c = current(d, f);
    add_to_path(d, d->depth);
    mark_busy(d, c, true);
    int beta = step_on((score_step){c->again, d->r->scoring.by_distance}, f->beta) + !c->again;
    push(d, state_of(d, f, c), beta - c->lead);
}

/* After a cut-off, the moves that were not tried may be worth anything. */
static score_range proven(const frame *f)
{
    return (score_range){f->range.lower, f->range.lower >= f->beta ? INT16_MAX : f->range.upper};
}

static void leave(descent *d)
{
    const frame *done = &d->frames[--d->depth];
    frame *f = &d->frames[d->depth - 1];
    child *c = current(d, f);
    d->used = done->first;
    *path_slot(d, c->hash) = f->same_slot;
    mark_busy(d, c, false);
    c->range = range_meet(c->range, proven(done));
    bounds_store(d->table, state_of(d, f, c), c->hash, c->range, d->nodes - done->nodes);
    is_done(d, f, c);
    f->next++;
}

/* Whether this thread is the one to end the question. */
static bool end_with(alphabeta_question *q, bitsolve_status status)
{
    bool first = !atomic_exchange(&q->ended, true);
    if (first) {
        q->status = status;
    }
    return first;
}

static void check_limits(const descent *d, int worker)
{
    alphabeta_question *q = d->q;
    bitsolve_limits *limits = q->call->limits;
    uint64_t nodes = atomic_fetch_add(&q->nodes, CHECK_NODES) + CHECK_NODES;
    if (worker == 0) {
        limits->nodes = q->nodes_before + nodes;
    }
    bitsolve_status status = worker == 0 ? limits_check(limits) : limits_status(limits);
    if (status != BITSOLVE_OK || nodes >= q->most_nodes ||
        rules_status(d->r, NULL) != BITSOLVE_OK) {
        end_with(q, status);
    }
}

/* Searches the next child of the last frame, unless that has become needless. */
static void advance(descent *d, frame *f, int worker)
{
    alphabeta_question *q = d->q;
    child *c = current(d, f);
    const uint64_t *state = state_of(d, f, c);
    if (f->next > 0 && bounds_probe(d->table, state, c->hash, &c->range) && is_done(d, f, c)) {
        f->next++;
        return;
    }
    /* A question about a distance looks only so far ahead, and can't go round for ever. */
    bool endless = !d->r->scoring.by_distance || q->beta == 0 || q->beta == 1;
    if (endless && is_on_path(d, state, c->hash)) {
        if (end_with(q, BITSOLVE_OK)) {
            q->found = ASKED_CYCLE;
            state_copy(d->r, q->call->repeated.words, state);
        }
    } else if (!put_off(d, f)) {
        enter(d, f);
        if (d->nodes % CHECK_NODES == 0) {
            check_limits(d, worker);
        }
    }
}

void alphabeta_ask(void *question, int worker)
{
    alphabeta_question *q = question;
    descent d = {q, q->call->r, .table = q->call->table};
    while (!atomic_load_explicit(&q->ended, memory_order_relaxed)) {
        if (!make_room(&d)) {
            end_with(q, BITSOLVE_NO_MEMORY);
            break;
        }
        frame *f = &d.frames[d.depth > 0 ? d.depth - 1 : 0];
        if (d.depth == 0) {
            push(&d, q->call->root, q->beta);
        } else if (f->range.lower < f->beta && f->next < f->end) {
            advance(&d, f, worker);
        } else if (d.depth > 1) {
            leave(&d);
        } else if (end_with(q, BITSOLVE_OK)) {
            q->found = ASKED_ANSWER;
            q->range = proven(f);
            q->best = f->best;
        }
    }
    for (size_t depth = 1; depth < d.depth; depth++) {
        mark_busy(&d, current(&d, &d.frames[depth - 1]), false);
    }
    q->nodes += d.nodes % CHECK_NODES;
    free(d.path);
    free(d.frames);
    free(d.children);
    free(d.states);
}
