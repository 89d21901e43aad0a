/* Registering games, operations and boards, and selecting among them. */
#include <ctype.h>
#include <regex.h>
#include <string.h>

#include "bench/harness/harness.h"

enum { DEFAULT_MOST_PLIES = 200 };

static void require_name(const char *name)
{
    if (name == NULL || name[0] == '\0' || strchr(name, '/') != NULL) {
        bench_fail("'%s' is no name for a game, operation or board", name != NULL ? name : "");
    }
}

cpu_path bench_cpu(const bench_suite *suite)
{
    return suite->cpu;
}

/* The link that holds the operation of this name, or else the end of the list. */
static bench_operation **find_operation(bench_game *game, const char *name)
{
    bench_operation **link = &game->operations;
    while (*link != NULL && strcmp((*link)->info.name, name) != 0) {
        link = &(*link)->next;
    }
    return link;
}

static bench_operation *append_operation(bench_game *game, bench_operation_info info)
{
    require_name(info.name);
    bench_operation **end = find_operation(game, info.name);
    if (*end != NULL) {
        bench_fail("the operation %s/%s is added twice", game->info.name, info.name);
    }
    info.summary = info.summary != NULL ? info.summary : info.name;
    info.column = info.column != NULL ? info.column : info.name;
    info.unit = info.unit != NULL ? info.unit : "position";
    info.count = info.count != 0 ? info.count : game->info.count;
    info.units = info.units != 0 ? info.units : 1;
    *end = bench_allocate(game->suite, 1, sizeof **end);
    (*end)->info = info;
    return *end;
}

static bench_board *new_board(bench_game *game, bench_board_info info, const board_ops *ops)
{
    bench_board *b = bench_allocate(game->suite, 1, sizeof *b);
    *b = (bench_board){.game = game, .info = info, .ops = ops};
    return b;
}

static inline uint64_t do_nothing(const bench_data *data, size_t index)
{
    (void)data;
    return index;
}
BENCH_PASS(empty_pass, do_nothing)

/* It shows what the loop adds to a step, and how fast the machine was when the game was timed. */
static void add_empty_loop(bench_game *game)
{
    bench_operation *operation = append_operation(
        game, (bench_operation_info){
                  .name = "empty-loop", .summary = "the loop alone", .count = BENCH_CORPUS});
    bench_add(new_board(game, (bench_board_info){.name = "none"}, NULL), operation->info.name,
              empty_pass, NULL);
    game->empty_loop = operation->cases;
}

bench_game *bench_add_game(bench_suite *suite, bench_game_info info)
{
    require_name(info.name);
    bench_game **end = &suite->games;
    for (; *end != NULL; end = &(*end)->next) {
        if (strcmp((*end)->info.name, info.name) == 0) {
            bench_fail("the game %s is added twice", info.name);
        }
    }
    info.title = info.title != NULL ? info.title : info.name;
    info.count = info.count != 0 ? info.count : BENCH_CORPUS;
    info.most_plies = info.most_plies != 0 ? info.most_plies : DEFAULT_MOST_PLIES;
    bench_game *game = *end = bench_allocate(suite, 1, sizeof *game);
    *game = (bench_game){.suite = suite, .info = info};

    board_reading reading = {0};
    const char *shape = info.shape != NULL ? info.shape : "";
    if (info.rules != NULL && !info.rules->read_shape(shape, &game->shape, &reading)) {
        bench_fail("%s: %s", info.name, reading.error);
    }
    add_empty_loop(game);
    return game;
}

void bench_add_operation(bench_game *game, bench_operation_info info)
{
    if (info.count > game->info.count || info.corpus >= BENCH_CORPORA) {
        bench_fail("%s/%s wants more inputs than its game has", game->info.name, info.name);
    }
    append_operation(game, info);
}

/* It is named after its file. */
void bench_mark_own(bench_suite *suite, bench_board_info *info)
{
    char *name = bench_format(suite, "%s", strrchr(own_board_path, '/') + 1);
    *strrchr(name, '.') = '\0';
    for (char *c = name; *c != '\0'; c++) {
        *c = isalnum((unsigned char)*c) || *c == '_' ? *c : '-';
    }
    info->name = name;
    info->role = BENCH_OWN;
    info->source = own_board_path;
    suite->has_own_board = true;
}

static bool has_board(const bench_game *game, const char *name)
{
    for (const bench_operation *op = game->operations; op != NULL; op = op->next) {
        for (const bench_case *c = op->cases; c != NULL; c = c->next) {
            if (strcmp(c->board->info.name, name) == 0) {
                return true;
            }
        }
    }
    return false;
}

bench_board *bench_add_board(bench_game *game, bench_board_info info)
{
    require_name(info.name);
    if (info.role == BENCH_OWN && has_board(game, info.name)) {
        info.name = bench_format(game->suite, "my-%s", info.name);
    }
    if (game->info.rules == NULL) {
        return new_board(game, info, NULL);
    }
    const board_ops *ops =
        info.ops != NULL ? info.ops
                         : board_find(game->info.rules, &game->shape, game->suite->cpu, info.name);
    if (ops == NULL) {
        return NULL;
    }
    info.summary = info.summary != NULL ? info.summary : ops->summary;
    info.bytes = info.bytes != 0 ? info.bytes : ops->position_size;
    return new_board(game, info, ops);
}

void bench_add(bench_board *b, const char *operation_name, bench_pass *pass, bench_pass *check)
{
    if (b == NULL) {
        return;
    }
    bench_game *game = b->game;
    const char *name =
        bench_format(game->suite, "%s/%s/%s", game->info.name, operation_name, b->info.name);
    bench_operation *operation = *find_operation(game, operation_name);
    if (operation == NULL) {
        bench_fail("%s: the game has no such operation", name);
    }
    bench_case **end = &operation->cases;
    for (; *end != NULL; end = &(*end)->next) {
        if (strcmp((*end)->name, name) == 0) {
            bench_fail("%s is added twice", name);
        }
    }
    *end = bench_allocate(game->suite, 1, sizeof **end);
    **end = (bench_case){
        .operation = operation, .board = b, .name = name, .pass = pass, .check = check};
    if (game->baseline == NULL && b->ops != NULL) {
        game->baseline = *end;
    }
}

void bench_ask(bench_game *game, bench_question question)
{
    if (*find_operation(game, question.operation) == NULL) {
        bench_fail("%s has no operation %s to ask about", game->info.name, question.operation);
    }
    bench_asked **end = &game->questions;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = bench_allocate(game->suite, 1, sizeof **end);
    (*end)->question = question;
}

static int select_cases(bench_operation *operation, const regex_t *pattern, bool inverted)
{
    int matches = 0;
    bool has_own = false;
    for (bench_case *c = operation->cases; c != NULL; c = c->next) {
        c->selected = (regexec(pattern, c->name, 0, NULL, 0) == 0) != inverted;
        matches += c->selected;
        has_own |= c->board->info.role == BENCH_OWN;
    }
    if (own_board_path == NULL) {
        return matches;
    }
    for (bench_case *c = operation->cases; c != NULL; c = c->next) {
        c->selected = has_own && matches > 0;
    }
    return has_own ? matches : 0;
}

static int select_in_game(bench_game *game, const regex_t *pattern, bool inverted)
{
    int matches = 0;
    for (bench_operation *op = game->operations; op != NULL; op = op->next) {
        matches += select_cases(op, pattern, inverted);
    }
    game->empty_loop->selected = matches > 0;
    return matches;
}

int bench_select(bench_suite *suite, const char *filter)
{
    bool everything = filter[0] == '\0' || strcmp(filter, "all") == 0;
    bool inverted = filter[0] == '-';
    regex_t pattern;
    if (regcomp(&pattern, everything ? "." : filter + inverted, REG_EXTENDED | REG_NOSUB) != 0) {
        return -1;
    }
    int matches = 0;
    for (bench_game *game = suite->games; game != NULL; game = game->next) {
        matches += select_in_game(game, &pattern, inverted);
    }
    regfree(&pattern);
    return matches;
}
