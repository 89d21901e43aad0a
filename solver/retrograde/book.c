#include "solver/retrograde/book.h"

#include <stdlib.h>

#include "solver/database/table.h"
#include "solver/platform/error.h"
#include "solver/retrograde/call.h"
#include "solver/retrograde/solver_group.h"

enum { CHECK_EVERY = 1024 };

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
    const solver_group *group = &builder->group;
    void *scratch = board_position_at(b, builder->group.scratch, (size_t)worker);
    uint32_t member = builder->unsolved[task];
    const void *position = set_position(builder->last, member);

    score_proof proof;
    bitsolve_status status = group_solve(group, worker, position, &proof, error);
    board_move moves[BOARD_MAX_MOVES];
    board_move best = MOVE_NONE;
    int count = list_moves(b, position, moves);
    for (int i = 0; status == BITSOLVE_OK && best == MOVE_NONE && i < count; i++) {
        bool reaches = moves[i] == proof.best || i == count - 1;
        if (!reaches) {
            status = group_move_reaches(group, worker, position, moves[i], proof.range.lower,
                                        &reaches, error);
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
                                         bitsolve_limits *limits, bitsolve_error *error)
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
    pool_tasks tasks = {.count = count,
                        .run = solve_member,
                        .context = builder,
                        .stage = "searching",
                        .done = (double)(last->count - count),
                        .share = (double)count,
                        .total = (double)last->count};
    bitsolve_status status = group_run(&builder->group, solver, tasks, limits, error);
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

/* Deepest first, so that each step is short and the limits can be asked between them. */
static bitsolve_status back_up_layers(book_tree *tree, bitsolve_limits *limits)
{
    bitsolve_status status = BITSOLVE_OK;
    for (int layer = tree->layer_count - 2; layer >= 0; layer--) {
        for (size_t i = 0; status == BITSOLVE_OK && i < tree->layers[layer].count; i++) {
            back_up(tree, layer, i, tree->layers[0].scratch);
            status = i % CHECK_EVERY == 0 ? limits_check(limits) : status;
        }
    }
    return status;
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
                                       bitsolve_solver *solver, bitsolve_limits *limits,
                                       bitsolve_error *error)
{
    book_builder builder = {&tree->game->board, tree, .last = &tree->layers[tree->layer_count - 1]};
    char path[DRAFT_PATH];
    draft_path(draft, "book", path);
    bitsolve_status status = journal_open(&builder.journal, draft, recall, &builder, error);
    if (status == BITSOLVE_OK) {
        status = search_last_layer(&builder, solver, limits, error);
    }
    if (status == BITSOLVE_OK) {
        status = back_up_layers(tree, limits);
    }
    if (status == BITSOLVE_OK) {
        status = book_tree_write(tree, path, limits, error);
    }
    if (status == BITSOLVE_OK) {
        status = draft_commit(draft, path, error);
    }
    path_remove(path);
    journal_close(&builder.journal, status != BITSOLVE_OK);
    return status;
}

static bitsolve_status check_request(const bitsolve_game *game, int depth,
                                     const bitsolve_team *given, bitsolve_error *error)
{
    if (game->adapter->index == NULL) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s has no books", game->name);
    }
    if (depth < 0) {
        return error_set(error, BITSOLVE_BAD_OPTION, "a book's depth must be 0 or more");
    }
    bitsolve_team team;
    bitsolve_status status = team_copy(&team, given, error);
    if (status == BITSOLVE_OK && team.ranks > 1) {
        return error_set(error, BITSOLVE_UNSUPPORTED,
                         "a book is built by one process, whose threads share a search table");
    }
    return status == BITSOLVE_OK ? table_check_board(game, error) : status;
}

bitsolve_status bitsolve_table_build_book(bitsolve_solver *solver, int depth, const char *path,
                                          const bitsolve_team *team, bitsolve_error *error)
{
    const bitsolve_game *game = solver->game;
    bitsolve_limits *limits = call_begin(solver, NULL, NULL);
    table_draft draft = {.lock = FILE_NONE};
    book_tree *tree = NULL;
    bitsolve_status status = check_request(game, depth, team, error);
    if (status == BITSOLVE_OK) {
        status = draft_name(&draft, game, path, error);
    }
    if (status == BITSOLVE_OK) {
        status = draft_lock(&draft, error);
    }
    if (status == BITSOLVE_OK) {
        status = book_tree_new(&tree, game, depth, limits, error);
    }
    if (status == BITSOLVE_OK) {
        status = solve_and_write(tree, &draft, solver, limits, error);
    }
    book_tree_free(tree);
    draft_close(&draft);
    return call_end(limits, status, error);
}
