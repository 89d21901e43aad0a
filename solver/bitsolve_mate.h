/* Forced mates in chess and shogi. Each is walked on a second board before it is reported. */
#ifndef BITSOLVE_MATE_H
#define BITSOLVE_MATE_H

#include "bitsolve_solve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* As the number of moves: whether the side to move has a mate at all, however long. */
#define BITSOLVE_MATE_ANY (-1)

typedef struct {
    size_t size;
    int moves; /* the most that the winner may take, from 1 to 1,000; or BITSOLVE_MATE_ANY */
    /*
     * 1 follows printed shogi problems: the side that is not to move holds every spare piece, and
     * futile interpositions are not counted. Only the side to move then attacks.
     */
    int tsume;
    /* Optional. It gives the limits, the endgame tables and BITSOLVE_ENGINE. */
    bitsolve_solver *solver;
} bitsolve_mate_options;

typedef enum {
    BITSOLVE_MATE_UNKNOWN = 0,
    BITSOLVE_MATE_NONE = 1, /* within the moves that were asked for */
    BITSOLVE_MATE_WIN = 2,
    BITSOLVE_MATE_LOSS = 3,
} bitsolve_mate_outcome;

typedef struct bitsolve_mate {
    bitsolve_mate_outcome outcome;
    int none_within;  /* there is no mate in this many of the winner's moves or fewer */
    bool checks_only; /* the game's rule for problems: the attacker checks on every move */
    bool in_check;
    /* Of a win or a loss: the mate takes at most `within` plies, and if `shortest` no fewer. */
    bool shortest;
    int within;
    /* The line, where the winner hurries and the loser delays. Empty if it is over already. */
    size_t plies;
    const bitsolve_move *line;
    const bitsolve_position *position; /* from which it starts, with any spare pieces dealt */
    const char *source;                /* "search", or "table" where an endgame table was used */
    uint64_t nodes;
    double seconds;
    /*
     * In an analysis, each first move that mates, and each that a limit left BITSOLVE_MATE_UNKNOWN,
     * in board order. Their lines and lengths include that move.
     */
    size_t move_count;
    const struct bitsolve_mate *const *moves;
} bitsolve_mate;

/*
 * Finds the shortest mate for or against the side to move; an analysis, every first move that mates
 * too. After BITSOLVE_TIME_LIMIT or BITSOLVE_CANCELLED there are still findings: the longest length
 * that is ruled out, and the shortest mate that was found.
 */
BITSOLVE_API bitsolve_status bitsolve_mate_find(const bitsolve_position *position,
                                                const bitsolve_mate_options *options,
                                                bitsolve_limits *limits, const bitsolve_mate **mate,
                                                bitsolve_error *error);
BITSOLVE_API bitsolve_status bitsolve_mate_analyze(const bitsolve_position *position,
                                                   const bitsolve_mate_options *options,
                                                   bitsolve_limits *limits,
                                                   const bitsolve_mate **mate,
                                                   bitsolve_error *error);
BITSOLVE_API void bitsolve_mate_free(const bitsolve_mate *mate);

/* Writes the line with spaces between its moves. `printed` gives chess in SAN, with its numbers. */
BITSOLVE_API size_t bitsolve_mate_line_text(const bitsolve_mate *mate, bool printed, char *text,
                                            size_t size);

#ifdef __cplusplus
}
#endif

#endif
