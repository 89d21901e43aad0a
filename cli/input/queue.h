/* The lines of a text file, folded and trimmed, with as many read ahead as a reader asks for. */
#ifndef CLI_INPUT_QUEUE_H
#define CLI_INPUT_QUEUE_H

#include "cli/input/fields.h"

typedef struct {
    cli_input *input;
    long number;       /* of the first line in `text` */
    input_line faulty; /* unless its fault is NULL, the line after those, which can't be used */
    size_t size;
    char text[INPUT_LONGEST_LINE + FOLDED_LINE + 2]; /* each line with a \n after it */
} line_queue;

/* Adds a line. False at the end, at a faulty line, or when a line's worth is waiting already. */
bool queue_extend(line_queue *queue);
/* Likewise, but only if it need not wait: a co-process may be waiting for its answer. */
bool queue_extend_now(line_queue *queue);
/* Takes off the first `size` bytes, which are whole lines. */
void queue_drop(line_queue *queue, size_t size);

#endif
