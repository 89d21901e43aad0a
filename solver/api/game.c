/* Opening a game by its name. */
#include "solver/search/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "solver/platform/error.h"

const char *bitsolve_version(void)
{
    return BITSOLVE_VERSION;
}

/* The adapter that `name` asks for, and through `size` the rest of the name. */
static const game_adapter *find_adapter(const char *name, const char **size)
{
    const game_adapter *adapter;
    for (int i = 0; (adapter = registry_game(i)) != NULL; i++) {
        if (adapter->alias != NULL && strcasecmp(name, adapter->alias) == 0) {
            *size = adapter->alias_shape;
            return adapter;
        }
        *size = name;
        if (reading_accept(size, adapter->game->name) &&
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
    char known[READING_MESSAGE] = "";
    const game_adapter *adapter;
    for (int i = 0; (adapter = registry_game(i)) != NULL; i++) {
        if (adapter->alias != NULL) {
            append_name(known, adapter->alias);
        }
        append_name(known, adapter->game->sizes);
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

bitsolve_status game_open(const char *name, const char *representation, cpu_path cpu,
                          bitsolve_game **game, bitsolve_error *error)
{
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
    adapter->game->write_name(&shape, opened->name);
    *game = opened;
    return BITSOLVE_OK;
}

bitsolve_status bitsolve_game_open(const char *name, bitsolve_game **game, bitsolve_error *error)
{
    return game_open(name, NULL, cpu_choose(), game, error);
}

void bitsolve_game_close(bitsolve_game *game)
{
    if (game != NULL) {
        board_close(&game->board);
        free(game);
    }
}

const char *bitsolve_game_name(const bitsolve_game *game)
{
    return game->name;
}
