#include "cli/input/object.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* Numbers and lists keep their text, which the game's notation reads. */
static void add_value(field_list *row, const json_t *value)
{
    if (json_is_string(value) || json_is_null(value)) {
        fields_add(row, json_is_null(value) ? "" : json_string_value(value),
                   json_string_length(value));
        return;
    }
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    row->out_of_memory |= text == NULL;
    fields_add(row, text != NULL ? text : "", text != NULL ? strlen(text) : 0);
    free(text);
}

/* Python prints a dict with single quotes, tuples and its own words. Those of JSON are as long. */
static void translate_python(char *line)
{
    static const char *const words[][2] = {{"None", "null"}, {"True", "true"}, {"False", "false"},
                                           {"NaN", "\"\" "}, {"nan", "\"\" "}, {"(", "["},
                                           {")", "]"}};
    char quote = '\0';
    for (char *c = line; *c != '\0'; c++) {
        for (size_t i = 0; quote == '\0' && i < sizeof words / sizeof words[0]; i++) {
            if (*c == *words[i][0] && strncmp(c, words[i][0], strlen(words[i][0])) == 0) {
                memcpy(c, words[i][1], strlen(words[i][1]));
            }
        }
        if (*c == '\\' && c[1] != '\0') {
            c++;
        } else if (quote != '\0' ? *c == quote : *c == '\'' || *c == '"') {
            quote = (char)(quote != '\0' ? '\0' : *c);
            *c = '"';
        }
    }
}

void object_read(column_reader *reader, cli_source *source, char *line, source_item *item)
{
    translate_python(line);
    json_error_t error;
    errno = 0;
    json_t *object = json_loads(line, JSON_REJECT_DUPLICATES, &error), *value;
    reader->row.out_of_memory |= errno == ENOMEM;
    if (object == NULL) {
        source_fault(source, item, "this is not a JSON object: %s", error.text);
        return;
    }
    const char *key;
    fields_clear(&reader->headings);
    fields_clear(&reader->row);
    json_object_foreach(object, key, value)
    {
        fields_add(&reader->headings, key, strlen(key));
        add_value(&reader->row, value);
    }
    json_decref(object);
    if (columns_read_headings(reader, source) || source->column_name == NULL) {
        columns_take_row(reader, source, item);
    } else {
        source_fault(source, item, "there is no key '%s'", source->options.column);
    }
}
