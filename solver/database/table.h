/*
 * Looking scores up in a stored table or book. docs/table-format.md describes the file.
 *
 * A table holds a whole game; a book holds its first plies. Opening one reads only its header, and
 * blocks are read and checked on demand, so damage may first show in a look-up.
 */
#ifndef SOLVER_DATABASE_TABLE_H
#define SOLVER_DATABASE_TABLE_H

#include "solver/database/reader.h"

/* Fails unless the file is for this game. The game must outlive the table. */
bitsolve_status table_open(const bitsolve_game *game, const char *path, bitsolve_table **opened,
                           bitsolve_error *error);
/* The same for a file's image in memory, which must outlive the table too. */
bitsolve_status table_open_bytes(const bitsolve_game *game, const void *bytes, size_t size,
                                 bitsolve_table **opened, bitsolve_error *error);
/* Accepts NULL. */
void table_close(bitsolve_table *t);

/* An index reads the positions of a game's default board only. */
bitsolve_status table_check_board(const bitsolve_game *game, bitsolve_error *error);
bitsolve_status table_check_game(const bitsolve_table *t, const bitsolve_game *game,
                                 bitsolve_error *error);

/* Takes over an open file, and closes it after a failure. */
bitsolve_status table_adopt(const bitsolve_game *game, table_file *file, bitsolve_table **opened,
                            bitsolve_error *error);

/*
 * Sets *score to the position's exact score, or to TABLE_NOT_HELD. A book that holds a position
 * holds its children too, except at its last ply. Any number of threads may call this at once.
 */
bitsolve_status table_look_up(bitsolve_table *t, const void *position, int *score,
                              bitsolve_error *error);
/*
 * Sets *move to a best move if the file stores one, and otherwise to MOVE_NONE. A book stores one
 * for each unfinished position, at its last ply too. A table stores none: look its children up.
 */
bitsolve_status table_look_up_move(bitsolve_table *t, const void *position, board_move *move,
                                   bitsolve_error *error);

#endif
