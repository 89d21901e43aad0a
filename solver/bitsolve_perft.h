/* Perft: the number of move sequences of a given length. */
#ifndef BITSOLVE_PERFT_H
#define BITSOLVE_PERFT_H

#include "bitsolve_game.h"

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Each gives findings, with one function to release them. After BITSOLVE_TIME_LIMIT or
 * BITSOLVE_CANCELLED there are still findings, of what was done by then. A depth
 * beyond what the library can do gives BITSOLVE_BAD_OPTION, and the message names the most.
 */

typedef struct {
    size_t size;
    int depth;
    /*
     * 1 to count each position once, with a table of the limits' memory, or else of 256 MB. Whole
     * positions are matched, so the count is the same. 2^63 or more gives BITSOLVE_BAD_OPTION.
     */
    int hash;
} bitsolve_perft_options;

typedef struct {
    uint64_t leaves;
    double seconds;
    size_t move_count; /* 0 at depth 0 */
    const bitsolve_move *moves;
    const uint64_t *below; /* the leaves that start with each move */
} bitsolve_perft;

BITSOLVE_API bitsolve_status bitsolve_perft_count(const bitsolve_position *position,
                                                  const bitsolve_perft_options *options,
                                                  bitsolve_limits *limits,
                                                  const bitsolve_perft **perft,
                                                  bitsolve_error *error);
BITSOLVE_API void bitsolve_perft_free(const bitsolve_perft *perft);

/* Tallies: the leaves of a chess perft by their last move, to show what a generator gets wrong. */

typedef struct {
    uint64_t leaves;
    uint64_t captures; /* en passant too */
    uint64_t en_passant, castles, promotions;
    uint64_t checks;            /* of every kind, mates too */
    uint64_t discovered_checks; /* by one piece alone, which did not move */
    uint64_t double_checks, checkmates;
    double seconds;
} bitsolve_perft_stats;

/* Plays out every move sequence of this length. Any other game is BITSOLVE_UNSUPPORTED. */
BITSOLVE_API bitsolve_status bitsolve_perft_stats_count(const bitsolve_position *position,
                                                        int depth, bitsolve_limits *limits,
                                                        const bitsolve_perft_stats **tally,
                                                        bitsolve_error *error);
BITSOLVE_API void bitsolve_perft_stats_free(const bitsolve_perft_stats *tally);

#ifdef __cplusplus
}
#endif

#endif
