/* bitsolve_life.h. tests/cli/life.c has the formats and the known answers. */
#include <bitsolve.h>

#include "tests/support/support.h"

static const char glider[] = "x = 3, y = 3\nbo$2bo$3o!";

static bitsolve_life *parse(const char *text, bitsolve_life_options options,
                            bitsolve_limits *limits)
{
    bitsolve_life *life;
    bitsolve_error error;
    options.size = sizeof options;
    cr_assert_eq(bitsolve_life_parse(text, &options, limits, &life, &error), BITSOLVE_OK, "%s",
                 error.message);
    return life;
}

static bool count_cells(void *context, int64_t x, int64_t y, int64_t length)
{
    cr_assert(x >= 100 && x + length <= 103 && y >= 100 && y < 103);
    *(int64_t *)context += length;
    return true;
}

Test(api_life, a_glider_flies_on_every_representation)
{
    const bitsolve_representation *each;
    int count = 0;
    for (; (each = bitsolve_life_representation(count)) != NULL; count++) {
        bitsolve_life *life =
            parse(glider, (bitsolve_life_options){.representation = each->name}, NULL);
        cr_assert_eq(bitsolve_life_describe(life)->x, 0);
        cr_assert_eq(bitsolve_life_advance(life, 150, NULL, NULL), BITSOLVE_OK);
        cr_assert_eq(bitsolve_life_advance(life, 250, NULL, NULL), BITSOLVE_OK);
        const bitsolve_life_info *info = bitsolve_life_describe(life);
        cr_assert(info->generation == 400 && info->population == 5 && info->warning == NULL);
        cr_assert(info->x == 100 && info->y == 100 && info->width == 3 && info->height == 3);
        int64_t cells = 0;
        bitsolve_life_visit(life, count_cells, &cells);
        cr_assert_eq(cells, 5);
        bitsolve_life_free(life);
    }
    cr_assert_geq(count, 2);
}

Test(api_life, rle_is_cut_as_snprintf_cuts)
{
    static const char whole[] = "#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = B36/S23:T8,6\nbo$2bo$3o!\n";
    bitsolve_life_options options = {.rule = "23/36", .torus_width = 8, .torus_height = 6};
    bitsolve_life *life = parse(glider, options, NULL);
    cr_assert_eq(bitsolve_life_rle(life, NULL, 0), strlen(whole));
    for (size_t size = 1; size <= sizeof whole; size++) {
        char text[sizeof whole];
        cr_assert_eq(bitsolve_life_rle(life, text, size), strlen(whole));
        cr_assert(strlen(text) == size - 1 && strncmp(text, whole, size - 1) == 0);
    }
    bitsolve_life_free(life);
}

Test(api_life, bad_options_differ_from_bad_text)
{
    const bitsolve_life_options bad[] = {
        {sizeof *bad, .rule = "B9"},
        {sizeof *bad, .representation = "abacus"},
        {sizeof *bad, .torus_width = 8},
        {sizeof *bad, .torus_width = -8, .torus_height = 8},
    };
    bitsolve_life *life;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        cr_assert_eq(bitsolve_life_parse(glider, &bad[i], NULL, &life, NULL), BITSOLVE_BAD_OPTION);
        cr_assert_null(life);
    }
    cr_assert_eq(bitsolve_life_parse("o?o!", NULL, NULL, &life, NULL), BITSOLVE_BAD_POSITION);
}

Test(api_life, a_limit_leaves_an_earlier_generation_whole)
{
    bitsolve_limits *limits;
    cr_assert_eq(bitsolve_limits_new(&limits, NULL), BITSOLVE_OK);
    cr_assert_eq(bitsolve_limits_set(limits, BITSOLVE_MEMORY, 1 << 20, NULL), BITSOLVE_OK);
    bitsolve_life_options growing = {.rule = "B1/S1"};
    bitsolve_life *life = parse("o!", growing, limits), *twin = parse("o!", growing, NULL);
    bitsolve_limits_cancel(limits);
    cr_assert_eq(bitsolve_life_advance(life, 10, limits, NULL), BITSOLVE_CANCELLED);
    cr_assert_eq(bitsolve_life_advance(life, 1000000, limits, NULL), BITSOLVE_NO_MEMORY);
    const bitsolve_life_info *info = bitsolve_life_describe(life);
    cr_assert_gt(info->generation, 0);
    cr_assert_eq(bitsolve_life_advance(twin, info->generation, NULL, NULL), BITSOLVE_OK);
    cr_assert_eq(bitsolve_life_describe(twin)->population, info->population);
    bitsolve_life_free(life);
    bitsolve_life_free(twin);
    bitsolve_limits_free(limits);
}
