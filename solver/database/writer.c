#include "solver/database/writer.h"

#include <string.h>

static bool flush(const table_writer *writer, writer_stream *stream)
{
    bool written = file_write(writer->handle, stream->offset, stream->bytes, stream->used);
    stream->offset += stream->used;
    stream->used = 0;
    return written;
}

static bool append(const table_writer *writer, writer_stream *stream, const uint8_t *bytes,
                   size_t size)
{
    while (size > 0) {
        size_t part = size < WRITER_BUFFER - stream->used ? size : WRITER_BUFFER - stream->used;
        memcpy(stream->bytes + stream->used, bytes, part);
        stream->used += part;
        bytes += part;
        size -= part;
        if (stream->used == WRITER_BUFFER && !flush(writer, stream)) {
            return false;
        }
    }
    return true;
}

/* Notes where the next block starts, or the last one ends. */
static bool append_offset(table_writer *writer)
{
    uint8_t offset[FORMAT_WORD];
    format_put(offset, writer->blocks.offset + writer->blocks.used, FORMAT_WORD);
    return append(writer, &writer->offsets, offset, sizeof offset);
}

static bool write_header(const table_writer *writer)
{
    uint8_t bytes[FORMAT_MAX_HEADER];
    format_write_header(&writer->header, bytes);
    return file_write(writer->handle, 0, bytes, format_header_size(&writer->header));
}

static bitsolve_status outcome(const table_writer *writer, bool written, bitsolve_error *error)
{
    return written ? BITSOLVE_OK : table_io_error("write", writer->path, error);
}

bitsolve_status writer_begin(table_writer *writer, bitsolve_error *error)
{
    bool written = write_header(writer) && file_resize(writer->handle, writer->header.file_size);
    return outcome(writer, written, error);
}

bitsolve_status writer_open(table_writer *writer, bitsolve_error *error)
{
    writer->handle = file_open_to_write(writer->path);
    return writer->handle != FILE_NONE ? writer_begin(writer, error)
                                       : outcome(writer, false, error);
}

void writer_close(table_writer *writer)
{
    file_close(&writer->handle);
}

void writer_begin_layer(table_writer *writer, int layer)
{
    writer->layer = layer;
    writer->offsets.used = writer->blocks.used = 0;
    writer->offsets.offset = writer->header.file_size;
    writer->blocks.offset =
        writer->header.file_size + (format_blocks(&writer->header, layer) + 1) * FORMAT_WORD;
}

bitsolve_status writer_add_block(table_writer *writer, const uint8_t *packed, size_t size,
                                 bitsolve_error *error)
{
    bool written = append_offset(writer) && append(writer, &writer->blocks, packed, size);
    return outcome(writer, written, error);
}

bitsolve_status writer_end_layer(table_writer *writer, bitsolve_error *error)
{
    if (!append_offset(writer) || !flush(writer, &writer->offsets) ||
        !flush(writer, &writer->blocks)) {
        return outcome(writer, false, error);
    }
    writer->header.layers[writer->layer].offset = writer->header.file_size;
    writer->header.file_size = writer->blocks.offset;
    /* The header may reach the disk first; a build that resumes checks the blocks anyway. */
    return outcome(writer, write_header(writer) && file_sync(writer->handle), error);
}
