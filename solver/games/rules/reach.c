/*
 * Finding the reachable positions, breadth first, in rounds. All threads follow moves and look the
 * results up; then those that were not found are added in order. So nothing is locked, and entries
 * are numbered alike on any number of threads.
 */
#include <stdlib.h>

#include "solver/database/budget.h"
#include "solver/games/rules/finished.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"

enum { TASK_PARENTS = 256, ROUND_TASKS = 128, LEAST_KEPT_TASKS = 2 };
enum { NEAR_AHEAD = 16, FAR_AHEAD = 32 };
/* The words of a record of an unfinished state that was met: AT_EDGE is its place among the edges.
 */
enum { AT_KEY, AT_EDGE, AT_STATE };

typedef struct {
    alignas(BOARD_ALIGNMENT) word_list met;
    word_list finished; /* states */
    /* For each parent: its exit, with its number of edges above that; then those. */
    word_list edges;
} task_lists;

typedef struct {
    task_lists tasks[ROUND_TASKS];
    rules_solution *s;
    finished_set *finished; /* or NULL */
    size_t memory, record_words;
    bool keeps_moves;
    uint64_t parents, task_count; /* in this round */
    atomic_int next_job;
    bool queued; /* the round's finished positions found room */
} explorer;

bool words_reserve(word_list *list, size_t more)
{
    if (list->count + more <= list->room) {
        return true;
    }
    size_t room = list->count + list->count / 2 + more;
    uint64_t *words = realloc(list->words, room * sizeof *words);
    if (words != NULL) {
        *list = (word_list){words, list->count, room};
    }
    return words != NULL;
}

/* The key of the record that lies so many after the one at this word, or else of the last. */
static inline uint64_t key_ahead(const explorer *e, const word_list *list, size_t at, size_t ahead)
{
    at += ahead * e->record_words;
    return list->words[(at < list->count ? at : list->count - e->record_words) + AT_KEY];
}

static void drop_known(const explorer *e, task_lists *t)
{
    const state_space space = e->s->positions;
    const word_list list = t->met;
    uint64_t *kept = list.words;
    for (size_t at = 0; at < list.count; at += e->record_words) {
        __builtin_prefetch(space_first_miss(&space, key_ahead(e, &list, at, FAR_AHEAD)));
        __builtin_prefetch(space_second_miss(&space, key_ahead(e, &list, at, NEAR_AHEAD)));
        const uint64_t *record = list.words + at;
        if (space.indexed && !space_vouch(&e->s->positions, record + AT_STATE, record[AT_KEY])) {
            continue;
        }
        uint64_t entry = space_find(&space, record + AT_STATE, record[AT_KEY]);
        if (entry == SPACE_NONE) {
            for (size_t i = 0; i < e->record_words; i++) {
                *kept++ = record[i];
            }
        } else {
            t->edges.words[record[AT_EDGE]] |= graph_edge_to(entry, false);
        }
    }
    t->met.count = list.count > 0 ? (size_t)(kept - list.words) : 0;
}

static bool reserve_records(const explorer *e, task_lists *t, size_t count)
{
    return words_reserve(&t->met, count * e->record_words) &&
           words_reserve(&t->finished, count * (size_t)e->s->r->words) &&
           words_reserve(&t->edges, count + 1);
}

/* Notes a state that a move leads to, and gives its score or BITSOLVE_PLAYING. */
static inline int meet(const explorer *e, task_lists *t, uint64_t *state, bool again)
{
    const game_rules *r = e->s->r;
    const state_space *space = &e->s->positions;
    int score = rules_score(r, state);
    if (score == BITSOLVE_PLAYING) {
        uint64_t *record = t->met.words + t->met.count;
        rules_canonical(r, state);
        record[AT_KEY] = space_key(space, state);
        record[AT_EDGE] = t->edges.count;
        state_copy(r, record + AT_STATE, state);
        t->met.count += e->record_words;
        t->edges.words[t->edges.count++] = graph_edge_to(0, again);
    } else if (e->finished != NULL) {
        rules_canonical(r, state);
        if (!space->indexed || space_vouch(space, state, space_key(space, state))) {
            state_copy(r, t->finished.words + t->finished.count, state);
            t->finished.count += (size_t)r->words;
        }
    }
    return score;
}

static bool follow_moves(const explorer *e, task_lists *t, const uint64_t *state)
{
    const game_rules *r = e->s->r;
    bitsolve_moves legal;
    int side = rules_side(r, state), count = rules_moves(r, state, &legal), exit = DISTANCE_NONE;
    if (!reserve_records(e, t, (size_t)count)) {
        return false;
    }
    size_t head = t->edges.count++;
    for (int i = 0; i < count; i++) {
        rules_state child;
        score_step step = rules_child(r, child.words, state, side, legal.moves[i]);
        int score = meet(e, t, child.words, step.again);
        exit = score != BITSOLVE_PLAYING ? score_max(exit, step_back(step, score)) : exit;
    }
    t->edges.words[head] = (uint16_t)exit | (uint64_t)(t->edges.count - head - 1) << 32;
    return true;
}

static bitsolve_status run_task(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    (void)worker;
    explorer *e = context;
    const rules_solution *s = e->s;
    task_lists *t = &e->tasks[task];
    t->edges.count = 0;
    for (uint64_t i = task * TASK_PARENTS; i < (task + 1) * TASK_PARENTS && i < e->parents; i++) {
        uint64_t number = s->positions.count - s->unexplored + i;
        uint64_t entry =
            s->positions.indexed ? s->queue.words[s->queue.count - s->unexplored + i] : number;
        rules_state room;
        const uint64_t *state = space_state(&s->positions, entry, &room);
        rules_spot_check(s->r, state, number);
        if (!follow_moves(e, t, state)) {
            return error_no_memory(error);
        }
    }
    drop_known(e, t);
    return rules_status(s->r, error);
}

static size_t spare_memory(const explorer *e)
{
    size_t taken = e->finished != NULL ? finished_bytes(e->finished) : 0;
    size_t spare = solution_spare(e->s, e->memory);
    return spare > taken ? spare - taken : 0;
}

/* Drops the indexes that have been explored, once they are the greater part. */
static bool reserve_queue(const explorer *e, size_t more)
{
    rules_solution *s = e->s;
    word_list *queue = &s->queue;
    if (queue->count > 2 * s->unexplored) {
        memcpy(queue->words, queue->words + queue->count - s->unexplored,
               (size_t)s->unexplored * sizeof *queue->words);
        queue->count = (size_t)s->unexplored;
    }
    return more * sizeof *queue->words <= spare_memory(e) && words_reserve(queue, more);
}

/* Makes room for the round's positions, and adds the finished ones if that is due. */
static bool make_room(const explorer *e, bool last, bitsolve_limits *limits)
{
    size_t more = 0;
    for (uint64_t task = 0; task < e->task_count; task++) {
        more += e->tasks[task].met.count / e->record_words;
    }
    bool due = e->finished != NULL && (last || finished_are_due(e->finished));
    return (!due || finished_add(e->finished, spare_memory(e), limits)) &&
           space_reserve(&e->s->positions, more, spare_memory(e)) &&
           (!e->s->positions.indexed || reserve_queue(e, more));
}

/* The kept moves give way if they must. */
static bitsolve_status insist_on_room(explorer *e, bool last, bitsolve_limits *limits,
                                      bitsolve_error *error)
{
    if (make_room(e, last, limits)) {
        return BITSOLVE_OK;
    }
    e->keeps_moves = false;
    kept_clear(&e->s->moves);
    return make_room(e, last, limits)
               ? BITSOLVE_OK
               : error_set(error, BITSOLVE_NO_MEMORY,
                           "the positions of %s do not fit in %s of memory: %llu were found",
                           e->s->r->game.name, budget_bytes((double)e->memory).text,
                           (unsigned long long)e->s->positions.count);
}

static void add_list(const explorer *e, task_lists *t)
{
    rules_solution *s = e->s;
    state_space space = s->positions;
    const word_list list = t->met;
    for (size_t at = 0; at < list.count && at < e->record_words * FAR_AHEAD;
         at += e->record_words) {
        __builtin_prefetch(space_first_miss(&space, list.words[at + AT_KEY]));
    }
    for (size_t at = 0; at < list.count; at += e->record_words) {
        __builtin_prefetch(space_first_miss(&space, key_ahead(e, &list, at, FAR_AHEAD)));
        const uint64_t *record = list.words + at;
        uint64_t before = space.count, entry = space_add(&space, record + AT_STATE, record[AT_KEY]);
        t->edges.words[record[AT_EDGE]] |= graph_edge_to(entry, false);
        if (space.indexed && space.count > before) {
            s->queue.words[s->queue.count++] = entry;
        }
    }
    s->positions.count = space.count;
    t->met.count = 0;
}

enum { ADD_UNFINISHED, QUEUE_FINISHED, JOBS };

/* The two jobs don't touch, so two threads can do them at once. */
static void do_jobs(void *context, int worker)
{
    (void)worker;
    explorer *e = context;
    for (int job; (job = e->next_job++) < JOBS;) {
        for (task_lists *t = e->tasks; t < e->tasks + e->task_count; t++) {
            if (job == ADD_UNFINISHED) {
                add_list(e, t);
            } else if (e->finished != NULL) {
                e->queued = e->queued && finished_queue(e->finished, &t->finished);
                t->finished.count = 0;
            }
        }
    }
}

static bitsolve_status add_met(explorer *e, bitsolve_limits *limits, bitsolve_error *error)
{
    rules_solution *s = e->s;
    bitsolve_status status = insist_on_room(e, false, limits, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    uint64_t before = s->positions.count;
    bool both = e->finished != NULL && e->task_count == ROUND_TASKS && limits->threads > 1;
    e->next_job = 0;
    e->queued = true;
    pool_run(both ? JOBS : 1, do_jobs, e, limits);
    s->unexplored += s->positions.count - before;
    return e->queued ? BITSOLVE_OK : error_no_memory(error);
}

static void keep_moves(const explorer *e, uint64_t first)
{
    size_t total = 0;
    for (uint64_t task = 0; task < e->task_count; task++) {
        total += e->tasks[task].edges.count;
    }
    bool fits = (total + e->parents + 1) * sizeof(uint32_t) <= spare_memory(e);
    uint32_t *block = fits ? kept_add(&e->s->moves, first, e->parents, total) : NULL;
    uint32_t *start = block, used = (uint32_t)e->parents + 1;
    for (uint64_t task = 0; block != NULL && task < e->task_count; task++) {
        const word_list *edges = &e->tasks[task].edges;
        for (size_t at = 0; at < edges->count; at++) {
            block[used + at] = (uint32_t)edges->words[at];
        }
        for (size_t at = 0; at < edges->count; at += 1 + (size_t)(edges->words[at] >> 32)) {
            *start++ = used + (uint32_t)at;
        }
        *start = used += (uint32_t)edges->count;
    }
}

/* The log has a position as its index, or else as its state. */
static size_t logged_words(const rules_solution *s)
{
    return s->positions.indexed ? 1 : (size_t)s->r->words;
}

static bitsolve_status log_round(const explorer *e, uint64_t before, bitsolve_error *error)
{
    const rules_solution *s = e->s;
    size_t found = (size_t)(s->positions.count - before);
    logged_round round = {e->parents, found * logged_words(s),
                          s->positions.indexed ? s->queue.words + s->queue.count - found
                                               : space_stored(&s->positions, before)};
    return round_log_write(s->log, &round, error);
}

static bitsolve_status replay_round(explorer *e, const logged_round *round, bitsolve_limits *limits,
                                    bitsolve_error *error)
{
    rules_solution *s = e->s;
    word_list *met = &e->tasks[0].met;
    if (!words_reserve(met, round->count / logged_words(s) * e->record_words)) {
        return error_no_memory(error);
    }
    for (size_t at = 0; at < round->count; at += logged_words(s)) {
        uint64_t *record = met->words + met->count;
        record[AT_KEY] =
            s->positions.indexed ? round->words[at] : state_hash(s->r, round->words + at);
        record[AT_EDGE] = 0;
        memcpy(record + AT_STATE, round->words + at, logged_words(s) * sizeof *record);
        met->count += e->record_words;
    }
    s->unexplored -= round->parents;
    return add_met(e, limits, error);
}

/* Takes over the rounds of an earlier run. */
static bitsolve_status replay(explorer *e, bitsolve_limits *limits, bitsolve_error *error)
{
    bitsolve_status status = BITSOLVE_OK;
    for (logged_round round; status == BITSOLVE_OK && round_log_read(e->s->log, &round);) {
        status = replay_round(e, &round, limits, error);
        if (status == BITSOLVE_OK) {
            status = limits_report(limits, "reading positions", (double)e->s->positions.count, 0);
        }
    }
    return status;
}

static bitsolve_status explore(explorer *e, const uint64_t *root, bitsolve_limits *limits,
                               bitsolve_error *error)
{
    rules_solution *s = e->s;
    rules_state state = state_load(s->r, root);
    if (!reserve_records(e, e->tasks, 1)) {
        return error_no_memory(error);
    }
    meet(e, e->tasks, state.words, false);
    drop_known(e, e->tasks);
    e->task_count = 1;
    bitsolve_status status = add_met(e, limits, error);
    status = status == BITSOLVE_OK && s->log != NULL ? replay(e, limits, error) : status;
    while (status == BITSOLVE_OK && s->unexplored > 0) {
        const uint64_t most = (uint64_t)ROUND_TASKS * TASK_PARENTS;
        uint64_t before = s->positions.count, first = before - s->unexplored;
        e->parents = s->unexplored < most ? s->unexplored : most;
        e->task_count = (e->parents + TASK_PARENTS - 1) / TASK_PARENTS;
        pool_tasks tasks = {e->task_count, .run = run_task, .context = e,
                            .stage = "finding positions", .done = (double)s->positions.count};
        status = pool_run_tasks(&tasks, limits, error);
        if (status == BITSOLVE_OK) {
            s->unexplored -= e->parents;
            status = add_met(e, limits, error);
        }
        status = status == BITSOLVE_OK && s->log != NULL ? log_round(e, before, error) : status;
        if (status == BITSOLVE_OK && e->keeps_moves && e->task_count >= LEAST_KEPT_TASKS) {
            keep_moves(e, first);
        }
    }
    return status == BITSOLVE_OK ? insist_on_room(e, true, limits, error) : status;
}

/* Has every position's moves followed again. */
static bool explore_again(rules_solution *s)
{
    kept_clear(&s->moves);
    s->unexplored = s->positions.count;
    s->queue.count = 0;
    if (!s->positions.indexed) {
        return true;
    }
    bool fits = words_reserve(&s->queue, (size_t)s->unexplored);
    for (uint64_t entry = 0; fits && entry < space_end(&s->positions); entry++) {
        if (space_has(&s->positions, entry)) {
            s->queue.words[s->queue.count++] = entry;
        }
    }
    return fits;
}

bitsolve_status solution_reach(rules_solution *s, const uint64_t *root, finished_set *finished,
                               bitsolve_limits *limits, bitsolve_error *error)
{
    const game_rules *r = s->r;
    s->from_start =
        (s->from_start || s->positions.count == 0) && state_compare(r, root, r->start.words) == 0;
    explorer e = {.s = s,
                  .finished = finished,
                  .memory = solution_memory(s, limits),
                  .record_words = AT_STATE + (size_t)r->words,
                  .keeps_moves = s->solved == 0 && r->scoring.by_distance &&
                                 r->user.index == NULL && r->user.unmoves == NULL};
    bitsolve_status status = finished == NULL || explore_again(s) ? explore(&e, root, limits, error)
                                                                  : error_no_memory(error);
    for (task_lists *t = e.tasks; t < e.tasks + ROUND_TASKS; t++) {
        free(t->met.words);
        free(t->finished.words);
        free(t->edges.words);
    }
    if (s->unexplored == 0) {
        free(s->queue.words);
        s->queue = (word_list){0};
    }
    return solution_conclude(s, status, error);
}
