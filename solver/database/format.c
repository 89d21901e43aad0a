#include "solver/database/format.h"

#include <string.h>
#include <xxhash.h>

#include "solver/database/index.h"
#include "solver/platform/error.h"

/* The first byte is not text, and the line ends show a transfer that rewrote them. */
static const uint8_t magic[8] = {0x89, 'B', 'S', 'T', '\r', '\n', 0x1a, '\n'};

enum {
    AT_VERSION = 8,
    AT_KIND = 12,
    AT_GAME = 16,
    AT_NUMBERING = 64,
    AT_ENTRY_BYTES = 68,
    AT_BLOCK_ENTRIES = 72,
    AT_LAYER_COUNT = 76,
    AT_FILE_SIZE = 80,
};
_Static_assert((int)BOARD_NAME_TEXT <= (int)FORMAT_FINGERPRINT_AT,
               "every game's name fits the header");

enum { BOOK_BLOCK = 2048 };

void format_put(uint8_t *bytes, uint64_t number, int size)
{
    for (int i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(number >> 8 * i);
    }
}

uint64_t format_get(const uint8_t *bytes, int size)
{
    uint64_t number = 0;
    for (int i = 0; i < size; i++) {
        number |= (uint64_t)bytes[i] << 8 * i;
    }
    return number;
}

static size_t layer_record(int layer)
{
    return FORMAT_FIXED_HEADER + (size_t)layer * FORMAT_LAYER_RECORD;
}

size_t format_header_size(const format_header *header)
{
    return layer_record(header->layer_count) + FORMAT_WORD;
}

static int key_bytes(const bitsolve_game *game)
{
    return (game->adapter->scoring->key_bits(&game->board.shape) + 7) / 8;
}

format_header format_new_header(const bitsolve_game *game, format_kind kind, int layer_count)
{
    bool book = kind == KIND_BOOK;
    format_header header = {
        .kind = kind,
        .numbering = book ? NUMBERING_KEYS : game->adapter->index->numbering,
        .entry_bytes = book ? (uint32_t)key_bytes(game) + BOOK_ANSWER_BYTES : 1,
        .block_entries = book ? BOOK_BLOCK : FORMAT_TABLE_BLOCK,
        .layer_count = layer_count,
    };
    memcpy(header.game, game->name, strlen(game->name));
    header.file_size = format_header_size(&header);
    return header;
}

void format_write_header(const format_header *header, uint8_t bytes[FORMAT_MAX_HEADER])
{
    memcpy(bytes, magic, sizeof magic);
    format_put(bytes + AT_VERSION, FORMAT_VERSION, 4);
    format_put(bytes + AT_KIND, header->kind, 4);
    memcpy(bytes + AT_GAME, header->game, FORMAT_NAME);
    format_put(bytes + AT_NUMBERING, header->numbering, 4);
    format_put(bytes + AT_ENTRY_BYTES, header->entry_bytes, 4);
    format_put(bytes + AT_BLOCK_ENTRIES, header->block_entries, 4);
    format_put(bytes + AT_LAYER_COUNT, (uint64_t)header->layer_count, 4);
    format_put(bytes + AT_FILE_SIZE, header->file_size, 8);
    for (int layer = 0; layer < header->layer_count; layer++) {
        format_put(bytes + layer_record(layer), header->layers[layer].entries, 8);
        format_put(bytes + layer_record(layer) + 8, header->layers[layer].offset, 8);
    }
    size_t checked = layer_record(header->layer_count);
    format_put(bytes + checked, XXH64(bytes, checked, 0), FORMAT_WORD);
}

static void read_fields(format_header *header, const uint8_t *bytes, int layer_count)
{
    *header = (format_header){
        .kind = (uint32_t)format_get(bytes + AT_KIND, 4),
        .numbering = (uint32_t)format_get(bytes + AT_NUMBERING, 4),
        .entry_bytes = (uint32_t)format_get(bytes + AT_ENTRY_BYTES, 4),
        .block_entries = (uint32_t)format_get(bytes + AT_BLOCK_ENTRIES, 4),
        .layer_count = layer_count,
        .file_size = format_get(bytes + AT_FILE_SIZE, 8),
    };
    memcpy(header->game, bytes + AT_GAME, FORMAT_NAME);
    for (int layer = 0; layer < layer_count; layer++) {
        header->layers[layer].entries = format_get(bytes + layer_record(layer), 8);
        header->layers[layer].offset = format_get(bytes + layer_record(layer) + 8, 8);
    }
}

/* A checksum shows accidents only, so nothing that sizes a buffer is taken on trust. */
static bool fields_are_sound(const format_header *header)
{
    uint64_t block_bytes = (uint64_t)header->entry_bytes * header->block_entries;
    bool sound = block_bytes > 0 && block_bytes <= FORMAT_MAX_BLOCK &&
                 header->game[FORMAT_NAME - 1] == '\0' && header->file_size <= INT64_MAX;
    for (const char *c = header->game; sound && *c != '\0'; c++) {
        sound = *c > ' ' && *c <= '~';
    }
    for (int layer = 0; sound && layer < header->layer_count; layer++) {
        uint64_t entries = header->layers[layer].entries;
        sound = entries > 0 && entries <= FORMAT_MAX_ENTRIES &&
                header->layers[layer].offset < header->file_size;
    }
    return sound;
}

bitsolve_status format_read_header(format_header *header, const uint8_t *bytes, size_t size,
                                   bitsolve_error *error)
{
    if (size == 0) {
        return error_set(error, BITSOLVE_BAD_TABLE, "the file is empty");
    }
    if (memcmp(bytes, magic, size < sizeof magic ? size : sizeof magic) != 0) {
        return error_set(error, BITSOLVE_BAD_TABLE, "not a bitsolve table file");
    }
    if (size < FORMAT_FIXED_HEADER) {
        return error_set(error, BITSOLVE_BAD_TABLE, "truncated within its header");
    }
    uint64_t version = format_get(bytes + AT_VERSION, 4);
    if (version > FORMAT_VERSION) {
        return error_set(error, BITSOLVE_BAD_TABLE,
                         "format version %u needs a newer bitsolve; this one reads version %d",
                         (unsigned)version, FORMAT_VERSION);
    }
    uint64_t layer_count = format_get(bytes + AT_LAYER_COUNT, 4);
    if (version == 0 || layer_count == 0 || layer_count > FORMAT_MAX_LAYERS) {
        return error_set(error, BITSOLVE_BAD_TABLE, "the header is corrupted");
    }
    size_t checked = layer_record((int)layer_count);
    if (size < checked + FORMAT_WORD) {
        return error_set(error, BITSOLVE_BAD_TABLE, "truncated within its header");
    }
    read_fields(header, bytes, (int)layer_count);
    if (format_get(bytes + checked, FORMAT_WORD) != XXH64(bytes, checked, 0) ||
        !fields_are_sound(header)) {
        return error_set(error, BITSOLVE_BAD_TABLE, "the header is corrupted");
    }
    return BITSOLVE_OK;
}

uint64_t format_blocks(const format_header *header, int layer)
{
    return (header->layers[layer].entries + header->block_entries - 1) / header->block_entries;
}

size_t format_block_entries(const format_header *header, int layer, uint64_t block)
{
    uint64_t left = header->layers[layer].entries - block * header->block_entries;
    return left < header->block_entries ? (size_t)left : header->block_entries;
}

size_t format_packed_limit(const format_header *header)
{
    /* The limit is the format's own, and above the worst case of any zstd. */
    return 2 * (size_t)header->entry_bytes * header->block_entries + 1024;
}

/* The seed ties a block to its place, so that a damaged offset cannot lead to another block. */
uint64_t format_block_checksum(int layer, uint64_t block, const uint8_t *frame, size_t size)
{
    return XXH64(frame, size, (uint64_t)layer * FORMAT_MAX_ENTRIES + block);
}

size_t format_pack(ZSTD_CCtx *zstd, format_effort effort, const format_header *header, int layer,
                   uint64_t block, const void *entries, uint8_t *packed)
{
    size_t bytes = format_block_entries(header, layer, block) * header->entry_bytes;
    size_t size = ZSTD_compressCCtx(zstd, packed, format_packed_limit(header) - FORMAT_WORD,
                                    entries, bytes, (int)effort);
    if (ZSTD_isError(size)) {
        return 0;
    }
    format_put(packed + size, format_block_checksum(layer, block, packed, size), FORMAT_WORD);
    return size + FORMAT_WORD;
}

bool format_check_block(int layer, uint64_t block, const uint8_t *packed, size_t size)
{
    return size > FORMAT_WORD &&
           format_get(packed + size - FORMAT_WORD, FORMAT_WORD) ==
               format_block_checksum(layer, block, packed, size - FORMAT_WORD);
}

bool format_unpack(ZSTD_DCtx *zstd, const format_header *header, int layer, uint64_t block,
                   const uint8_t *packed, size_t size, void *entries)
{
    size_t bytes = format_block_entries(header, layer, block) * header->entry_bytes;
    return format_check_block(layer, block, packed, size) &&
           ZSTD_decompressDCtx(zstd, entries, bytes, packed, size - FORMAT_WORD) == bytes;
}
