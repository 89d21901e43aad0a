/*
 * bitsolve: perfect play in board games. This is the library's one public header.
 *
 * Open a game, parse a position, and give it to a solver for an answer. Each of the four is opaque
 * and has its own function to release it, which accepts NULL. A game must outlive its positions and
 * solvers, and may be shared between threads. Any other object is for one thread at a time.
 *
 * A function that can fail returns a status and, unless `error` is NULL, says why there. The
 * library never prints and never exits. Positions and moves are text, in the game's notation.
 * Every result and score is from the view of the side to move.
 */
#ifndef BITSOLVE_H
#define BITSOLVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BITSOLVE_VERSION "0.1.0"
#define BITSOLVE_API __attribute__((visibility("default")))

typedef struct bitsolve_game bitsolve_game;
typedef struct bitsolve_position bitsolve_position;
typedef struct bitsolve_solver bitsolve_solver;
typedef struct bitsolve_answer bitsolve_answer;

typedef enum {
    BITSOLVE_OK = 0,
    BITSOLVE_BAD_GAME = 1,     /* an unknown name, or a size out of range */
    BITSOLVE_BAD_POSITION = 2, /* text that is no position, or a move that is not legal */
    BITSOLVE_BAD_OPTION = 3,
    BITSOLVE_UNSUPPORTED = 4, /* not offered for this game */
    BITSOLVE_BAD_TABLE = 5,   /* a damaged, foreign or newer table file */
    BITSOLVE_IO_ERROR = 6,
    BITSOLVE_NO_MEMORY = 7,
    BITSOLVE_TIME_LIMIT = 8,
    BITSOLVE_CANCELLED = 9,
} bitsolve_status;

typedef struct {
    char message[256];
} bitsolve_error;

/* The version of the library that is linked in. */
BITSOLVE_API const char *bitsolve_version(void);

/* Games. Names are such as "tictactoe", "mnk:4x4x4" and "connect4:6x5". */

BITSOLVE_API bitsolve_status bitsolve_game_open(const char *name, bitsolve_game **game,
                                                bitsolve_error *error);
BITSOLVE_API void bitsolve_game_close(bitsolve_game *game);
/* The full name, with the size: "mnk:3x3x3" for "tictactoe". */
BITSOLVE_API const char *bitsolve_game_name(const bitsolve_game *game);

/* Positions. The text is a move list, a board or "start". */

BITSOLVE_API bitsolve_status bitsolve_position_parse(const bitsolve_game *game, const char *text,
                                                     bitsolve_position **position,
                                                     bitsolve_error *error);
/* NULL when memory runs out. */
BITSOLVE_API bitsolve_position *bitsolve_position_copy(const bitsolve_position *position);
BITSOLVE_API void bitsolve_position_free(bitsolve_position *position);
/* Plays one move or several. After a failure the position is unchanged. */
BITSOLVE_API bitsolve_status bitsolve_position_play(bitsolve_position *position, const char *moves,
                                                    bitsolve_error *error);
/* The side to move, such as "X". */
BITSOLVE_API const char *bitsolve_position_to_move(const bitsolve_position *position);
/*
 * These two write as snprintf does: at most `size` bytes, returning the length of the whole text.
 * The legal moves are in board order with a space between them; a finished game has none.
 */
BITSOLVE_API size_t bitsolve_position_board(const bitsolve_position *position, char *text,
                                            size_t size);
BITSOLVE_API size_t bitsolve_position_moves(const bitsolve_position *position, char *text,
                                            size_t size);

/* Solvers. One keeps what it has proven, which speeds up related positions. */

typedef enum {
    BITSOLVE_THREADS = 0,        /* 1 to 256; by default, one for each core */
    BITSOLVE_MEMORY = 1,         /* bytes for the search table, at least 1 MiB; 256 MiB */
    BITSOLVE_SECONDS = 2,        /* the time limit for each call; 0, which means none */
    BITSOLVE_WEAK = 3,           /* 1: prove the result but not the score; 0 */
    BITSOLVE_LINE = 4,           /* 1: find the best line as well; 0 */
    BITSOLVE_FRESH = 5,          /* 1: forget earlier positions before each call; 0 */
    BITSOLVE_BOOK = 6,           /* 0: ignore any built-in book; 1 */
    BITSOLVE_ENGINE = 7,         /* a bitsolve_engine */
    BITSOLVE_PRUNING = 8,        /* 0 switches this part of the reference solver off; 1 */
    BITSOLVE_TRANSPOSITIONS = 9, /* likewise */
    BITSOLVE_SYMMETRY = 10,      /* likewise */
} bitsolve_option;

typedef enum {
    /* The reference where the key fits 18 bits or a part of it is switched off, else the fast. */
    BITSOLVE_ENGINE_DEFAULT = 0,
    BITSOLVE_ENGINE_REFERENCE = 1,
    BITSOLVE_ENGINE_FAST = 2,
} bitsolve_engine;

/* Told of a long search a few times a second, on the thread that asked for it. */
typedef void bitsolve_progress(void *context, uint64_t nodes, double seconds, int lower, int upper);

BITSOLVE_API bitsolve_status bitsolve_solver_new(const bitsolve_game *game,
                                                 bitsolve_solver **solver, bitsolve_error *error);
BITSOLVE_API void bitsolve_solver_free(bitsolve_solver *solver);
BITSOLVE_API bitsolve_status bitsolve_solver_set(bitsolve_solver *solver, bitsolve_option option,
                                                 double value, bitsolve_error *error);
BITSOLVE_API void bitsolve_solver_on_progress(bitsolve_solver *solver, bitsolve_progress *progress,
                                              void *context);
/* Answers from this table file wherever it has the position. */
BITSOLVE_API bitsolve_status bitsolve_solver_open_table(bitsolve_solver *solver, const char *path,
                                                        bitsolve_error *error);
/* Stops the call under way, or else the next one. Any thread or signal handler may call it. */
BITSOLVE_API void bitsolve_solver_cancel(bitsolve_solver *solver);

/*
 * Solving gives the position's score and a best move; analysis, every move's score too. After
 * BITSOLVE_TIME_LIMIT or BITSOLVE_CANCELLED there is still an answer, with what was proven by then.
 * After any other failure *answer is NULL.
 */
BITSOLVE_API bitsolve_status bitsolve_solve(bitsolve_solver *solver,
                                            const bitsolve_position *position,
                                            bitsolve_answer **answer, bitsolve_error *error);
BITSOLVE_API bitsolve_status bitsolve_analyze(bitsolve_solver *solver,
                                              const bitsolve_position *position,
                                              bitsolve_answer **answer, bitsolve_error *error);

/* Answers. Text and move answers that are taken from one live as long as it does. */

typedef enum {
    BITSOLVE_LOSS = -1,
    BITSOLVE_DRAW = 0,
    BITSOLVE_WIN = 1,
    BITSOLVE_UNKNOWN = 2,
} bitsolve_result;

BITSOLVE_API void bitsolve_answer_free(bitsolve_answer *answer);
BITSOLVE_API bitsolve_result bitsolve_answer_result(const bitsolve_answer *answer);
/* False when only the result was asked for, or a limit stopped the search. */
BITSOLVE_API bool bitsolve_answer_score(const bitsolve_answer *answer, int *score);
/* The score is proven to be from *lower to *upper. */
BITSOLVE_API void bitsolve_answer_bounds(const bitsolve_answer *answer, int *lower, int *upper);
/* The moves left under best play, or -1 when that is not known. */
BITSOLVE_API int bitsolve_answer_plies(const bitsolve_answer *answer);
/* A best move; NULL when the game is over or none was proven. */
BITSOLVE_API const char *bitsolve_answer_best(const bitsolve_answer *answer);
/* With BITSOLVE_LINE, best play to the end with a space between moves; otherwise NULL. */
BITSOLVE_API const char *bitsolve_answer_line(const bitsolve_answer *answer);
/* "search", "table" or "book". */
BITSOLVE_API const char *bitsolve_answer_source(const bitsolve_answer *answer);
BITSOLVE_API uint64_t bitsolve_answer_nodes(const bitsolve_answer *answer);
BITSOLVE_API double bitsolve_answer_seconds(const bitsolve_answer *answer);
/*
 * In an analysis, the answer for the legal move at this index, or NULL after the last. It gives the
 * result, score and plies of playing that move, and its best move is the move itself.
 */
BITSOLVE_API const bitsolve_answer *bitsolve_answer_move(const bitsolve_answer *answer, int index);

#ifdef __cplusplus
}
#endif

#endif
