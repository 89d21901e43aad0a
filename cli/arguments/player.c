#include "cli/arguments/player.h"

#include <math.h>
#include <time.h>

enum { USUAL_SECONDS = 2, CLOCK_SEEDS = 1000000 };

const cli_option option_move_time = {
    "time-limit", OPTION_NUMBER, "SECONDS", .most = 1e9,
    .help = "the time for a move, after which it is a guess; 2 by default, 0 is no limit"};
const cli_option option_mistakes = {
    "mistakes", OPTION_NUMBER, "RATE", .most = 1,
    .help = "the chance, from 0 to 1, that the solver plays a move that is worse than the best"};

bool player_is_seeded(const cli_arguments *arguments)
{
    return option_given(arguments, &option_seed) || option_given(arguments, &option_mistakes);
}

uint64_t player_seed(const cli_arguments *arguments)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    double unseeded = (double)(now.tv_nsec / 1000 % CLOCK_SEEDS);
    return (uint64_t)option_number(arguments, &option_seed, unseeded);
}

void player_vary(cli_player *player, const cli_arguments *arguments, uint64_t seed)
{
    bitsolve_error error;
    bitsolve_player_style style = {sizeof style, seed,
                                   option_number(arguments, &option_mistakes, 0)};
    player_check(player, bitsolve_player_vary(player->player, &style, &error), &error);
}

double player_seconds(const cli_arguments *arguments, const cli_option *option, double otherwise)
{
    double seconds = option_number(arguments, option, otherwise);
    return seconds > 0 ? seconds : INFINITY;
}

double player_move_seconds(const cli_arguments *arguments)
{
    return player_seconds(arguments, &option_move_time, USUAL_SECONDS);
}

bool player_check(cli_player *player, bitsolve_status status, const bitsolve_error *error)
{
    if (player->status == STATUS_DONE) {
        player->status =
            status == BITSOLVE_CANCELLED ? STATUS_INTERRUPTED : report_library(status, error);
    }
    return status == BITSOLVE_OK;
}

exit_status player_open(cli_player *player, const cli_arguments *arguments, const char *name)
{
    bitsolve_error error;
    *player = (cli_player){0};
    exit_status status = options_open_game(arguments, name, &player->game);
    if (status == STATUS_DONE &&
        (bitsolve_game_describe(player->game)->abilities & BITSOLVE_CAN_SOLVE) == 0) {
        status = report(STATUS_USAGE, "%s is for the games that can be solved, and %s is not one",
                        arguments->command->name, bitsolve_game_name(player->game));
    }
    player->status = status == STATUS_DONE
                         ? options_new_solver(arguments, player->game, &player->solver)
                         : status;
    if (player->status == STATUS_DONE &&
        player_check(player, bitsolve_player_new(player->solver, &player->player, &error),
                     &error)) {
        player_check(player,
                     bitsolve_record_parse(player->game, "start", NULL, &player->record, &error),
                     &error);
    }
    if (player->status == STATUS_DONE && player_is_seeded(arguments)) {
        player_vary(player, arguments, player_seed(arguments));
    }
    return player->status;
}

bool player_accept(cli_player *player)
{
    if ((bitsolve_game_describe(player->game)->abilities & BITSOLVE_CAN_MATE) == 0) {
        return true;
    }
    bitsolve_error error;
    bitsolve_answer *answer;
    bitsolve_solver_set(player->solver, BITSOLVE_SECONDS, 0, NULL);
    bitsolve_status status =
        bitsolve_solve(player->solver, player_position(player), &answer, &error);
    bitsolve_answer_free(answer);
    return player_check(player, status, &error);
}

void player_close(cli_player *player)
{
    bitsolve_record_free(player->record);
    bitsolve_player_free(player->player);
    bitsolve_solver_free(player->solver);
    bitsolve_game_close(player->game);
    *player = (cli_player){0};
}

int player_plies(const cli_player *player)
{
    return bitsolve_record_plies(player->record);
}

const bitsolve_position *player_position(const cli_player *player)
{
    return bitsolve_record_position(player->record, player_plies(player));
}

bool player_is_done(const cli_player *player)
{
    return bitsolve_position_result(player_position(player)) != BITSOLVE_UNKNOWN;
}

bool player_must_pass(const cli_player *player)
{
    bitsolve_move move;
    return bitsolve_game_describe(player->game)->moves > 0 &&
           bitsolve_move_list(player_position(player), &move, 1) == 1 &&
           bitsolve_move_cell(player_position(player), move) < 0;
}

bool player_play(cli_player *player, bitsolve_move move)
{
    bitsolve_error error;
    return player_check(player, bitsolve_record_play(player->record, move, &error), &error);
}

bool player_play_text(cli_player *player, int side, const char *move, bitsolve_error *error)
{
    bitsolve_status status = bitsolve_record_play_text(player->record, side, move, error);
    return status != BITSOLVE_BAD_POSITION && player_check(player, status, error);
}

const bitsolve_evaluation *player_choose(cli_player *player, double seconds)
{
    bitsolve_error error;
    const bitsolve_evaluation *choice;
    bitsolve_solver_set(player->solver, BITSOLVE_SECONDS, seconds, NULL);
    player_check(player, bitsolve_player_choose(player->player, player->record, &choice, &error),
                 &error);
    return choice;
}

int player_rate(cli_player *player, double seconds, const bitsolve_evaluation *moves[PLAYER_MOVES])
{
    bitsolve_error error;
    bitsolve_solver_set(player->solver, BITSOLVE_SECONDS, seconds, NULL);
    player_check(player, bitsolve_player_rate(player->player, player_position(player), &error),
                 &error);
    int count = 0;
    while (count < PLAYER_MOVES &&
           (moves[count] = bitsolve_player_rating(player->player, count)) != NULL) {
        count++;
    }
    return count;
}

bitsolve_review *player_review(cli_player *player, int first_ply, double seconds)
{
    bitsolve_error error;
    bitsolve_review *review;
    bitsolve_review_options options = {.size = sizeof options, .first_ply = first_ply};
    bitsolve_solver_set(player->solver, BITSOLVE_SECONDS, seconds, NULL);
    player_check(player,
                 bitsolve_review_new(player->solver, player->record, &options, &review, &error),
                 &error);
    return review;
}
