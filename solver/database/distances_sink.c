#include "solver/database/distances_sink.h"

#include <stdlib.h>
#include <string.h>

#include "solver/database/budget.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"

enum { BATCH_BLOCKS = 256, FEW_RECORDS = 24, BYTE_VALUES = 256, LONG_SORT = 1 << 16 };

/* Entries as the file has them, but each in one piece: the key, and then the score's code. */
typedef struct {
    uint8_t *bytes;
    size_t size; /* of one */
} record_list;

static uint8_t *record_at(record_list list, size_t index)
{
    return list.bytes + index * list.size;
}

static void swap_records(record_list list, size_t one, size_t other)
{
    uint8_t spare[DISTANCES_MAX_KEY + DISTANCES_SCORE_BYTES];
    memcpy(spare, record_at(list, one), list.size);
    memmove(record_at(list, one), record_at(list, other), list.size);
    memcpy(record_at(list, other), spare, list.size);
}

/* Orders records by one byte, in place. Its counts must not lie on the stack of the recursion. */
__attribute__((noinline)) static void sort_by_byte(record_list list, size_t count, size_t byte)
{
    size_t next[BYTE_VALUES];
    size_t end[BYTE_VALUES] = {0};
    for (size_t i = 0; i < count; i++) {
        end[record_at(list, i)[byte]]++;
    }
    for (size_t value = 0, before = 0; value < BYTE_VALUES; value++) {
        next[value] = before;
        end[value] = before += end[value];
    }
    for (size_t value = 0; value < BYTE_VALUES; value++) {
        while (next[value] < end[value]) {
            size_t from = next[value];
            size_t to = next[record_at(list, from)[byte]]++;
            if (to != from) {
                swap_records(list, from, to);
            }
        }
    }
}

/* A radix sort of records that agree before `byte`. It recurses once for each byte at most. */
static bitsolve_status sort_records(record_list list, size_t count, size_t byte,
                                    bitsolve_limits *limits)
{
    if (count <= FEW_RECORDS || byte == list.size) {
        for (size_t i = 1; i < count; i++) {
            for (size_t j = i;
                 j > 0 && memcmp(record_at(list, j - 1), record_at(list, j), list.size) > 0; j--) {
                swap_records(list, j - 1, j);
            }
        }
        return BITSOLVE_OK;
    }
    bitsolve_status status =
        count >= LONG_SORT ? limits_report(limits, "sorting", 0, 0) : BITSOLVE_OK;
    sort_by_byte(list, count, byte);
    for (size_t first = 0, end = 0; status == BITSOLVE_OK && first < count; first = end) {
        while (end < count && record_at(list, end)[byte] == record_at(list, first)[byte]) {
            end++;
        }
        record_list part = {record_at(list, first), list.size};
        status = sort_records(part, end - first, byte + 1, limits);
    }
    return status;
}

typedef struct {
    const format_header *header;
    int layer;
    const distance_score *scores;
    record_list records; /* in place of those, where there are keys */
    uint64_t first;      /* of the batch of blocks that is being packed */
    uint8_t *slots;      /* for each of the batch, room for it packed and then for it plain */
    size_t sizes[BATCH_BLOCKS];
    ZSTD_CCtx *zstd[SYSTEM_MAX_THREADS];
} packer;

static size_t slot_bytes(const format_header *header)
{
    return format_packed_limit(header) + (size_t)header->entry_bytes * header->block_entries;
}

static bitsolve_status make_records(packer *p, const distance_layer *layer, bitsolve_limits *limits,
                                    bitsolve_error *error)
{
    size_t size = p->header->entry_bytes;
    size_t key_size = size - DISTANCES_SCORE_BYTES;
    double needed = (double)layer->entries * (double)size;
    double available = (double)limits_memory(limits);
    if (needed > available) {
        return budget_refuse("sorting the table", needed, available, "memory", error);
    }
    p->records = (record_list){malloc((size_t)layer->entries * size), size};
    if (p->records.bytes == NULL) {
        return error_no_memory(error);
    }
    for (size_t i = 0; i < layer->entries; i++) {
        uint8_t *record = record_at(p->records, i);
        memcpy(record, layer->keys + i * key_size, key_size);
        format_put(record + key_size, distances_encode(layer->scores[i]), DISTANCES_SCORE_BYTES);
    }
    return sort_records(p->records, (size_t)layer->entries, 0, limits);
}

/* A block holds its entries' first bytes, then their second, and so on. */
static void lay_out(const packer *p, uint64_t block, uint8_t *plain)
{
    size_t first = (size_t)(block * p->header->block_entries);
    size_t count = format_block_entries(p->header, p->layer, block);
    for (size_t i = 0; p->records.bytes == NULL && i < count; i++) {
        unsigned code = distances_encode(p->scores[first + i]);
        plain[i] = (uint8_t)code;
        plain[count + i] = (uint8_t)(code >> 8);
    }
    for (size_t i = 0; p->records.bytes != NULL && i < count; i++) {
        for (size_t j = 0; j < p->records.size; j++) {
            plain[j * count + i] = record_at(p->records, first + i)[j];
        }
    }
}

static bitsolve_status pack_block(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    packer *p = context;
    if (p->zstd[worker] == NULL && (p->zstd[worker] = ZSTD_createCCtx()) == NULL) {
        return error_no_memory(error);
    }
    uint8_t *packed = p->slots + task * slot_bytes(p->header);
    uint8_t *plain = packed + format_packed_limit(p->header);
    lay_out(p, p->first + task, plain);
    p->sizes[task] = format_pack(p->zstd[worker], PACK_QUICKLY, p->header, p->layer,
                                 p->first + task, plain, packed);
    return p->sizes[task] > 0 ? BITSOLVE_OK : error_no_memory(error);
}

static bitsolve_status write_blocks(packer *p, const distance_sink *sink, bitsolve_error *error)
{
    uint64_t blocks = format_blocks(p->header, p->layer);
    bitsolve_status status = BITSOLVE_OK;
    writer_begin_layer(sink->writer, p->layer);
    for (p->first = 0; status == BITSOLVE_OK && p->first < blocks; p->first += BATCH_BLOCKS) {
        uint64_t count = blocks - p->first < BATCH_BLOCKS ? blocks - p->first : BATCH_BLOCKS;
        pool_tasks tasks = {count,
                            .run = pack_block,
                            .context = p,
                            .stage = "writing",
                            .done = (double)p->first,
                            .share = (double)count,
                            .total = (double)blocks};
        status = pool_run_tasks(&tasks, sink->limits, error);
        for (size_t i = 0; status == BITSOLVE_OK && i < count; i++) {
            status = writer_add_block(sink->writer, p->slots + i * slot_bytes(p->header),
                                      p->sizes[i], error);
        }
    }
    return status == BITSOLVE_OK ? writer_end_layer(sink->writer, error) : status;
}

bitsolve_status distances_store(distance_sink *sink, const distance_layer *layer,
                                bitsolve_error *error)
{
    format_header *header = &sink->writer->header;
    if (layer->entries == 0) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s has no position to store", header->game);
    }
    header->layers[sink->layer].entries = layer->entries;
    packer p = {header, sink->layer, .scores = layer->scores};
    bitsolve_status status =
        layer->keys != NULL ? make_records(&p, layer, sink->limits, error) : BITSOLVE_OK;
    if (status == BITSOLVE_OK) {
        p.slots = malloc(BATCH_BLOCKS * slot_bytes(header));
        status = p.slots != NULL ? write_blocks(&p, sink, error) : error_no_memory(error);
    }
    for (int i = 0; i < SYSTEM_MAX_THREADS; i++) {
        ZSTD_freeCCtx(p.zstd[i]);
    }
    free(p.slots);
    free(p.records.bytes);
    return status;
}
