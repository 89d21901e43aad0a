/*
 * The page's way into the library, in WebAssembly. Each export works on one open game, builds its
 * reply as a JavaScript object through the host's functions, and says whether it succeeded.
 * src/engine/library.ts is the other side.
 */
#ifndef WEB_BRIDGE_BRIDGE_H
#define WEB_BRIDGE_BRIDGE_H

#include <bitsolve.h>

#ifdef __wasm__
#define HOST(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name("bridge_" #name)))
#else
#define HOST(name)
#define EXPORT(name)
#endif

enum { MOST_MOVES = 128, MOST_CELLS = 128, TEXT_ROOM = 1024 };

/* `name` is NULL for an item of a list. Fields go to what was last opened and is not yet closed. */
HOST(number) void reply_number(const char *name, double number);
HOST(flag) void reply_flag(const char *name, bool flag);
HOST(text) void reply_text(const char *name, const char *text);
HOST(words) void reply_words(const char *name, const void *words, size_t count);
HOST(object) void reply_object(const char *name);
HOST(list) void reply_list(const char *name);
HOST(close) void reply_close(void);
HOST(failure) void reply_failure(const char *message);

typedef struct {
    bitsolve_game *game;
    bool zero_based;
    bitsolve_record *record;
    bitsolve_solver *solver; /* these three are made when first needed */
    bitsolve_player *player;
    bitsolve_tree *tree;
    bitsolve_error error;
} bridge_session;

extern bridge_session session;

/* Whether all went well. If not, the reply has the library's message. */
bool succeeded(bitsolve_status status);
/* The record's last position. */
const bitsolve_position *session_position(void);
/* Makes the solver if need be, and gives its next calls this long. */
bool session_allow(double seconds);
/* A copy of a position after a legal move, to be released; NULL after a failure. */
bitsolve_position *position_after(const bitsolve_position *position, bitsolve_move move);
/* "cells", as X, O and dots by rows from the top, and "turn", as X or O. */
bool reply_board(const bitsolve_position *position);
void reply_move(const char *name, const bitsolve_position *position, bitsolve_move move);

/* game.c */
EXPORT(open) bool bridge_open(const char *name, bool zero_based);
EXPORT(read) bool bridge_read(const char *text, bitsolve_layout layout, bool claims);
EXPORT(parse_move) bool bridge_parse_move(const char *text);
EXPORT(play) bool bridge_play(bitsolve_move move);
EXPORT(options) bool bridge_options(void);
EXPORT(describe) bool bridge_describe(void);
EXPORT(archive) bool bridge_archive(const char *name, const char *bytes, size_t size, int most);
/* search.c */
EXPORT(prove) bool bridge_prove(bitsolve_move move, bool weak, double seconds);
EXPORT(estimate) bool bridge_estimate(double seconds);
EXPORT(choose) bool bridge_choose(double seed, double mistakes, double seconds);
EXPORT(review) bool bridge_review(double seconds);
/* explain.c */
EXPORT(trace) bool bridge_trace(bool pruning, bool table, bool symmetry, int most, int levels);
EXPORT(branch) bool bridge_branch(size_t index);
EXPORT(find) bool bridge_find(size_t after, bool leaving, bitsolve_node_ending ending);
EXPORT(bits) bool bridge_bits(void);

#endif
