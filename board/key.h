/* A position's identity as a number of up to 256 bits: equal keys mean equal positions. */
#ifndef BOARD_KEY_H
#define BOARD_KEY_H

#include "board/bits/bits.h"

enum { KEY_WORDS = 4, KEY_TEXT = 2 + KEY_WORDS * 16 + 1 };

typedef struct {
    uint64_t word[KEY_WORDS]; /* least significant first */
} board_key;

/* The key `low | high << shift`, for a shift from 1 to 128. */
static inline board_key key_join(uint128 low, uint128 high, int shift)
{
    uint128 lower = shift < 128 ? low | high << shift : low;
    uint128 upper = high >> (128 - shift);
    return (board_key){
        {(uint64_t)lower, (uint64_t)(lower >> 64), (uint64_t)upper, (uint64_t)(upper >> 64)}};
}

static inline void key_set_bit(board_key *key, int bit)
{
    key->word[bit / 64] |= (uint64_t)1 << bit % 64;
}

/* Negative, zero or positive, as a is less than, equal to or greater than b. */
static inline int key_compare(const board_key *a, const board_key *b)
{
    for (int i = KEY_WORDS - 1; i >= 0; i--) {
        if (a->word[i] != b->word[i]) {
            return a->word[i] < b->word[i] ? -1 : 1;
        }
    }
    return 0;
}

/* In hexadecimal without leading zeros, such as "0x401". */
void key_write(const board_key *key, char text[KEY_TEXT]);

#endif
