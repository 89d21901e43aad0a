/* Writing a world as RLE. pattern.h reads it. */
#ifndef BOARD_LIFE_RLE_H
#define BOARD_LIFE_RLE_H

#include "board/life/world.h"

/* With its rule, torus and position, as Golly reads it. It writes and returns as snprintf does. */
size_t life_write_rle(const life_world *world, uint64_t generation /* 0 to leave it out */,
                      char *text, size_t size);

#endif
