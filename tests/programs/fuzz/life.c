/* Life files. One that is accepted must run, and come back the same from the RLE that we write. */
#include <stdlib.h>
#include <string.h>

#include "board/life/pattern.h"
#include "cli/output/life.h"

enum { MEMORY = 256 << 10, GENERATIONS = 2 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The pattern after so many generations, as RLE; NULL if it is refused or too large. */
static char *rewrite(const char *text, int generations, board_reading *reading)
{
    life_pattern pattern;
    if (!life_read_pattern(&pattern, text, NULL, NULL, reading)) {
        return NULL;
    }
    life_world *world = life_place_pattern(&pattern, life_board_at(cpu_choose(), 0), MEMORY);
    char *written = NULL;
    size_t size;
    cli_output out = {.stream = world != NULL ? open_memstream(&written, &size) : NULL};
    if (out.stream != NULL) {
        life_advance(world, generations, NULL);
        life_box box = life_bounds(world);
        /* A pattern can grow past the limits on a file. */
        if (llabs(box.x) + box.width < LIFE_MAX_SIDE && llabs(box.y) + box.height < LIFE_MAX_SIDE) {
            life_write_rle(&out, world);
        }
        fclose(out.stream);
    }
    life_free(world);
    return written;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    board_reading reading = {0};
    char *first = text != NULL ? rewrite(text, GENERATIONS, &reading) : NULL;
    if (first != NULL && *first != '\0') {
        char *second = rewrite(first, 0, &reading);
        if (second == NULL || strcmp(first, second) != 0) {
            abort();
        }
        free(second);
    }
    free(first);
    free(text);
    return 0;
}
