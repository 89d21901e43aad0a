#include "cli/output/life.h"

#include <inttypes.h>

#include "board/life/rule.h"

enum { RLE_LINE = 70, SVG_CELL_PIXELS = 16, SVG_MOST_PIXELS = 1024 };

typedef struct {
    cli_output *out;
    life_box box;
    int64_t x, y; /* of the next cell to write */
    int column;   /* of the text */
} life_writer;

static bool write_tag(life_writer *writer, int64_t count, char tag)
{
    if (count == 0) {
        return true;
    }
    char text[sizeof "9223372036854775807o"] = {tag};
    int length = count == 1 ? 1 : snprintf(text, sizeof text, "%" PRId64 "%c", count, tag);
    if (writer->column + length > RLE_LINE) {
        output_write(writer->out, "\n", 1);
        writer->column = 0;
    }
    writer->column += length;
    return output_write(writer->out, text, length);
}

static bool write_run(void *context, int64_t x, int64_t y, int64_t length)
{
    life_writer *writer = context;
    int64_t gap = x - (y == writer->y ? writer->x : writer->box.x);
    bool written = write_tag(writer, y - writer->y, '$') && write_tag(writer, gap, 'b') &&
                   write_tag(writer, length, 'o');
    writer->x = x + length;
    writer->y = y;
    return written;
}

void life_write_rle(cli_output *out, const life_world *world)
{
    life_box box = life_bounds(world);
    char rule[LIFE_RULE_TEXT];
    life_write_space(life_space_of(world), rule);
    output_print(out, "#CXRLE Pos=%" PRId64 ",%" PRId64 "\n", box.x, box.y);
    output_print(out, "x = %" PRId64 ", y = %" PRId64 ", rule = %s\n", box.width, box.height, rule);
    life_writer writer = {out, box, box.x, box.y, 0};
    life_visit(world, write_run, &writer);
    write_tag(&writer, 1, '!');
    output_write(out, "\n", 1);
}

static bool draw_run(void *context, int64_t x, int64_t y, int64_t length)
{
    const life_writer *writer = context;
    return output_print(writer->out,
                        "<rect x=\"%" PRId64 "\" y=\"%" PRId64 "\" width=\"%" PRId64
                        "\" height=\"1\"/>\n",
                        x - writer->box.x, y - writer->box.y, length);
}

static life_box picture_box(const life_world *world)
{
    life_torus torus = life_space_of(world).torus;
    if (torus.width != 0) {
        return (life_box){-(torus.width / 2), -(torus.height / 2), torus.width, torus.height};
    }
    life_box box = life_bounds(world);
    return (life_box){box.x - 1, box.y - 1, box.width + 2, box.height + 2};
}

void life_write_svg(cli_output *out, const life_world *world)
{
    life_writer writer = {.out = out, .box = picture_box(world)};
    int64_t width = writer.box.width, height = writer.box.height;
    /* A whole number of pixels for each cell, and at least one, so that no cell is lost. */
    int64_t scale = SVG_MOST_PIXELS / (width > height ? width : height);
    scale = scale < 1 ? 1 : scale > SVG_CELL_PIXELS ? SVG_CELL_PIXELS : scale;
    char rule[LIFE_RULE_TEXT];
    life_write_space(life_space_of(world), rule);
    output_print(out,
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRId64 "\" height=\"%" PRId64
                 "\" viewBox=\"0 0 %" PRId64 " %" PRId64 "\" shape-rendering=\"crispEdges\" "
                 "role=\"img\">\n<title>%s, population %" PRIu64 "</title>\n"
                 "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n<g fill=\"#222\">\n",
                 scale * width, scale * height, width, height, rule, life_population(world));
    life_visit(world, draw_run, &writer);
    output_print(out, "</g>\n</svg>\n");
}
