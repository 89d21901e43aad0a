/* bitsolve_life.h, over board/life. Life has no players, so it is not in the registry. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "board/life/pattern.h"
#include "board/life/rle.h"
#include "board/life/rule.h"
#include "solver/bitsolve_life.h"
#include "solver/platform/error.h"
#include "solver/platform/limits.h"
#include "solver/platform/sized.h"

struct bitsolve_life {
    life_world *world;
    bitsolve_life_info info;
    bool measured; /* the info is of this generation */
    bool dated;    /* its file gave a generation, and so its RLE does */
    char rule[LIFE_RULE_TEXT], warning[READING_MESSAGE];
};

const bitsolve_representation *bitsolve_life_representation(int index)
{
    /* A board begins with the same two fields. */
    _Static_assert(offsetof(life_board, name) == offsetof(bitsolve_representation, name) &&
                       offsetof(life_board, summary) == offsetof(bitsolve_representation, summary),
                   "a board can stand for its description");
    return (const bitsolve_representation *)life_board_at(cpu_choose(), index);
}

static bitsolve_status read_pattern(const char *text, const bitsolve_life_options *options,
                                    life_pattern *pattern, board_reading *reading,
                                    bitsolve_error *error)
{
    life_rule rule;
    if (options->rule != NULL &&
        !life_read_rule(options->rule, strlen(options->rule), &rule, reading)) {
        return error_set(error, BITSOLVE_BAD_OPTION, "%s", reading->error);
    }
    life_torus torus = {options->torus_width, options->torus_height};
    bool has_torus = torus.width != 0 || torus.height != 0;
    if (has_torus && (torus.width < 1 || torus.width > LIFE_MAX_SIDE || torus.height < 1 ||
                      torus.height > LIFE_MAX_SIDE)) {
        return error_set(error, BITSOLVE_BAD_OPTION, "a torus has sides from 1 to %d, not %dx%d",
                         LIFE_MAX_SIDE, torus.width, torus.height);
    }
    return life_read_pattern(pattern, text, options->rule != NULL ? &rule : NULL,
                             has_torus ? &torus : NULL, reading)
               ? BITSOLVE_OK
               : error_set(error, BITSOLVE_BAD_POSITION, "%s", reading->error);
}

/* NULL when memory runs out. */
static bitsolve_life *make_life(const life_pattern *pattern, const life_board *representation,
                                size_t memory, const char *warning)
{
    bitsolve_life *life = calloc(1, sizeof *life);
    if (life == NULL ||
        (life->world = life_place_pattern(pattern, representation, memory)) == NULL) {
        free(life);
        return NULL;
    }
    life->dated = pattern->generation > 0;
    life_write_space(pattern->space, life->rule);
    memcpy(life->warning, warning, sizeof life->warning);
    life->info = (bitsolve_life_info){.generation = (uint64_t)pattern->generation,
                                      .rule = life->rule,
                                      .torus_width = pattern->space.torus.width,
                                      .torus_height = pattern->space.torus.height,
                                      .warning = *warning != '\0' ? life->warning : NULL};
    return life;
}

bitsolve_status bitsolve_life_parse(const char *text, const bitsolve_life_options *options,
                                    bitsolve_limits *limits, bitsolve_life **life,
                                    bitsolve_error *error)
{
    *life = NULL;
    bitsolve_life_options given;
    bitsolve_status status = sized_copy(&given, sizeof given, options, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    const life_board *representation = life_board_find(cpu_choose(), given.representation);
    if (representation == NULL) {
        char quoted[READING_QUOTE];
        return error_set(error, BITSOLVE_BAD_OPTION, "the %s board does not run on the %s CPU path",
                         reading_quote(quoted, given.representation, SIZE_MAX),
                         cpu_name(cpu_choose()));
    }
    life_pattern pattern;
    board_reading reading = {0};
    if ((status = read_pattern(text, &given, &pattern, &reading, error)) != BITSOLVE_OK) {
        return status;
    }
    bitsolve_limits spare;
    size_t memory = limits_memory(limits_or_default(limits, &spare));
    *life = make_life(&pattern, representation, memory, reading.warning);
    return *life != NULL ? BITSOLVE_OK
                         : error_set(error, BITSOLVE_NO_MEMORY, "out of memory for the %s",
                                     pattern.space.torus.width != 0 ? "torus" : "pattern");
}

void bitsolve_life_free(bitsolve_life *life)
{
    if (life != NULL) {
        life_free(life->world);
        free(life);
    }
}

typedef struct {
    bitsolve_limits *limits;
    uint64_t generations;
    bitsolve_status status;
} life_run;

static bool may_go_on(void *context, uint64_t done)
{
    life_run *run = context;
    run->status = limits_report(run->limits, "running", (double)done, (double)run->generations);
    return run->status == BITSOLVE_OK;
}

bitsolve_status bitsolve_life_advance(bitsolve_life *life, uint64_t generations,
                                      bitsolve_limits *limits, bitsolve_error *error)
{
    bitsolve_limits spare;
    life_run run = {limits_or_default(limits, &spare), generations, BITSOLVE_OK};
    limits_begin(run.limits);
    uint64_t done = life_advance(life->world, generations, &(life_watcher){may_go_on, &run});
    assert(done < generations || (done == generations && run.status == BITSOLVE_OK));
    life->info.generation += done;
    life->measured &= done == 0;
    bool lacks_memory = done < generations && run.status == BITSOLVE_OK;
    return limits_end(run.limits, lacks_memory ? error_no_memory(error)
                                               : limits_explain(run.limits, run.status, error));
}

const bitsolve_life_info *bitsolve_life_describe(bitsolve_life *life)
{
    bitsolve_life_info *info = &life->info;
    if (!life->measured) {
        life_box box = life_bounds(life->world);
        info->population = life_population(life->world);
        info->x = box.x;
        info->y = box.y;
        info->width = box.width;
        info->height = box.height;
        life->measured = true;
    }
    return info;
}

void bitsolve_life_visit(const bitsolve_life *life, bitsolve_life_visitor *visit, void *context)
{
    life_visit(life->world, visit, context);
}

size_t bitsolve_life_rle(const bitsolve_life *life, char *text, size_t size)
{
    return life_write_rle(life->world, life->dated ? life->info.generation : 0, text, size);
}
