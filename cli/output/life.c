#include "cli/output/life.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

enum { SVG_CELL_PIXELS = 16, SVG_MOST_PIXELS = 1024 };

void life_print_rle(cli_output *out, const bitsolve_life *life)
{
    size_t size = bitsolve_life_rle(life, NULL, 0) + 1;
    char *text = malloc(size);
    if (text == NULL) {
        output_fail(out, ENOMEM);
        return;
    }
    output_write(out, text, bitsolve_life_rle(life, text, size));
    free(text);
}

typedef struct {
    cli_output *out;
    int64_t x, y, width, height;
} life_picture;

static bool draw_run(void *context, int64_t x, int64_t y, int64_t length)
{
    const life_picture *picture = context;
    return output_print(picture->out,
                        "<rect x=\"%" PRId64 "\" y=\"%" PRId64 "\" width=\"%" PRId64
                        "\" height=\"1\"/>\n",
                        x - picture->x, y - picture->y, length);
}

void life_print_svg(cli_output *out, bitsolve_life *life)
{
    const bitsolve_life_info *info = bitsolve_life_describe(life);
    life_picture picture = {out, info->x - 1, info->y - 1, info->width + 2, info->height + 2};
    if (info->torus_width != 0) {
        picture = (life_picture){out, -(info->torus_width / 2), -(info->torus_height / 2),
                                 info->torus_width, info->torus_height};
    }
    int64_t width = picture.width, height = picture.height;
    /* A whole number of pixels for each cell, and at least one, so that no cell is lost. */
    int64_t scale = SVG_MOST_PIXELS / (width > height ? width : height);
    scale = scale < 1 ? 1 : scale > SVG_CELL_PIXELS ? SVG_CELL_PIXELS : scale;
    output_print(out,
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRId64 "\" height=\"%" PRId64
                 "\" viewBox=\"0 0 %" PRId64 " %" PRId64 "\" shape-rendering=\"crispEdges\" "
                 "role=\"img\">\n<title>%s, population %" PRIu64 "</title>\n"
                 "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n<g fill=\"#222\">\n",
                 scale * width, scale * height, width, height, info->rule, info->population);
    bitsolve_life_visit(life, draw_run, &picture);
    output_text(out, "</g>\n</svg>\n");
}
