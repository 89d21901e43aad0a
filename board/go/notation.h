/* What the readers of Go's notations share. */
#ifndef BOARD_GO_NOTATION_H
#define BOARD_GO_NOTATION_H

#include "board/go/rules.h"

/* Reads a komi such as "6.5" or "-0,75", in hundredths, and advances past it. */
bool go_read_komi(const char **cursor, int *komi);

/* Loads a set-up, unless one of its chains has no liberty. */
bool go_load_checked(const board *b, void *position, const go_setup *setup, board_reading *reading);

/* Replays the main line of the first game in an SGF text. */
bool go_sgf_read(const board *b, void *position, const char *text, board_reading *reading);

#endif
