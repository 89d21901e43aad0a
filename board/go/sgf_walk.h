/*
 * The syntax of SGF, FF[1] to FF[4]. The main line takes the first variation at every fork, so it
 * is every node before the first ')'. The rest is only checked to be whole.
 */
#ifndef BOARD_GO_SGF_WALK_H
#define BOARD_GO_SGF_WALK_H

#include "board/go/rules.h"

/* Whether this text holds the start of an SGF game record. */
bool go_is_sgf(const char *text);

/* One value of a property, as it stands between its brackets. */
typedef struct {
    char name[4]; /* longer names are cut to three letters, and so match none that we use */
    const char *text, *end;
} sgf_value;

/* Told of each value on the main line, and with NULL of the end of each node. */
typedef bool sgf_visitor(void *context, const sgf_value *value, board_reading *reading);

/* Visits the first game in the text. False after a fault, or when the visitor fails. */
bool sgf_walk_main_line(const char *text, sgf_visitor *visit, void *context,
                        board_reading *reading);

#endif
