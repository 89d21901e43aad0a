/* Positions and lines of moves as text, in any game. */
#include <string.h>

#include "board/picture.h"

/* The game's own notation has rows on several lines too, so it may read what is no picture. */
static bool read_lines(const board *b, void *position, const char *text, board_reading *reading)
{
    board_picture picture;
    picture_read(b, text, reading->layout, &picture);
    if (picture.length == 0 || picture.fault[0] != '\0') {
        return b->game->read(b, position, text, reading) ||
               (picture.length > 0 && reading_fail(reading, "%s", picture.fault));
    }
    size_t used = strlen(picture.text);
    const char *rest = reading_skip_space(text + picture.length);
    if (used + 1 + strlen(rest) >= sizeof picture.text) {
        return b->game->read(b, position, text, reading);
    }
    stpcpy(stpcpy(picture.text + used, *rest != '\0' ? " " : ""), rest);
    return b->game->read(b, position, picture.text, reading);
}

bool board_read(const board *b, void *position, const char *text, board_reading *reading)
{
    const char *rest = text = reading_skip_space(text);
    reading->claims = (board_claims){0};
    reading->warning[0] = reading->error[0] = '\0';
    b->game->start(b, position);
    reading_accept(&rest, "start");
    if (*reading_skip_space(rest) == '\0') {
        return true;
    }
    bool drawn = b->game->pictured && strpbrk(text, "\n[(") != NULL;
    return (drawn ? read_lines : b->game->read)(b, position, text, reading);
}

bool board_read_moves(const board *b, void *position, const char *text, board_reading *reading)
{
    static const char separators[] = ", \t\r\n";
    int number = 1;
    for (text += strspn(text, separators); *text != '\0'; text += strspn(text, separators)) {
        const char *start = text;
        board_move move = MOVE_NONE;
        bool legal = b->ops->judge(b, position) == VERDICT_PLAYING
                         ? b->game->read_move(b, position, &text, &move, reading)
                         : reading_fail(reading, "the game is already over");
        if (!legal) {
            char quoted[READING_QUOTE];
            size_t length = text > start ? (size_t)(text - start) : strcspn(start, separators);
            return reading_fail(reading, "move %d (%s): %s", number,
                                reading_quote(quoted, start, length), reading->error);
        }
        if (reading->on_move != NULL) {
            reading->on_move(reading->context, position, move);
        }
        b->ops->play(b, position, move);
        number += text != start;
    }
    return true;
}

void board_write_moves(const board *b, const board_move *moves, int count, char *text)
{
    *text = '\0';
    for (int i = 0; i < count; i++) {
        if (i > 0) {
            *text++ = ' ';
        }
        b->game->write_move(b, moves[i], text);
        text += strlen(text);
    }
}
