/* Tic-tac-toe in which a side's oldest mark leaves once its fourth is placed. Cells are 1 to 9. */
#include <bitsolve_rules.h>
#include <string.h>

/* A state is 7 bytes: the last six cells played, newest first, and then the side to move. */
static int to_move(void *context, const void *state)
{
    return ((const char *)state)[6];
}

static int outcome(void *context, const void *state)
{
    static const int magic[] = {99, 2, 7, 6, 9, 5, 1, 4, 3, 8}; /* each line adds up to 15 */
    const unsigned char *last = state;
    return magic[last[0]] + magic[last[2]] + magic[last[4]] == 15 ? -1 : BITSOLVE_PLAYING;
}

static void moves(void *context, const void *state, bitsolve_moves *list)
{
    for (int cell = 1; cell <= 9; cell++) {
        if (memchr(state, cell, 6) == NULL) {
            bitsolve_moves_add(list, cell);
        }
    }
}

static void play(void *context, void *state, bitsolve_move cell)
{
    char *last = state;
    memmove(last + 1, last, 5);
    last[0] = (char)cell;
    last[6] ^= 1;
}

const bitsolve_rules bitsolve_game_rules = {
    sizeof(bitsolve_rules), "disappearing", .state_size = 7, .to_move = to_move,
    .outcome = outcome,     .moves = moves, .play = play};
