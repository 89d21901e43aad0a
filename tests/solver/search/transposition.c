/* The table may forget an entry, but must never give one key's entry for another's. */
#include "solver/search/transposition.h"

#include "tests/support/support.h"

static const struct {
    int layout, key_bits;
} kinds[] = {{TT_PACKED, 18}, {TT_PACKED, 49}, {TT_PACKED, 58}, {1, 64}, {2, 128}, {4, 256}};

enum { KINDS = sizeof kinds / sizeof kinds[0] };

static bool is_held(const transposition_table *table, const board_key *key)
{
    return tt_find(table, table->layout, key).range.lower > -32;
}

static board_key random_key(random_state *random, int bits)
{
    board_key key = {{0}};
    for (int i = 0; i * 64 < bits; i++) {
        key.word[i] = random_next(random) & (uint64_t)bits_below(bits - i * 64);
    }
    return key;
}

Test(transposition, bounds_of_one_key_add_up)
{
    for (int kind = 0; kind < KINDS; kind++) {
        int layout = kinds[kind].layout;
        transposition_table *table = tt_new(layout, kinds[kind].key_bits, 1 << 20);
        const board_key key = {{1}};
        cr_assert_not(is_held(table, &key));
        tt_store(table, layout, &key, (tt_entry){{-3, SCORE_LIMIT}, 14}, 1);
        tt_store(table, layout, &key, (tt_entry){{-SCORE_LIMIT, 31}, TT_NO_LABEL}, UINT64_MAX);
        tt_entry entry = tt_find(table, layout, &key);
        cr_assert(entry.range.lower == -3 && entry.range.upper == 31 && entry.label == 14);
        tt_forget(table);
        cr_assert_not(is_held(table, &key));
        tt_free(table);
    }
}

/* Puts the other key in the same bucket, so that only the comparison of keys tells them apart. */
Test(transposition, every_word_of_a_wide_key_is_compared)
{
    for (int words = 1; words <= KEY_WORDS; words *= 2) {
        for (int word = 0; word < words; word++) {
            transposition_table *table = tt_new(words, words * 64, 1 << 20);
            const board_key key = {{1, 2, 3, 4}};
            tt_store(table, words, &key, (tt_entry){{1, 1}, 0}, 1);
            for (uint64_t flip = 1; flip != 0; flip <<= 1) {
                board_key other = key;
                other.word[word] ^= flip;
                void *bucket = tt_bucket(table, words, tt_hash(table, words, &key));
                cr_assert_lt(wide_find(bucket, words, &other).range.lower, -SCORE_LIMIT);
            }
            tt_free(table);
        }
    }
}

Test(transposition, a_wide_bucket_that_is_being_written_is_neither_read_nor_written)
{
    transposition_table *table = tt_new(2, 128, 1 << 20);
    const board_key key = {{1, 2}};
    wide_bucket *bucket = tt_bucket(table, 2, tt_hash(table, 2, &key));
    tt_store(table, 2, &key, (tt_entry){{1, 5}, 0}, 1);
    bucket->sequence++;
    cr_assert_not(is_held(table, &key));
    tt_store(table, 2, &key, (tt_entry){{5, 5}, 0}, 1);
    bucket->sequence++;
    cr_assert_eq(tt_find(table, 2, &key).range.lower, 1);
    tt_free(table);
}

/* Works back from the product: each key here gives the stored key's product but for one bit. */
Test(transposition, every_bit_of_a_packed_key_is_compared)
{
    for (int bits = 44; bits <= TT_PACKED_KEY_BITS; bits++) {
        transposition_table *table = tt_new(TT_PACKED, bits, 1 << 20);
        uint64_t odd = table->multiplier >> (64 - bits);
        uint64_t inverse = odd;
        for (int i = 0; i < 5; i++) {
            inverse *= 2 - odd * inverse;
        }
        cr_assert_eq(odd * inverse, 1);
        const board_key key = {{12345}};
        tt_store(table, TT_PACKED, &key, (tt_entry){{1, 1}, 0}, 1);
        for (int bit = 0; bit < bits; bit++) {
            uint64_t product = key.word[0] * odd ^ (uint64_t)1 << bit;
            board_key other = {{product * inverse & (uint64_t)bits_below(bits)}};
            cr_assert_not(is_held(table, &other), "bit %d of %d", bit, bits);
        }
        tt_free(table);
    }
}

Test(transposition, growing_keeps_the_entries_and_stays_within_the_memory)
{
    enum { KEYS = 60000, MEMORY = 16 << 20 };
    for (int kind = 1; kind < KINDS; kind++) {
        int layout = kinds[kind].layout;
        transposition_table *table = tt_new(layout, kinds[kind].key_bits, MEMORY);
        random_state random = {kind};
        bitsolve_limits limits;
        limits_init(&limits);
        tt_enter(table, &limits);
        for (int i = 0; i < KEYS; i++) {
            board_key key = random_key(&random, kinds[kind].key_bits);
            tt_store(table, layout, &key, (tt_entry){{i % 30, i % 30}, i % 15}, 1);
            tt_tend(table, 1, &limits);
        }
        int held = 0;
        int wrong = 0;
        random = (random_state){kind};
        for (int i = 0; i < 2 * KEYS; i++) {
            board_key key = random_key(&random, kinds[kind].key_bits);
            tt_entry entry = tt_find(table, layout, &key);
            held += is_held(table, &key);
            wrong += is_held(table, &key) &&
                     (i >= KEYS || entry.range.upper != i % 30 || entry.label != i % 15);
        }
        tt_leave(table);
        cr_assert_eq(wrong, 0);
        cr_assert_gt(held, KEYS * 9 / 10);
        cr_assert(table->bucket_bits > table->least_bits && table->mapped <= MEMORY);
        tt_free(table);
    }
}

static void fill(transposition_table *table, int key_bits, bitsolve_limits *limits)
{
    enum { FULL = 8 << 20 };
    random_state random = {1};
    tt_enter(table, limits);
    while (tt_bucket_size(table->layout) << table->bucket_bits < FULL) {
        board_key key = random_key(&random, key_bits);
        tt_store(table, table->layout, &key, (tt_entry){{1, 2}, 3}, 1);
        tt_tend(table, 1, limits);
    }
}

Test(transposition, growth_stops_after_any_step_and_ends_as_if_it_never_had)
{
    enum { MEMORY = 16 << 20 };
    bitsolve_limits none;
    bitsolve_limits cancelled;
    limits_init(&none);
    limits_init(&cancelled);
    bitsolve_limits_cancel(&cancelled);
    for (int kind = 1; kind < KINDS; kind += 3) {
        transposition_table *whole = tt_new(kinds[kind].layout, kinds[kind].key_bits, MEMORY);
        transposition_table *broken = tt_new(kinds[kind].layout, kinds[kind].key_bits, MEMORY);
        fill(whole, kinds[kind].key_bits, &none);
        fill(broken, kinds[kind].key_bits, &none);
        cr_assert_eq(tt_tend(whole, MEMORY, &none), BITSOLVE_OK);
        int steps = 1;
        for (bitsolve_status status = tt_tend(broken, MEMORY, &cancelled); status != BITSOLVE_OK;
             steps++) {
            cr_assert_eq(status, BITSOLVE_CANCELLED);
            tt_leave(broken);
            status = tt_enter(broken, &cancelled);
        }
        cr_assert_eq(steps, MEMORY / TT_STEP_BYTES);
        cr_assert_eq(memcmp(whole->buckets, broken->buckets, MEMORY), 0);
        tt_leave(whole);
        tt_leave(broken);
        tt_free(whole);
        tt_free(broken);
    }
}
