#include "board/shogi/names.h"

// clang-format off
const placement_style shogi_style = {
    .size = SHOGI_SIZE,
    .columns = "987654321",
    .rows = "abcdefghi",
    .names = {"", "P", "L", "N", "S", "B", "R", "G", "K", "+P", "+L", "+N", "+S", "+B", "+R", "",
              "", "p", "l", "n", "s", "b", "r", "g", "k", "+p", "+l", "+n", "+s", "+b", "+r", ""},
};
// clang-format on

const char *shogi_colour(int side)
{
    return side == SIDE_FIRST ? "Black" : "White";
}

const char *shogi_kind_name(int kind)
{
    static const char *const names[] = {
        [SHOGI_PAWN] = "pawn", "lance", "knight", "silver", "bishop", "rook", "gold", "king"};
    return names[kind];
}
