/* The formats of Othello's game records. */
#ifndef BOARD_OTHELLO_FORMATS_H
#define BOARD_OTHELLO_FORMATS_H

#include "board/archive.h"

extern const archive_format othello_wthor, othello_ggf, othello_pgn;

#endif
