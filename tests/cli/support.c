#include "tests/cli/support.h"

#include <stdio.h>
#include <stdlib.h>

static void release_json(void *value)
{
    json_decref(value);
}

json_t *test_rows(const char *text)
{
    json_t *rows = test_own(json_array(), release_json);
    for (size_t length; *text != '\0'; text += length + 1) {
        json_error_t error;
        length = strcspn(text, "\n");
        json_t *row = json_loadb(text, length, JSON_REJECT_DUPLICATES, &error);
        cr_assert(row != NULL && text[length] == '\n', "%s in: %s", error.text, text);
        json_array_append_new(rows, row);
    }
    return rows;
}

static void print_field(FILE *stream, const json_t *value)
{
    if (json_is_string(value) || value == NULL) {
        fputs(value != NULL ? json_string_value(value) : "-", stream);
        return;
    }
    const char *dumped = test_own(json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY), free);
    for (; *dumped != '\0'; dumped++) {
        if (*dumped != '"') {
            fputc(*dumped, stream);
        }
    }
}

const char *test_fields(const char *text, const char *names)
{
    const json_t *rows = test_rows(text);
    char *fields = NULL;
    size_t size;
    FILE *stream = open_memstream(&fields, &size);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        fputs(i > 0 ? ";" : "", stream);
        for (char *rest = test_format("%s", names); rest != NULL;) {
            print_field(stream, json_object_get(json_array_get(rows, i), strsep(&rest, " ")));
            fputs(rest != NULL ? " " : "", stream);
        }
    }
    fclose(stream);
    return test_own(fields, free);
}

void test_save(const char *name, const char *text)
{
    test_write_file(test_scratch(name), text, strlen(text));
}
