/* The Game of Life, and the other rules of two states that count a cell's eight neighbours. */
#ifndef BITSOLVE_LIFE_H
#define BITSOLVE_LIFE_H

#include "bitsolve_game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A pattern on a torus or on the unbounded plane. x grows eastward and y southward. */
typedef struct bitsolve_life bitsolve_life;

typedef struct {
    size_t size;
    const char *representation; /* NULL for the fastest */
    /* Unless NULL or 0, these replace the pattern's own. */
    const char *rule; /* such as "B36/S23" */
    int torus_width, torus_height;
} bitsolve_life_options;

typedef struct {
    uint64_t generation, population;
    const char *rule;              /* with any torus, as Golly writes it: "B3/S23:T72,48" */
    int torus_width, torus_height; /* 0 on the plane; a torus is centred on the origin */
    int64_t x, y, width, height;   /* the least box that holds the live cells */
    const char *warning;           /* of the pattern's text, or NULL */
} bitsolve_life_info;

/* Those that this CPU runs, the fastest first. */
BITSOLVE_API const bitsolve_representation *bitsolve_life_representation(int index);

/*
 * Reads RLE, plaintext, or Life 1.05 or 1.06; other text gives BITSOLVE_BAD_POSITION. Of the limits
 * it takes only the memory, which the pattern keeps to from then on.
 */
BITSOLVE_API bitsolve_status bitsolve_life_parse(const char *text,
                                                 const bitsolve_life_options *options,
                                                 bitsolve_limits *limits, bitsolve_life **life,
                                                 bitsolve_error *error);
BITSOLVE_API void bitsolve_life_free(bitsolve_life *life);
/* A limit leaves it whole, at an earlier generation. */
BITSOLVE_API bitsolve_status bitsolve_life_advance(bitsolve_life *life, uint64_t generations,
                                                   bitsolve_limits *limits, bitsolve_error *error);
/* Measures the pattern, so it is not const. The figures last until the pattern changes. */
BITSOLVE_API const bitsolve_life_info *bitsolve_life_describe(bitsolve_life *life);

/* Told of `length` live cells from (x, y) eastward. False ends the visit. */
typedef bool bitsolve_life_visitor(void *context, int64_t x, int64_t y, int64_t length);
/* Visits each whole run, in reading order. */
BITSOLVE_API void bitsolve_life_visit(const bitsolve_life *life, bitsolve_life_visitor *visit,
                                      void *context);
/* Writes RLE with the rule, torus and position, as Golly reads it. */
BITSOLVE_API size_t bitsolve_life_rle(const bitsolve_life *life, char *text, size_t size);

#ifdef __cplusplus
}
#endif

#endif
