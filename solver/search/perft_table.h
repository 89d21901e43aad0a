/*
 * Perft's table of counts, shared between threads. An entry holds a position's whole key and the
 * depth, so a count that is found is right.
 *
 * It grows by linear hashing, a few buckets at a time, so that a small count touches little memory.
 * A thread that meets another at a bucket, or looks where an entry was before it moved, only
 * misses.
 */
#ifndef SOLVER_SEARCH_PERFT_TABLE_H
#define SOLVER_SEARCH_PERFT_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PERFT_KEY_WORDS = 64 };

typedef struct {
    uint64_t hash;
    uint64_t word[PERFT_KEY_WORDS];
    int depth; /* from 1 to 255 */
} perft_key;

typedef struct perft_table perft_table;

/* A table of at most `memory` bytes, for keys of so many words. NULL when memory runs out. */
perft_table *perft_table_new(int words, size_t memory);
void perft_table_free(perft_table *table);

/* Sets the hash of a key whose words and depth are filled in, and starts to fetch its bucket. */
void perft_table_locate(const perft_table *table, perft_key *key);
bool perft_table_find(perft_table *table, const perft_key *key, uint64_t *leaves);
void perft_table_store(perft_table *table, const perft_key *key, uint64_t leaves);

#endif
