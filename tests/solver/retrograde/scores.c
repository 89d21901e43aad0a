/* The retrograde solver against the search, and the dense walk against the plain one. */
#include "solver/database/verify.h"
#include "solver/retrograde/build.h"
#include "solver/retrograde/sample.h"
#include "tests/support/tables.h"

/* Thin, tall and square boards, every small K, and layers of more and of fewer than 12 stones. */
static const char *const GAMES[] = {
    "mnk:1x1x1",        "mnk:2x2x1",      "mnk:5x1x2",        "mnk:2x2x3",    "tictactoe",
    "mnk:3x3x3:misere", "mnk:4x3x3",      "mnk:7x2x3:misere", "mnk:2x6x4",    "connect4:1x5x2",
    "connect4:13x1x3",  "connect4:2x8x3", "connect4:3x5x3",   "connect4:4x4",
};
enum { GAME_COUNT = sizeof GAMES / sizeof GAMES[0] };

static void compare_with_search(const bitsolve_game *game, bitsolve_table *t, int count)
{
    const board *b = &game->board;
    bitsolve_solver *solver = test_solver(game);
    bitsolve_solver_set(solver, BITSOLVE_THREADS, 1, NULL);
    void *position = test_position(game, "start")->state;
    random_state random = {1};
    for (int i = 0; i < count; i++) {
        b->game->start(b, position);
        int plies = (int)random_below(&random, b->shape.width * b->shape.height + 1);
        test_play_random(b, position, plies, &random);
        int stored = test_table_score(t, position);
        int searched = test_search_score(solver, position);
        if (stored != searched) {
            char text[BOARD_TEXT];
            b->game->write(b, position, text);
            cr_assert_fail("%s %s: table %d, search %d", game->name, text, stored, searched);
        }
    }
}

Test(retrograde, tables_agree_with_the_search_and_pass_verify)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        const bitsolve_game *game = test_game(GAMES[i]);
        bitsolve_table *t = test_open_table(game, test_build_table(game, "t", test_limits(1)));
        compare_with_search(game, t, 7000);
        bitsolve_verification report;
        bitsolve_error error;
        cr_assert_eq(table_verify(t, (verify_sample){0}, test_limits(2), &report, &error),
                     BITSOLVE_OK, "%s", error.message);
        cr_assert(report.positions > 0 || game->board.shape.k == 1, "%s", game->name);
    }
}

Test(retrograde, the_othello_table_agrees_with_the_search)
{
    const bitsolve_game *game = test_game("othello:4x4");
    bitsolve_table *t;
    cr_assert_eq(retrograde_solve(game, test_limits(2), &t, NULL), BITSOLVE_OK);
    compare_with_search(game, t, 7000);
    cr_assert_eq(test_table_score(t, test_position(game, "XO-------------- X")->state),
                 TABLE_NOT_HELD);

    /* The numbering is a promise, and this table is too large to commit. */
    index_place place;
    t->index.kernel->locate(t->index.tables, test_position(game, "b1 c1")->state, &place);
    cr_assert_eq(place.layer, 2);
    cr_assert_eq(place.entry, 2 * 64 + 0x15);
    table_close(t);
}

Test(retrograde, a_table_covers_every_board_that_can_be_typed)
{
    const bitsolve_game *game = test_game("connect4:4x3x3");
    const board *b = &game->board;
    bitsolve_table *t = test_open_table(game, test_build_table(game, "t", test_limits(1)));
    bitsolve_solver *solver = test_solver(game);
    bitsolve_solver_set(solver, BITSOLVE_ENGINE, BITSOLVE_ENGINE_REFERENCE, NULL);
    void *position = test_position(game, "start")->state;
    int accepted = 0;
    int wrong = 0;
    /* A column is its stones under a leading 1. */
    for (unsigned columns = 0; columns < 1 << 16; columns++) {
        char text[13] = "";
        for (int cell = 0; cell < 12; cell++) {
            unsigned rest = (columns >> cell % 4 * 4 & 15) >> (2 - cell / 4);
            text[cell] = (rest < 2 ? "." : rest & 1 ? "X" : "O")[0];
        }
        if (board_read(b, position, text, &(board_reading){0})) {
            accepted++;
            wrong += test_table_score(t, position) != test_search_score(solver, position);
        }
    }
    cr_assert_gt(accepted, 7157); /* the reachable ones */
    cr_assert_eq(wrong, 0);
}

Test(retrograde, the_bytes_do_not_depend_on_threads_memory_or_cpu)
{
    const bitsolve_game *game = test_game("connect4:5x4");
    const char *path = test_build_table(game, "t", test_limits(1));
    cr_assert(test_same_bytes(path, test_build_table(game, "u", test_limits(5))));
    game = test_game_on("connect4:5x4", NULL, CPU_BASELINE);
    bitsolve_limits *cramped = test_limits(2);
    cramped->memory = 3 << 20;
    cr_assert(test_same_bytes(path, test_build_table(game, "u", cramped)));
}

Test(retrograde, a_table_in_memory_stops_when_it_outgrows_its_room)
{
    bitsolve_table *t;
    bitsolve_error error;
    bitsolve_limits *limits = test_limits(1);
    limits->memory = 3 << 20;
    cr_assert_eq(retrograde_solve(test_game("connect4:5x5"), limits, &t, &error),
                 BITSOLVE_NO_MEMORY);
    assert_contains(error.message, "of memory, and 3 MB is available");
}

static void count(const bitsolve_game *game, int last_layer, bool plain, walk_counts *census)
{
    game_walk walk = {game, test_limits(3), last_layer,
                      .solver = last_layer == WALK_WHOLE ? test_solver(game) : NULL,
                      .plain = plain};
    if (walk.solver != NULL) {
        bitsolve_solver_set(walk.solver, BITSOLVE_THREADS, 1, NULL);
    }
    cr_assert_eq(walk_open(&walk, NULL), BITSOLVE_OK);
    cr_assert_eq(walk.dense, !plain, "%s", game->name);
    cr_assert_eq(walk_count(&walk, census, NULL), BITSOLVE_OK);
    walk_close(&walk);
}

Test(retrograde, the_dense_walk_counts_as_the_plain_one_does)
{
    static const struct {
        const char *game;
        int last_layer;
    } cases[] = {
        {"mnk:4x3x3:misere", WALK_WHOLE},
        {"connect4:5x3x3", WALK_WHOLE},
        {"connect4:2x9x3", WALK_WHOLE},
        {"mnk:5x2x1", WALK_WHOLE},
        {"mnk:4x4x2", 5},
        {"mnk:8x8x5", 2},
        {"connect4:8x7", 6},
        {"connect4:1x40x3", 20},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        walk_counts dense;
        walk_counts plain;
        const bitsolve_game *game =
            test_game_on(cases[i].game, NULL, i % 2 ? CPU_BASELINE : cpu_choose());
        count(game, cases[i].last_layer, false, &dense);
        count(game, cases[i].last_layer, true, &plain);
        cr_assert_eq(dense.layer_count, plain.layer_count, "%s", game->name);
        cr_assert_eq(dense.has_games, plain.has_games, "%s", game->name);
        for (int ply = 0; ply < plain.layer_count; ply++) {
            const layer_tally *a = &dense.tallies[ply];
            const layer_tally *b = &plain.tallies[ply];
            cr_assert(a->positions == b->positions && a->finished == b->finished &&
                          dense.classes[ply] == plain.classes[ply] &&
                          (a->games == b->games || !plain.has_games) &&
                          memcmp(a->results, b->results, sizeof a->results) == 0,
                      "%s, ply %d", game->name, ply);
        }
    }
}

static bitsolve_status note_layer(void *context, int layer, const void *position, int class_size,
                                  bitsolve_error *error)
{
    (void)position, (void)class_size, (void)error;
    ((int *)context)[layer]++;
    return BITSOLVE_OK;
}

Test(retrograde, a_sample_is_uniform)
{
    game_walk walk = {test_game("connect4:4x4"), test_limits(1), .last_layer = WALK_WHOLE};
    walk_counts census;
    int taken[17] = {0};
    cr_assert_eq(walk_open(&walk, NULL), BITSOLVE_OK);
    cr_assert_eq(walk_count(&walk, &census, NULL), BITSOLVE_OK);
    walk_visitor visitor = {.visit = note_layer, .context = taken};
    cr_assert_eq(sample_list(&walk, (sample_plan){.size = 16000}, &visitor, NULL), BITSOLVE_OK);
    walk_close(&walk);
    int total = 0;
    for (int ply = 0; ply <= 16; ply++) {
        double expected = 16000.0 * (double)census.tallies[ply].positions / 161029;
        double off = taken[ply] - expected;
        cr_assert_lt(off * off, 16 * expected + 1, "ply %d has %d", ply, taken[ply]);
        total += taken[ply];
    }
    cr_assert_eq(total, 16000);
}
