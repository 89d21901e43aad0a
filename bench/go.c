/* Go: flood fills on bitboards against an array that keeps its chains, at 9x9 and 19x19. */
#include <string.h>

#include "bench/entrant.h"
#include "bench/go_stones.h"
#include "bench/suites.h"
#include "board/go/go.h"
#include "board/go/rules.h"

enum { POSITIONS = 1024, LONGEST_PLAYOUT = GO_PLAYOUT_FILLINGS * GO_MAX_POINTS };
enum { WHOLE_POSITIONS, STONES_ALONE }; /* the corpora */
enum { POINTS_READ = 64, TREE_DEPTH = 2, MOST_TREES = 32 };

typedef struct {
    int length;
    board_move moves[LONGEST_PLAYOUT];
} recorded_game;

typedef struct {
    size_t game_count;
    recorded_game *games; /* the array's playouts, for every board to replay */
    const go_state *start;
    random_state random; /* it runs on from pass to pass, so no playout can be learned */
} go_context;

static size_t stones_size(const board_ops *ops)
{
    return ops->position_size - sizeof(go_state);
}

static void prepare(bench_suite *suite, bench_data *data)
{
    go_context *context = data->context;
    if (data->corpus == STONES_ALONE) {
        go_keep_stones_alone(suite, data, MOST_TREES);
        return;
    }
    const board *b = data->board;
    void *start = bench_allocate(suite, 1, b->ops->position_size);
    b->game->start(b, start);
    context->start = start;

    board array;
    const board_ops *ops = board_find(b->game, &b->shape, b->cpu, "array");
    if (!board_open(&array, b->game, ops, &b->shape, b->cpu)) {
        bench_fail("out of memory");
    }
    start = bench_allocate(suite, 1, ops->position_size);
    b->game->start(&array, start);
    context->games = bench_allocate(suite, context->game_count, sizeof *context->games);
    for (size_t i = 0; i < context->game_count; i++) {
        recorded_game *game = &context->games[i];
        game->length = go_play_out(&array, start, &(random_state){i}, game->moves).moves;
    }
    board_close(&array);
}

static int lead_of(const board *b, const void *stones)
{
    int area[2];
    go_ops_of(b)->area(b->tables, stones, area);
    return area[SIDE_FIRST] - area[SIDE_SECOND];
}

/* Leaves the game's last stones in the scratch room. */
static void replay(const bench_data *data, const recorded_game *game)
{
    const go_context *context = data->context;
    const go_stones_ops *ops = go_ops_of(data->board);
    memcpy(data->scratch, go_stones_of(context->start), stones_size(data->board->ops));
    for (int i = 0; i < game->length; i++) {
        if (game->moves[i] != MOVE_PASS) {
            ops->place(data->tables, data->scratch, (board_side)(i % 2), game->moves[i]);
        }
    }
}

static inline uint64_t replay_one(const bench_data *data, size_t i)
{
    replay(data, &((const go_context *)data->context)->games[i]);
    return 0;
}
BENCH_PASS(replay_pass, replay_one)

static inline uint64_t replay_digest(const bench_data *data, size_t i)
{
    go_colour points[GO_MAX_POINTS];
    replay_one(data, i);
    go_ops_of(data->board)->store(data->tables, data->scratch, points);
    return bench_mix_bytes(0, points, go_points(&data->board->shape));
}
BENCH_PASS(replay_check, replay_digest)

static inline uint64_t get_one(const bench_data *data, size_t i)
{
    const void *stones = go_stones_of(board_position_at(data->board, data->positions, i));
    uint64_t colours = 0, points = go_points(&data->board->shape);
    for (uint32_t n = 0; n < POINTS_READ; n++) {
        uint32_t scattered = (uint32_t)(i * POINTS_READ + n) * 0x9e3779b1;
        colours =
            3 * colours +
            go_ops_of(data->board)->get(data->tables, stones, (int)(scattered * points >> 32));
    }
    return colours;
}
BENCH_PASS(get_pass, get_one)

static inline uint64_t score_one(const bench_data *data, size_t i)
{
    return lead_of(data->board, go_stones_of(board_position_at(data->board, data->positions, i)));
}
BENCH_PASS(score_pass, score_one)

static inline uint64_t playout_one(const bench_data *data, size_t i)
{
    go_context *context = data->context;
    (void)i;
    return go_play_out(data->board, context->start, &context->random, NULL).lead;
}
BENCH_PASS(playout_pass, playout_one)

/*
 * Each board draws its own games, so they cannot be compared. Instead each must replay to its own
 * score, by the code that the other operations do compare.
 */
static inline uint64_t playout_error(const bench_data *data, size_t i)
{
    const go_context *context = data->context;
    recorded_game game;
    go_playout playout = go_play_out(data->board, context->start, &(random_state){i}, game.moves);
    game.length = playout.moves;
    replay(data, &game);
    if (lead_of(data->board, data->scratch) != playout.lead) {
        bench_fail("Go playout %zu does not replay to its score", i);
    }
    return 0;
}
BENCH_PASS(playout_check, playout_error)

static void describe(const bench_data *data, size_t index, char text[BENCH_TEXT])
{
    if (data->corpus == WHOLE_POSITIONS) {
        data->board->game->write(data->board,
                                 board_position_at(data->board, data->positions, index), text);
    }
}

static void add_board(bench_suite *suite, bench_game *game, bench_board_info info, size_t games)
{
    go_context *context = info.context = bench_allocate(suite, 1, sizeof *context);
    context->game_count = games;
    info.bytes = stones_size(info.ops);
    info.prepare = prepare;
    bench_board *b = bench_add_board(game, info);
    bench_add(b, "get", get_pass, NULL);
    bench_add(b, "replay", replay_pass, replay_check);
    bench_add(b, "score", score_pass, NULL);
    bench_add(b, "moves", bench_pass_moves, bench_check_moves);
    bench_add(b, "playout", playout_pass, playout_check);
    bench_add(b, "perft", bench_pass_perft, NULL);
    bench_add(b, "alpha-beta", bench_pass_alpha_beta, NULL);
}

/* No Go array can undo a move, so its tree searches mostly time a copy, and are shown apart. */
static void add_operations(bench_game *game, size_t games, size_t trees)
{
    const bench_operation_info operations[] = {
        {"get", "read a point", .unit = "point", .count = POSITIONS / 8, .units = POINTS_READ},
        {"replay", "set each stone of a known game, and take what it captures", .unit = "game",
         .count = games, .column = "set"},
        {"score", "judge the position by counting each side's area", .column = "judge"},
        {"moves", .summary = "list the legal moves"},
        {"playout", "a light playout, and its score", BENCH_JOB, "playout", .count = games},
        {"perft", "perft 2 without ko, copying the board for each move, since none has an undo",
         BENCH_APART, .count = trees, .argument = TREE_DEPTH, .corpus = STONES_ALONE},
        {"alpha-beta", "alpha-beta to depth 2, likewise, scoring by mobility", BENCH_APART,
         .count = trees, .argument = TREE_DEPTH, .corpus = STONES_ALONE},
    };
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
        bench_add_operation(game, operations[i]);
    }
}

static void add_size(bench_suite *suite, int side, size_t games, size_t trees,
                     const char *bits_source)
{
    const char *name = bench_format(suite, "go%d", side);
    const char *shape = bench_format(suite, "%dx%d", side, side);
    bench_game *game = bench_add_game(suite, (bench_game_info){
                                                 .name = name,
                                                 .title = bench_format(suite, "Go %s", shape),
                                                 .count = POSITIONS,
                                                 .rules = &go_game,
                                                 .shape = shape,
                                                 .most_plies = side * side * 4 / 3,
                                                 .describe = describe,
                                             });
    add_operations(game, games, trees);
    const bench_board_info boards[] = {{"array", BENCH_ARRAY, .source = "board/go/array.hot.c"},
                                       {"bitboard", BENCH_BITBOARD, .source = bits_source}};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        bench_board_info info = boards[i];
        info.ops = board_find(&go_game, &(board_shape){.width = side, .height = side},
                              bench_cpu(suite), info.name);
        add_board(suite, game, info, games);
    }
    bench_board_info own;
    if (bench_own_entrant(suite, name, &own) != NULL) {
        add_board(suite, game, own, games);
    }
    bench_ask(game,
              (bench_question){bench_format(suite, "Do bitboards suit Go playouts at %s?", shape),
                               "playout", "bitboard", "array"});
}

void bench_go(bench_suite *suite)
{
    add_size(suite, 9, POSITIONS, MOST_TREES, "board/go/narrow.hot.c");
    add_size(suite, 19, POSITIONS / 4, 2, "board/go/wide.hot.c");
}
