#include "cli/input/queue.h"

#include <string.h>

#include "cli/input/encoding.h"
#include "cli/output/text.h"

bool queue_extend(line_queue *queue)
{
    input_line line;
    if (queue->faulty.fault != NULL || queue->size > INPUT_LONGEST_LINE ||
        !input_next_line(queue->input, &line)) {
        return false;
    }
    if (line.fault != NULL) {
        queue->faulty = line;
        return false;
    }
    char *start = queue->text + queue->size;
    queue->number = queue->size == 0 ? line.number : queue->number;
    encoding_fold(start, line.text);
    /* Tabs stay at the start, where they are empty columns. */
    text_trim(start);
    size_t indent = strspn(start, " "), length = strlen(start) - indent;
    memmove(start, start + indent, length);
    memcpy(start + length, "\n", sizeof "\n");
    queue->size += length + 1;
    return true;
}

bool queue_extend_now(line_queue *queue)
{
    return queue->faulty.fault == NULL && input_has_more(queue->input) && queue_extend(queue);
}

void queue_drop(line_queue *queue, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        queue->number += queue->text[i] == '\n';
    }
    queue->size -= size;
    memmove(queue->text, queue->text + size, queue->size + 1);
}
