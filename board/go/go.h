/* Go as a board_game. rules.h has its points and moves. */
#ifndef BOARD_GO_GO_H
#define BOARD_GO_GO_H

#include "board/go/rules.h"
#include "board/go/sgf.h"

extern const board_game go_game;

/* The number of boards on which every chain has a liberty. False if that exceeds 64 bits. */
bool go_count_legal(const board *b, uint64_t *count);

#endif
