/*
 * How a game joins the benchmark suite. A benchmark is named game/operation/board.
 *
 *     static inline uint64_t judge_one(const bench_data *data, size_t i)
 *     {
 *         const my_position *positions = data->positions;
 *         return my_judge(data->tables, &positions[i]);
 *     }
 *     BENCH_PASS(judge_pass, judge_one)
 *
 *     bench_game *game = bench_add_game(suite, (bench_game_info){.name = "mine", ...});
 *     bench_add_operation(game, (bench_operation_info){.name = "judge", ...});
 *     bench_board *bits = bench_add_board(game, (bench_board_info){.name = "bitboard", ...});
 *     bench_add(bits, "judge", judge_pass, NULL);
 *
 * The first board to be given an operation is its baseline. Before anything is timed, every other
 * board must give the baseline's answer on every input. Inputs are made only for the benchmarks
 * that are run. Strings are not copied. Names hold no slash.
 *
 * `make bench` makes the inputs and times every benchmark anew in each of its rounds, so a game's
 * share of one round should stay near a second.
 */
#ifndef BENCH_HARNESS_BENCH_H
#define BENCH_HARNESS_BENCH_H

#include "board/board.h"

typedef struct bench_suite bench_suite;
typedef struct bench_game bench_game;
typedef struct bench_board bench_board;

enum {
    BENCH_CORPUS = 65536, /* more positions than a branch predictor can learn */
    BENCH_CORPORA = 4,    /* sets of inputs that one game may have */
    BENCH_SCRATCH = 64,   /* positions of scratch room */
    BENCH_TEXT = 1024,    /* room for the description of an input */
};

typedef struct bench_data bench_data;

/* Does an operation on the inputs from `first` up to `end`, and returns the sum of the answers. */
typedef uint64_t bench_pass(const bench_data *data, size_t first, size_t end);

/* What a timed pass works on. The first five are filled in for a game that has rules. */
struct bench_data {
    const board *board;
    const void *tables;
    void *positions;         /* from seeded random games, shuffled; the same on every board */
    const board_move *moves; /* a legal move in each; MOVE_NONE when it is finished */
    void *scratch;
    size_t count;      /* of inputs */
    void *context;     /* the board's */
    int argument;      /* the operation's */
    int corpus;        /* the operation's */
    uint64_t *nodes;   /* a search adds to this, and the report shows it */
    bench_pass *timed; /* for a check that serves many boards: this one's pass */
};

typedef struct {
    const char *name;  /* such as "go9" */
    const char *title; /* such as "Go 9x9" */
    size_t count;      /* of inputs; by default BENCH_CORPUS */
    /* Optional: with these the harness opens the boards and plays the corpus. */
    const board_game *rules;
    const char *shape;         /* as it follows "name:" */
    int most_plies;            /* a corpus game stops here; by default 200 */
    const char *const *starts; /* optional: where corpus games start, in turn; ends with NULL */
    /* Optional: says what an input is, when boards differ on it. By default, the position. */
    void (*describe)(const bench_data *data, size_t index, char text[BENCH_TEXT]);
} bench_game_info;

typedef enum {
    BENCH_STEP,   /* one small operation, shown beside the empty loop */
    BENCH_JOB,    /* a whole job, such as a playout; the verdict on a game rests on these */
    BENCH_APART,  /* a job that is not equal work, such as bulk counting: it is shown by itself */
    BENCH_LADDER, /* each board adds a technique to the one before, and is compared with it */
    BENCH_TRAP,   /* the step named `corrects` timed in a misleading way, shown as a warning */
} bench_kind;

typedef struct {
    const char *name;
    const char *summary; /* such as "list the legal moves" */
    bench_kind kind;
    const char *unit; /* what one time is for; by default "position" */
    size_t count;     /* use only the first inputs; keep the slowest pass under about 10 ms */
    size_t units;     /* in each input, such as a perft's leaves; by default 1 */
    int argument;     /* such as a depth */
    bool finished;    /* its corpus holds finished games as well */
    int corpus;       /* for `prepare`: which inputs it wants, below BENCH_CORPORA */
    bool writes;      /* it changes the positions, so each pass is given a fresh copy */
    const char *corrects;
    const char *column;    /* of the report's grid, when that is not its name */
    const char *same_work; /* an earlier job that this does another way; a family takes its best */
} bench_operation_info;

/* The verdict on a game sets its best bitboard against its best array. */
typedef enum { BENCH_OTHER, BENCH_ARRAY, BENCH_BITBOARD } bench_family;

/* Only tuned boards have a say in a verdict. */
typedef enum { BENCH_TUNED, BENCH_REFERENCE, BENCH_OWN } bench_role;

typedef struct {
    const char *name; /* in a game with rules, the representation to open */
    bench_family family;
    const char *summary;  /* by default, the representation's */
    size_t bytes;         /* of a position; by default, the representation's */
    const board_ops *ops; /* when it is not the representation of that name */
    bench_role role;
    const char *source; /* its file, from the top of the tree */
    void *context;
    /* Optional: makes or adds to the inputs, once for each corpus, when they are first needed. */
    void (*prepare)(bench_suite *suite, bench_data *data);
    /* Optional: called before each pass, and not timed. */
    void (*reset)(const bench_data *data);
} bench_board_info;

bench_game *bench_add_game(bench_suite *suite, bench_game_info info);
void bench_add_operation(bench_game *game, bench_operation_info info);
/* NULL, which bench_add ignores, when the rules have no such board for this size and CPU. */
bench_board *bench_add_board(bench_game *game, bench_board_info info);

/* Gives the board of `make bench BOARD=PATH` its name, role and source. It is added last. */
void bench_mark_own(bench_suite *suite, bench_board_info *info);

/*
 * Times `pass` as this board's way of doing the operation. Where the answer that is cheap to time
 * says too little (a count of moves), give every board a `check`, which is compared in its place
 * and never timed (a digest of the moves).
 */
void bench_add(bench_board *b, const char *operation, bench_pass *pass, bench_pass *check);

/* The report opens by answering this from the data: yes, if `board` is faster than `rival`. */
typedef struct {
    const char *text; /* such as "Do magic numbers beat ray scans?" */
    const char *operation, *board, *rival;
} bench_question;

void bench_ask(bench_game *game, bench_question question);

/* The CPU path to use, for choosing among the copies of a *.hot.c file. */
cpu_path bench_cpu(const bench_suite *suite);

/* Zeroed memory aligned to BOARD_ALIGNMENT, and text, which last as long as the suite. */
void *bench_allocate(bench_suite *suite, size_t count, size_t size);
__attribute__((format(printf, 2, 3))) char *bench_format(bench_suite *suite, const char *format,
                                                         ...);
/* The numbers below `count` in an order that is random, and the same on every call. */
uint32_t *bench_shuffled(bench_suite *suite, size_t count);
/* Has `release(thing)` called at the end, last registered first. */
void bench_own(bench_suite *suite, void *thing, void (*release)(void *thing));
__attribute__((format(printf, 1, 2))) _Noreturn void bench_fail(const char *format, ...);

/* Passes for any game with rules. Each call goes through board_ops, at a nanosecond or two. */
bench_pass bench_pass_judge;
bench_pass bench_pass_moves, bench_check_moves;
bench_pass bench_pass_play, bench_check_play; /* copies the position, then plays its move */
bench_pass bench_pass_playout;                /* from each position, at most `argument` plies */
/* From each position, to depth `argument`. Only the bulk count leaves its last ply unplayed. */
bench_pass bench_pass_perft, bench_pass_bulk, bench_pass_alpha_beta;

/* One of these moves, as good as random. It is the same one in whatever order they come. */
board_move bench_pick(const board_move *moves, int count, uint32_t seed);

/* Folds a value into a digest, for a check. Order matters. */
static inline uint64_t bench_mix(uint64_t digest, uint64_t value)
{
    digest = (digest + value + 1) * 0x9e3779b97f4a7c15U;
    return digest ^ digest >> 32;
}

uint64_t bench_mix_bytes(uint64_t digest, const void *bytes, size_t size);
uint64_t bench_mix_position(uint64_t digest, const board *b, const void *position);

/* Makes the compiler compute a value, one input at a time. It costs no instruction. */
static inline uint64_t bench_keep(uint64_t value)
{
    __asm__ volatile("" : "+r"(value));
    return value;
}

/* Makes the compiler write an object in full, such as a list of moves. */
static inline void bench_keep_memory(const void *object)
{
    __asm__ volatile("" : : "r"(object) : "memory");
}

/*
 * Defines a bench_pass around `uint64_t one(const bench_data *data, size_t index)`, which is
 * inlined. The copy of the data stays in registers, and the alignment keeps a change elsewhere in
 * the program from moving the loop within its cache line.
 */
#define BENCH_PASS(name, one)                                                                      \
    __attribute__((aligned(64))) static uint64_t name(const bench_data *data, size_t first,        \
                                                      size_t end)                                  \
    {                                                                                              \
        const bench_data copy = *data;                                                             \
        uint64_t sum = 0;                                                                          \
        for (size_t index = first; index < end; index++) {                                         \
            sum += bench_keep(one(&copy, index));                                                  \
        }                                                                                          \
        return sum;                                                                                \
    }

#endif
