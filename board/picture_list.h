/* Cells or moves in brackets, as Python, NumPy, PyTorch and JSON print them. */
#ifndef BOARD_PICTURE_LIST_H
#define BOARD_PICTURE_LIST_H

#include "board/picture_line.h"

typedef struct {
    int count; /* which may be more than there is room for */
    int group; /* the cells in each inner list: 0 without any, and -1 if they differ */
    bool numeric, unclosed;
    bool of_games; /* an item is several moves */
    const char *marks[BOARD_MAX_CELLS];
    char moves[PICTURE_LINE]; /* unless it is empty, the list is of these and not of cells */
} picture_cells;

/* Returns what follows the list that `text` starts with, or NULL. `cells` starts empty. */
const char *picture_read_list(const board *b, const char *text, board_layout layout,
                              picture_cells *cells);

#endif
