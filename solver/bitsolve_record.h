/* Positions as files give them, games as lists of moves, and files of games. */
#ifndef BITSOLVE_RECORD_H
#define BITSOLVE_RECORD_H

#include "bitsolve_game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Parsers. One reads positions as bitsolve_position_parse does, and keeps what else a line says. */

typedef struct bitsolve_parser bitsolve_parser;

/* The order of cells that are given as numbers, which the cells themselves do not show. */
typedef enum {
    BITSOLVE_LAYOUT_UNKNOWN = 0,
    BITSOLVE_LAYOUT_ROWS = 1,       /* row by row from the top */
    BITSOLVE_LAYOUT_ROWS_UP = 2,    /* row by row from the bottom */
    BITSOLVE_LAYOUT_COLUMNS = 3,    /* column by column, each from the top */
    BITSOLVE_LAYOUT_COLUMNS_UP = 4, /* column by column, each from the bottom */
} bitsolve_layout;

typedef struct {
    size_t size;
    bitsolve_layout layout;
    int claims; /* 1: answers may follow the position, as on a line of a file */
} bitsolve_parser_options;

typedef enum {
    BITSOLVE_CLAIM_RESULT = 0, /* a bitsolve_result from `lower` to `upper` */
    BITSOLVE_CLAIM_SCORE = 1,  /* `lower` is the score: of `move`, or else of the position */
    BITSOLVE_CLAIM_MATE = 2,   /* in `depth` of the winner's moves; negative when mated */
    BITSOLVE_CLAIM_PERFT = 3,  /* `leaves` at `depth` */
} bitsolve_claim_kind;

/* An answer that a line gives for its position. */
typedef struct {
    bitsolve_claim_kind kind;
    bitsolve_move move;
    int lower, upper, depth;
    uint64_t leaves;
} bitsolve_claim;

BITSOLVE_API bitsolve_status bitsolve_parser_new(const bitsolve_game *game,
                                                 const bitsolve_parser_options *options,
                                                 bitsolve_parser **parser, bitsolve_error *error);
BITSOLVE_API void bitsolve_parser_free(bitsolve_parser *parser);
/* The position is the parser's, and lasts until its next use, as do the three below. */
BITSOLVE_API bitsolve_status bitsolve_parser_read(bitsolve_parser *parser, const char *text,
                                                  const bitsolve_position **position,
                                                  bitsolve_error *error);
BITSOLVE_API const bitsolve_claim *bitsolve_parser_claim(const bitsolve_parser *parser, int index);
/* The moves that the text played, up to any fault. */
BITSOLVE_API int bitsolve_parser_plies(const bitsolve_parser *parser);
/* What was dropped from a position that was still accepted, or NULL. */
BITSOLVE_API const char *bitsolve_parser_warning(const bitsolve_parser *parser);

/*
 * Pictures. A position's text may be a board that is drawn over several lines, or a list in
 * brackets. This tells where one ends among the lines of a file.
 */
typedef struct {
    size_t length;     /* of its lines, with their ends; 0 if the text does not start with one */
    const char *text;  /* the same position on one line */
    const char *fault; /* NULL, or why it gives no board */
    bool may_go_on;    /* a further line could change all this */
    bool must_go_on;   /* and one is needed */
} bitsolve_picture;

/* The picture that these lines start with. It lasts until the parser looks at another. */
BITSOLVE_API const bitsolve_picture *bitsolve_parser_picture(bitsolve_parser *parser,
                                                             const char *text);

/* Records. One is a game so far: its moves, and the position before and after each. */

typedef struct bitsolve_record bitsolve_record;

/* Reads a position, and keeps any moves that lead to it. */
BITSOLVE_API bitsolve_status bitsolve_record_parse(const bitsolve_game *game, const char *text,
                                                   const bitsolve_parser_options *options,
                                                   bitsolve_record **record, bitsolve_error *error);
BITSOLVE_API void bitsolve_record_free(bitsolve_record *record);
/* The moves so far, passes included. */
BITSOLVE_API int bitsolve_record_plies(const bitsolve_record *record);
/* The position after this many plies, or NULL. It lasts until the record changes. */
BITSOLVE_API const bitsolve_position *bitsolve_record_position(const bitsolve_record *record,
                                                               int ply);
/* The move that was made there, or BITSOLVE_NO_MOVE. */
BITSOLVE_API bitsolve_move bitsolve_record_move(const bitsolve_record *record, int ply);
BITSOLVE_API bitsolve_status bitsolve_record_play(bitsolve_record *record, bitsolve_move move,
                                                  bitsolve_error *error);
/* Plays one move as this side's (-1: either's), after any pass that must come first. */
BITSOLVE_API bitsolve_status bitsolve_record_play_text(bitsolve_record *record, int side,
                                                       const char *move, bitsolve_error *error);
/* Takes back all but the first `plies` moves. */
BITSOLVE_API void bitsolve_record_rewind(bitsolve_record *record, int plies);
/* The moves as people write them: without passes or spaces where the game's notation allows. */
BITSOLVE_API size_t bitsolve_record_text(const bitsolve_record *record, char *text, size_t size);

/* Archives. One is a file of games, in a format such as "pgn", "ggf", "wthor" or "sgf". */

typedef struct bitsolve_archive bitsolve_archive;

typedef struct {
    const char *name;
    bool binary;          /* else a reader must give it as UTF-8 */
    const char *encoding; /* of its files, as iconv names it; NULL for UTF-8 */
} bitsolve_format;

/*
 * Gives the file's next bytes, and returns how many: at most `size`, and 0 at the end. SIZE_MAX
 * means a failure, which becomes BITSOLVE_IO_ERROR. It is called until the archive is closed.
 */
typedef size_t bitsolve_archive_reader(void *context, void *bytes, size_t size);

typedef struct bitsolve_entry {
    uint64_t line;     /* where it starts, or a binary record's number */
    const char *label; /* how to name it to a person */
    const char *text;  /* for bitsolve_record_parse or a parser; NULL after a fault */
    const char *fault; /* NULL, or why this game can't be read; the next ones still can */
    int32_t score;     /* that the file gives for the last position, or BITSOLVE_NO_SCORE */
    /* Unless 0, the file gives perfect scores for the positions with this many empty cells. */
    int solved_empties;
    const struct bitsolve_entry *solved; /* NULL, or the game up to there, with that score */
} bitsolve_entry;

/* The format that a file of this game has, by its name (or NULL) and its first bytes; or NULL. */
BITSOLVE_API const bitsolve_format *bitsolve_archive_format(const bitsolve_game *game,
                                                            const char *name, const void *bytes,
                                                            size_t size);
/* `name` is what messages call the file. */
BITSOLVE_API bitsolve_status bitsolve_archive_open(const bitsolve_game *game,
                                                   const bitsolve_format *format, const char *name,
                                                   bitsolve_archive_reader *reader, void *context,
                                                   bitsolve_archive **archive,
                                                   bitsolve_error *error);
BITSOLVE_API void bitsolve_archive_close(bitsolve_archive *archive);
/*
 * The next game, which lasts until the next call; NULL at the end. A fault of the whole file is
 * BITSOLVE_BAD_POSITION. After any failure, each further call fails in the same way.
 */
BITSOLVE_API bitsolve_status bitsolve_archive_next(bitsolve_archive *archive,
                                                   const bitsolve_entry **entry,
                                                   bitsolve_error *error);
/* The solved_empties of its games, which the first bitsolve_archive_next finds even without any. */
BITSOLVE_API int bitsolve_archive_solved_empties(const bitsolve_archive *archive);
/* Reads one game that is given as text in a format, such as the GGF that a server sends. */
BITSOLVE_API bitsolve_status bitsolve_record_import(const bitsolve_game *game,
                                                    const bitsolve_format *format, const char *text,
                                                    bitsolve_record **record,
                                                    bitsolve_error *error);

#ifdef __cplusplus
}
#endif

#endif
