#include "solver/retrograde/book.h"

#include <stdlib.h>
#include <unistd.h>

#include "solver/platform/error.h"
#include "solver/retrograde/searches.h"

typedef struct {
    const board *board;
    book_tree *tree;
    const position_set *last;
    book_journal journal;
    solver_group group;
    uint32_t *unsolved; /* members of the last layer */
} book_builder;

static int distance_from_centre(const board *b, const void *position, board_move move)
{
    int cell = b->game->move_cell(b, position, move);
    int across = 2 * (cell % b->shape.width) + 1 - b->shape.width;
    int down = 2 * (cell / b->shape.width) + 1 - b->shape.height;
    return abs(across) * BOARD_MAX_SIDE * 2 + abs(down);
}

/*
 * Of several best moves a book keeps the first in this order, so its bytes do not depend on which
 * one a search happened to prove. Central moves lead, as they are most often best.
 */
static int list_moves(const board *b, const void *position, board_move *moves)
{
    int count = b->ops->moves(b, position, moves);
    for (int sorted = 1; sorted < count; sorted++) {
        board_move move = moves[sorted];
        int distance = distance_from_centre(b, position, move);
        int i = sorted;
        for (; i > 0 && distance_from_centre(b, position, moves[i - 1]) > distance; i--) {
            moves[i] = moves[i - 1];
        }
        moves[i] = move;
    }
    return count;
}

static book_answer make_answer(const board *b, const void *position, int score, board_move move,
                               void *scratch)
{
    int symmetry;
    board_canonical_key(b, position, scratch, &symmetry);
    move = move != MOVE_NONE ? b->game->transform_move(&b->shape, move, symmetry) : move;
    return (book_answer){true, {[BOOK_SCORE] = (uint8_t)score, [BOOK_MOVE] = (uint8_t)move}};
}

static bitsolve_status solve_member(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    book_builder *builder = context;
    const board *b = builder->board;
    const job_plan *job = &builder->group.job;
    bitsolve_solver *solver = builder->group.solvers[worker];
    void *scratch = board_position_at(b, builder->group.scratch, (size_t)worker);
    uint32_t member = builder->unsolved[task];
    const void *position = set_position(builder->last, member);

    score_proof proof;
    bitsolve_status status = search_prove(solver, job, position, WINDOW_EXACT, &proof, error);
    board_move moves[BOARD_MAX_MOVES];
    board_move best = MOVE_NONE;
    int count = list_moves(b, position, moves);
    for (int i = 0; status == BITSOLVE_OK && best == MOVE_NONE && i < count; i++) {
        bool reaches = moves[i] == proof.best || i == count - 1;
        if (!reaches) {
            status = search_move_reaches(solver, job, b, position, moves[i], proof.range.lower,
                                         scratch, &reaches, error);
        }
        best = reaches ? moves[i] : MOVE_NONE;
    }
    if (status != BITSOLVE_OK) {
        return status;
    }
    book_answer answer = make_answer(b, position, proof.range.lower, best, scratch);
    builder->tree->answers[builder->last->layer][member] = answer;
    return journal_add(&builder->journal, &builder->last->members[member].key, answer, error);
}

/* Siblings are neighbours in the set, so each search finds the table full of related positions. */
static bitsolve_status search_last_layer(book_builder *builder, bitsolve_solver *solver,
                                         const job_plan *job, bitsolve_error *error)
{
    const position_set *last = builder->last;
    builder->unsolved = malloc(last->count * sizeof *builder->unsolved);
    if (builder->unsolved == NULL) {
        return error_no_memory(error);
    }
    uint64_t count = 0;
    for (size_t i = 0; i < last->count; i++) {
        builder->unsolved[count] = (uint32_t)i;
        count += !builder->tree->answers[last->layer][i].known;
    }
    job_tasks tasks = {count,
                       solve_member,
                       builder,
                       "searching",
                       .done = (double)(last->count - count),
                       .share = (double)count,
                       .total = (double)last->count};
    bitsolve_status status =
        solver_group_open(&builder->group, builder->board, solver, job, count, error);
    if (status == BITSOLVE_OK) {
        status = job_run(&builder->group.job, &tasks, error);
    }
    solver_group_close(&builder->group);
    free(builder->unsolved);
    return status;
}

/* Works out a member's answer from its children's, and returns its score. */
static int back_up(book_tree *tree, int layer, size_t member, void *scratch)
{
    book_answer *answer = &tree->answers[layer][member];
    if (!answer->known) {
        const board *b = &tree->game->board;
        const void *position = set_position(&tree->layers[layer], member);
        board_move moves[BOARD_MAX_MOVES];
        board_move best = MOVE_NONE;
        int count = list_moves(b, position, moves);
        int score =
            count > 0 ? -SCORE_LIMIT : tree->game->adapter->scoring->range(b, position).lower;
        for (int i = 0; i < count; i++) {
            int next = moves[i] == MOVE_PASS ? layer : layer + 1;
            board_child(b, scratch, position, moves[i]);
            board_key key = board_canonical_key(b, scratch, board_position_at(b, scratch, 1), NULL);
            int worth = -back_up(tree, next, set_find(&tree->layers[next], &key), scratch);
            best = worth > score ? moves[i] : best;
            score = score_max(score, worth);
        }
        *answer = make_answer(b, position, score, best, scratch);
    }
    return format_signed(answer->bytes[BOOK_SCORE]);
}

static void recall(void *context, const board_key *key, book_answer answer)
{
    const book_builder *builder = context;
    size_t member = set_find(builder->last, key);
    if (member != SET_ABSENT) {
        builder->tree->answers[builder->last->layer][member] = answer;
    }
}

static bitsolve_status solve_and_write(book_tree *tree, const table_draft *draft,
                                       bitsolve_solver *solver, const job_plan *job,
                                       bitsolve_error *error)
{
    book_builder builder = {&tree->game->board, tree, .last = &tree->layers[tree->layer_count - 1]};
    char path[DRAFT_PATH];
    draft_path(draft, "book", path);
    bitsolve_status status = journal_open(&builder.journal, draft, recall, &builder, error);
    if (status == BITSOLVE_OK) {
        status = search_last_layer(&builder, solver, job, error);
    }
    if (status == BITSOLVE_OK) {
        back_up(tree, 0, 0, tree->layers[0].scratch);
        status = book_tree_write(tree, path, error);
    }
    if (status == BITSOLVE_OK) {
        status = draft_commit(draft, path, error);
    }
    unlink(path);
    journal_close(&builder.journal, status != BITSOLVE_OK);
    return status;
}

bitsolve_status book_build(const bitsolve_game *game, int depth, const char *path,
                           bitsolve_solver *solver, const job_plan *job, bitsolve_error *error)
{
    if (game->adapter->retrograde == NULL) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s has no books", game->name);
    }
    if (job->team != NULL) {
        return error_set(error, BITSOLVE_UNSUPPORTED,
                         "a book is built by one process, whose threads share a search table");
    }
    table_draft draft;
    book_tree *tree = NULL;
    bitsolve_status status = draft_name(&draft, game, path, error);
    if (status == BITSOLVE_OK) {
        status = draft_lock(&draft, error);
    }
    if (status == BITSOLVE_OK) {
        status = book_tree_new(&tree, game, depth, job, error);
    }
    if (status == BITSOLVE_OK) {
        status = solve_and_write(tree, &draft, solver, job, error);
    }
    book_tree_free(tree);
    draft_close(&draft);
    return status;
}
