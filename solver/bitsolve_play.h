/* Answers within a solver's time limit: what can be proven, and apart from that an estimate. */
#ifndef BITSOLVE_PLAY_H
#define BITSOLVE_PLAY_H

#include "bitsolve_record.h"
#include "bitsolve_solve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Running out of time is no failure here. With no time limit, everything is proven. */

/* What is known of a position or a move. */
typedef struct {
    bitsolve_move move;     /* that it is about, or a position's best as far as is known */
    bitsolve_result result; /* proven */
    int lower, upper;       /* proven bounds on the score */
    int plies;              /* left under best play, the move included; -1 when not known */
    bool estimated;         /* only when the bounds differ */
    bool best;              /* of a move: it is proven that no other is better */
    double value;           /* to rank by: the estimate, which is within the bounds, else `lower` */
    bool mistake;           /* of a choice: it was made to meet a rate of mistakes */
    bool by_plies;          /* scores are 1, 0 or -1, and the sooner win or later loss is better */
} bitsolve_evaluation;

/* A side's points in a game that is won on them, such as its discs in Othello; otherwise -1. */
BITSOLVE_API int bitsolve_position_points(const bitsolve_position *position, int side);

/*
 * Spends this long on estimates for the moves that an analysis of `position` left open, in a game
 * with BITSOLVE_CAN_ESTIMATE. What the analysis proved stays as it is.
 */
BITSOLVE_API bitsolve_status bitsolve_answer_add_estimates(bitsolve_answer *analysis,
                                                           const bitsolve_position *position,
                                                           double seconds, bitsolve_error *error);
/* The estimate that this gave to a move or to the whole, within its bounds. False for none. */
BITSOLVE_API bool bitsolve_answer_estimate(const bitsolve_answer *answer, double *estimate);

/* Players. One uses a solver, which must outlive it. What it lends lasts until its next use. */

typedef struct bitsolve_player bitsolve_player;

BITSOLVE_API bitsolve_status bitsolve_player_new(bitsolve_solver *solver, bitsolve_player **player,
                                                 bitsolve_error *error);
BITSOLVE_API void bitsolve_player_free(bitsolve_player *player);

typedef struct {
    size_t size;
    uint64_t seed;
    double mistakes; /* from 0 to 1: the chance that a choice is worse than the best, if any is */
} bitsolve_player_style;

/*
 * From now on it draws each choice evenly from the best moves, or by mistake from the rest. A seed
 * gives the same choices on every machine and at any number of threads, unless time runs out.
 */
BITSOLVE_API bitsolve_status bitsolve_player_vary(bitsolve_player *player,
                                                  const bitsolve_player_style *style,
                                                  bitsolve_error *error);
/*
 * A best move in an unfinished game, or else a guess. A guess keeps all that was proven: once a
 * side is known to have a win or a draw, now or at its last choice, so has the move. Finding such a
 * move may outlast the time limit.
 */
BITSOLVE_API bitsolve_status bitsolve_player_choose(bitsolve_player *player,
                                                    const bitsolve_record *record,
                                                    const bitsolve_evaluation **choice,
                                                    bitsolve_error *error);
/* The same for a position on its own, with no regard to the last choice. */
BITSOLVE_API bitsolve_status bitsolve_player_choose_at(bitsolve_player *player,
                                                       const bitsolve_position *position,
                                                       const bitsolve_evaluation **choice,
                                                       bitsolve_error *error);
/* Shares the time among the legal moves. bitsolve_player_rating then gives each, in board order. */
BITSOLVE_API bitsolve_status bitsolve_player_rate(bitsolve_player *player,
                                                  const bitsolve_position *position,
                                                  bitsolve_error *error);
BITSOLVE_API const bitsolve_evaluation *bitsolve_player_rating(const bitsolve_player *player,
                                                               int index);
/* The positions that it has searched so far. */
BITSOLVE_API uint64_t bitsolve_player_nodes(const bitsolve_player *player);

/* Reviews: each move of a game against best play. */

typedef struct bitsolve_review bitsolve_review;

typedef struct {
    size_t size;
    int first_ply; /* the moves before it are not reviewed */
    int reserved;  /* 0 */
} bitsolve_review_options;

typedef enum {
    BITSOLVE_CHANGE_UNKNOWN = 0,
    BITSOLVE_CHANGE_NONE = 1,
    BITSOLVE_CHANGE_FOR_WORSE = 2,
} bitsolve_change;

typedef struct {
    int ply;
    const bitsolve_evaluation *played, *position;
    size_t best_count; /* 0 unless all of the best moves are known */
    const bitsolve_move *best_moves;
    bool judged; /* both scores are exact, or under BITSOLVE_WEAK both results are proven */
    int lost;    /* if so: in score, or in result */
    bitsolve_change change; /* of the result */
    bool likely_mistake;    /* it is not judged, but is estimated to lose 6 points or more */
    /* The last move that changed the result: by proof if `change` says so, else by estimates. */
    bool decisive;
} bitsolve_finding;

/*
 * Works back from the end, and gives each position the time limit until one needs more. Those
 * before it get a moment each. Reports count the positions done. After BITSOLVE_CANCELLED there is
 * still a review.
 */
BITSOLVE_API bitsolve_status bitsolve_review_new(bitsolve_solver *solver,
                                                 const bitsolve_record *record,
                                                 const bitsolve_review_options *options,
                                                 bitsolve_review **review, bitsolve_error *error);
BITSOLVE_API void bitsolve_review_free(bitsolve_review *review);
BITSOLVE_API const bitsolve_finding *bitsolve_review_finding(const bitsolve_review *review,
                                                             int index);
/* What is known of the position after this many plies, from first_ply to the last; or NULL. */
BITSOLVE_API const bitsolve_evaluation *bitsolve_review_position(const bitsolve_review *review,
                                                                 int ply);

#ifdef __cplusplus
}
#endif

#endif
