/* A table file that is opened for its own sake, with the game that it names. */
#include "solver/database/table.h"
#include "solver/platform/error.h"

bitsolve_status bitsolve_table_open(const char *path, bitsolve_table **table, bitsolve_error *error)
{
    *table = NULL;
    table_file file;
    bitsolve_status status = table_file_open(&file, path, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    bitsolve_game *game;
    status = bitsolve_game_open(file.header.game, &game, error);
    if (status != BITSOLVE_OK) {
        table_file_close(&file);
        return status != BITSOLVE_BAD_GAME
                   ? status
                   : error_set(error, BITSOLVE_BAD_TABLE,
                               "%s: it is for %s, which this bitsolve does not know; a game of "
                               "your own must be named too, as by --game ./NAME.so",
                               file.path, file.header.game);
    }
    status = table_adopt(game, &file, table, error);
    if (status == BITSOLVE_OK) {
        (*table)->own_game = game;
    } else {
        bitsolve_game_close(game);
    }
    return status;
}

bitsolve_status bitsolve_table_open_for(const bitsolve_game *game, const char *path,
                                        bitsolve_table **table, bitsolve_error *error)
{
    *table = NULL;
    return table_open(game, path, table, error);
}

void bitsolve_table_close(bitsolve_table *table)
{
    table_close(table);
}

const bitsolve_table_info *bitsolve_table_describe(const bitsolve_table *table)
{
    return &table->info;
}
