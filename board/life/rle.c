#include "board/life/rle.h"

#include <inttypes.h>
#include <stdio.h>

#include "board/life/rule.h"

enum { LONGEST_LINE = 70 };

typedef struct {
    char *text;
    size_t size, length;
    int column;
    int64_t left, x, y; /* the box's edge, and the next cell to write */
} rle_writer;

static void put(rle_writer *writer, char c)
{
    if (writer->length + 1 < writer->size) {
        writer->text[writer->length] = c;
    }
    writer->length++;
    writer->column = c == '\n' ? 0 : writer->column + 1;
}

static void put_tag(rle_writer *writer, int64_t count, char tag)
{
    if (count == 0) {
        return;
    }
    char backward[sizeof "9223372036854775807o"] = {tag};
    int length = 1;
    for (int64_t rest = count > 1 ? count : 0; rest > 0; rest /= 10) {
        backward[length++] = (char)('0' + rest % 10);
    }
    if (writer->column + length > LONGEST_LINE) {
        put(writer, '\n');
    }
    while (length > 0) {
        put(writer, backward[--length]);
    }
}

static bool put_run(void *context, int64_t x, int64_t y, int64_t length)
{
    rle_writer *writer = context;
    put_tag(writer, y - writer->y, '$');
    put_tag(writer, x - (y == writer->y ? writer->x : writer->left), 'b');
    put_tag(writer, length, 'o');
    writer->x = x + length;
    writer->y = y;
    return true;
}

size_t life_write_rle(const life_world *world, uint64_t generation, char *text, size_t size)
{
    life_box box = life_bounds(world);
    char rule[LIFE_RULE_TEXT];
    life_write_space(life_space_of(world), rule);
    char since[sizeof " Gen=18446744073709551615"] = "";
    if (generation > 0) {
        snprintf(since, sizeof since, " Gen=%" PRIu64, generation);
    }
    int header = snprintf(text, size,
                          "#CXRLE Pos=%" PRId64 ",%" PRId64 "%s\nx = %" PRId64 ", y = %" PRId64
                          ", rule = %s\n",
                          box.x, box.y, since, box.width, box.height, rule);
    rle_writer writer = {text, size, (size_t)header, .left = box.x, .x = box.x, .y = box.y};
    life_visit(world, put_run, &writer);
    put_tag(&writer, 1, '!');
    put(&writer, '\n');
    if (size > 0) {
        text[writer.length < size ? writer.length : size - 1] = '\0';
    }
    return writer.length;
}
