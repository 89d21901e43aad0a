/*
 * Looking scores up in a stored table or book. docs/table-format.md describes the file.
 *
 * A table holds a whole game; a book holds its first plies. Opening one reads only its header, and
 * blocks are read and checked on demand, so damage may first show in a look-up.
 */
#ifndef SOLVER_DATABASE_TABLE_H
#define SOLVER_DATABASE_TABLE_H

#include "solver/bitsolve_table.h"
#include "solver/search/game.h"

/* What a look-up gives for a position that the file does not hold. It is no score. */
enum { TABLE_NOT_HELD = -128 };

/* Fails unless the file is for this game. The game must outlive the table. */
bitsolve_status table_open(const bitsolve_game *game, const char *path, bitsolve_table **opened,
                           bitsolve_error *error);
/* The same for a file's image in memory, which must outlive the table too. */
bitsolve_status table_open_bytes(const bitsolve_game *game, const void *bytes, size_t size,
                                 bitsolve_table **opened, bitsolve_error *error);
/* Accepts NULL. */
void table_close(bitsolve_table *t);

bool table_is_book(const bitsolve_table *t);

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
