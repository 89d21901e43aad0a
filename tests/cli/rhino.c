/* Whole games by GTP against another engine, GRhino. The referee sends no passes, like Quarry. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/support.h"

static const char rhino_path[] = "/usr/games/gtp-rhino";

typedef struct {
    pid_t process;
    FILE *commands, *answers;
} gtp_engine;

static gtp_engine start(const char *command)
{
    int in[2], out[2];
    gtp_engine engine;
    posix_spawn_file_actions_t actions;
    cr_assert(pipe2(in, O_CLOEXEC) == 0 && pipe2(out, O_CLOEXEC) == 0);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
    char *words[] = {test_format("sh"), test_format("-c"), test_format("exec %s", command), NULL};
    cr_assert_eq(posix_spawnp(&engine.process, "sh", &actions, NULL, words, environ), 0);
    posix_spawn_file_actions_destroy(&actions);
    close(in[0]);
    close(out[1]);
    engine.commands = fdopen(in[1], "w");
    engine.answers = fdopen(out[0], "r");
    return engine;
}

/* Gives the one line of a successful answer. */
static const char *ask(const gtp_engine *engine, const char *command)
{
    char line[256], blank[8];
    fprintf(engine->commands, "%s\n", command);
    fflush(engine->commands);
    cr_assert(fgets(line, sizeof line, engine->answers) != NULL &&
                  fgets(blank, sizeof blank, engine->answers) != NULL,
              "no answer to %s", command);
    cr_assert(line[0] == '=' && blank[0] == '\n', "%s: %s", command, line);
    line[strcspn(line, "\n")] = '\0';
    return test_format("%s", line + strspn(line, "= "));
}

static void stop(const gtp_engine *engine)
{
    int status;
    ask(engine, "quit");
    fclose(engine->commands);
    fclose(engine->answers);
    cr_assert(waitpid(engine->process, &status, 0) == engine->process && status == 0);
}

/* Plays the opening for both and lets them go on. Adds up the passes of each engine. */
static void play_game(const gtp_engine engines[2], int black, const char *opening, int passes[2])
{
    bitsolve_game *game = test_game("othello");
    bitsolve_position *position = test_position(game, "start");
    for (int i = 0; i < 2; i++) {
        ask(&engines[i], "set_game Othello");
        ask(&engines[i], "boardsize 8");
        ask(&engines[i], "clear_board");
    }
    for (char legal[256]; bitsolve_position_moves(position, legal, sizeof legal) > 0;) {
        bool is_black = *bitsolve_position_to_move(position) == 'X';
        const char *colour = is_black ? "black" : "white", *move = "pass";
        int mover = is_black ? black : !black;
        if (strcmp(legal, "pass") == 0) {
            passes[mover]++;
        } else if (*opening != '\0') {
            move = test_format("%.2s", opening);
            opening += 2;
            ask(&engines[mover], test_format("play %s %s", colour, move));
        } else {
            move = ask(&engines[mover], test_format("genmove %s", colour));
        }
        cr_assert_not_null(strcasestr(legal, move), "%s is not among %s", move, legal);
        cr_assert_eq(bitsolve_position_play(position, move, NULL), BITSOLVE_OK);
        if (strcmp(legal, "pass") != 0) {
            ask(&engines[!mover], test_format("play %s %s", colour, move));
        }
    }
    int score = game->adapter->scoring->range(&game->board, position->state).lower;
    score = *bitsolve_position_to_move(position) == 'X' ? score : -score;
    const char *result = score == 0 ? "0" : test_format("%c+%d", score > 0 ? 'B' : 'W', abs(score));
    cr_assert_str_eq(ask(&engines[0], "final_score"), result);
    /* GRhino leaves the empty squares out of its count, so only the winner is compared. */
    cr_assert_eq(ask(&engines[1], "final_score")[0], result[0]);
}

Test(rhino, whole_games_with_passes)
{
    if (access(rhino_path, X_OK) != 0) {
        cr_skip_test("needs %s, from Debian's grhino", rhino_path);
    }
    const char *build = getenv("BITSOLVE_BUILD");
    gtp_engine engines[] = {
        start(
            test_format("'%s/bitsolve' engine othello --protocol gtp --time-limit 1e-9 --threads 1",
                        build != NULL ? build : "build")),
        start(test_format("%s --book=0 --mid=1 --end=4 --win=4", rhino_path)),
    };
    int passes[2] = {0};
    for (int black = 0; black < 2; black++) {
        play_game(engines, black, "", passes);
        /* Black must pass after this opening. */
        play_game(engines, black, "d3c3b3b2f5a3a1c1", passes);
    }
    cr_assert(passes[0] > 0 && passes[1] > 0);
    stop(&engines[0]);
    stop(&engines[1]);
}
