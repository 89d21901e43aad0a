/* The list of Life's representations. */
#include "board/life/life.h"

#include <strings.h>

CPU_DECLARE(life_board, life_avx2);
extern const life_board life_bitboard;
CPU_DECLARE(life_board, life_array);

static const life_board *const boards[][CPU_PATHS] = {
    CPU_V3_ONLY(life_avx2),
    CPU_SAME(life_bitboard),
    CPU_EACH(life_array),
};

const life_board *life_board_at(cpu_path cpu, int index)
{
    for (size_t i = 0; i < sizeof boards / sizeof boards[0]; i++) {
        if (boards[i][cpu] != NULL && index-- == 0) {
            return boards[i][cpu];
        }
    }
    return NULL;
}

const life_board *life_board_find(cpu_path cpu, const char *name)
{
    const life_board *found;
    for (int i = 0; (found = life_board_at(cpu, i)) != NULL; i++) {
        if (name == NULL || strcasecmp(found->name, name) == 0) {
            break;
        }
    }
    return found;
}
