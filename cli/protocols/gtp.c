/*
 * The Go Text Protocol, version 2, with Quarry's additions for other games. A command is
 * "[ID] NAME ARGUMENT...", and its answer "=[ID] TEXT" or "?[ID] CAUSE" and then an empty line.
 */
#include "cli/protocols/gtp.h"

#include <stdarg.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_ID = 20 };

void gtp_respond(const gtp_request *request, char sign, const char *format, ...)
{
    char text[2 * TEXT_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    output_print(&request->session->out, "%c%s %s\n", sign, request->id, text);
}

static void known_command(const gtp_request *request);
static void list_commands(const gtp_request *request);

static const struct gtp_command {
    const char *name;
    void (*act)(const gtp_request *request);
    const char *fixed_answer; /* where there is nothing to do */
    int arguments;
    bool takes_colour;
} commands[] = {
    {"protocol_version", .fixed_answer = "2"},
    {"name", .fixed_answer = "bitsolve"},
    {"version", .fixed_answer = BITSOLVE_VERSION},
    {"known_command", known_command, .arguments = 1},
    {"list_commands", .act = list_commands},
    {"quit", .act = gtp_quit},
    {"list_games", .fixed_answer = "Othello"},
    {"set_game", gtp_set_game, .arguments = 1},
    {"boardsize", gtp_boardsize, .arguments = 1},
    {"clear_board", .act = gtp_clear_board},
    {"komi", .fixed_answer = "", .arguments = 1},
    {"time_settings", gtp_time_settings, .arguments = 3},
    {"time_left", gtp_time_left, .arguments = 3, .takes_colour = true},
    {"play", gtp_play, .arguments = 2, .takes_colour = true},
    {"genmove", gtp_genmove, .arguments = 1, .takes_colour = true},
    {"reg_genmove", gtp_reg_genmove, .arguments = 1, .takes_colour = true},
    {"undo", .act = gtp_undo},
    {"showboard", .act = gtp_showboard},
    {"final_score", .act = gtp_final_score},
    {0},
};

static const struct gtp_command *find_command(const char *name)
{
    const struct gtp_command *command = commands;
    while (command->name != NULL && strcasecmp(command->name, name) != 0) {
        command++;
    }
    return command->name != NULL ? command : NULL;
}

static void known_command(const gtp_request *request)
{
    gtp_respond(request, '=', "%s", find_command(request->arguments[0]) != NULL ? "true" : "false");
}

static void list_commands(const gtp_request *request)
{
    gtp_respond(request, '=', "%s", commands[0].name);
    for (const struct gtp_command *command = commands + 1; command->name != NULL; command++) {
        output_print(&request->session->out, "%s\n", command->name);
    }
}

static bool read_colour(const char *text, int *side)
{
    bool black = strcasecmp(text, "b") == 0 || strcasecmp(text, "black") == 0;
    *side = black ? 0 : 1;
    return black || strcasecmp(text, "w") == 0 || strcasecmp(text, "white") == 0;
}

static void act(gtp_request *request, const char *name, char **rest)
{
    const struct gtp_command *command = name != NULL ? find_command(name) : NULL;
    int count = 0;
    for (char *word; (word = strtok_r(NULL, " \t", rest)) != NULL; count++) {
        request->arguments[count < GTP_MOST_ARGUMENTS ? count : 0] = word;
    }
    if (command == NULL) {
        gtp_respond(request, '?', "unknown command");
    } else if (count != command->arguments) {
        gtp_respond(request, '?', "syntax error: %s takes %d argument%s", command->name,
                    command->arguments, command->arguments == 1 ? "" : "s");
    } else if (command->takes_colour && !read_colour(request->arguments[0], &request->side)) {
        gtp_respond(request, '?', "syntax error: a colour is black or white");
    } else if (command->act != NULL) {
        command->act(request);
    } else {
        gtp_respond(request, '=', "%s", command->fixed_answer);
    }
}

void gtp_answer(engine_session *session, const input_line *line)
{
    gtp_request request = {session, .id = "", .arguments = {"", "", ""}};
    char *rest;
    line->text[strcspn(line->text, "#")] = '\0';
    const char *name = strtok_r(line->text, " \t", &rest);
    if (name == NULL) {
        return;
    }
    if (name[strspn(name, "0123456789")] == '\0' && strlen(name) <= LONGEST_ID) {
        request.id = name;
        name = strtok_r(NULL, " \t", &rest);
    }
    if (line->fault != NULL) {
        gtp_respond(&request, '?', "%s", line->fault);
    } else {
        act(&request, name, &rest);
    }
    output_text(&session->out, "\n");
}
