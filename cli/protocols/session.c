#include "cli/protocols/session.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>

/* The family of games that both protocols speak of, as they spell it. */
static const char FAMILY[] = "Othello";

enum { LARGEST_NUMBER = 1000000 };

exit_status engine_open_game(engine_session *session, const char *name)
{
    cli_player *game = &session->game;
    player_close(game);
    if (player_open(game, session->arguments, name) == STATUS_DONE &&
        strcasecmp(bitsolve_game_describe(game->game)->family->name, FAMILY) != 0) {
        game->status =
            report(STATUS_USAGE,
                   "GTP and NBoard are for Othello, and --protocol pons for Connect Four; "
                   "for %s, 'solve --file -' answers one position a line",
                   name);
    }
    return game->status;
}

bool engine_set_size(engine_session *session, int side)
{
    const bitsolve_game_info *info = bitsolve_game_describe(session->game.game);
    if (side == info->width && side == info->height) {
        return true;
    }
    char name[TEXT_MESSAGE];
    bitsolve_game *trial;
    snprintf(name, sizeof name, "%s:%dx%d", FAMILY, side, side);
    bool exists = bitsolve_game_open(name, &trial, NULL) != BITSOLVE_BAD_GAME;
    bitsolve_game_close(trial);
    /* A stored table is for one size. */
    return exists && !option_given(session->arguments, &option_table) &&
           engine_open_game(session, name) == STATUS_DONE;
}

bool engine_read_number(const char **cursor, int *number)
{
    if (!isdigit((unsigned char)**cursor)) {
        return false;
    }
    char *end;
    long read = strtol(*cursor, &end, 10);
    *number = read < LARGEST_NUMBER ? (int)read : LARGEST_NUMBER;
    *cursor = end;
    return true;
}

const char *engine_move_name(const engine_session *session, bitsolve_move move, const char *pass,
                             char name[TEXT_MOVE_ROOM])
{
    const bitsolve_position *position = player_position(&session->game);
    bitsolve_move_text(position, move, name, TEXT_MOVE_ROOM);
    name[0] = (char)toupper(name[0]);
    return bitsolve_move_cell(position, move) < 0 ? pass : name;
}

exit_status engine_serve(engine_session *session)
{
    input_line line;
    session->gtp.clock[0] = session->gtp.clock[1] = INFINITY;
    while (!session->quit && session->game.status == STATUS_DONE && output_flush(&session->out) &&
           input_next_line(session->input, &line)) {
        const char *text = text_skip_space(line.text);
        if (session->protocol == PROTOCOL_UNKNOWN && *text != '\0') {
            session->protocol = text_accept(&text, "nboard") ? PROTOCOL_NBOARD : PROTOCOL_GTP;
        }
        (session->protocol == PROTOCOL_NBOARD ? nboard_answer : gtp_answer)(session, &line);
    }
    return session->game.status;
}
