#include "solver/search/mate/checker.h"

#include <stdlib.h>
#include <string.h>

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

/* A position whose defender is mated within `plies`. It is entered only once that is shown. */
typedef struct {
    checker_setup setup;
    int plies;
    UT_hash_handle hh;
} walked;

typedef struct {
    const checker_task *task;
    board array;
    walked *walked;
    bool out_of_memory;
    board_move moves[BOARD_MAX_MOVES];
} checker;

static bool is_mated(checker *c, checker_setup setup, int plies, int depth);

static bool is_legal(checker *c, const checker_setup *setup, board_move move)
{
    int count = c->array.ops->moves(&c->array, setup, c->moves);
    while (count > 0 && c->moves[count - 1] != move) {
        count--;
    }
    return count > 0;
}

static bool mates(checker *c, checker_setup setup, board_move interposed, int plies, int depth)
{
    const checker_task *task = c->task;
    const checker_rules *rules = task->rules;
    checker_advice advice;
    if (!task->advise(task->context, &setup, true, interposed, plies, &advice) ||
        advice.plies > plies || !is_legal(c, &setup, advice.move)) {
        return false;
    }
    c->array.ops->play(&c->array, &setup, advice.move);
    if (advice.futile &&
        (interposed == MOVE_NONE || !rules->give_back(&setup, interposed, advice.move))) {
        return false;
    }
    return (rules->in_check == NULL || rules->in_check(&setup)) &&
           is_mated(c, setup, advice.plies + (advice.futile ? 1 : -1), depth + 1);
}

static bool every_defence_fails(checker *c, const checker_setup *setup, int plies, int depth)
{
    int count = c->array.ops->moves(&c->array, setup, c->moves);
    if (count == 0) {
        return c->array.ops->judge(&c->array, setup) == VERDICT_LOST;
    }
    board_move *defences = malloc(count * sizeof *defences);
    if (defences == NULL) {
        c->out_of_memory = true;
        return false;
    }
    memcpy(defences, c->moves, count * sizeof *defences);
    bool fails = true;
    for (int i = 0; i < count && fails; i++) {
        checker_setup child = *setup;
        c->array.ops->play(&c->array, &child, defences[i]);
        bool may_be_futile = c->task->tsume && c->task->rules->is_drop(defences[i]);
        fails = mates(c, child, may_be_futile ? defences[i] : MOVE_NONE, plies - 1, depth + 1);
    }
    free(defences);
    return fails;
}

static walked *recall(const checker *c, const checker_setup *setup)
{
    walked *found;
    HASH_FIND(hh, c->walked, setup, sizeof *setup, found);
    return found;
}

static void remember(checker *c, const checker_setup *setup, int plies)
{
    walked *entry = recall(c, setup);
    if (entry == NULL && HASH_COUNT(c->walked) < c->task->memory / sizeof *entry &&
        (entry = malloc(sizeof *entry)) != NULL) {
        entry->setup = *setup;
        HASH_ADD(hh, c->walked, setup, sizeof *setup, entry);
        if (entry->hh.tbl == NULL) {
            free(entry);
            return;
        }
    }
    if (entry != NULL) {
        entry->plies = plies;
    }
}

static bool is_mated(checker *c, checker_setup setup, int plies, int depth)
{
    const checker_task *task = c->task;
    if (plies < 0 || depth > CHECKER_DEEPEST) {
        return false;
    }
    if (plies == 0 && !task->tsume) {
        return c->array.ops->judge(&c->array, &setup) == VERDICT_LOST;
    }
    /* Without the pieces that the attacker does not need, many positions become one. */
    if (task->rules->concede != NULL) {
        checker_advice advice;
        if (!task->advise(task->context, &setup, false, MOVE_NONE, plies, &advice) ||
            advice.plies > plies || advice.plies < 0) {
            return false;
        }
        task->rules->concede(&setup, advice.kept);
        plies = advice.plies;
    }
    task->rules->forget_counters(&setup);
    const walked *before = recall(c, &setup);
    if (before != NULL && before->plies <= plies) {
        return true;
    }
    bool mated = every_defence_fails(c, &setup, plies, depth);
    if (mated) {
        remember(c, &setup, plies);
    }
    return mated;
}

checker_verdict checker_walk(const checker_task *task, const checker_setup *setup, bool attacking,
                             int plies)
{
    checker c = {task, {.ops = task->rules->array}, .walked = NULL};
    bool mate = attacking ? mates(&c, *setup, MOVE_NONE, plies, 0) : is_mated(&c, *setup, plies, 0);
    walked *entry = c.walked;
    HASH_CLEAR(hh, c.walked);
    for (walked *next; entry != NULL; entry = next) {
        next = entry->hh.next;
        free(entry);
    }
    return mate ? CHECKER_MATE : c.out_of_memory ? CHECKER_NO_MEMORY : CHECKER_UNPROVEN;
}
