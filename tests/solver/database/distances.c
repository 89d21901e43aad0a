/* Tables of distances: the stored ones open, a build resumes, and no false score is verified. */
#include "solver/database/distances.h"

#include <stdlib.h>

#include "solver/bitsolve_rules.h"
#include "solver/database/distances_sink.h"
#include "tests/support/tables.h"

static bitsolve_status verify(const bitsolve_game *game, const char *path, bitsolve_error *error)
{
    return bitsolve_table_verify(test_open_table(game, path), NULL, NULL, NULL, error);
}

/* This file is the promise that the format is kept. Never build it again. */
Test(distances, a_stored_endgame_still_opens)
{
    const bitsolve_game *game = test_game("chess:KPvK");
    const char *path = test_source("tests/tables/chess-KPvK.table");
    bitsolve_error error;
    cr_assert_eq(verify(game, path, &error), BITSOLVE_OK, "%s", error.message);
    const void *position = test_position(game, "8/k6K/8/8/q7/8/8/8 b - -")->state;
    cr_assert_eq(test_table_score(test_open_table(game, path), position), distance_make(1, 13));
}

/* Tables of more men are too large to store here, so their numbering is held to the manual's. */
Test(distances, endgames_keep_their_entries)
{
    const struct {
        const char *game, *fen;
        uint64_t entry;
    } known[] = {
        {"chess:KPvKP", "7k/8/8/8/3pP3/8/8/K7 b - e3", 12943139},
        {"chess:KBBvK", "1B6/8/2K5/8/8/8/6B1/7k b - -", 3084406},
        {"chess:KRPvKR", "4k3/7r/8/1P6/8/2R5/3K4/8 w - -", 797547151},
        {"chess:KQRvKR", "8/8/2K5/4R3/8/6r1/Q7/7k w - -", 197249968},
    };
    for (size_t i = 0; i < sizeof known / sizeof known[0]; i++) {
        const bitsolve_game *game = test_game(known[i].game);
        format_header header;
        void *index;
        distance_place place;
        cr_assert_eq(distances_plan(game, &header, &index, NULL), BITSOLVE_OK);
        cr_assert(game->adapter->distances->locate(
            test_own(index, free), test_position(game, known[i].fen)->state, &place));
        cr_assert(place.layer == 0 && place.entry == known[i].entry, "%s", known[i].game);
    }
}

/* A counter on a ring of 101 cells goes one on, or to three times its cell. Cell 0 or 50 wins. */
enum { CELLS = 101 };

static int ring_to_move(void *context, const void *state)
{
    (void)context;
    return *(const uint8_t *)state % 2;
}

static int ring_outcome(void *context, const void *state)
{
    (void)context;
    int cell = *(const uint8_t *)state / 2;
    return cell == 0 || cell == 50 ? -1 : BITSOLVE_PLAYING;
}

static void ring_moves(void *context, const void *state, bitsolve_moves *list)
{
    (void)context;
    bitsolve_moves_add(list, 0);
    if (*(const uint8_t *)state / 2 % 8 < 3) {
        bitsolve_moves_add(list, 1);
    }
}

static void ring_play(void *context, void *state, bitsolve_move move)
{
    (void)context;
    uint8_t *byte = state;
    int cell = move == 0 ? *byte / 2 + 1 : *byte / 2 * 3;
    *byte = (uint8_t)(cell % CELLS * 2 + 1 - *byte % 2);
}

static void ring_start(void *context, void *state)
{
    (void)context;
    *(uint8_t *)state = 2;
}

static uint64_t ring_index(void *context, const void *state)
{
    (void)context;
    return *(const uint8_t *)state;
}

static void ring_state_at(void *context, void *state, uint64_t index)
{
    (void)context;
    *(uint8_t *)state = (uint8_t)index;
}

static void close_game(void *game)
{
    bitsolve_game_close(game);
}

static const bitsolve_game *ring(bool indexed)
{
    bitsolve_rules rules = {sizeof rules,
                            "ring",
                            1,
                            .start = ring_start,
                            .to_move = ring_to_move,
                            .outcome = ring_outcome,
                            .moves = ring_moves,
                            .play = ring_play,
                            .index_size = indexed ? 2 * CELLS : 0,
                            .index = indexed ? ring_index : NULL,
                            .state_at = indexed ? ring_state_at : NULL};
    bitsolve_game *game;
    bitsolve_error error;
    cr_assert_eq(bitsolve_game_from_rules(&rules, &game, &error), BITSOLVE_OK, "%s", error.message);
    return test_own(game, close_game);
}

/* Likewise. */
Test(distances, stored_games_of_a_user_still_open)
{
    for (int indexed = 0; indexed < 2; indexed++) {
        const char *path =
            test_source(indexed ? "tests/tables/ring-index.table" : "tests/tables/ring-keys.table");
        bitsolve_error error;
        cr_assert_eq(verify(ring(indexed), path, &error), BITSOLVE_OK, "%s", error.message);
    }
}

/* The counter goes one or two on, and some cells end the game with points. */
static int ladder_outcome(void *context, const void *state)
{
    (void)context;
    int cell = *(const uint8_t *)state / 2;
    return cell % 8 == 2 || cell >= 40 ? cell % 9 * 70 - 300 : BITSOLVE_PLAYING;
}

static void ladder_play(void *context, void *state, bitsolve_move move)
{
    (void)context;
    *(uint8_t *)state = (uint8_t)((*(uint8_t *)state ^ 1) + 2 + 2 * move);
}

/* Likewise. Its keys have two words. */
Test(distances, a_stored_game_of_points_still_opens)
{
    bitsolve_rules rules = {sizeof rules,
                            "ladder",
                            9,
                            .to_move = ring_to_move,
                            .outcome = ladder_outcome,
                            .moves = ring_moves,
                            .play = ladder_play,
                            .max_score = 300};
    bitsolve_game *game;
    bitsolve_error error;
    cr_assert_eq(bitsolve_game_from_rules(&rules, &game, &error), BITSOLVE_OK, "%s", error.message);
    cr_assert_eq(
        verify(test_own(game, close_game), test_source("tests/tables/ladder-points.table"), &error),
        BITSOLVE_OK, "%s", error.message);
}

/* Writes a copy with sound checksums, in which the first score `from` of layer 0 becomes `to`. */
static const char *forge(const bitsolve_table *t, int from, int to)
{
    bitsolve_limits *limits = test_limits(1);
    table_writer writer = {FILE_NONE, test_scratch("forged"), .header = t->file.header};
    writer.header.file_size = format_header_size(&writer.header);
    limits_begin(limits);
    cr_assert_eq(writer_open(&writer, NULL), BITSOLVE_OK);
    for (int layer = writer.header.layer_count - 1; layer >= 0; layer--) {
        distance_layer loaded;
        cr_assert_eq(distances_load(&t->file, layer, limits, &loaded, NULL), BITSOLVE_OK);
        distance_score *score = (distance_score *)loaded.scores;
        while (layer == 0 && *score != from) {
            if (++score == loaded.scores + loaded.entries) {
                cr_assert_fail("no score is %d", from);
            }
        }
        *score = (distance_score)(layer == 0 ? to : *score);
        cr_assert_eq(
            distances_store(&(distance_sink){&writer, layer, .limits = limits}, &loaded, NULL),
            BITSOLVE_OK);
        distances_unload(&loaded);
    }
    writer_close(&writer);
    return writer.path;
}

Test(distances, false_scores_under_keys_are_found)
{
    const bitsolve_game *game = ring(false);
    bitsolve_table *t = test_open_table(game, test_build_table(game, "t", test_limits(1)));
    int win = distance_make(1, 1);
    cr_assert_eq(verify(game, forge(t, win, win), NULL), BITSOLVE_OK);
    cr_assert_eq(verify(game, forge(t, win, 0), NULL), BITSOLVE_BAD_TABLE);
    cr_assert_eq(verify(game, forge(t, win, DISTANCE_NONE), NULL), BITSOLVE_BAD_TABLE);
    cr_assert_eq(verify(game, forge(t, 0, win), NULL), BITSOLVE_BAD_TABLE);
}

Test(distances, a_census_takes_the_tables_scores_and_needs_them_all)
{
    for (int indexed = 0; indexed < 2; indexed++) {
        const bitsolve_game *game = ring(indexed);
        bitsolve_table *t = test_open_table(game, test_build_table(game, "t", test_limits(1)));
        const int stored[] = {distance_make(1, 1), 0, DISTANCE_NONE};
        uint64_t draws[3] = {0};
        for (int i = 0; i < 3; i++) {
            bitsolve_census_options options = {
                sizeof options, .table = test_open_table(game, forge(t, stored[0], stored[i]))};
            bitsolve_census *census;
            cr_assert_eq(bitsolve_census_new(game, &options, NULL, &census, NULL),
                         i < 2 ? BITSOLVE_OK : BITSOLVE_BAD_TABLE);
            draws[i] = census != NULL ? bitsolve_census_total(census)->for_mover[1] : 0;
            bitsolve_census_free(census);
        }
        cr_assert_eq(draws[1], draws[0] + 1);
    }
}

Test(distances, false_scores_are_found)
{
    const bitsolve_game *game = test_game("chess:KRvK");
    bitsolve_table *t = test_open_table(game, test_build_table(game, "t", test_limits(1)));
    int win = distance_make(1, 31);
    const struct {
        int from, to;
        const char *fault;
    } forgeries[] = {
        {win, 0, "should be"},           {win, win - 2, "should be"},
        {0, -win, "should be"},          {-DISTANCE_WON, 0, "should be"},
        {win, DISTANCE_NONE, "missing"}, {DISTANCE_NONE, 0, "no position"},
    };
    bitsolve_error error;
    cr_assert_eq(verify(game, forge(t, win, win), &error), BITSOLVE_OK, "%s", error.message);
    for (size_t i = 0; i < sizeof forgeries / sizeof forgeries[0]; i++) {
        cr_assert_eq(verify(game, forge(t, forgeries[i].from, forgeries[i].to), &error),
                     BITSOLVE_BAD_TABLE);
        assert_contains(error.message, forgeries[i].fault);
    }
}

Test(distances, a_given_layer_is_copied_and_not_solved)
{
    const bitsolve_game *game = test_game("chess:KRvK");
    const char *forged = forge(test_open_table(game, test_build_table(game, "t", test_limits(1))),
                               distance_make(1, 31), 0);
    const bitsolve_table *given = test_open_table(game, forged);
    const char *path = test_scratch("copy");
    cr_assert_eq(bitsolve_table_build_from(game, path, &given, 1, NULL, NULL, NULL), BITSOLVE_OK);
    cr_assert(test_same_bytes(path, forged));
    cr_assert_eq(bitsolve_table_build_from(ring(false), path, &given, 1, NULL, NULL, NULL),
                 BITSOLVE_UNSUPPORTED);
}

static struct {
    const distance_index *real;
    int solved, stop_at;
} watched;

static bitsolve_status solve_watched(const bitsolve_game *game, int layer, const table_file *file,
                                     distance_sink *sink, bitsolve_limits *limits,
                                     bitsolve_error *error)
{
    if (watched.solved++ == watched.stop_at) {
        bitsolve_limits_cancel(limits);
    }
    return watched.real->solve(game, layer, file, sink, limits, error);
}

Test(distances, a_build_goes_on_after_its_last_whole_layer)
{
    bitsolve_game game = *test_game("chess:KPvK");
    const char *whole = test_build_table(&game, "whole", test_limits(2));
    game_adapter adapter = *game.adapter;
    distance_index index = *(watched.real = adapter.distances);
    index.solve = solve_watched;
    adapter.distances = &index;
    game.adapter = &adapter;

    const char *path = test_scratch("resumed");
    watched.stop_at = 4;
    cr_assert_eq(bitsolve_table_build(&game, path, NULL, NULL, NULL), BITSOLVE_CANCELLED);
    cr_assert_eq(path_examine(path), PATH_MISSING);
    watched.solved = 0;
    cr_assert_eq(bitsolve_table_build(&game, path, NULL, NULL, NULL), BITSOLVE_OK);
    cr_assert_eq(watched.solved, 2);
    cr_assert(test_same_bytes(path, whole));
}
