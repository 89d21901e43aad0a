#include "board/chess/names.h"

#include <string.h>

const placement_style chess_style = {
    .size = CHESS_SIZE,
    .columns = "abcdefgh",
    .rows = "87654321",
    .names = {"", "P", "N", "B", "R", "Q", "K", [CHESS_BLACK] = "", "p", "n", "b", "r", "q", "k"},
    .capitals_are_light = true,
};

const char chess_right_letters[CHESS_RIGHTS_TEXT] = "KQkq";

const char *chess_colour(int side)
{
    return side == SIDE_FIRST ? "White" : "Black";
}

char *chess_write_rights(int rights, char text[CHESS_RIGHTS_TEXT])
{
    char *end = text;
    for (int i = 0; chess_right_letters[i] != '\0'; i++) {
        if ((rights >> i & 1) != 0) {
            *end++ = chess_right_letters[i];
        }
    }
    stpcpy(end, rights == 0 ? "-" : "");
    return text;
}

const char *chess_write_en_passant(int square, char text[SQUARE_TEXT])
{
    return square == CHESS_NO_SQUARE ? "-" : placement_square_name(&chess_style, square, text);
}
