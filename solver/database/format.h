/*
 * The bytes of a table file, version 1. docs/table-format.md is the specification.
 *
 *   header | layer | layer | ...       layer = offsets of its blocks | block | block | ...
 *                                      block = zstd frame | checksum
 */
#ifndef SOLVER_DATABASE_FORMAT_H
#define SOLVER_DATABASE_FORMAT_H

#include <zstd.h>

#include "solver/search/game.h"

enum {
    FORMAT_VERSION = 1,
    FORMAT_NAME = 48,           /* bytes for the game's name */
    FORMAT_FINGERPRINT_AT = 40, /* within those, in a table of distances */
    FORMAT_FINGERPRINT = 7,
    FORMAT_FIXED_HEADER = 88, /* bytes before the list of layers */
    FORMAT_LAYER_RECORD = 16,
    FORMAT_WORD = 8, /* bytes in an offset or a checksum */
    FORMAT_MAX_LAYERS = GAME_MAX_PLIES,
    FORMAT_MAX_HEADER = FORMAT_FIXED_HEADER + FORMAT_MAX_LAYERS * FORMAT_LAYER_RECORD + FORMAT_WORD,
    FORMAT_MAX_BLOCK = 1 << 20, /* bytes in a block once it is unpacked */
    FORMAT_TABLE_BLOCK = 16384, /* entries in a block of a table, as bitsolve writes them */
};

/* A block's number shares 64 bits with its layer's, which sets the most entries in a layer. */
#define FORMAT_MAX_ENTRIES ((uint64_t)1 << 56)

typedef enum { KIND_TABLE = 1, KIND_BOOK = 2, KIND_DISTANCES = 3 } format_kind;

/* How a position leads to its entry in a book. A table's numbering is that of its game's index. */
enum { NUMBERING_KEYS = 1 };

/* A book's entry is a key, then these. A block holds its entries' first bytes, then their second.
 */
enum { BOOK_SCORE, BOOK_MOVE, BOOK_ANSWER_BYTES };

typedef struct {
    uint32_t kind, numbering;
    char game[FORMAT_NAME];
    uint32_t entry_bytes, block_entries;
    int layer_count;
    uint64_t file_size;
    struct {
        uint64_t entries;
        uint64_t offset; /* 0 until the layer is written */
    } layers[FORMAT_MAX_LAYERS];
} format_header;

/* Numbers are stored with the least significant byte first. */
void format_put(uint8_t *bytes, uint64_t number, int size);
uint64_t format_get(const uint8_t *bytes, int size);

/* A score or a move is one byte, in two's complement. */
static inline int format_signed(uint8_t byte)
{
    return byte < 128 ? byte : byte - 256;
}

/* The header of a file of this game that has no layers yet. */
format_header format_new_header(const bitsolve_game *game, format_kind kind, int layer_count);

size_t format_header_size(const format_header *header);
void format_write_header(const format_header *header, uint8_t bytes[FORMAT_MAX_HEADER]);
/* Reads and checks the header in a file's first `size` bytes. An error does not name the file. */
bitsolve_status format_read_header(format_header *header, const uint8_t *bytes, size_t size,
                                   bitsolve_error *error);

uint64_t format_blocks(const format_header *header, int layer);
/* All of a layer's blocks but the last are full. */
size_t format_block_entries(const format_header *header, int layer, uint64_t block);
/* The most bytes that a block takes in the file. */
size_t format_packed_limit(const format_header *header);

/* zstd's levels: for layers that only a build reads, for tables, and for books, which are small. */
typedef enum { PACK_QUICKLY = 1, PACK_WELL = 6, PACK_BEST = 19 } format_effort;

/* Compresses a block's entries and adds the checksum. Returns the size, or 0 without memory. */
size_t format_pack(ZSTD_CCtx *zstd, format_effort effort, const format_header *header, int layer,
                   uint64_t block, const void *entries, uint8_t *packed);
uint64_t format_block_checksum(int layer, uint64_t block, const uint8_t *frame, size_t size);
/* Whether these bytes are undamaged, and belong at this place. */
bool format_check_block(int layer, uint64_t block, const uint8_t *packed, size_t size);
/* Checks a block and decompresses it. */
bool format_unpack(ZSTD_DCtx *zstd, const format_header *header, int layer, uint64_t block,
                   const uint8_t *packed, size_t size, void *entries);

#endif
