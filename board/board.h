/*
 * What every game's boards offer at the boundary, where the game is chosen at run time.
 *
 *   board_game   one game: its sizes, its notation and the list of its representations
 *   board_ops    one representation of that game, such as "bitboard" or "array"
 *   board        a representation opened at one size, with its computed tables; read-only
 *
 * A position is ops->position_size bytes without pointers, so memcpy copies it. Code that must be
 * fast includes a representation's own header and calls its inline functions instead.
 */
#ifndef BOARD_BOARD_H
#define BOARD_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "board/bits/cpu.h"
#include "board/key.h"
#include "board/reading.h"

enum {
    BOARD_MAX_MOVES = 608, /* shogi has a position with 593 */
    BOARD_MAX_CELLS = 19 * 19,
    BOARD_MAX_SIDE = 128,
    BOARD_TEXT = 512,     /* room for a position in its notation */
    BOARD_MOVE_TEXT = 16, /* for a move */
    BOARD_NAME_TEXT = 40, /* for a game's name with its size */
    BOARD_ALIGNMENT = 64, /* of tables and positions */
};

/* A move's number is the same in all representations of a game. */
typedef int32_t board_move;
enum { MOVE_NONE = -1, MOVE_PASS = -2 };

typedef enum { SIDE_FIRST, SIDE_SECOND } board_side;

/* From the view of the side to move. In a finished game that is the last mover's opponent. */
typedef enum { VERDICT_LOST = -1, VERDICT_DRAWN, VERDICT_WON, VERDICT_PLAYING } board_verdict;

typedef struct {
    int width, height;
    int k;       /* line games: the length of a line */
    int variant; /* 0 for the usual rules; the game names any others, such as misère */
} board_shape;

typedef struct board board;

typedef struct {
    const char *name;
    const char *summary;
    size_t tables_size, position_size;
    bool uses_pext; /* and so is not the default where that is slow */

    /* Optional: whether it serves this size. Of two that share a name, the first to fit is used. */
    bool (*fits)(const board_shape *shape);
    /* Optional: computes the masks and look-up tables, in zeroed memory. */
    void (*prepare)(void *tables, const board_shape *shape);

    /* To and from the game's set-up, a plain description of a position that its notation uses. */
    void (*load)(const board *b, void *position, const void *setup);
    void (*store)(const board *b, const void *position, void *setup);

    board_side (*to_move)(const board *b, const void *position);
    board_verdict (*judge)(const board *b, const void *position);
    /* Lists the legal moves in board order and counts them. A finished game has none. */
    int (*moves)(const board *b, const void *position, board_move *moves);
    void (*play)(const board *b, void *position, board_move move);
    /* The number of move sequences of this length. Optional: board_perft has a plain one. */
    uint64_t (*perft)(const board *b, const void *position, int depth);

    /* For games that can be solved. Symmetry 0 is the identity. */
    board_key (*key)(const board *b, const void *position);
    /* Replaces the position by its image. The default representation must have it. */
    void (*transform)(const board *b, void *position, int symmetry);
} board_ops;

/* A position as a grid of labelled cells, top row first, for drawing in any medium. */
typedef struct {
    int width, height;
    struct {
        char text[4]; /* "" when empty; else such as "X", "n" or "+P" */
        bool light;   /* drawn in the light colour: O, White */
    } cells[BOARD_MAX_CELLS];
    char columns[BOARD_MAX_SIDE][4], rows[BOARD_MAX_SIDE][4]; /* labels; "" for none */
    char note[BOARD_TEXT]; /* what the cells do not show: hands, captures, disc counts */
} board_diagram;

typedef struct {
    const char *name;
    const char *sizes;   /* how names are formed, such as "connect4[:WxH[xK]]" */
    const char *summary; /* one line, with the limits on size */
    /* Names that between them reach every size-dependent path, for the tests. Ends with NULL. */
    const char *const *examples;
    /* Each row has one entry for each CPU path. The first row that fits is the default. */
    const board_ops *const (*representations)[CPU_PATHS];
    int representation_count;
    /* Set where `read` takes rows of X, O and dots, into which a picture can be turned. */
    enum { NOT_PICTURED, ROWS_UNNAMED, ROWS_FROM_TOP, ROWS_FROM_BOTTOM } pictured;

    /* Reads what follows "name:", which may be empty. */
    bool (*read_shape)(const char *text, board_shape *shape, board_reading *reading);
    /* Writes the full name, which read_shape reads back. */
    void (*write_name)(const board_shape *shape, char name[BOARD_NAME_TEXT]);

    void (*start)(const board *b, void *position);
    /* Reads a position in any of the game's notations. board_read has dealt with "start". */
    bool (*read)(const board *b, void *position, const char *text, board_reading *reading);
    void (*write)(const board *b, const void *position, char text[BOARD_TEXT]);
    /*
     * Reads the move at *cursor, in an unfinished game, and advances past it. It fails, giving the
     * cause alone, unless the move is legal. It may supply a pass that the text leaves out, and
     * then does not advance.
     */
    bool (*read_move)(const board *b, const void *position, const char **cursor, board_move *move,
                      board_reading *reading);
    void (*write_move)(const board *b, board_move move, char text[BOARD_MOVE_TEXT]);
    /* What people call this side in this position, such as "X" or "White". */
    const char *(*side_name)(const board *b, const void *position, board_side side);

    /* Fills in a zeroed diagram. */
    void (*draw)(const board *b, const void *position, board_diagram *diagram);
    /* The diagram's cell on which a legal move lands, or -1 for a pass. */
    int (*move_cell)(const board *b, const void *position, board_move move);

    /* For games that can be solved: how many symmetries this size has, and a move's image. */
    int (*symmetries)(const board_shape *shape);
    board_move (*transform_move)(const board_shape *shape, board_move move, int symmetry);
} board_game;

struct board {
    const board_game *game;
    const board_ops *ops;
    board_shape shape;
    cpu_path cpu;
    void *tables;
    bool zero_based; /* in the notation, columns and cells count from 0 */
};

/* The representation of this name (NULL: the default) for this size and CPU path, or NULL. */
const board_ops *board_find(const board_game *game, const board_shape *shape, cpu_path cpu,
                            const char *name);

/* Lists each name that serves this size (NULL: any) and CPU path once; NULL after the last. */
const board_ops *board_representation(const board_game *game, const board_shape *shape,
                                      cpu_path cpu, int index);

/* False when memory runs out. */
bool board_open(board *b, const board_game *game, const board_ops *ops, const board_shape *shape,
                cpu_path cpu);
void board_close(board *b);

/* Room for `count` positions, to be released with free; NULL when memory runs out. */
void *board_new_positions(const board *b, size_t count);
void *board_position_at(const board *b, void *positions, size_t index);
void board_copy(const board *b, void *to, const void *from);
/* Makes `child` the position after a legal move. */
void board_child(const board *b, void *child, const void *parent, board_move move);

/* Reads a position. Empty text and "start" are the start. On failure reading->error says why. */
bool board_read(const board *b, void *position, const char *text, board_reading *reading);

/*
 * Plays a list of moves from `position`. White space and commas between moves are skipped. An
 * error names the move's number and text.
 */
bool board_read_moves(const board *b, void *position, const char *text, board_reading *reading);

/* Writes moves with a space between them, in at most BOARD_MOVE_TEXT bytes each and at least 1. */
void board_write_moves(const board *b, const board_move *moves, int count, char *text);

/*
 * The least key among the position's images, and through `symmetry` (which may be NULL) the first
 * symmetry that gives it. `scratch` is room for one position.
 */
board_key board_canonical_key(const board *b, const void *position, void *scratch, int *symmetry);

/* The move that `symmetry` maps to `image`: it takes a canonical position's move back. */
board_move board_restore_move(const board *b, board_move image, int symmetry);

/* The number of move sequences of this length. `scratch` is room for `depth` positions. */
uint64_t board_perft(const board *b, const void *position, int depth, void *scratch);

#endif
