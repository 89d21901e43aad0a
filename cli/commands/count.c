/* bitsolve count: how many positions a game has, and how they end under best play. */
#include <inttypes.h>
#include <string.h>

#include "cli/arguments/options.h"
#include "cli/commands/commands.h"
#include "cli/commands/table/work.h"
#include "cli/output/text.h"

static const cli_option option_depth = {"depth", OPTION_INTEGER, "N", .most = 1e6,
                                        .help = "count only the first N plies"};

static const char COLUMNS[] =
    "game,positions,up_to_symmetry,finished,mover_wins,draws,mover_loses,by_stones,games";
static const char PLY_COLUMNS[] =
    "ply,positions,up_to_symmetry,finished,first_wins,draws,second_wins";

enum { LOSS, DRAW, WIN, WIDE_TEXT = 56 };

/* The figures of one ply, or of several. */
typedef struct {
    uint64_t positions, classes, finished;
    uint64_t for_mover[3], for_first[3];
    uint128 games;
} figures;

static figures add_plies(const game_census *census, int first, int end)
{
    figures sum = {0};
    for (int ply = first; ply < end; ply++) {
        const layer_tally *tally = &census->tallies[ply];
        sum.positions += tally->positions;
        sum.classes += census->classes[ply];
        sum.finished += tally->finished;
        sum.games += tally->games;
        for (int result = LOSS; result <= WIN; result++) {
            uint64_t first_to_move = tally->results[SIDE_FIRST][result];
            sum.for_mover[result] += first_to_move + tally->results[SIDE_SECOND][result];
            sum.for_first[result] += first_to_move + tally->results[SIDE_SECOND][WIN - result];
        }
    }
    return sum;
}

static const char *write_wide(uint128 number, bool grouped, char text[WIDE_TEXT])
{
    char *start = text + WIDE_TEXT - 1;
    *start = '\0';
    for (int digits = 0; digits == 0 || number > 0; digits++, number /= 10) {
        if (grouped && digits > 0 && digits % 3 == 0) {
            *--start = ',';
        }
        *--start = (char)('0' + number % 10);
    }
    return start;
}

static json_t *json_count(bool known, uint64_t count)
{
    return known ? json_integer((json_int_t)count) : json_null();
}

static void write_total(cli_output *out, const enumeration *survey, const game_census *census)
{
    json_t *by_stones = json_array();
    for (int ply = 0; ply < census->layer_count; ply++) {
        if (json_array_append_new(by_stones, json_count(true, census->tallies[ply].positions)) !=
            0) {
            json_decref(by_stones);
            by_stones = NULL;
        }
    }
    figures all = add_plies(census, 0, census->layer_count);
    bool solved = survey->has_scores;
    char games[WIDE_TEXT];
    output_row(out,
               json_pack("{ss sI sI sI so so so so ss?}", "game", survey->game->name, "positions",
                         (json_int_t)all.positions, "up_to_symmetry", (json_int_t)all.classes,
                         "finished", (json_int_t)all.finished, "mover_wins",
                         json_count(solved, all.for_mover[WIN]), "draws",
                         json_count(solved, all.for_mover[DRAW]), "mover_loses",
                         json_count(solved, all.for_mover[LOSS]), "by_stones", by_stones, "games",
                         census->has_games ? write_wide(all.games, false, games) : NULL));
}

static void write_plies(cli_output *out, const game_census *census, bool solved)
{
    for (int ply = 0; ply < census->layer_count; ply++) {
        figures one = add_plies(census, ply, ply + 1);
        output_row(out, json_pack("{si sI sI sI so so so}", "ply", ply, "positions",
                                  (json_int_t)one.positions, "up_to_symmetry",
                                  (json_int_t)one.classes, "finished", (json_int_t)one.finished,
                                  "first_wins", json_count(solved, one.for_first[WIN]), "draws",
                                  json_count(solved, one.for_first[DRAW]), "second_wins",
                                  json_count(solved, one.for_first[LOSS])));
    }
}

static void print_plies(cli_output *out, const game_census *census, bool solved, int least_width)
{
    static const char *const headings[] = {"positions",  "classes", "finished",
                                           "first wins", "draws",   "second wins"};
    int columns = solved ? 6 : 3;
    int widths[6];
    output_styled(out, STYLE_BOLD, "\nply");
    for (int i = 0; i < columns; i++) {
        widths[i] = (int)strlen(headings[i]) > least_width ? (int)strlen(headings[i]) : least_width;
        output_styled(out, STYLE_BOLD, "  %*s", widths[i], headings[i]);
    }
    for (int ply = 0; ply < census->layer_count; ply++) {
        figures one = add_plies(census, ply, ply + 1);
        const uint64_t counts[] = {one.positions,      one.classes,         one.finished,
                                   one.for_first[WIN], one.for_first[DRAW], one.for_first[LOSS]};
        char number[TEXT_NUMBER];
        output_print(out, "\n%3d", ply);
        for (int i = 0; i < columns; i++) {
            output_print(out, "  %*s", widths[i], text_grouped(counts[i], number));
        }
    }
    output_text(out, "\n");
}

static void print_census(cli_output *out, const enumeration *survey, const game_census *census)
{
    figures all = add_plies(census, 0, census->layer_count);
    char a[WIDE_TEXT];
    char b[TEXT_NUMBER];
    char c[TEXT_NUMBER];
    output_text(out, survey->game->name);
    if (survey->last_layer != ENUMERATION_WHOLE) {
        output_print(out, ", to ply %d", survey->last_layer);
    }
    output_print(out, ": %s position%s, %s up to symmetry, %s finished\n",
                 text_grouped(all.positions, a), text_plural(all.positions),
                 text_grouped(all.classes, b), text_grouped(all.finished, c));
    if (survey->has_scores) {
        output_print(out, "the side to move wins %s, draws %s and loses %s\n",
                     text_grouped(all.for_mover[WIN], a), text_grouped(all.for_mover[DRAW], b),
                     text_grouped(all.for_mover[LOSS], c));
    }
    if (census->has_games) {
        output_print(out, "%s possible game%s\n", write_wide(all.games, true, a),
                     text_plural(all.games > 1 ? 2 : 1));
    }
    print_plies(out, census, survey->has_scores, (int)strlen(text_grouped(all.positions, a)));
}

static exit_status write_census(const cli_arguments *arguments, const cli_enumeration *s,
                                const game_census *census)
{
    bool by_ply = option_given(arguments, &option_by_ply);
    cli_output out;
    exit_status status = output_open(&out, arguments, by_ply ? PLY_COLUMNS : COLUMNS);
    if (status != STATUS_DONE) {
        return status;
    }
    if (!output_has_rows(&out)) {
        print_census(&out, &s->survey, census);
    } else if (by_ply) {
        write_plies(&out, census, s->survey.has_scores);
    } else {
        write_total(&out, &s->survey, census);
    }
    return output_close(&out, STATUS_DONE);
}

static exit_status count_reachable(const cli_arguments *arguments, const bitsolve_game *game)
{
    const index_game *layered = game->adapter->index;
    int depth = option_integer(arguments, &option_depth, ENUMERATION_WHOLE);
    bool whole = depth >= (layered != NULL ? layered->layer_count(&game->board.shape) - 1
                                           : ENUMERATION_WHOLE);
    cli_enumeration s;
    game_census census;
    bitsolve_error error;
    exit_status status =
        work_open_enumeration(&s, arguments, game, whole ? ENUMERATION_WHOLE : depth);
    if (status == STATUS_DONE) {
        status = report_library(enumeration_count(&s.survey, &census, &error), &error);
    }
    if (status == STATUS_DONE) {
        status = write_census(arguments, &s, &census);
    } else if (status == STATUS_LIMIT && whole) {
        report_note("--depth N counts only the first N plies");
    }
    work_close_enumeration(&s);
    return status;
}

/* For a game such as Go, whose positions are counted as boards and not as the results of play. */
static exit_status count_legal(const cli_arguments *arguments, const bitsolve_game *game)
{
    static const cli_option *const refused[] = {&option_depth, &option_by_ply, &option_engine,
                                                &option_table, NULL};
    exit_status status = options_refuse(arguments, refused, game->name);
    uint64_t count;
    if (status != STATUS_DONE) {
        return status;
    }
    if (!game->adapter->count_legal(&game->board, &count)) {
        return report(STATUS_LIMIT, "%s has too many positions to count", game->name);
    }
    cli_output out;
    if ((status = output_open(&out, arguments, COLUMNS)) != STATUS_DONE) {
        return status;
    }
    char number[TEXT_NUMBER];
    if (!output_has_rows(&out)) {
        output_print(&out, "%s: %s legal position%s\n", game->name, text_grouped(count, number),
                     text_plural(count));
    } else if (out.format == FORMAT_CSV) {
        output_header(&out);
        output_print(&out, "%s,%" PRIu64 ",,,,,,,\n", game->name, count);
    } else {
        /* The count may be beyond Jansson's signed integers. */
        output_print(&out,
                     "{\"game\":\"%s\",\"positions\":%" PRIu64 ",\"up_to_symmetry\":null,"
                     "\"finished\":null,\"mover_wins\":null,\"draws\":null,\"mover_loses\":null,"
                     "\"by_stones\":null,\"games\":null}\n",
                     game->name, count);
    }
    return output_close(&out, STATUS_DONE);
}

static exit_status run(const cli_arguments *arguments)
{
    bitsolve_game *game;
    exit_status status = options_open_game(arguments, arguments->operands[0], &game);
    if (status == STATUS_DONE) {
        status = game->adapter->scoring != NULL ? count_reachable(arguments, game)
                 : game->adapter->count_legal != NULL
                     ? count_legal(arguments, game)
                     : report(STATUS_USAGE,
                              "the positions of %s are not counted; 'perft' counts its moves",
                              game->name);
    }
    bitsolve_game_close(game);
    return status;
}

const cli_command count_command = {
    .name = "count",
    .summary = "count a game's positions, and their results",
    .usage = "GAME [--depth N]",
    .description =
        "Counts the positions that play can reach: all of them, one for each symmetry class, the "
        "finished ones, and those that the side to move wins, draws and loses. It also counts the "
        "possible games, where that is cheap. For Go it counts the legal positions.\n"
        "With --depth it goes only that far, and gives results only if a --table holds them. With "
        "--by-ply, JSON and CSV have a row for each ply. A pass is no ply here. A count that would "
        "not fit in the free memory, or in --memory, is refused.",
    .examples = "bitsolve count tictactoe\n"
                "bitsolve count connect4:5x4 --by-ply --format csv\n"
                "bitsolve count connect4 --depth 12\n"
                "bitsolve count go:3x3",
    .options =
        (const cli_option *const[]){&option_depth, &option_by_ply, &option_format, &option_output,
                                    &option_threads, &option_memory, &option_job_time_limit,
                                    &option_engine, &option_table, NULL},
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
