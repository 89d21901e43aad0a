#include "bench/othello.h"
#include "board/othello/array.h"
#include "board/othello/bitboard.h"

static inline uint64_t both_counts(int mover, int opponent)
{
    return (uint64_t)mover * 2 * OTHELLO_SQUARES + opponent;
}

static inline uint64_t array_one(const bench_data *data, size_t i)
{
    const othello_array *array = (const othello_array *)data->positions + i;
    othello_disc opponent = array->mover == OTHELLO_X ? OTHELLO_O : OTHELLO_X;
    return both_counts(othello_array_count(array, array->mover),
                       othello_array_count(array, opponent));
}
BENCH_PASS(array_pass, array_one)

static inline uint64_t bitboard_one(const bench_data *data, size_t i)
{
    othello_discs discs = ((const othello_position *)data->positions)[i].discs;
    return both_counts(bits_count(discs.mover), bits_count(discs.opponent));
}
BENCH_PASS(bitboard_pass, bitboard_one)

const othello_disc_passes CPU_NAME(othello_disc_passes) = {array_pass, bitboard_pass};
