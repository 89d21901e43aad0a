/*
 * The stacks index for one position at a time.
 *
 * Only quiet positions are stored: those in which neither side has a line or, in normal play, could
 * make one with a move. A mover who can make one wins at once. Otherwise a line that the other side
 * could make must be blocked, since any other move loses as soon as is possible.
 */
#ifndef SOLVER_GAMES_LINES_LOCATE_H
#define SOLVER_GAMES_LINES_LOCATE_H

#include "board/lines/score.h"
#include "board/lines/word.h"
#include "solver/games/lines/index.h"

typedef struct {
    bool has_line;
    uint64_t threats; /* the cells that would complete one; none in misère */
} stacks_lines;

static inline stacks_lines stacks_find_lines(const stacks_index *index, uint64_t stones)
{
    uint64_t complete = 0;
    uint64_t threats = 0;
    for (int i = 0; i < index->line_count; i++) {
        uint64_t lacking = index->lines[i] & ~stones;
        complete |= lacking == 0 ? 1 : 0;
        threats |= (lacking & (lacking - 1)) == 0 ? lacking : 0;
    }
    return (stacks_lines){complete != 0, index->misere ? 0 : threats};
}

static bool stacks_locate(const void *tables, const void *position, index_place *place)
{
    const stacks_index *index = tables;
    lines_bitboard p = *(const lines_bitboard *)position;
    for (int sign = 1;; sign = -sign) {
        board_side mover = bitboard_to_move(&p);
        uint64_t occupied = bitboard_occupied(&p);
        uint64_t playable = stacks_playable(index, occupied);
        int empty = index->cells - p.stones;
        stacks_lines other = stacks_find_lines(index, p.side[!mover]);
        if (other.has_line || empty == 0) {
            int worth = other.has_line ? lines_win_score(empty) : 0;
            *place = (index_place){.score = sign * (index->misere ? worth : -worth)};
            return true;
        }
        if ((stacks_find_lines(index, p.side[mover]).threats & playable) != 0) {
            *place = (index_place){.score = sign * lines_win_score(empty - 1)};
            return true;
        }
        if ((other.threats & playable) == 0) {
            uint64_t colouring = stacks_colouring(index, p.side[SIDE_FIRST], occupied);
            uint64_t first =
                stacks_rank_pattern(index, occupied) * stacks_colourings(index, p.stones);
            *place =
                (index_place){sign, 0, p.stones, first + colex_rank(&index->colex, colouring, 0)};
            return true;
        }
        bitboard_set(&p, bits_lowest(other.threats & playable), mover);
    }
}

static void stacks_unrank(const void *tables, int layer, uint64_t entry, void *position)
{
    const stacks_index *index = tables;
    uint64_t colourings = stacks_colourings(index, layer);
    uint64_t occupied = stacks_unrank_pattern(index, entry / colourings, layer);
    uint64_t colouring =
        colex_unrank(&index->colex, entry % colourings, layer, stacks_first_movers(layer));
    uint64_t first = stacks_rearrange(
        &index->unsort, colex_spread(colouring, stacks_rearrange(&index->sort, occupied)));
    *(lines_bitboard *)position =
        (lines_bitboard){.side = {first, occupied ^ first}, .stones = (uint8_t)layer};
}

#endif
