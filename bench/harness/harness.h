/* The inside of the harness: what is registered, and the stages that main takes it through. */
#ifndef BENCH_HARNESS_HARNESS_H
#define BENCH_HARNESS_HARNESS_H

#include "bench/harness/bench.h"

/* Lists are in the order of registration. */

typedef struct bench_case {
    struct bench_case *next;
    struct bench_operation *operation;
    bench_board *board;
    const char *name;
    bench_pass *pass, *check;
    bool selected;
    uint64_t nodes;
} bench_case;

typedef struct bench_operation {
    struct bench_operation *next;
    bench_operation_info info;
    bench_case *cases; /* the first is the baseline */
} bench_operation;

struct bench_board {
    bench_game *game;
    bench_board_info info;
    const board_ops *ops;
    bench_data *corpora[BENCH_CORPORA][2]; /* without and with finished games; NULL until needed */
    void *writable;                        /* room for a copy of a corpus */
};

typedef struct bench_asked {
    struct bench_asked *next;
    bench_question question;
} bench_asked;

struct bench_game {
    bench_game *next;
    bench_suite *suite;
    bench_game_info info;
    board_shape shape;
    bench_operation *operations;
    bench_asked *questions;
    bench_case *empty_loop;
    bench_case *baseline; /* in a game with rules, its first board at its first operation */
};

struct bench_suite {
    cpu_path cpu;
    bench_game *games;
    struct bench_owned *owned;
    bool has_own_board;
};

void bench_release(bench_suite *suite);

/* The file that `make bench BOARD=PATH` was given. Its address is NULL in any other build. */
extern const char own_board_path[] __attribute__((weak));

/*
 * Selects by a filter in Google Benchmark's form. Returns how many match, or -1 if it is bad. With
 * a user's board, it selects every board at those of its operations that match, and nothing else.
 */
int bench_select(bench_suite *suite, const char *filter);

/* What this case's pass works on. The first call for a board makes its inputs. */
bench_data bench_case_data(bench_case *c);

/* Whether there is anything to put back before each pass, and doing so. */
bool bench_case_needs_reset(const bench_case *c);
void bench_case_reset(bench_case *c, bench_data *data);
/* Brings a step's corpus into the cache, whichever board was timed before. */
void bench_case_warm(bench_case *c, bench_data *data);

/* The baseline's side of the games that a user's board plays. */
typedef struct {
    const bench_board *player;
    bench_data baseline;
    void *position; /* with room for one more */
} bench_referee;

/*
 * Plays the move that led to `position`, or MOVE_NONE at a game's start. Unless the user's board
 * then has the same position, moves and verdict, it says how they differ and ends the program.
 */
void bench_referee_follow(bench_referee *referee, const board *own, const void *position,
                          board_move move);

/* Compares each selected case with its baseline, and prints the first input of any difference. */
bool bench_verify(bench_suite *suite, int *compared);

/* Puts the CPU, its path, the compiler and its flags in the output's context. */
void bench_describe_machine(const bench_suite *suite);

/* Puts what the report needs to know of the selected cases in the output's context. */
void bench_describe(bench_suite *suite);

/*
 * Hands the selected cases to Google Benchmark: once each and in order, or for a round above 0, in
 * several sweeps whose order that number shuffles.
 */
void bench_enter(bench_suite *suite, int round);

/* Times the cases that standard input names, until it ends. */
void bench_serve(const bench_suite *suite);

#endif
