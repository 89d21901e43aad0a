/* bitsolve table: building, describing, checking and exporting tables and books. */
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/commands/table/actions.h"
#include "cli/commands/table/team.h"
#include "cli/commands/table/whole.h"

static const cli_option option_depth = {"depth", OPTION_INTEGER, "N", .most = 1e6,
                                        .help = "build a book of the first N plies, by search"};

static const cli_option option_game = {"game", OPTION_PATH, "./NAME.so",
                                       .help =
                                           "the rules of a table that is for a game of your own"};

static exit_status report_build(bitsolve_status status, const bitsolve_error *error,
                                bool could_be_book)
{
    if (status == BITSOLVE_CANCELLED || status == BITSOLVE_TIME_LIMIT) {
        return report(status_from_library(status), "%s; the same command goes on from here",
                      error->message);
    }
    exit_status reported = report_library(status, error);
    if (status == BITSOLVE_NO_MEMORY && could_be_book) {
        report_note("--depth N builds a book of the first N plies instead");
    }
    return reported;
}

/* The tables of every --table, which an endgame's build copies from. */
typedef struct {
    bitsolve_table *tables[MOST_PATHS];
    size_t count;
} table_list;

static exit_status open_tables(const cli_arguments *arguments, const bitsolve_game *game,
                               table_list *list)
{
    exit_status status = STATUS_DONE;
    for (int i = 0; status == STATUS_DONE && i < arguments->path_count; i++) {
        if (arguments->paths[i].option != &option_table) {
            continue;
        }
        const char *path = arguments->paths[i].text;
        bitsolve_error error;
        status = options_spare(arguments, path, "table");
        if (status == STATUS_DONE) {
            status = report_library(
                bitsolve_table_open_for(game, path, &list->tables[list->count++], &error), &error);
        }
    }
    return status;
}

static exit_status build_game(const cli_arguments *arguments, const bitsolve_game *game,
                              const char *path, const bitsolve_team *team)
{
    bool book = option_given(arguments, &option_depth);
    score_sources sources;
    table_list given = {0};
    exit_status opened = sources_open(&sources, arguments, game, book);
    opened = opened == STATUS_DONE && !book ? open_tables(arguments, game, &given) : opened;
    bitsolve_error error;
    bitsolve_status status = BITSOLVE_OK;
    if (opened == STATUS_DONE) {
        if (team->rank != 0) {
            bitsolve_limits_on_report(sources.limits, NULL, NULL);
        }
        int depth = option_integer(arguments, &option_depth, 0);
        status = book ? bitsolve_table_build_book(sources.solver, depth, path, team, &error)
                      : bitsolve_table_build_from(game, path,
                                                  (const bitsolve_table *const *)given.tables,
                                                  given.count, team, sources.limits, &error);
    }
    while (given.count > 0) {
        bitsolve_table_close(given.tables[--given.count]);
    }
    sources_close(&sources);
    if (opened != STATUS_DONE) {
        return opened;
    }
    if (team->rank != 0) {
        return status_from_library(status);
    }
    return status == BITSOLVE_OK
               ? action_run(action_info, arguments, path, arguments->operands[1])
               : report_build(status, &error, !book && bitsolve_game_layers(game) > 1);
}

static exit_status build(const cli_arguments *arguments, const char *name)
{
    const char *path = option_text(arguments, &option_output);
    if (path == NULL || strcmp(path, "-") == 0) {
        return report(STATUS_USAGE, "table build needs a file to write: -o FILE");
    }
    bitsolve_team team;
    bitsolve_game *game = NULL;
    exit_status status = team_join(&team);
    if (status == STATUS_DONE) {
        status = options_open_game(arguments, name, &game);
    }
    if (status == STATUS_DONE && option_given(arguments, &option_table) &&
        !option_given(arguments, &option_depth) && bitsolve_game_layers(game) != 1) {
        status = report(STATUS_USAGE, "--table helps to build a book, so it needs --depth");
    }
    if (status == STATUS_DONE) {
        status = build_game(arguments, game, path, &team);
    }
    bitsolve_game_close(game);
    team_leave();
    return status;
}

#define BUILD_OPTIONS &option_depth, &option_table
#define EXPORT_OPTIONS &option_ply, &option_by_ply

static const struct {
    const char *word, *name;
    table_action *action; /* NULL for build */
    const cli_option *refused[MOST_OPTIONS];
} actions[] = {
    {"build", "table build", NULL, {EXPORT_OPTIONS, &option_sample, &option_game}},
    {"info", "table info", action_info, {BUILD_OPTIONS, EXPORT_OPTIONS, &option_sample}},
    {"verify", "table verify", action_verify, {BUILD_OPTIONS, EXPORT_OPTIONS}},
    {"export", "table export", action_export, {BUILD_OPTIONS}},
};

static exit_status run(const cli_arguments *arguments)
{
    for (size_t i = 0; i < sizeof actions / sizeof actions[0]; i++) {
        if (strcmp(arguments->operands[0], actions[i].word) == 0) {
            exit_status status = options_refuse(arguments, actions[i].refused, actions[i].name);
            if (status == STATUS_DONE && actions[i].action != NULL) {
                status = options_spare(arguments, arguments->operands[1], "table");
            }
            if (status != STATUS_DONE) {
                return status;
            }
            return actions[i].action != NULL
                       ? action_run(actions[i].action, arguments, arguments->operands[1],
                                    option_text(arguments, &option_game))
                       : build(arguments, arguments->operands[1]);
        }
    }
    return report(STATUS_USAGE, "table can build, info, verify or export, but not '%s'",
                  arguments->operands[0]);
}

const cli_command table_command = {
    .name = "table",
    .summary = "build, check and export solved games and opening books",
    .usage = "build GAME -o FILE [--depth N]\n"
             "info FILE\n"
             "verify FILE [--sample N]\n"
             "export FILE [--ply N] [--sample N [--by-ply]]",
    .description =
        "A table holds the score of every position of a game, and a book those of its first plies. "
        "Give either to a command that solves, with --table FILE.\n"
        "build solves the whole game, or with --depth makes a book by search. It refuses what "
        "would not fit. It works in the folder FILE.partial, and however it is stopped, the same "
        "command "
        "goes on from there. A chess endgame copies the endgames under it from each --table that "
        "has them.\n"
        "verify checks the checksums, and then that each score follows from the next ply's by the "
        "rules. A book's last ply rests on search; --sample solves some of it again.\n"
        "export writes each reachable position with the score of every move, as CSV or with "
        "--format json as JSON lines. --sample takes a uniform sample, from each ply with "
        "--by-ply.",
    .examples = "bitsolve table build connect4:5x4 -o 5x4.table\n"
                "bitsolve solve connect4:5x4 3412 --table 5x4.table\n"
                "bitsolve table verify 5x4.table\n"
                "bitsolve table export 5x4.table --sample 10000 --seed 1 -o labels.csv\n"
                "bitsolve table build connect4:6x5 --depth 4 -o 6x5.book",
    .options =
        (const cli_option *const[]){&option_output, &option_game, BUILD_OPTIONS, &option_sample,
                                    &option_seed, EXPORT_OPTIONS, &option_format, &option_threads,
                                    &option_memory, &option_job_time_limit, NULL},
    .least_operands = 2,
    .most_operands = 2,
    .first_words = "build info verify export",
    .run = run,
};
