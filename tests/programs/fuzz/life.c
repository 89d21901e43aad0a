/* Life files. One that is accepted must run, and come back the same from the RLE that we write. */
#include <bitsolve.h>
#include <stdlib.h>
#include <string.h>

enum { MEMORY = 1 << 20, GENERATIONS = 2, LONGEST_SIDE = 1000000000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The pattern after so many generations, as RLE; NULL if it is refused or too large. */
static char *rewrite(const char *text, int generations, bitsolve_limits *limits)
{
    bitsolve_life *life;
    if (bitsolve_life_parse(text, NULL, limits, &life, NULL) != BITSOLVE_OK) {
        return NULL;
    }
    bitsolve_life_advance(life, generations, limits, NULL);
    const bitsolve_life_info *info = bitsolve_life_describe(life);
    size_t size = bitsolve_life_rle(life, NULL, 0) + 1;
    /* A pattern can grow past the limits on a file. */
    bool fits =
        llabs(info->x) + info->width < LONGEST_SIDE && llabs(info->y) + info->height < LONGEST_SIDE;
    char *written = fits ? malloc(size) : NULL;
    if (written != NULL && bitsolve_life_rle(life, written, size) != strlen(written)) {
        abort();
    }
    bitsolve_life_free(life);
    return written;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bitsolve_limits *limits;
    if (bitsolve_limits_new(&limits, NULL) != BITSOLVE_OK ||
        bitsolve_limits_set(limits, BITSOLVE_MEMORY, MEMORY, NULL) != BITSOLVE_OK) {
        abort();
    }
    char *text = strndup((const char *)data, size);
    char *first = text != NULL ? rewrite(text, GENERATIONS, limits) : NULL;
    char *second = first != NULL ? rewrite(first, 0, limits) : NULL;
    if (first != NULL && (second == NULL || strcmp(first, second) != 0)) {
        abort();
    }
    free(second);
    free(first);
    free(text);
    bitsolve_limits_free(limits);
    return 0;
}
