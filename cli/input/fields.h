/* The cells of a table's row, or the keys or values of a JSON object. */
#ifndef CLI_INPUT_FIELDS_H
#define CLI_INPUT_FIELDS_H

#include "cli/input/input.h"

/* Columns after these are ignored. */
enum { MOST_COLUMNS = 256 };

/* Room for a line, which may grow as it is folded. */
enum { FOLDED_LINE = 2 * INPUT_LONGEST_LINE + 16 };

typedef struct {
    int count;          /* without the empty ones at the end */
    int total;          /* with them */
    bool out_of_memory; /* once set, it stays so */
    size_t used;
    char *at[MOST_COLUMNS];
    char bytes[FOLDED_LINE + MOST_COLUMNS];
} field_list;

void fields_clear(field_list *fields);
/* Takes off the spaces around it, and the apostrophe that guards text in a spreadsheet. */
void fields_add(field_list *fields, const char *text, size_t length);
/* Splits a row of CSV. False if it ends inside quotes. */
bool fields_split(field_list *fields, const char *row, char separator);

/* "" past the last. */
static inline const char *fields_get(const field_list *fields, int index)
{
    return index >= 0 && index < fields->count ? fields->at[index] : "";
}

#endif
