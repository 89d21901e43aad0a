/* What every part of bitsolve shares: statuses, errors, results and limits. */
#ifndef BITSOLVE_BASE_H
#define BITSOLVE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BITSOLVE_VERSION "0.1.0"
#ifdef __GNUC__
#define BITSOLVE_API __attribute__((visibility("default")))
#else
#define BITSOLVE_API
#endif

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
    BITSOLVE_BAD_RULES = 10, /* a game of your own breaks its contract */
} bitsolve_status;

typedef struct {
    char message[256];
} bitsolve_error;

/* The version of the library that is linked in. */
BITSOLVE_API const char *bitsolve_version(void);

typedef enum {
    BITSOLVE_LOSS = -1,
    BITSOLVE_DRAW = 0,
    BITSOLVE_WIN = 1,
    BITSOLVE_UNKNOWN = 2,
} bitsolve_result;

/* Stands for a score that is not known, or for that of a move that is not legal. */
#define BITSOLVE_NO_SCORE INT32_MIN

/* Limits have THREADS, MEMORY and SECONDS. A solver has them all, with the defaults given last. */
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

/*
 * Limits bound, cancel and watch every long call, one call at a time. A call that takes a solver
 * follows that solver's; any other takes them as an argument, which may be NULL for the defaults.
 * Where a struct names the solver, that argument is NULL or the solver's own limits.
 * New limits allow every core, any time, and the memory that is free. A build without threads
 * accepts any number of them, and does all its work on the calling one.
 */
typedef struct bitsolve_limits bitsolve_limits;

/* How far a call has come. */
typedef struct {
    const char *stage;  /* for people, such as "searching" */
    double seconds;     /* since the call began */
    double done, total; /* of the stage; the total is 0 when it is not known */
    uint64_t nodes;
    int lower, upper; /* a search's proven bounds on the score */
} bitsolve_report;

/* Told of a long call a few times a second, on the thread that made it. It may cancel the call. */
typedef void bitsolve_reporter(void *context, const bitsolve_report *report);

BITSOLVE_API bitsolve_status bitsolve_limits_new(bitsolve_limits **limits, bitsolve_error *error);
BITSOLVE_API void bitsolve_limits_free(bitsolve_limits *limits);
BITSOLVE_API bitsolve_status bitsolve_limits_set(bitsolve_limits *limits, bitsolve_option option,
                                                 double value, bitsolve_error *error);
/* The value in force; NaN for an option that limits do not have. */
BITSOLVE_API double bitsolve_limits_get(const bitsolve_limits *limits, bitsolve_option option);
BITSOLVE_API void bitsolve_limits_on_report(bitsolve_limits *limits, bitsolve_reporter *reporter,
                                            void *context);
/* Stops the call under way, or else the next one. Any thread or signal handler may call it. */
BITSOLVE_API void bitsolve_limits_cancel(bitsolve_limits *limits);

#ifdef __cplusplus
}
#endif

#endif
