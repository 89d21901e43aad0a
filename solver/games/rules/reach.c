/*
 * Finding the reachable positions, breadth first, in rounds. All threads follow moves and look the
 * results up; then those that were not found are added in order. So nothing is locked, and entries
 * are numbered alike on any number of threads.
 */
#include <stdlib.h>

#include "solver/database/budget.h"
#include "solver/games/rules/solution.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"

enum { TASK_PARENTS = 128, ROUND_TASKS = 256, NEAR_AHEAD = 16, FAR_AHEAD = 32 };
enum { UNFINISHED, FINISHED, KINDS };

typedef struct {
    rules_solution *s;
    state_space *spaces[KINDS]; /* the second may be NULL */
    size_t memory;
    uint64_t parents; /* in this round */
    /* For each task, what it met: records of a key and a state. */
    word_list met[ROUND_TASKS][KINDS];
    size_t record_words;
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
    return list->words[at < list->count ? at : list->count - e->record_words];
}

static void drop_known(const explorer *e, const state_space *space, word_list *list)
{
    size_t kept = 0;
    for (size_t at = 0; at < list->count; at += e->record_words) {
        __builtin_prefetch(space_first_miss(space, key_ahead(e, list, at, FAR_AHEAD)));
        __builtin_prefetch(space_second_miss(space, key_ahead(e, list, at, NEAR_AHEAD)));
        const uint64_t *state = list->words + at + 1;
        uint64_t key = list->words[at];
        if ((!space->indexed || space_vouch(space, state, key)) &&
            space_find(space, state, key) == SPACE_NONE) {
            list->words[kept] = key;
            for (size_t i = 0; i < (size_t)space->r->words; i++) {
                list->words[kept + 1 + i] = state[i];
            }
            kept += e->record_words;
        }
    }
    list->count = kept;
}

static inline bool meet(const explorer *e, word_list met[KINDS], uint64_t *state)
{
    const game_rules *r = e->s->r;
    int kind = rules_score(r, state) == BITSOLVE_PLAYING ? UNFINISHED : FINISHED;
    word_list *list = &met[kind];
    if (e->spaces[kind] == NULL) {
        return true;
    }
    if (list->count + e->record_words > list->room && !words_reserve(list, e->record_words)) {
        return false;
    }
    rules_canonical(r, state);
    list->words[list->count] = space_key(e->spaces[kind], state);
    state_copy(r, list->words + list->count + 1, state);
    list->count += e->record_words;
    return true;
}

static void sift(const explorer *e, word_list met[KINDS])
{
    for (int kind = 0; kind < KINDS && e->spaces[kind] != NULL; kind++) {
        drop_known(e, e->spaces[kind], &met[kind]);
    }
}

static bitsolve_status follow_moves(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    (void)worker;
    explorer *e = context;
    const rules_solution *s = e->s;
    const game_rules *r = s->r;
    word_list met[KINDS] = {e->met[task][UNFINISHED], e->met[task][FINISHED]};
    bool fits = true;
    for (uint64_t i = task * TASK_PARENTS; i < (task + 1) * TASK_PARENTS && i < e->parents; i++) {
        uint64_t number = s->positions.count - s->unexplored + i;
        uint64_t entry =
            s->positions.indexed ? s->queue.words[s->queue.count - s->unexplored + i] : number;
        rules_state room, child;
        const uint64_t *state = space_state(&s->positions, entry, &room);
        rules_spot_check(r, state, number);
        bitsolve_moves legal;
        for (int move = 0, count = rules_moves(r, state, &legal); fits && move < count; move++) {
            state_copy(r, child.words, state);
            r->user.play(r->user.context, child.words, legal.moves[move]);
            fits = meet(e, met, child.words);
        }
    }
    sift(e, met);
    memcpy(e->met[task], met, sizeof met);
    return fits ? rules_status(r, error) : error_no_memory(error);
}

static size_t spare_memory(const explorer *e)
{
    size_t taken = e->spaces[FINISHED] != NULL ? space_bytes(e->spaces[FINISHED]) : 0;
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

static void add_list(const explorer *e, int kind, word_list *list)
{
    rules_solution *s = e->s;
    state_space *space = e->spaces[kind];
    for (size_t at = 0; at < list->count && at < e->record_words * FAR_AHEAD;
         at += e->record_words) {
        __builtin_prefetch(space_first_miss(space, list->words[at]));
    }
    for (size_t at = 0; at < list->count; at += e->record_words) {
        __builtin_prefetch(space_first_miss(space, key_ahead(e, list, at, FAR_AHEAD)));
        uint64_t entry = space_add(space, list->words + at + 1, list->words[at]);
        if (entry != SPACE_NONE && kind == UNFINISHED) {
            s->unexplored++;
            if (space->indexed) {
                s->queue.words[s->queue.count++] = entry;
            }
        }
    }
    list->count = 0;
}

typedef struct {
    explorer *e;
    uint64_t tasks;
    atomic_int next_kind;
} addition;

static void add_kinds(void *context, int worker)
{
    (void)worker;
    addition *a = context;
    for (int kind; (kind = a->next_kind++) < KINDS && a->e->spaces[kind] != NULL;) {
        for (uint64_t task = 0; task < a->tasks; task++) {
            add_list(a->e, kind, &a->e->met[task][kind]);
        }
    }
}

static bitsolve_status add_met(explorer *e, uint64_t tasks, bitsolve_limits *limits,
                               bitsolve_error *error)
{
    const game_rules *r = e->s->r;
    for (int kind = 0; kind < KINDS && e->spaces[kind] != NULL; kind++) {
        size_t more = 0;
        for (uint64_t task = 0; task < tasks; task++) {
            more += e->met[task][kind].count / e->record_words;
        }
        if (!space_reserve(e->spaces[kind], more, spare_memory(e)) ||
            (kind == UNFINISHED && e->s->positions.indexed && !reserve_queue(e, more))) {
            return error_set(error, BITSOLVE_NO_MEMORY,
                             "the positions of %s do not fit in %s of memory: %llu were found",
                             r->game.name, budget_bytes((double)e->memory).text,
                             (unsigned long long)e->s->positions.count);
        }
    }
    bool both = e->spaces[FINISHED] != NULL && tasks == ROUND_TASKS && limits->threads > 1;
    pool_run(both ? KINDS : 1, add_kinds, &(addition){e, .tasks = tasks}, limits);
    return BITSOLVE_OK;
}

static bitsolve_status explore(explorer *e, const uint64_t *root, bitsolve_limits *limits,
                               bitsolve_error *error)
{
    rules_solution *s = e->s;
    rules_state first = state_load(s->r, root);
    if (!meet(e, e->met[0], first.words)) {
        return error_no_memory(error);
    }
    sift(e, e->met[0]);
    bitsolve_status status = add_met(e, 1, limits, error);
    while (status == BITSOLVE_OK && s->unexplored > 0) {
        const uint64_t most = (uint64_t)ROUND_TASKS * TASK_PARENTS;
        e->parents = s->unexplored < most ? s->unexplored : most;
        pool_tasks tasks = {(e->parents + TASK_PARENTS - 1) / TASK_PARENTS, .run = follow_moves,
                            .context = e, .stage = "finding positions",
                            .done = (double)s->positions.count};
        status = pool_run_tasks(&tasks, limits, error);
        if (status == BITSOLVE_OK) {
            s->unexplored -= e->parents;
            status = add_met(e, tasks.count, limits, error);
        }
    }
    return status;
}

/* Has every position's moves followed again. */
static bool explore_again(rules_solution *s)
{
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

bitsolve_status solution_reach(rules_solution *s, const uint64_t *root, state_space *finished,
                               bitsolve_limits *limits, bitsolve_error *error)
{
    const game_rules *r = s->r;
    s->from_start =
        (s->from_start || s->positions.count == 0) && state_compare(r, root, r->start.words) == 0;
    explorer e = {s,
                  {&s->positions, finished},
                  solution_memory(s, limits),
                  .record_words = 1 + (size_t)r->words};
    bitsolve_status status = finished == NULL || explore_again(s) ? explore(&e, root, limits, error)
                                                                  : error_no_memory(error);
    for (int task = 0; task < ROUND_TASKS; task++) {
        free(e.met[task][UNFINISHED].words);
        free(e.met[task][FINISHED].words);
    }
    if (s->unexplored == 0) {
        free(s->queue.words);
        s->queue = (word_list){0};
    }
    return solution_conclude(s, status, error);
}
