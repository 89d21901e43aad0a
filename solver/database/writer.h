/*
 * Writing a table file, one layer after another. The header is rewritten after each layer, so the
 * file always says which of its layers are finished.
 */
#ifndef SOLVER_DATABASE_WRITER_H
#define SOLVER_DATABASE_WRITER_H

#include "solver/database/file.h"

enum { WRITER_BUFFER = 32768 };

/* Bytes on their way to one place in the file. */
typedef struct {
    uint64_t offset;
    size_t used;
    uint8_t bytes[WRITER_BUFFER];
} writer_stream;

/* Set the first three. The handle is FILE_NONE while the file is not open. */
typedef struct {
    file_handle handle;
    const char *path; /* for messages */
    format_header header;
    int layer;
    writer_stream offsets, blocks;
} table_writer;

/* Cuts the file back to the layers that writer->header lists, and writes that header. */
bitsolve_status writer_begin(table_writer *writer, bitsolve_error *error);

/* Opens writer->path, which need not exist, and does the same. */
bitsolve_status writer_open(table_writer *writer, bitsolve_error *error);
void writer_close(table_writer *writer);

void writer_begin_layer(table_writer *writer, int layer);
/* Adds the layer's next block, as format_pack made it. */
bitsolve_status writer_add_block(table_writer *writer, const uint8_t *packed, size_t size,
                                 bitsolve_error *error);
bitsolve_status writer_end_layer(table_writer *writer, bitsolve_error *error);

#endif
