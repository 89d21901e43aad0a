/* A fault planted in any kernel is caught by a check that does not use that kernel. */
#include <stdlib.h>

#include "solver/games/lines/index.h"
#include "tests/support/tables.h"

/* A game whose kernels are copies that a test may change. Each test has a process of its own. */
static struct {
    const game_adapter *sound;
    cpu_path cpu;
    game_adapter adapter;
    index_game index;
    index_kernel index_kernel;
    retrograde_game retrograde;
    retrograde_kernel kernel;
} rig;

static bitsolve_game *rig_game(const char *name)
{
    bitsolve_game *game = test_game(name);
    rig.sound = game->adapter;
    rig.cpu = game->board.cpu;
    rig.adapter = *rig.sound;
    rig.index = *rig.sound->index;
    rig.index_kernel = *rig.index.kernels[rig.cpu];
    rig.retrograde = *rig.sound->retrograde;
    rig.kernel = *rig.retrograde.kernels[rig.cpu];
    rig.index.kernels[rig.cpu] = &rig.index_kernel;
    rig.retrograde.kernels[rig.cpu] = &rig.kernel;
    rig.adapter.index = &rig.index;
    rig.adapter.retrograde = &rig.retrograde;
    game->adapter = &rig.adapter;
    return game;
}

static const char *verdict(const bitsolve_game *game, const char *path)
{
    bitsolve_error error = {"sound"};
    bitsolve_table_verify(test_open_table(game, path), NULL, test_limits(1), NULL, &error);
    return test_format("%s", error.message);
}

/* The faults lie in one layer of each game; a late one of Othello, whose check starts there. */
static const struct {
    const char *game;
    int layer;
} CASES[] = {{"mnk:4x3x3", 4}, {"connect4:4x3x3", 4}, {"othello:4x4", 12}};
static int faulty_layer;

/* The fault is in the last entry, so that a check meets any other fault first. */
static void wrong_solve(void *workspace, kernel_span span, table_cursor *children, int8_t *scores,
                        int8_t *stored)
{
    rig.sound->retrograde->kernels[rig.cpu]->solve(workspace, span, children, scores, stored);
    for (size_t i = span.count; span.layer == faulty_layer && i-- > 0;) {
        if (stored[i] != KERNEL_GAP) {
            stored[i] = ++scores[i];
            return;
        }
    }
}

static bool wrong_locate(const void *index, const void *position, index_place *place)
{
    bool held = rig.sound->index->kernels[rig.cpu]->locate(index, position, place);
    place->entry -= place->layer == faulty_layer && place->entry % 16 == 7;
    return held;
}

static void wrong_unrank(const void *index, int layer, uint64_t entry, void *position)
{
    entry -= layer == faulty_layer && entry % 16 == 7;
    rig.sound->index->kernels[rig.cpu]->unrank(index, layer, entry, position);
}

Test(faults, verify_catches_one_in_solve_locate_or_unrank)
{
    test_is_long();
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        const bitsolve_game *game = rig_game(CASES[i].game);
        faulty_layer = CASES[i].layer;
        rig.kernel.solve = wrong_solve;
        const char *path = test_build_table(game, "t", test_limits(2));
        assert_contains(verdict(game, path), "should be");

        /* The others spoil look-ups and exports, whatever the file holds. */
        if (faulty_layer + 1 < bitsolve_game_layers(game)) {
            path = test_build_table(test_game(CASES[i].game), "t", test_limits(1));
            cr_assert_str_eq(verdict(game, path), "sound");
        }
        index_kernel sound = rig.index_kernel;
        rig.index_kernel.locate = wrong_locate;
        assert_contains(verdict(game, path), "departs from the format");
        rig.index_kernel = (index_kernel){sound.locate, wrong_unrank};
        assert_contains(verdict(game, path), "departs from the format");
    }
}

static bool prepare_without_a_line(void *tables, const board *b)
{
    bool prepared = rig.sound->index->prepare(tables, b);
    ((stacks_index *)tables)->line_count--;
    return prepared;
}

/* The kernels then agree with each other, so a check that used them would pass. */
Test(faults, verify_catches_one_that_all_the_kernels_share)
{
    const bitsolve_game *game = rig_game("connect4:4x3x3");
    rig.index.prepare = prepare_without_a_line;
    const char *path = test_build_table(game, "t", test_limits(1));
    assert_contains(verdict(game, path), "departs from the format");
    assert_contains(verdict(test_game("connect4:4x3x3"), path), "should be");
}

static void wrong_reach(void *workspace, kernel_span span, const kernel_step *step,
                        const int8_t *scores, layer_tally *tally)
{
    rig.sound->retrograde->kernels[rig.cpu]->reach(workspace, span, step, scores, tally);
    step->live[0] &= span.layer == 1 ? ~(uint64_t)1 : UINT64_MAX;
}

static uint64_t count(const bitsolve_game *game, bool plain)
{
    bitsolve_census *census;
    bitsolve_census_options options = {sizeof options, .layers = 5, .by_search = plain};
    cr_assert_eq(bitsolve_census_new(game, &options, test_limits(1), &census, NULL), BITSOLVE_OK);
    uint64_t positions = bitsolve_census_total(census)->positions;
    bitsolve_census_free(census);
    return positions;
}

/* It has no part in a file, so its check is the plain walk. Othello has no such kernel. */
Test(faults, the_plain_walk_catches_one_in_reach)
{
    static const char *const games[] = {"mnk:4x3x3", "connect4:4x4"};
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        const bitsolve_game *game = rig_game(games[i]);
        cr_assert_eq(count(game, false), count(game, true));
        rig.kernel.reach = wrong_reach;
        cr_assert_lt(count(game, false), count(game, true));
    }
}

/* The whole of its table takes too long to verify here, so the twin is tried along seeded games. */
Test(faults, othellos_twin_agrees_with_its_kernel)
{
    const bitsolve_game *game = test_game("othello:6x4");
    const board *b = &game->board;
    const index_twin *plain = game->adapter->index->twin;
    void *twin = test_own(calloc(1, plain->size), free);
    void *position = test_position(game, "start")->state;
    dense_index index;
    cr_assert_eq(index_open(&index, game, NULL), BITSOLVE_OK);
    plain->prepare(twin, b);
    for (int i = 0; i < 200; i++) {
        index_place fast;
        index_place slow;
        b->game->start(b, position);
        test_play_random(b, position, i % 22, &(random_state){(uint64_t)i});
        cr_assert(index.kernel->locate(index.tables, position, &fast));
        plain->unrank(twin, fast.layer, fast.entry, position);
        cr_assert(plain->locate(twin, position, &slow));
        cr_assert(slow.layer == fast.layer && slow.entry == fast.entry);
    }
    index_close(&index);
}
