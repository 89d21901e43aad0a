#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/commands/play/session.h"

/* A longer list of moves would fill the screen, and the board shows them anyway. */
enum { MOST_LISTED = 20 };

static void print_help(play_session *session)
{
    output_text(&session->out,
                "The + marks show where you can play, and [ ] the last move. You can also type:\n"
                "  hint   show the score of every move\n"
                "  undo   take back your last move\n"
                "  quit   leave the game\n");
}

static void prompt(play_session *session)
{
    const bitsolve_position *position = player_position(&session->game);
    char list[MOST_LISTED * TEXT_MOVE_ROOM];
    bool all = bitsolve_move_list(position, NULL, 0) <= MOST_LISTED;
    bitsolve_position_moves(position, list, sizeof list);
    list[strcspn(list, all ? "" : " ")] = '\0';
    output_print(&session->out,
                 "%s to move (%s%s; hint, undo, quit): ", bitsolve_position_to_move(position),
                 all ? "" : "such as ", list);
}

/* Goes back to the last turn on which a person had a move to make. */
static bool undo(play_session *session)
{
    bitsolve_record *record = session->game.record;
    for (int ply = bitsolve_record_plies(record) - 1; ply >= session->first_ply; ply--) {
        int side = bitsolve_position_side(bitsolve_record_position(record, ply));
        if (session->players[side] == PLAYER_HUMAN && !ply_is_pass(record, ply)) {
            char name[TEXT_MOVE_ROOM];
            output_print(&session->out, "%s takes back %s.\n", ply_side(record, ply),
                         ply_move(record, ply, name));
            bitsolve_record_rewind(record, ply);
            return true;
        }
    }
    output_text(&session->out, "There is no move of yours to take back.\n");
    return false;
}

static bool try_move(play_session *session, const char *text, const char *fault)
{
    bitsolve_error error;
    if (fault == NULL && player_play_text(&session->game, -1, text, &error)) {
        return true;
    }
    char quoted[TEXT_QUOTE];
    output_styled(&session->out, STYLE_BAD, "Cannot play '%s': %s.\n", text_quote(quoted, text),
                  fault != NULL ? fault : error.message);
    return false;
}

/* A word may be cut to its first letter. */
static bool is_word(const char *text, const char *word)
{
    return strcasecmp(text, word) == 0 || (strncasecmp(text, word, 1) == 0 && text[1] == '\0');
}

/* Gives NULL at the end of the input. */
static char *ask(play_session *session, input_line *line)
{
    prompt(session);
    if (!output_flush(&session->out) || !input_next_line(session->input, line)) {
        output_text(&session->out, "\n");
        return NULL;
    }
    char *text = text_trim(line->text);
    /* A terminal has shown what was typed. */
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        char quoted[TEXT_QUOTE];
        output_print(&session->out, "%s\n", text_quote(quoted, text));
    }
    return text;
}

bool human_turn(play_session *session)
{
    screen_board(session, true);
    input_line line;
    for (char *text; session->game.status == STATUS_DONE && (text = ask(session, &line));) {
        bitsolve_move move;
        if (line.fault == NULL && bitsolve_move_parse(player_position(&session->game), text, &move,
                                                      NULL) == BITSOLVE_OK) {
            return player_play(&session->game, move);
        }
        if (is_word(text, "quit") || strcasecmp(text, "exit") == 0) {
            break;
        }
        if (is_word(text, "hint")) {
            screen_hint(session);
        } else if (is_word(text, "help") || is_word(text, "?")) {
            print_help(session);
        } else if (is_word(text, "undo") ? undo(session)
                                         : *text != '\0' && try_move(session, text, line.fault)) {
            return true;
        }
    }
    return false;
}
