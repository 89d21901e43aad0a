/*
 * Lines on a square board of up to 9x9, from which chess and shogi compute their tables. Squares
 * are numbered row by row from the top left, and a set has one bit for each. Nothing here is fast.
 */
#ifndef BOARD_PIECES_GEOMETRY_H
#define BOARD_PIECES_GEOMETRY_H

#include "board/bits/bits.h"

enum { GEOMETRY_MAX_SQUARES = 81 };

typedef enum { LINE_RANK, LINE_FILE, LINE_FALLING, LINE_RISING, LINE_KINDS } line_kind;

/* The square that is dx to the right and dy below, as a set; empty when that is off the board. */
uint128 geometry_step(int size, int square, int dx, int dy);

/* The squares in that direction, up to and including the first that is occupied. */
uint128 geometry_ray(int size, int square, int dx, int dy, uint128 occupied);

/* The two rays along a line. */
uint128 geometry_slide(int size, int square, line_kind line, uint128 occupied);

/* The line through a square, less its two ends: a piece there hides nothing. */
uint128 geometry_inner(int size, int square, line_kind line);

/* The whole line through two squares, and the part strictly between them; empty if none. */
uint128 geometry_through(int size, int one, int other);
uint128 geometry_between(int size, int one, int other);

/* The subset of `mask` that takes its n-th lowest square if bit n of `index` is set. */
uint128 geometry_subset(uint128 mask, unsigned index);

#endif
