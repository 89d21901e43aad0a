/* An SGF file as an archive: the whole of it is one game, which the notation's reader replays. */
#ifndef BOARD_GO_SGF_FILE_H
#define BOARD_GO_SGF_FILE_H

#include "board/archive.h"

extern const archive_format go_sgf;

#endif
