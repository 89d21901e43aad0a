/* --empties: picking one position from a game, by its number of empty cells. */
#ifndef CLI_INPUT_EMPTIES_H
#define CLI_INPUT_EMPTIES_H

#include "cli/input/source_state.h"

/*
 * Makes the item its game's first position with --empties empty cells, if that option is given. A
 * game that was over sooner keeps its last position.
 */
void empties_pick(cli_source *source, source_item *item);

#endif
