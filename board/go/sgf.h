/* Go's game records, in SGF. */
#ifndef BOARD_GO_SGF_H
#define BOARD_GO_SGF_H

#include "board/go/sgf_walk.h"

/* Sets the width and height of `shape` to those of an SGF record. */
bool go_sgf_shape(const char *text, board_shape *shape, board_reading *reading);

/* Replays the main line of the first game in an SGF text. */
bool go_sgf_read(const board *b, void *position, const char *text, board_reading *reading);

#endif
