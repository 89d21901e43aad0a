#include <strings.h>
#include <unistd.h>

#include "cli/commands/play/session.h"
#include "cli/output/text.h"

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
    const game_history *history = &session->history;
    const board *b = history->board;
    board_move moves[BOARD_MAX_MOVES];
    char list[MOST_LISTED * BOARD_MOVE_TEXT];
    int count = b->ops->moves(b, history_now(history), moves);
    board_write_moves(b, moves, count <= MOST_LISTED ? count : 1, list);
    output_print(&session->out, "%s to move (%s%s; hint, undo, quit): ",
                 history_side_name(history, history->plies), count <= MOST_LISTED ? "" : "such as ",
                 list);
}

/* Goes back to the last turn on which a person had a move to make. */
static bool undo(play_session *session)
{
    game_history *history = &session->history;
    for (int ply = history->plies - 1; ply >= session->first_ply; ply--) {
        if (session->players[history_side(history, ply)] == PLAYER_HUMAN &&
            history->moves[ply] != MOVE_PASS) {
            char name[BOARD_MOVE_TEXT];
            history->board->game->write_move(history->board, history->moves[ply], name);
            output_print(&session->out, "%s takes back %s.\n", history_side_name(history, ply),
                         name);
            history->plies = ply;
            return true;
        }
    }
    output_text(&session->out, "There is no move of yours to take back.\n");
    return false;
}

static bool try_move(play_session *session, const char *text, const char *fault)
{
    board_reading reading;
    if (fault == NULL && history_play_text(&session->history, text, &reading)) {
        return true;
    }
    char quoted[READING_QUOTE];
    output_styled(&session->out, STYLE_BAD, "Cannot play '%s': %s.\n",
                  reading_quote(quoted, text, SIZE_MAX), fault != NULL ? fault : reading.error);
    return false;
}

/* A word may be cut to its first letter, since no move is a letter alone. */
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
        char quoted[READING_QUOTE];
        output_print(&session->out, "%s\n", reading_quote(quoted, text, SIZE_MAX));
    }
    return text;
}

bool human_turn(play_session *session)
{
    screen_board(session, true);
    input_line line;
    for (char *text; session->advisor.status == STATUS_DONE && (text = ask(session, &line));) {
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
