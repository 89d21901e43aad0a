/* bitsolve count: how many positions a game has, and how they end under best play. */
#include <inttypes.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/commands/table/whole.h"
#include "cli/output/answer.h"

static const cli_option option_depth = {"depth", OPTION_INTEGER, "N", .most = 1e6,
                                        .help = "count only the first N plies"};

#define COLUMNS                                                                                    \
    "game,positions,up_to_symmetry,finished,mover_wins,draws,mover_loses,by_stones,games"
static const char SIDE_COLUMNS[] =
    COLUMNS ",white_to_move_wins,white_to_move_draws,white_to_move_loses,white_longest_win"
            ",black_to_move_wins,black_to_move_draws,black_to_move_loses,black_longest_win";
static const char START_COLUMNS[] = COLUMNS ",start_result,start_score,start_plies";
static const char PLY_COLUMNS[] =
    "ply,positions,up_to_symmetry,finished,first_wins,draws,second_wins";

enum { LOSS, DRAW, WIN };

/* A game of one's own has no counts by ply to show how its start ends. In the rest, both are NULL.
 */
typedef struct {
    bitsolve_position *position;
    bitsolve_answer *answer;
} solved_start;

static void write_counts(cli_row *row, const bitsolve_tally *tally)
{
    char digits[TEXT_NUMBER];
    snprintf(digits, sizeof digits, "%" PRIu64, tally->positions); /* Go's need all 64 bits */
    row_digits(row, "positions", digits);
    row_integer_if(row, "up_to_symmetry", tally->by_play, (int64_t)tally->classes);
    row_integer_if(row, "finished", tally->by_play, (int64_t)tally->finished);
}

static void write_sides(cli_row *row, const bitsolve_tally *all)
{
    static const char *const fields[2][4] = {
        {"white_to_move_loses", "white_to_move_draws", "white_to_move_wins", "white_longest_win"},
        {"black_to_move_loses", "black_to_move_draws", "black_to_move_wins", "black_longest_win"}};
    for (int side = 0; side < 2; side++) {
        for (int result = WIN; result >= LOSS; result--) {
            row_integer(row, fields[side][result], (int64_t)all->for_side[side][result]);
        }
        row_integer_if(row, fields[side][3], all->longest_win[side] >= 0, all->longest_win[side]);
    }
}

static void write_start(cli_row *row, const bitsolve_answer *answer)
{
    int score = 0, plies = bitsolve_answer_plies(answer);
    bitsolve_answer_score(answer, &score);
    row_text(row, "start_result", answer_result_name(bitsolve_answer_result(answer)));
    row_integer(row, "start_score", score);
    row_integer_if(row, "start_plies", plies >= 0, plies);
}

static void write_total(cli_output *out, const char *name, bool has_plies,
                        const bitsolve_census *census, solved_start start)
{
    const bitsolve_tally *all = bitsolve_census_total(census);
    cli_row row;
    row_begin(&row, out);
    row_text(&row, "game", name);
    write_counts(&row, all);
    row_integer_if(&row, "mover_wins", all->solved, (int64_t)all->for_mover[WIN]);
    row_integer_if(&row, "draws", all->solved, (int64_t)all->for_mover[DRAW]);
    row_integer_if(&row, "mover_loses", all->solved, (int64_t)all->for_mover[LOSS]);
    if (all->by_play && has_plies) {
        const bitsolve_tally *one;
        row_open_list(&row, "by_stones");
        for (int ply = 0; (one = bitsolve_census_layer(census, ply)) != NULL; ply++) {
            row_integer(&row, NULL, (int64_t)one->positions);
        }
        row_close(&row);
    } else {
        row_null(&row, "by_stones");
    }
    row_text(&row, "games", all->games);
    if (all->by_side) {
        write_sides(&row, all);
    }
    if (start.answer != NULL) {
        write_start(&row, start.answer);
    }
    row_end(&row);
}

static void write_plies(cli_output *out, const bitsolve_census *census)
{
    const bitsolve_tally *one;
    for (int ply = 0; (one = bitsolve_census_layer(census, ply)) != NULL; ply++) {
        cli_row row;
        row_begin(&row, out);
        row_integer(&row, "ply", ply);
        write_counts(&row, one);
        row_integer_if(&row, "first_wins", one->solved, (int64_t)one->for_first[WIN]);
        row_integer_if(&row, "draws", one->solved, (int64_t)one->for_first[DRAW]);
        row_integer_if(&row, "second_wins", one->solved, (int64_t)one->for_first[LOSS]);
        row_end(&row);
    }
}

static void print_plies(cli_output *out, const bitsolve_census *census, int least_width)
{
    static const char *const headings[] = {"positions",  "classes", "finished",
                                           "first wins", "draws",   "second wins"};
    int columns = bitsolve_census_total(census)->solved ? 6 : 3;
    int widths[6];
    output_styled(out, STYLE_BOLD, "\nply");
    for (int i = 0; i < columns; i++) {
        widths[i] = (int)strlen(headings[i]) > least_width ? (int)strlen(headings[i]) : least_width;
        output_styled(out, STYLE_BOLD, "  %*s", widths[i], headings[i]);
    }
    const bitsolve_tally *one;
    for (int ply = 0; (one = bitsolve_census_layer(census, ply)) != NULL; ply++) {
        const uint64_t counts[] = {one->positions,      one->classes,         one->finished,
                                   one->for_first[WIN], one->for_first[DRAW], one->for_first[LOSS]};
        char number[TEXT_NUMBER];
        output_print(out, "\n%3d", ply);
        for (int i = 0; i < columns; i++) {
            output_print(out, "  %*s", widths[i], text_grouped(counts[i], number));
        }
    }
    output_text(out, "\n");
}

static void print_sides(cli_output *out, const bitsolve_tally *all)
{
    for (int side = 0; side < 2; side++) {
        char a[TEXT_NUMBER];
        char b[TEXT_NUMBER];
        char c[TEXT_NUMBER];
        int longest = all->longest_win[side];
        output_print(out, "%s to move wins %s, draws %s and loses %s",
                     side == 0 ? "White" : "Black", text_grouped(all->for_side[side][WIN], a),
                     text_grouped(all->for_side[side][DRAW], b),
                     text_grouped(all->for_side[side][LOSS], c));
        if (longest >= 0) {
            output_print(out, "; the longest win takes %d pl%s", longest,
                         longest == 1 ? "y" : "ies");
        }
        output_text(out, "\n");
    }
}

static void print_census(cli_output *out, const char *name, int layers,
                         const bitsolve_census *census)
{
    const bitsolve_tally *all = bitsolve_census_total(census);
    char a[TEXT_NUMBER];
    char b[TEXT_NUMBER];
    char c[TEXT_NUMBER];
    output_text(out, name);
    if (layers > 0) {
        output_print(out, ", to ply %d", layers - 1);
    }
    output_print(out, ": %s %sposition%s", text_grouped(all->positions, a),
                 all->by_play ? "" : "legal ", text_plural(all->positions));
    if (!all->by_play) {
        output_text(out, "\n");
        return;
    }
    output_print(out, ", %s up to symmetry, %s finished\n", text_grouped(all->classes, b),
                 text_grouped(all->finished, c));
    if (all->solved) {
        output_print(out, "the side to move wins %s, draws %s and loses %s\n",
                     text_grouped(all->for_mover[WIN], a), text_grouped(all->for_mover[DRAW], b),
                     text_grouped(all->for_mover[LOSS], c));
    }
    if (all->by_side) {
        print_sides(out, all);
        return;
    }
    if (all->games != NULL) {
        for (const char *digit = all->games; *digit != '\0'; digit++) {
            output_print(out, "%s%c", digit > all->games && strlen(digit) % 3 == 0 ? "," : "",
                         *digit);
        }
        output_print(out, " possible game%s\n", strcmp(all->games, "1") == 0 ? "" : "s");
    }
    if (layers > 0 || bitsolve_census_layer(census, 1) != NULL) {
        print_plies(out, census, (int)strlen(text_grouped(all->positions, a)));
    }
}

static exit_status write_census(const cli_arguments *arguments, const char *name, int layers,
                                const bitsolve_census *census, solved_start start)
{
    bool by_ply = option_given(arguments, &option_by_ply);
    cli_output out;
    const char *columns = bitsolve_census_total(census)->by_side ? SIDE_COLUMNS
                          : start.answer != NULL                 ? START_COLUMNS
                                                                 : COLUMNS;
    exit_status status = options_open_output(arguments, by_ply ? PLY_COLUMNS : columns, &out);
    if (status != STATUS_DONE) {
        return status;
    }
    if (!output_has_rows(&out)) {
        print_census(&out, name, layers, census);
        if (start.answer != NULL) {
            char words[ANSWER_WORDS];
            output_print(&out, "at the start, %s\n",
                         answer_words(start.position, start.answer, false, words));
        }
    } else if (by_ply) {
        write_plies(&out, census);
    } else {
        write_total(&out, name, layers > 0 || bitsolve_census_layer(census, 1) != NULL, census,
                    start);
    }
    return output_close(&out, STATUS_DONE);
}

/* The solver has kept the whole solution, so this only looks the start up. */
static exit_status solve_start(const bitsolve_game *game, bitsolve_solver *solver,
                               solved_start *start)
{
    bitsolve_error error;
    bitsolve_status status = bitsolve_position_parse(game, "start", &start->position, &error);
    if (status == BITSOLVE_OK) {
        status = bitsolve_solve(solver, start->position, &start->answer, &error);
    }
    return report_library(status, &error);
}

static exit_status count(const cli_arguments *arguments, const bitsolve_game *game)
{
    int all = bitsolve_game_layers(game);
    int layers = option_integer(arguments, &option_depth, all) + 1;
    layers = layers < all ? layers : 0;
    /* Scores are searched for only in a whole game. */
    bool solves = all > 0 && layers == 0;
    score_sources sources;
    bitsolve_census *census = NULL;
    exit_status status = sources_open(&sources, arguments, game, solves);
    if (status == STATUS_DONE) {
        bitsolve_census_options options = {sizeof options, layers, sources.by_search, sources.table,
                                           sources.solver};
        bitsolve_error error;
        status = report_library(
            bitsolve_census_new(game, &options, sources.limits, &census, &error), &error);
    }
    solved_start start = {0};
    if (status == STATUS_DONE && all == 1 && !bitsolve_census_total(census)->by_side) {
        status = solve_start(game, sources.solver, &start);
    }
    if (status == STATUS_DONE) {
        status = write_census(arguments, bitsolve_game_name(game), layers, census, start);
    } else if (status == STATUS_LIMIT && solves && all > 1) {
        report_note("--depth N counts only the first N plies");
    }
    bitsolve_answer_free(start.answer);
    bitsolve_position_free(start.position);
    bitsolve_census_free(census);
    sources_close(&sources);
    return status;
}

static exit_status check_game(const cli_arguments *arguments, const bitsolve_game *game)
{
    static const cli_option *const need_layers[] = {&option_depth, &option_by_ply, &option_engine,
                                                    &option_table, NULL};
    static const cli_option *const need_plies[] = {&option_depth, &option_by_ply, NULL};
    const char *name = bitsolve_game_name(game);
    if ((bitsolve_game_describe(game)->abilities & BITSOLVE_CAN_COUNT) == 0) {
        return report(STATUS_USAGE, "the positions of %s are not counted; 'perft' counts its moves",
                      name);
    }
    if (bitsolve_game_layers(game) == 1) {
        return options_refuse(arguments, need_plies, name);
    }
    return bitsolve_game_layers(game) > 0 ? STATUS_DONE
                                          : options_refuse(arguments, need_layers, name);
}

static exit_status run(const cli_arguments *arguments)
{
    bitsolve_game *game;
    exit_status status = options_open_game(arguments, arguments->operands[0], &game);
    status = status == STATUS_DONE ? check_game(arguments, game) : status;
    status = status == STATUS_DONE ? count(arguments, game) : status;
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
        "possible games, where that is cheap. For Go it counts the legal positions, and for a "
        "chess endgame every legal placing of its men.\n"
        "With --depth it goes only that far, and gives results only if a --table holds them. With "
        "--by-ply, JSON and CSV have a row for each ply. A pass is no ply here. A count that would "
        "not fit in the free memory, or in --memory, is refused.",
    .examples = "bitsolve count tictactoe\n"
                "bitsolve count connect4:5x4 --by-ply --format csv\n"
                "bitsolve count connect4 --depth 12\n"
                "bitsolve count chess:KRvKP\n"
                "bitsolve count go:3x3",
    .options =
        (const cli_option *const[]){&option_depth, &option_by_ply, &option_format, &option_output,
                                    &option_threads, &option_memory, &option_job_time_limit,
                                    &option_engine, &option_table, NULL},
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
