#include "board/chess/lookup.h"

#include <string.h>

#include "board/bits/random.h"
#include "board/chess/rays.h"
#include "board/pieces/geometry.h"

enum { MOST_SUBSETS = 1 << 12 }; /* a rook in a corner */

static chess_set blockers(int square, bool diagonal)
{
    uint128 lines = geometry_inner(CHESS_SIZE, square, diagonal ? LINE_FALLING : LINE_RANK) |
                    geometry_inner(CHESS_SIZE, square, diagonal ? LINE_RISING : LINE_FILE);
    return (chess_set)lines & ~chess_bit(square);
}

/* Subsets in rising order, which is that of their PEXT index. The last is followed by 0. */
static chess_set next_subset(chess_set subset, chess_set mask)
{
    return (subset - mask) & mask;
}

static void list_attacks(int square, bool diagonal, chess_set mask, chess_set *attacks)
{
    chess_set subset = 0;
    do {
        *attacks++ =
            diagonal ? chess_walk_diagonal(square, subset) : chess_walk_straight(square, subset);
        subset = next_subset(subset, mask);
    } while (subset != 0);
}

/* Whether subsets that share an index also share their attacks. If so, the entries are filled. */
static bool fill_entries(const chess_slider *slider, int square, const chess_set *listed,
                         chess_set *entries)
{
    uint64_t used[(MOST_SUBSETS << CHESS_MAGIC_SPARE_BITS) / 64] = {0};
    chess_set subset = 0;
    do {
        size_t index = chess_magic_index(slider, square, subset);
        if (chess_has(used[index / 64], index % 64) && entries[index] != *listed) {
            return false;
        }
        used[index / 64] |= chess_bit(index % 64);
        entries[index] = *listed++;
        subset = next_subset(subset, slider->mask[square]);
    } while (subset != 0);
    return true;
}

/* Multipliers with few bits work most often. The seed is fixed, so every run finds the same. */
static void find_multiplier(chess_slider *slider, int square, chess_set *entries)
{
    chess_set listed[MOST_SUBSETS];
    memcpy(listed, entries, sizeof *listed << bits_count(slider->mask[square]));
    random_state random = {slider->mask[square]};
    do {
        slider->multiplier[square] = UINT64_MAX;
        for (int i = 0; i < 3; i++) {
            slider->multiplier[square] &= random_next(&random);
        }
    } while (!fill_entries(slider, square, listed, entries));
}

static void prepare(chess_sliders *sliders, chess_set *attacks, bool magic)
{
    for (int diagonal = 0; diagonal <= 1; diagonal++) {
        chess_slider *slider = diagonal ? &sliders->diagonal : &sliders->straight;
        for (int square = 0; square < CHESS_SQUARES; square++) {
            chess_set mask = slider->mask[square] = blockers(square, diagonal);
            int bits = bits_count(mask) + (magic ? CHESS_MAGIC_SPARE_BITS : 0);
            slider->shift[square] = (uint8_t)(64 - bits);
            slider->entries[square] = attacks;
            list_attacks(square, diagonal, mask, attacks);
            if (magic) {
                find_multiplier(slider, square, attacks);
            }
            attacks += (size_t)1 << bits;
        }
    }
}

void chess_prepare_pext(chess_sliders *sliders, chess_set *attacks)
{
    prepare(sliders, attacks, false);
}

void chess_prepare_magic(chess_sliders *sliders, chess_set *attacks)
{
    prepare(sliders, attacks, true);
}
