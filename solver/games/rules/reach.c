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

enum { TASK_PARENTS = 256, ROUND_TASKS = 128, LEAST_KEPT_TASKS = 2 };
enum { NEAR_AHEAD = 16, FAR_AHEAD = 32 };
enum { UNFINISHED, FINISHED, KINDS };
/* The words of a record of a state that was met. An unfinished one has a place among the edges. */
enum { AT_KEY, AT_EDGE, AT_STATE };

typedef struct {
    alignas(BOARD_ALIGNMENT) word_list met[KINDS];
    word_list
        edges; /* for each parent: its exit, with its number of edges above that; then those */
} task_lists;

typedef struct {
    task_lists tasks[ROUND_TASKS];
    rules_solution *s;
    state_space *spaces[KINDS]; /* the second may be NULL */
    size_t memory, record_words;
    bool keeps_moves;
    uint64_t parents, task_count; /* in this round */
    atomic_int next_kind;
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

static void drop_known(const explorer *e, task_lists *t, int kind)
{
    const state_space space = *e->spaces[kind];
    const word_list list = t->met[kind];
    uint64_t *kept = list.words;
    for (size_t at = 0; at < list.count; at += e->record_words) {
        __builtin_prefetch(space_first_miss(&space, key_ahead(e, &list, at, FAR_AHEAD)));
        __builtin_prefetch(space_second_miss(&space, key_ahead(e, &list, at, NEAR_AHEAD)));
        const uint64_t *record = list.words + at;
        if (space.indexed && !space_vouch(e->spaces[kind], record + AT_STATE, record[AT_KEY])) {
            continue;
        }
        uint64_t entry = space_find(&space, record + AT_STATE, record[AT_KEY]);
        if (entry == SPACE_NONE) {
            for (size_t i = 0; i < e->record_words; i++) {
                *kept++ = record[i];
            }
        } else if (kind == UNFINISHED) {
            t->edges.words[record[AT_EDGE]] |= graph_edge_to(entry, false);
        }
    }
    t->met[kind].count = list.count > 0 ? (size_t)(kept - list.words) : 0;
}

static void sift(const explorer *e, task_lists *t)
{
    for (int kind = 0; kind < KINDS && e->spaces[kind] != NULL; kind++) {
        drop_known(e, t, kind);
    }
}

static bool reserve_records(const explorer *e, task_lists *t, size_t count)
{
    return words_reserve(&t->met[UNFINISHED], count * e->record_words) &&
           words_reserve(&t->met[FINISHED], count * e->record_words) &&
           words_reserve(&t->edges, count + 1);
}

/* Notes a state that a move leads to, and gives its score or BITSOLVE_PLAYING. */
static inline int meet(const explorer *e, task_lists *t, uint64_t *state, bool again)
{
    const game_rules *r = e->s->r;
    int score = rules_score(r, state), kind = score == BITSOLVE_PLAYING ? UNFINISHED : FINISHED;
    if (e->spaces[kind] != NULL) {
        uint64_t *record = t->met[kind].words + t->met[kind].count;
        rules_canonical(r, state);
        record[AT_KEY] = space_key(e->spaces[kind], state);
        record[AT_EDGE] = t->edges.count;
        state_copy(r, record + AT_STATE, state);
        t->met[kind].count += e->record_words;
        t->edges.words[t->edges.count] = graph_edge_to(0, again);
        t->edges.count += kind == UNFINISHED;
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
    sift(e, t);
    return rules_status(s->r, error);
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

static bool reserve_entries(const explorer *e)
{
    bool fits = true;
    for (int kind = 0; fits && kind < KINDS && e->spaces[kind] != NULL; kind++) {
        size_t more = 0;
        for (uint64_t task = 0; task < e->task_count; task++) {
            more += e->tasks[task].met[kind].count / e->record_words;
        }
        fits = space_reserve(e->spaces[kind], more, spare_memory(e)) &&
               (kind == FINISHED || !e->s->positions.indexed || reserve_queue(e, more));
    }
    return fits;
}

static void add_list(const explorer *e, task_lists *t, int kind)
{
    rules_solution *s = e->s;
    state_space space = *e->spaces[kind];
    const word_list list = t->met[kind];
    for (size_t at = 0; at < list.count && at < e->record_words * FAR_AHEAD;
         at += e->record_words) {
        __builtin_prefetch(space_first_miss(&space, list.words[at + AT_KEY]));
    }
    for (size_t at = 0; at < list.count; at += e->record_words) {
        __builtin_prefetch(space_first_miss(&space, key_ahead(e, &list, at, FAR_AHEAD)));
        const uint64_t *record = list.words + at;
        uint64_t before = space.count, entry = space_add(&space, record + AT_STATE, record[AT_KEY]);
        if (kind == UNFINISHED) {
            t->edges.words[record[AT_EDGE]] |= graph_edge_to(entry, false);
            if (space.indexed && space.count > before) {
                s->queue.words[s->queue.count++] = entry;
            }
        }
    }
    e->spaces[kind]->count = space.count;
    t->met[kind].count = 0;
}

/* The two spaces don't touch, so two threads can add at once. */
static void add_kinds(void *context, int worker)
{
    (void)worker;
    explorer *e = context;
    for (int kind; (kind = e->next_kind++) < KINDS && e->spaces[kind] != NULL;) {
        for (uint64_t task = 0; task < e->task_count; task++) {
            add_list(e, &e->tasks[task], kind);
        }
    }
}

static bitsolve_status add_met(explorer *e, bitsolve_limits *limits, bitsolve_error *error)
{
    rules_solution *s = e->s;
    if (!reserve_entries(e)) {
        e->keeps_moves = false;
        kept_clear(&s->moves);
        if (!reserve_entries(e)) {
            return error_set(error, BITSOLVE_NO_MEMORY,
                             "the positions of %s do not fit in %s of memory: %llu were found",
                             s->r->game.name, budget_bytes((double)e->memory).text,
                             (unsigned long long)s->positions.count);
        }
    }
    uint64_t before = s->positions.count;
    bool both = e->spaces[FINISHED] != NULL && e->task_count == ROUND_TASKS && limits->threads > 1;
    e->next_kind = 0;
    pool_run(both ? KINDS : 1, add_kinds, e, limits);
    s->unexplored += s->positions.count - before;
    return BITSOLVE_OK;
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
    word_list *met = &e->tasks[0].met[UNFINISHED];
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
    sift(e, e->tasks);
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
    return status;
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

bitsolve_status solution_reach(rules_solution *s, const uint64_t *root, state_space *finished,
                               bitsolve_limits *limits, bitsolve_error *error)
{
    const game_rules *r = s->r;
    s->from_start =
        (s->from_start || s->positions.count == 0) && state_compare(r, root, r->start.words) == 0;
    explorer e = {.s = s,
                  .spaces = {&s->positions, finished},
                  .memory = solution_memory(s, limits),
                  .record_words = AT_STATE + (size_t)r->words,
                  .keeps_moves = s->solved == 0 && r->scoring.by_distance &&
                                 r->user.index == NULL && r->user.unmoves == NULL};
    bitsolve_status status = finished == NULL || explore_again(s) ? explore(&e, root, limits, error)
                                                                  : error_no_memory(error);
    for (task_lists *t = e.tasks; t < e.tasks + ROUND_TASKS; t++) {
        free(t->met[UNFINISHED].words);
        free(t->met[FINISHED].words);
        free(t->edges.words);
    }
    if (s->unexplored == 0) {
        free(s->queue.words);
        s->queue = (word_list){0};
    }
    return solution_conclude(s, status, error);
}
