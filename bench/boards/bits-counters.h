/* Two bitboards, in which bit n is cell n, and a count of each player's marks in each line. */
#include "bench/boards/parts/counters.h"

struct square {
    square_word first, second;
    square_counters counters;
};

#include "bench/boards/parts/words.h"

static inline void set(square *b, square_place place, square_mark mark)
{
    counters_add(&b->counters, place, counters_unit(mark) - counters_unit(words_get(b, place)));
    words_set(b, place, mark);
}

static inline void play(square *b, square_move move, square_mark mark)
{
    words_toggle(b, move, mark);
    counters_add(&b->counters, bitwise_place_of(move), counters_unit(mark));
}

static inline void undo(square *b, square_move move, square_mark mark)
{
    words_toggle(b, move, mark);
    counters_add(&b->counters, bitwise_place_of(move), -counters_unit(mark));
}

static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    return counters_have_line(&b->counters, mark);
}

static inline bool made_line(const square *b, square_move move, square_mark mark)
{
    return counters_made_line(&b->counters, bitwise_place_of(move), mark);
}

static inline void count_patterns(const square_tables *tables, const square *b, square_mark last,
                                  square_patterns *patterns)
{
    (void)tables;
    counters_patterns(&b->counters, last, patterns);
}

static const square_ops square_board = {
    .summary = "two bitboards with running counters for each line",
    WORDS_READING_OPS,
    .set = set,
    .play = play,
    .undo = undo,
    .images = words_images,
    .has_line = has_line,
    .made_line = made_line,
    .patterns = count_patterns,
};
