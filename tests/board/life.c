/* Life's representations and worlds, against the rule applied cell by cell. */
#include <stdlib.h>

#include "board/life/world.h"
#include "tests/support/support.h"

enum { MEMORY = 16 << 20 };

/* A torus of bytes, whose top left cell lies at (x, y) in the world. */
typedef struct {
    life_box box;
    bool *cells;
} plain_grid;

static plain_grid new_grid(int width, int height)
{
    life_box box = {-(width / 2), -(height / 2), width, height};
    return (plain_grid){box, test_own(calloc((size_t)width * height, sizeof(bool)), free)};
}

static void step_plainly(plain_grid *grid, life_rule rule, int generations)
{
    int width = (int)grid->box.width, height = (int)grid->box.height;
    bool *next = new_grid(width, height).cells;
    while (generations-- > 0) {
        for (int cell = 0; cell < width * height; cell++) {
            int neighbours = -grid->cells[cell];
            for (int way = 0; way < 9; way++) {
                int x = (cell % width + way % 3 - 1 + width) % width;
                int y = (cell / width + way / 3 - 1 + height) % height;
                neighbours += grid->cells[y * width + x];
            }
            next[cell] = (grid->cells[cell] ? rule.survives : rule.born) >> neighbours & 1;
        }
        memcpy(grid->cells, next, (size_t)width * height);
    }
}

static void release_world(void *world)
{
    life_free(world);
}

static life_world *new_world(const life_board *representation, life_space space, size_t memory)
{
    return test_own(life_new(representation, space, memory), release_world);
}

/* The same seed gives the same soup. */
static void sow(life_world *world, life_box box, uint64_t seed)
{
    random_state random = {seed};
    for (int64_t cell = 0; cell < box.width * box.height; cell++) {
        if (random_below(&random, 2) == 0 &&
            !life_add_run(world, box.x + cell % box.width, box.y + cell / box.width, 1)) {
            cr_assert_fail("out of memory");
        }
    }
}

static bool paint(void *context, int64_t x, int64_t y, int64_t length)
{
    plain_grid *grid = context;
    x -= grid->box.x;
    y -= grid->box.y;
    if (x < 0 || x + length > grid->box.width || y < 0 || y >= grid->box.height) {
        return false;
    }
    memset(&grid->cells[y * grid->box.width + x], true, length);
    return true;
}

static plain_grid picture(const life_world *world, life_torus size)
{
    plain_grid grid = new_grid(size.width, size.height);
    cr_assert(life_visit(world, paint, &grid), "a cell lies outside the picture");
    return grid;
}

static bool shows(const life_world *world, const plain_grid *expected)
{
    life_torus size = {(int)expected->box.width, (int)expected->box.height};
    return memcmp(picture(world, size).cells, expected->cells, size.width * size.height) == 0;
}

/* Lists the representations of all CPU paths; NULL after the last. */
static const life_board *any_board(int index)
{
    for (cpu_path cpu = CPU_BASELINE; cpu < CPU_PATHS && cpu_supports(cpu); cpu++) {
        for (int i = 0; life_board_at(cpu, i) != NULL; i++) {
            if (index-- == 0) {
                return life_board_at(cpu, i);
            }
        }
    }
    return NULL;
}

Test(life, every_board_follows_any_rule_on_any_torus)
{
    const int widths[] = {1,   2,   3,   31,  63,  64,  65,  127, 128,
                          129, 192, 193, 255, 256, 257, 384, 513};
    random_state random = {1};
    for (size_t i = 0; i < 4 * sizeof widths / sizeof widths[0]; i++) {
        life_space space = {LIFE_CONWAY,
                            {widths[i / 4], 1 + (int)random_below(&random, i % 3 == 0 ? 70 : 4)}};
        if (i % 4 != 0) {
            space.rule = (life_rule){random_next(&random) & 0x1ff, random_next(&random) & 0x1ff};
        }
        int generations = 1 + (int)random_below(&random, i % 2 == 0 ? 40 : 4);
        plain_grid expected = new_grid(space.torus.width, space.torus.height);
        for (int b = 0; any_board(b) != NULL; b++) {
            life_world *world = new_world(any_board(b), space, MEMORY);
            sow(world, expected.box, i);
            if (b == 0) {
                expected = picture(world, space.torus);
                step_plainly(&expected, space.rule, generations);
            }
            life_advance(world, generations / 2, NULL);
            life_advance(world, generations - generations / 2, NULL);
            cr_assert(shows(world, &expected), "%s, case %zu", any_board(b)->name, i);
        }
    }
}

/* A torus so large that nothing wraps must give what the plane's tiles give. */
static void compare_with_torus(const life_board *representation, life_rule rule, life_box soup,
                               const int *stages)
{
    const life_torus size = {1024, 1024};
    life_world *plane = new_world(representation, (life_space){.rule = rule}, MEMORY);
    life_world *torus = new_world(life_board_at(cpu_choose(), 0), (life_space){rule, size}, MEMORY);
    for (; *stages != 0; stages++) {
        if (*stages < 0) {
            sow(plane, soup, -*stages);
            sow(torus, soup, -*stages);
            continue;
        }
        cr_assert_eq(life_advance(plane, *stages, NULL), (uint64_t)*stages);
        life_advance(torus, *stages, NULL);
        plain_grid expected = picture(torus, size);
        cr_assert(shows(plane, &expected), "%s, stage of %d", representation->name, *stages);
        cr_assert_eq(life_population(plane), life_population(torus));
    }
}

Test(life, the_plane_agrees_with_a_large_torus)
{
    /* A negative stage sows a soup with that seed. */
    for (int b = 0; any_board(b) != NULL; b++) {
        compare_with_torus(any_board(b), LIFE_CONWAY, (life_box){-30, 150, 250, 60},
                           (const int[]){-1, 1, 31, 200, 0});
    }
    const life_board *fastest = life_board_at(cpu_choose(), 0);
    for (int seed = 1; seed <= 6; seed++) {
        compare_with_torus(fastest, LIFE_CONWAY, (life_box){-10 * seed, -20, 20, 24},
                           (const int[]){-seed, 640, 5, -7, 512, 0});
    }
    /* B1 spreads at one cell a generation in all eight directions, the most that a margin meets. */
    for (int gap = 30; gap <= 33; gap++) {
        compare_with_torus(fastest, (life_rule){1 << 1, 0x1ff}, (life_box){gap, -gap - 3, 3, 3},
                           (const int[]){-2, 32, 256, 0});
    }
}

Test(life, far_cells_take_little_memory)
{
    life_world *world =
        new_world(life_board_at(cpu_choose(), 0), (life_space){.rule = LIFE_CONWAY}, 1 << 20);
    cr_assert(life_add_run(world, -LIFE_MAX_SIDE, -LIFE_MAX_SIDE, 3));
    cr_assert(life_add_run(world, LIFE_MAX_SIDE, LIFE_MAX_SIDE, 3));
    cr_assert_eq(life_advance(world, 999999999999999, NULL), 999999999999999);
    life_box box = life_bounds(world);
    life_box upright = {1 - LIFE_MAX_SIDE, -1 - LIFE_MAX_SIDE, 2L * LIFE_MAX_SIDE + 1,
                        2L * LIFE_MAX_SIDE + 3};
    cr_assert_arr_eq(&box, &upright, sizeof box);
    cr_assert_eq(life_population(world), 6);
}

Test(life, a_world_out_of_memory_stops_at_a_true_generation)
{
    const life_board *fastest = life_board_at(cpu_choose(), 0);
    life_space space = {.rule = {1 << 1, 0x1ff}};
    life_world *small = new_world(fastest, space, 200000),
               *large = new_world(fastest, space, MEMORY);
    cr_assert(life_add_run(small, 0, 0, 1) && life_add_run(large, 0, 0, 1));
    uint64_t done = life_advance(small, 10000, NULL);
    cr_assert(done > 0 && done < 10000);
    cr_assert_eq(life_advance(large, done, NULL), done);
    cr_assert_eq(life_population(small), life_population(large));
    cr_assert_null(
        life_new(fastest, (life_space){LIFE_CONWAY, {LIFE_MAX_SIDE, LIFE_MAX_SIDE}}, MEMORY));
}
