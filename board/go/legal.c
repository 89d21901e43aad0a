/*
 * Counts legal positions by Tromp and Farnebäck's method. The board is filled a point at a time.
 * All that matters of the filled part is its border, the last point of each column: the colours
 * there, which of those stones still need a liberty, and which of them are joined. Fillings with
 * the same border are counted together.
 */
#include <stdlib.h>
#include <string.h>

#include "board/go/go.h"

/* Every board of more points has over 2^64 legal positions. These have a side of at most 6. */
enum { MOST_POINTS = 48, MOST_COLUMNS = 6 };

typedef struct {
    go_colour colour; /* or OUTSIDE */
    uint8_t needy;    /* 0, or a label shared by the stones of a chain without a liberty so far */
} border_point;

enum { OUTSIDE = GO_BLACK | GO_WHITE, NEW_LABEL = MOST_COLUMNS + 1 };

typedef struct {
    border_point points[MOST_COLUMNS];
    uint128 fillings;
} border;

static void relabel(border *edge, uint8_t from, uint8_t to)
{
    for (int i = 0; i < MOST_COLUMNS && from != 0; i++) {
        edge->points[i].needy = edge->points[i].needy == from ? to : edge->points[i].needy;
    }
}

/* Lets the new point act on a neighbour: give it a liberty, take one from it, or join it. */
static void touch(border *edge, border_point *fresh, border_point near)
{
    if (fresh->colour == GO_EMPTY) {
        relabel(edge, near.needy, 0);
    } else if (near.colour == GO_EMPTY || (near.colour == fresh->colour && near.needy == 0)) {
        relabel(edge, fresh->needy, 0);
        fresh->needy = 0;
    } else if (near.colour == fresh->colour) {
        relabel(edge, near.needy, fresh->needy);
    }
}

/* Fills the next point of a column. False if that shuts in a chain without a liberty. */
static bool extend(border *edge, int column, go_colour colour)
{
    border_point fresh = {colour, colour == GO_EMPTY ? 0 : NEW_LABEL};
    if (column > 0) {
        touch(edge, &fresh, edge->points[column - 1]);
    }
    touch(edge, &fresh, edge->points[column]);
    uint8_t covered = edge->points[column].needy;
    edge->points[column] = fresh;

    /* Labels are renumbered from the left, so that equal borders have equal bytes. */
    uint8_t renamed[NEW_LABEL + 1] = {0};
    uint8_t labels = 0;
    for (int i = 0; i < MOST_COLUMNS; i++) {
        uint8_t old = edge->points[i].needy;
        if (old != 0 && renamed[old] == 0) {
            renamed[old] = ++labels;
        }
        edge->points[i].needy = renamed[old];
    }
    return covered == 0 || renamed[covered] != 0;
}

static int compare_borders(const void *a, const void *b)
{
    return memcmp(((const border *)a)->points, ((const border *)b)->points,
                  sizeof(border_point[MOST_COLUMNS]));
}

/* The borders after one more point, in new memory; NULL when there is none. */
static border *extend_all(const border *edges, size_t *count, int column)
{
    border *next = malloc(3 * *count * sizeof *next);
    if (next == NULL) {
        return NULL;
    }
    size_t made = 0;
    for (size_t i = 0; i < *count; i++) {
        for (int colour = GO_EMPTY; colour <= GO_WHITE; colour++) {
            next[made] = edges[i];
            made += extend(&next[made], column, (go_colour)colour);
        }
    }
    qsort(next, made, sizeof *next, compare_borders);
    *count = 1;
    for (size_t i = 1; i < made; i++) {
        if (compare_borders(&next[*count - 1], &next[i]) == 0) {
            next[*count - 1].fillings += next[i].fillings;
        } else {
            next[(*count)++] = next[i];
        }
    }
    return next;
}

static bool is_needy(const border *edge)
{
    bool needy = false;
    for (int i = 0; i < MOST_COLUMNS; i++) {
        needy |= edge->points[i].needy != 0;
    }
    return needy;
}

bool go_count_legal(const board *b, uint64_t *count)
{
    int points = go_points(&b->shape);
    int columns = b->shape.width < b->shape.height ? b->shape.width : b->shape.height;
    border *edges = points <= MOST_POINTS ? calloc(1, sizeof *edges) : NULL;
    size_t edge_count = 1;
    if (edges == NULL) {
        return false;
    }
    edges->fillings = 1;
    for (int i = 0; i < MOST_COLUMNS; i++) {
        edges->points[i].colour = OUTSIDE;
    }
    for (int point = 0; point < points; point++) {
        border *next = extend_all(edges, &edge_count, point % columns);
        free(edges);
        edges = next;
        if (edges == NULL) {
            return false;
        }
    }
    uint128 total = 0;
    for (size_t i = 0; i < edge_count; i++) {
        total += is_needy(&edges[i]) ? 0 : edges[i].fillings;
    }
    free(edges);
    *count = (uint64_t)total;
    return total <= UINT64_MAX;
}
