/* Squares, and the pieces on them, as FEN and SFEN both write them. */
#ifndef BOARD_PIECES_PLACEMENT_H
#define BOARD_PIECES_PLACEMENT_H

#include "board/board.h"

enum { PLACEMENT_CODES = 32, SQUARE_TEXT = 3 };

/* A board is an array of piece codes, row by row from the top left, with 0 for an empty square. */
typedef struct {
    int size;
    const char *columns, *rows;     /* one label each, from the top left */
    char names[PLACEMENT_CODES][3]; /* of each code, such as "n" or "+P"; "" if it is unused */
    bool capitals_are_light;
} placement_style;

/* Reads the ranks, which have slashes between, into an empty board, and advances past them. */
bool placement_read(const placement_style *style, const char **cursor, uint8_t *cells,
                    board_reading *reading);
/* Returns the end of the text. */
char *placement_write(const placement_style *style, const uint8_t *cells, char *text);
void placement_draw(const placement_style *style, const uint8_t *cells, board_diagram *diagram);

/* Reads a piece's name and advances past it; 0 if there is none. */
int placement_read_piece(const placement_style *style, const char **cursor);

/* Reads a square such as "e4" or "7g", in either case, and advances past it. */
bool placement_read_square(const placement_style *style, const char **cursor, int *square);
/* Returns `text`. */
char *placement_square_name(const placement_style *style, int square, char text[SQUARE_TEXT]);

#endif
