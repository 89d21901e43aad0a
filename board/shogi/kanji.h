/* Shogi's words in Japanese. Each function advances past what it reads. */
#ifndef BOARD_SHOGI_KANJI_H
#define BOARD_SHOGI_KANJI_H

#include "board/shogi/setup.h"

/* Any white space, the wide space too. */
void kanji_skip_space(const char **cursor);
/* 1 to 9 as a kanji, a wide digit or a plain one; or else 0. */
int kanji_read_digit(const char **cursor);
/* The count after a piece in hand, such as 十八 or 18. It is 1 if there is none. */
int kanji_read_count(const char **cursor);
/* A kind of piece, or SHOGI_EMPTY. */
int kanji_read_kind(const char **cursor);
/* 先手 or 下手, 後手 or 上手, and in problems 攻方 or 玉方; or else -1. */
int kanji_read_side(const char **cursor);
/* Takes a handicap's pieces off the usual start, and gives White the move. False if unknown. */
bool kanji_apply_handicap(const char *name, shogi_setup *setup);

#endif
