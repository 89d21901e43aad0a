#include "solver/search/mate/team.h"

#include <stdlib.h>

#include "solver/platform/pool.h"

enum { NODES_ALONE = 50000 }; /* before other threads are worth starting */

typedef struct mate_attempt {
    mate_method *method;
    const mate_node *node;
    int left;
    uint64_t first_node, counted, budget; /* by the first worker's count */
    thread_pool pool;
    bool refused; /* a thread or its memory */
    atomic_bool over;

    thread_mutex mutex; /* guards the rest */
    thread_condition tidied;
    int running, waiting;
    unsigned tidyings;
    mate_value value;
} mate_attempt;

static bool equip(mate_team *team, int number)
{
    if (team->workers[number] == NULL) {
        mate_worker *worker = calloc(1, sizeof *worker);
        if (worker == NULL || (worker->stacks = system_map(team->stacks_size)) == NULL) {
            free(worker);
            return false;
        }
        worker->team = team;
        worker->number = number;
        team->workers[number] = worker;
    }
    return true;
}

bool mate_team_open(mate_team *team, size_t memory)
{
    return mate_table_open(&team->table, memory, team->hooks->key_words) && equip(team, 0);
}

void mate_team_close(mate_team *team)
{
    for (int i = 0; i < SYSTEM_MAX_THREADS && team->workers[i] != NULL; i++) {
        system_unmap(team->workers[i]->stacks, team->stacks_size);
        free(team->workers[i]);
    }
    mate_table_close(&team->table);
}

/* Under the mutex: the last to stop using the table tidies it for those who wait. */
static void tidy_if_all_wait(mate_team *team)
{
    mate_attempt *attempt = team->attempt;
    if (attempt->waiting > 0 && attempt->waiting == attempt->running) {
        mate_table_tidy(&team->table);
        attempt->waiting = 0;
        attempt->tidyings++;
        condition_broadcast(&attempt->tidied);
    }
}

static void wait_for_room(mate_team *team)
{
    mate_attempt *attempt = team->attempt;
    mutex_lock(&attempt->mutex);
    unsigned before = attempt->tidyings;
    attempt->waiting++;
    tidy_if_all_wait(team);
    while (attempt->tidyings == before) {
        condition_wait(&attempt->tidied, &attempt->mutex);
    }
    mutex_unlock(&attempt->mutex);
}

static void work(void *context, int number)
{
    mate_team *team = context;
    mate_attempt *attempt = team->attempt;
    mate_worker *worker = team->workers[number];
    worker->stopped = false;
    mutex_lock(&attempt->mutex);
    attempt->running++;
    mutex_unlock(&attempt->mutex);
    mate_value value = attempt->method(worker, attempt->node, attempt->left);
    mutex_lock(&attempt->mutex);
    if (!mate_is_settled(&attempt->value)) {
        attempt->value = value;
    }
    attempt->over = true;
    attempt->running--;
    tidy_if_all_wait(team);
    mutex_unlock(&attempt->mutex);
}

static void take_on_workers(mate_team *team)
{
    mate_attempt *attempt = team->attempt;
    while (attempt->pool.size < team->limits->threads && !attempt->refused) {
        if (attempt->pool.size == 1) {
            team->table.shared = true;
        }
        /* A worker spins on a lock, so there must be a core for each. */
        attempt->refused = attempt->pool.size >= system_cores() ||
                           !equip(team, attempt->pool.size) || !pool_add(&attempt->pool);
    }
}

static void lead(mate_team *team, uint64_t nodes)
{
    mate_attempt *attempt = team->attempt;
    team->limits->nodes += nodes - attempt->counted;
    attempt->counted = nodes;
    team->status = limits_check(team->limits);
    if (team->status != BITSOLVE_OK || nodes - attempt->first_node >= attempt->budget) {
        attempt->over = true;
    } else if (nodes - attempt->first_node >= NODES_ALONE && team->probe == NULL) {
        take_on_workers(team);
    }
}

void mate_worker_poll(mate_worker *worker)
{
    mate_team *team = worker->team;
    worker->next_poll = worker->nodes + MATE_NODES_BETWEEN_POLLS;
    if (worker->number == 0 && !worker->stopped) {
        lead(team, worker->nodes);
    }
    if (mate_table_is_crowded(&team->table)) {
        wait_for_room(team);
    }
    worker->stopped = team->attempt->over;
}

mate_value mate_team_run(mate_team *team, mate_method *method, const mate_node *node, int left,
                         uint64_t budget)
{
    mate_value value;
    if (mate_table_find(&team->table, &node->key, left, &value) && mate_is_settled(&value)) {
        return value;
    }
    if (team->status != BITSOLVE_OK) {
        return mate_open(1, 1);
    }
    uint64_t nodes = team->workers[0]->nodes;
    mate_attempt attempt = {method, node, left, nodes, nodes, budget, .value = mate_open(1, 1)};
    team->attempt = &attempt;
    mutex_init(&attempt.mutex);
    condition_init(&attempt.tidied);
    pool_open(&attempt.pool, work, team);
    work(team, 0);
    int workers = attempt.pool.size;
    pool_close(&attempt.pool);
    condition_destroy(&attempt.tidied);
    mutex_destroy(&attempt.mutex);
    team->attempt = NULL;
    team->table.shared = false;
    team->limits->nodes += team->workers[0]->nodes - attempt.counted;
    for (int i = 1; i < workers; i++) {
        team->limits->nodes += team->workers[i]->nodes;
        team->workers[i]->nodes = team->workers[i]->next_poll = 0;
    }
    return attempt.value;
}

void mate_team_root(const mate_team *team, const void *position, bool attacking, mate_node *node)
{
    board_copy(team->b, node->position, position);
    node->attacking = attacking;
    team->hooks->make_key(node, MOVE_NONE);
}

void mate_team_child(const mate_team *team, const mate_node *node, board_move move,
                     mate_node *child)
{
    team->hooks->child_key(team->b, node, move, team->tsume, &child->key);
    team->hooks->play(team->b, child->position, node->position, move);
    child->attacking = !node->attacking;
}
