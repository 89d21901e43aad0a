/* A solver's answer as words, and as marks on the board. */
#ifndef CLI_OUTPUT_ANSWER_H
#define CLI_OUTPUT_ANSWER_H

#include "cli/output/draw.h"

enum { ANSWER_WORDS = 128, ANSWER_MOVES = 512 };

/* "win", "draw", "loss" or "unknown". */
const char *answer_result_name(bitsolve_result result);

/* Such as "game over: X has won". NULL while the game goes on. */
const char *answer_ending(const bitsolve_position *position, char words[ANSWER_WORDS]);

/*
 * Such as "X to move wins in 5 plies (score 2)". `stopped` says that a limit cut the search short;
 * the words then hold "unknown", and what was proven.
 */
const char *answer_words(const bitsolve_position *position, const bitsolve_answer *answer,
                         bool stopped, char words[ANSWER_WORDS]);

/* A move's score in a few characters: "+3", "0", "-12"; else W, D or L; else "?". */
draw_mark answer_mark(const bitsolve_position *position, const bitsolve_answer *move);

/* Marks each move of an analysis with its score, and rings the best. Returns how many there are. */
int answer_mark_moves(const bitsolve_position *position, const bitsolve_answer *analysis,
                      draw_mark marks[ANSWER_MOVES]);

#endif
