/*
 * bitsolve: perfect play in board games. Include this header, which brings in one for each topic.
 *
 * Open a game, parse a position, and give it to a solver for an answer. These rules hold
 * throughout:
 *
 * - What you make has a function to release it, which accepts NULL. Any other pointer that you get
 *   is lent, for as long as the object it came from lives, unless a comment says otherwise.
 * - A game must outlive all that is made from it, and may be shared between threads. Any other
 *   object is for one thread at a time, or for many that all pass it as const.
 * - A function that can fail returns a status and, unless `error` is NULL, says why there. It then
 *   leaves NULL in place of an object, unless a comment says otherwise. The library never prints
 *   and never exits.
 * - A struct that you fill in begins with `size`: zero the struct, then set that to its sizeof.
 *   NULL options mean all zero. A field that the library does not know must be zero, or the call
 *   gives BITSOLVE_BAD_OPTION. The library keeps no pointer to such a struct or to your text.
 * - A struct that the library fills in comes by a const pointer, and never in an array.
 * - Both kinds grow only at the end, and one that you fill in never ends in padding. Enums gain
 *   values, so allow for ones that you do not know. bitsolve_error never changes.
 * - A function that writes text or a list takes the room for it, and returns the whole length. With
 *   no room the pointer may be NULL. Text is UTF-8, and is ended as snprintf ends it.
 * - An index counts from 0. A function that gives a pointer for one gives NULL after the last.
 * - A callback must return, and may cancel the call under way but not change or release its
 *   objects. What it is lent lasts until it returns.
 * - Every result and score is from the view of the side to move.
 */
#ifndef BITSOLVE_H
#define BITSOLVE_H

#include "bitsolve_base.h"    /* statuses, errors and limits */
#include "bitsolve_explain.h" /* the search's tree, and bitboards */
#include "bitsolve_game.h"    /* games, positions and moves */
#include "bitsolve_life.h"    /* the Game of Life */
#include "bitsolve_mate.h"    /* forced mates in chess and shogi */
#include "bitsolve_perft.h"   /* perft */
#include "bitsolve_play.h"    /* choosing a move and reviewing a game, within a time limit */
#include "bitsolve_record.h"  /* lines of files, and game records */
#include "bitsolve_rules.h"   /* a game of your own */
#include "bitsolve_sample.h"  /* data sets from seeded games */
#include "bitsolve_solve.h"   /* solvers, answers and batches */
#include "bitsolve_table.h"   /* whole games: counts, tables and books */

#endif
