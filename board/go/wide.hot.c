/*
 * The Go bitboard up to 19x19, in three vectors of eight 32-bit lanes. A lane is a row. The rows
 * are dealt out in turn, so that a step north or south moves the lanes of one vector only:
 *
 *     lane       0   1   2   3   4   5   6   7
 *     part 0     0   3   6   9  12  15  18   -
 *     part 1     1   4   7  10  13  16   -   -
 *     part 2     2   5   8  11  14  17   -   -
 */
#include <string.h>

#include "board/go/rules.h"

#ifdef CPU_COMPILING_V3
#include <immintrin.h>
#endif

enum { PARTS = 3, LANES = 8, LANE_BITS = 32, SET_BITS = PARTS * LANES * LANE_BITS };
enum { SET_WORDS = SET_BITS / 64 };

/* With its natural alignment, gcc remarks on an old change of ABI wherever a set is passed. */
typedef uint32_t go_rows __attribute__((vector_size(LANES * sizeof(uint32_t)), aligned(16)));

typedef struct {
    go_rows a, b, c;
} go_set;

static inline int set_bit(int row, int column)
{
    return (row % PARTS * LANES + row / PARTS) * LANE_BITS + column;
}

static inline go_set set_single(int bit)
{
    const go_rows lanes = {0, 1, 2, 3, 4, 5, 6, 7};
    uint32_t lane = (uint32_t)bit / LANE_BITS;
    uint32_t mask = 1U << (uint32_t)bit % LANE_BITS;
    return (go_set){(go_rows)(lanes == lane) & mask, (go_rows)(lanes + LANES == lane) & mask,
                    (go_rows)(lanes + 2 * LANES == lane) & mask};
}

static inline go_set set_and(go_set x, go_set y)
{
    return (go_set){x.a & y.a, x.b & y.b, x.c & y.c};
}

static inline go_set set_or(go_set x, go_set y)
{
    return (go_set){x.a | y.a, x.b | y.b, x.c | y.c};
}

static inline go_set set_without(go_set x, go_set y)
{
    return (go_set){x.a & ~y.a, x.b & ~y.b, x.c & ~y.c};
}

static inline bool set_any(go_set set)
{
    go_rows all = set.a | set.b | set.c;
#ifdef CPU_COMPILING_V3
    return !_mm256_testz_si256((__m256i)all, (__m256i)all);
#else
    uint64_t words[4];
    memcpy(words, &all, sizeof words);
    return (words[0] | words[1] | words[2] | words[3]) != 0;
#endif
}

static inline int set_count(go_set set)
{
    uint64_t words[SET_WORDS];
    memcpy(words, &set, sizeof words);
    int count = 0;
    for (int i = 0; i < SET_WORDS; i++) {
        count += bits_count64(words[i]);
    }
    return count;
}

static inline int set_select(go_set set, int n)
{
    uint64_t words[SET_WORDS];
    memcpy(words, &set, sizeof words);
    /* Counting the words that end before the member finds its word without a branch. */
    int before[SET_WORDS] = {0};
    int word = 0;
    for (int i = 1; i < SET_WORDS; i++) {
        before[i] = before[i - 1] + bits_count64(words[i - 1]);
        word += before[i] <= n;
    }
    return 64 * word + bits_lowest64(bits_nth64(words[word], n - before[word]));
}

static inline go_set set_first(go_set set)
{
    return set_single(set_select(set, 0));
}

static inline go_set set_north(go_set set)
{
    go_rows a = set.a;
    return (go_set){set.b, set.c, {a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[0]}};
}

static inline go_set set_west(go_set set)
{
    return (go_set){set.a >> 1, set.b >> 1, set.c >> 1};
}

static inline go_set set_east(go_set set)
{
    return (go_set){set.a << 1, set.b << 1, set.c << 1};
}

static inline go_set set_south(go_set set)
{
    go_rows c = set.c;
    return (go_set){{c[7], c[0], c[1], c[2], c[3], c[4], c[5], c[6]}, set.a, set.b};
}

#include "board/go/flood.h"

const board_ops CPU_NAME(go_wide) = {
    .name = "bitboard",
    .summary = "three 256-bit vectors for each side; chains by flood fill",
    .prepare = flood_prepare,
    GO_RULES(flood_tables, flood_stones),
};
