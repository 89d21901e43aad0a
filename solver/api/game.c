/* The families of games, and opening a game by its name. */
#include "solver/search/game.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "solver/platform/error.h"
#include "solver/platform/sized.h"
#include "solver/search/engine.h"

const char *bitsolve_version(void)
{
    return BITSOLVE_VERSION;
}

const bitsolve_family *bitsolve_family_at(int index)
{
    const game_adapter *adapter = registry_game(index);
    return adapter != NULL ? &adapter->family : NULL;
}

static_assert(offsetof(board_ops, name) == offsetof(bitsolve_representation, name) &&
                  offsetof(board_ops, summary) == offsetof(bitsolve_representation, summary),
              "a board_ops begins with what the public sees of it");

const bitsolve_representation *bitsolve_family_representation(const bitsolve_family *family,
                                                              int index)
{
    const game_adapter *adapter = (const game_adapter *)family;
    return (const bitsolve_representation *)board_representation(adapter->game, NULL, cpu_choose(),
                                                                 index);
}

/* The adapter that `name` asks for, and through `size` the rest of the name. */
static const game_adapter *find_adapter(const char *name, const char **size)
{
    const game_adapter *adapter;
    for (int i = 0; (adapter = registry_game(i)) != NULL; i++) {
        if (adapter->family.alias != NULL && strcasecmp(name, adapter->family.alias) == 0) {
            *size = adapter->alias_shape;
            return adapter;
        }
        *size = name;
        if (reading_accept(size, adapter->family.name) &&
            (**size == '\0' || (reading_accept(size, ":") && **size != '\0'))) {
            return adapter;
        }
    }
    return NULL;
}

static void append_name(char list[READING_MESSAGE], const char *name)
{
    size_t used = strlen(list);
    snprintf(list + used, READING_MESSAGE - used, "%s%s", used > 0 ? ", " : "", name);
}

static bitsolve_status refuse_game(const char *quoted, bitsolve_error *error)
{
    if (strstr(quoted, ".so") != NULL && strchr(quoted, '/') == NULL) {
        return error_set(error, BITSOLVE_BAD_GAME,
                         "unknown game '%s'; a shared object's path needs a slash, as in ./%s",
                         quoted, quoted);
    }
    char known[READING_MESSAGE] = "";
    const game_adapter *adapter;
    for (int i = 0; (adapter = registry_game(i)) != NULL; i++) {
        if (adapter->family.alias != NULL) {
            append_name(known, adapter->family.alias);
        }
        append_name(known, adapter->family.sizes);
    }
    return error_set(error, BITSOLVE_BAD_GAME, "unknown game '%s'; the games are %s", quoted,
                     known);
}

static bitsolve_status refuse_representation(const board_game *game, const board_shape *shape,
                                             cpu_path cpu, const char *name, bitsolve_error *error)
{
    char known[READING_MESSAGE] = "";
    char quoted[READING_QUOTE];
    const board_ops *ops;
    for (int i = 0; (ops = board_representation(game, shape, cpu, i)) != NULL; i++) {
        append_name(known, ops->name);
    }
    return error_set(error, BITSOLVE_BAD_OPTION,
                     "%s has no board '%s' at this size on this CPU; it has %s", game->name,
                     reading_quote(quoted, name, SIZE_MAX), known);
}

static bitsolve_game_info describe(const game_adapter *adapter, const board *b)
{
    const board_shape *shape = &b->shape;
    const game_stones *stones = adapter->stones;
    bitsolve_game_info info = {&adapter->family, .width = shape->width, .height = shape->height};
    if (b->ops == board_find(b->game, shape, b->cpu, NULL)) {
        info.abilities = adapter->family.abilities;
    }
    const game_engine *engine = adapter->engine;
    if (engine != NULL && engine->has_whole != NULL && !engine->has_whole(shape)) {
        info.abilities &= ~(unsigned)(BITSOLVE_CAN_COUNT | BITSOLVE_CAN_STORE);
    }
    if (stones != NULL) {
        info.moves = shape->width * (stones->gravity ? 1 : shape->height) + stones->passes;
    }
    info.max_legal_moves = stones != NULL ? info.moves : BOARD_MAX_MOVES;
    if (adapter->scoring != NULL) {
        assert(b->ops->position_size <= GAME_KEYED_POSITION);
        info.symmetries = b->ops->transform != NULL ? b->game->symmetries(shape) : 1;
        info.key_bits = adapter->scoring->key_bits(shape);
    }
    return info;
}

/* A faulty record leaves the size alone: reading its position will give the cause. */
static bitsolve_status size_by_record(const game_adapter *adapter, const char *record,
                                      board_shape *shape, bitsolve_error *error)
{
    board_shape found = *shape;
    errno = 0;
    if (record != NULL && adapter->record_shape != NULL && adapter->record_shape(record, &found)) {
        *shape = found;
    } else if (errno == ENOMEM) {
        return error_no_memory(error);
    }
    return BITSOLVE_OK;
}

static bitsolve_status open_on(cpu_path cpu, const char *name, const bitsolve_game_options *options,
                               bitsolve_game **game, bitsolve_error *error)
{
    const char *representation = options->representation;
    *game = NULL;
    char quoted[READING_QUOTE];
    reading_quote(quoted, name, SIZE_MAX);
    const char *size;
    const game_adapter *adapter = find_adapter(name, &size);
    if (adapter == NULL) {
        return refuse_game(quoted, error);
    }

    board_shape shape = {0};
    board_reading reading = {0};
    if (!adapter->game->read_shape(size, &shape, &reading)) {
        return error_set(error, BITSOLVE_BAD_GAME, "game '%s': %s", quoted, reading.error);
    }
    const char *record = strpbrk(size, "0123456789") == NULL ? options->record : NULL;
    bitsolve_status status = size_by_record(adapter, record, &shape, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    const board_ops *ops = board_find(adapter->game, &shape, cpu, representation);
    if (ops == NULL) {
        return refuse_representation(adapter->game, &shape, cpu, representation, error);
    }

    bitsolve_game *opened = calloc(1, sizeof *opened);
    if (opened == NULL || !board_open(&opened->board, adapter->game, ops, &shape, cpu)) {
        free(opened);
        return error_no_memory(error);
    }
    opened->adapter = adapter;
    opened->board.zero_based = options->zero_based != 0;
    adapter->game->write_name(&shape, opened->name);
    opened->info = describe(adapter, &opened->board);
    *game = opened;
    return BITSOLVE_OK;
}

bitsolve_status game_open(const char *name, const char *representation, cpu_path cpu,
                          bitsolve_game **game, bitsolve_error *error)
{
    return open_on(cpu, name, &(bitsolve_game_options){.representation = representation}, game,
                   error);
}

bitsolve_status bitsolve_game_open_with(const char *name, const bitsolve_game_options *options,
                                        bitsolve_game **game, bitsolve_error *error)
{
    *game = NULL;
    bitsolve_game_options known;
    bitsolve_status status = sized_copy(&known, sizeof known, options, error);
    return status == BITSOLVE_OK ? open_on(cpu_choose(), name, &known, game, error) : status;
}

bitsolve_status bitsolve_game_open(const char *name, bitsolve_game **game, bitsolve_error *error)
{
    return game_open(name, NULL, cpu_choose(), game, error);
}

void bitsolve_game_close(bitsolve_game *game)
{
    if (game != NULL) {
        if (game->adapter->release != NULL) {
            game->adapter->release(game);
        }
        board_close(&game->board);
        free(game);
    }
}

const char *bitsolve_game_name(const bitsolve_game *game)
{
    return game->name;
}

const bitsolve_game_info *bitsolve_game_describe(const bitsolve_game *game)
{
    return &game->info;
}
