/* bitsolve games: the games, what can be done with each, and their board representations. */
#include <string.h>

#include "board/life/life.h"
#include "board/othello/othello.h"
#include "cli/arguments/options.h"
#include "cli/commands/commands.h"
#include "cli/output/output.h"

enum { MOST_BOARDS = 16 };

typedef struct {
    const char *name, *alias, *sizes, *summary, *commands;
    int board_count;
    struct {
        const char *name, *summary;
    } boards[MOST_BOARDS];
} listing;

/* Boards that differ only in the size of their words share a name, and are listed once. */
static void add_board(listing *game, const char *name, const char *summary)
{
    for (int i = 0; i < game->board_count; i++) {
        if (strcmp(game->boards[i].name, name) == 0) {
            return;
        }
    }
    if (game->board_count < MOST_BOARDS) {
        game->boards[game->board_count].name = name;
        game->boards[game->board_count++].summary = summary;
    }
}

static const char *commands_for(const game_adapter *adapter)
{
    if (adapter->scoring != NULL && adapter->retrograde == NULL) {
        return "solve analyze review count perft show play";
    }
    if (adapter->scoring != NULL) {
        return adapter->game == &othello_game
                   ? "solve analyze review count perft show table play engine"
                   : "solve analyze review count perft show table play";
    }
    return adapter->mate != NULL          ? "solve perft show"
           : adapter->count_legal != NULL ? "count perft show"
                                          : "perft show";
}

static listing list_game(const game_adapter *adapter)
{
    const board_game *game = adapter->game;
    listing listed = {game->name, adapter->family.alias, game->sizes, game->summary,
                      .commands = commands_for(adapter)};
    for (int row = 0; row < game->representation_count; row++) {
        const board_ops *ops = game->representations[row][cpu_choose()];
        if (ops != NULL) {
            add_board(&listed, ops->name, ops->summary);
        }
    }
    return listed;
}

/* Life has no players, so it is not in the registry. */
static listing list_life(void)
{
    listing listed = {"life", NULL, "life",
                      "Conway's Life and other rules like it, on the plane or a torus",
                      .commands = "life"};
    const life_board *cells;
    for (int i = 0; (cells = life_board_at(cpu_choose(), i)) != NULL; i++) {
        add_board(&listed, cells->name, cells->summary);
    }
    return listed;
}

static void print_game(cli_output *out, const listing *game)
{
    output_styled(out, STYLE_BOLD, "%s%s%s\n", game->sizes, game->alias != NULL ? ", " : "",
                  game->alias != NULL ? game->alias : "");
    output_print(out, "  %s\n  commands: %s\n  boards:\n", game->summary, game->commands);
    for (int i = 0; i < game->board_count; i++) {
        output_print(out, "    %-16s %s\n", game->boards[i].name, game->boards[i].summary);
    }
}

static json_t *board_names(const listing *game)
{
    json_t *names = json_array();
    for (int i = 0; i < game->board_count; i++) {
        if (json_array_append_new(names, json_string(game->boards[i].name)) != 0) {
            json_decref(names);
            return NULL;
        }
    }
    return names;
}

static void write_game(cli_output *out, listing game, bool first)
{
    if (output_has_rows(out)) {
        output_row(out, json_pack("{ss ss? ss ss so so}", "game", game.name, "alias", game.alias,
                                  "sizes", game.sizes, "summary", game.summary, "commands",
                                  json_words(game.commands), "boards", board_names(&game)));
    } else {
        output_text(out, first ? "" : "\n");
        print_game(out, &game);
    }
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
        write_game(&out, list_game(adapter), i == 0);
    }
    write_game(&out, list_life(), false);
    return output_close(&out, STATUS_DONE);
}

const cli_command games_command = {
    .name = "games",
    .summary = "the games and their board representations",
    .usage = "",
    .description = "Lists the games: how each is named, the commands that serve it, and the board "
                   "representations that this CPU runs. The first board that fits a size is its "
                   "default.",
    .examples = "bitsolve games\n"
                "bitsolve games --format json",
    .options = (const cli_option *const[]){&option_format, &option_output, NULL},
    .run = run,
};
