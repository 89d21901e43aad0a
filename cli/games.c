/* bitsolve games: the games, what can be done with each, and their board representations. */
#include <string.h>

#include "cli/commands.h"
#include "cli/common/options.h"
#include "cli/common/output.h"

/* The representation in this row, unless this CPU lacks it or an earlier row has its name. */
static const board_ops *listed_board(const board_game *game, int row)
{
    cpu_path cpu = cpu_choose();
    const board_ops *ops = game->representations[row][cpu];
    for (int earlier = 0; ops != NULL && earlier < row; earlier++) {
        const board_ops *other = game->representations[earlier][cpu];
        if (other != NULL && strcmp(other->name, ops->name) == 0) {
            return NULL;
        }
    }
    return ops;
}

static const char *commands_for(const game_adapter *adapter)
{
    return adapter->scoring != NULL       ? "solve analyze review count table play perft show"
           : adapter->mate != NULL        ? "solve perft show"
           : adapter->count_legal != NULL ? "count perft show"
                                          : "perft show";
}

static void print_game(cli_output *out, const game_adapter *adapter)
{
    const board_game *game = adapter->game;
    output_styled(out, STYLE_BOLD, "%s\n", game->sizes);
    output_print(out, "  %s\n", game->summary);
    if (adapter->alias != NULL) {
        output_print(out, "  %s is %s:%s\n", adapter->alias, game->name, adapter->alias_shape);
    }
    output_print(out, "  commands: %s%s\n  boards:\n", commands_for(adapter),
                 adapter->mate != NULL ? " (solve needs --mate)" : "");
    for (int row = 0; row < game->representation_count; row++) {
        const board_ops *ops = listed_board(game, row);
        if (ops != NULL) {
            output_print(out, "    %-16s %s\n", ops->name, ops->summary);
        }
    }
}

static json_t *board_names(const board_game *game)
{
    json_t *names = json_array();
    for (int row = 0; row < game->representation_count; row++) {
        const board_ops *ops = listed_board(game, row);
        if (ops != NULL && json_array_append_new(names, json_string(ops->name)) != 0) {
            json_decref(names);
            return NULL;
        }
    }
    return names;
}

static json_t *game_row(const game_adapter *adapter)
{
    const board_game *game = adapter->game;
    return json_pack("{ss ss? ss ss so so}", "game", game->name, "alias", adapter->alias, "sizes",
                     game->sizes, "summary", game->summary, "commands",
                     json_words(commands_for(adapter)), "boards", board_names(game));
}

static exit_status run(const cli_arguments *arguments)
{
    cli_output out;
    exit_status status = output_open(&out, arguments, "game,alias,sizes,summary,commands,boards");
    if (status != STATUS_DONE) {
        return status;
    }
    const game_adapter *adapter;
    for (int i = 0; (adapter = registry_game(i)) != NULL; i++) {
        if (output_has_rows(&out)) {
            output_row(&out, game_row(adapter));
        } else {
            output_text(&out, i > 0 ? "\n" : "");
            print_game(&out, adapter);
        }
    }
    return output_close(&out, STATUS_DONE);
}

const cli_command games_command = {
    .name = "games",
    .summary = "the games and their board representations",
    .usage = "",
    .description = "Lists the games: how each is named, the commands that serve it, and the board "
                   "representations that this CPU runs. The first board that fits a size is its "
                   "default. Life has a command of its own.",
    .examples = "bitsolve games\n"
                "bitsolve games --format json",
    .options = (const cli_option *const[]){&option_format, &option_output, NULL},
    .run = run,
};
