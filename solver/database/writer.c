#include "solver/database/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

bool writer_put(int descriptor, const void *bytes, size_t size, uint64_t offset)
{
    for (size_t done = 0; done < size;) {
        ssize_t put =
            pwrite(descriptor, (const uint8_t *)bytes + done, size - done, (off_t)(offset + done));
        if (put < 0 && errno != EINTR) {
            return false;
        }
        done += put > 0 ? (size_t)put : 0;
    }
    return true;
}

static bool flush(const table_writer *writer, writer_stream *stream)
{
    bool written = writer_put(writer->descriptor, stream->bytes, stream->used, stream->offset);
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
    return writer_put(writer->descriptor, bytes, format_header_size(&writer->header), 0);
}

static bitsolve_status outcome(const table_writer *writer, bool written, bitsolve_error *error)
{
    return written ? BITSOLVE_OK : table_io_error("write", writer->path, error);
}

bitsolve_status writer_begin(table_writer *writer, bitsolve_error *error)
{
    bool written =
        write_header(writer) && ftruncate(writer->descriptor, (off_t)writer->header.file_size) == 0;
    return outcome(writer, written, error);
}

bitsolve_status writer_open(table_writer *writer, bitsolve_error *error)
{
    writer->descriptor = open(writer->path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    return writer->descriptor >= 0 ? writer_begin(writer, error) : outcome(writer, false, error);
}

void writer_close(table_writer *writer)
{
    if (writer->descriptor >= 0) {
        close(writer->descriptor);
    }
    writer->descriptor = -1;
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
    return outcome(writer, write_header(writer) && fdatasync(writer->descriptor) == 0, error);
}
