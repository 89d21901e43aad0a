/* The formats of shogi's records, and what their readers share. */
#ifndef BOARD_SHOGI_FORMATS_H
#define BOARD_SHOGI_FORMATS_H

#include "board/pieces/transcript.h"
#include "board/shogi/setup.h"

/* All but CSA are read alike: KIFU is KIF in UTF-8, and of KI2 only a diagram is read. */
extern const archive_format shogi_kif, shogi_kifu, shogi_bod, shogi_ki2, shogi_csa;

/* Whether a file's first bytes show it to be a list in SFEN, whatever else its lines hold. */
bool shogi_lists_boards(const unsigned char *bytes, size_t size);

/* Files and ranks count from 1, as players do. */
static inline int shogi_square(int file, int rank)
{
    return (rank - 1) * SHOGI_SIZE + SHOGI_SIZE - file;
}

/* The position that a record has reached. */
shogi_setup shogi_record_now(const piece_transcript *t);
void shogi_record_set_board(piece_transcript *t, const shogi_setup *setup);
/* Adds to a hand, or fails if no set has so many. */
void shogi_record_give(piece_transcript *t, shogi_setup *setup, int side, int kind, int count);
/*
 * Plays a move that a record gives by the kind of piece that it leaves on its target. `from` is
 * SHOGI_NO_SQUARE for a drop.
 */
void shogi_record_play(piece_transcript *t, int from, int to, int kind, const char *written);

#endif
