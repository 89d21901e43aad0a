#include "cli/output/answer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *answer_result_name(bitsolve_result result)
{
    static const char *const names[] = {"loss", "draw", "win", "unknown"};
    return names[result - BITSOLVE_LOSS];
}

const char *answer_ending(const bitsolve_position *position, char words[ANSWER_WORDS])
{
    bitsolve_result result = bitsolve_position_result(position);
    if (result == BITSOLVE_UNKNOWN) {
        return NULL;
    }
    if (result == BITSOLVE_DRAW) {
        snprintf(words, ANSWER_WORDS, "game over: a draw");
        return words;
    }
    int winner = bitsolve_position_side(position) ^ (result == BITSOLVE_LOSS);
    snprintf(words, ANSWER_WORDS, "game over: %s has won",
             bitsolve_position_side_name(position, winner));
    return words;
}

const char *answer_words(const bitsolve_position *position, const bitsolve_answer *answer,
                         bool stopped, char words[ANSWER_WORDS])
{
    static const char *const verbs[] = {" loses", " draws", " wins"};
    bitsolve_result result = bitsolve_answer_result(answer);
    const char *side = bitsolve_position_to_move(position);
    int plies = bitsolve_answer_plies(answer);
    char *end = words;
    if (answer_ending(position, words) != NULL) {
        end += strlen(words);
    } else if (result == BITSOLVE_UNKNOWN) {
        end += snprintf(words, ANSWER_WORDS, "unknown for %.32s to move", side);
    } else {
        end +=
            snprintf(words, ANSWER_WORDS, "%.32s to move%s", side, verbs[result - BITSOLVE_LOSS]);
    }

    size_t room = ANSWER_WORDS - (size_t)(end - words);
    int score, lower, upper;
    bitsolve_answer_bounds(answer, &lower, &upper);
    if (!bitsolve_answer_score(answer, &score)) {
        if (stopped && lower == upper && abs(lower) == 1 &&
            bitsolve_game_describe(bitsolve_position_game(position))->moves == 0) {
            /* In chess and in a game of one's own, that score is only the result. */
            snprintf(end, room, " (in an unknown number of plies)");
        } else if (stopped) {
            snprintf(end, room, " (score %sfrom %d to %d)",
                     result == BITSOLVE_UNKNOWN ? "" : "unknown, ", lower, upper);
        }
    } else if (plies > 0 && score != 0) {
        snprintf(end, room, " in %d %s (score %d)", plies, plies == 1 ? "ply" : "plies", score);
    } else if (score != 0 && plies < 0) {
        /* A score that does not tell how long the game lasts is a margin. */
        snprintf(end, room, " by %d (score %d)", abs(score), score);
    } else {
        snprintf(end, room, " (score %d)", score);
    }
    return words;
}

draw_mark answer_mark(const bitsolve_position *position, const bitsolve_answer *move)
{
    static const draw_mark results[] = {{.text = "L", .style = STYLE_BAD},
                                        {.text = "D", .style = STYLE_PLAIN},
                                        {.text = "W", .style = STYLE_GOOD},
                                        {.text = "?", .style = STYLE_FAINT}};
    draw_mark mark = results[bitsolve_answer_result(move) - BITSOLVE_LOSS];
    const bitsolve_game *game = bitsolve_position_game(position);
    int score, plies = bitsolve_answer_plies(move);
    double estimate;
    if (bitsolve_answer_estimate(move, &estimate)) {
        score = (int)lround(estimate);
        snprintf(mark.text, sizeof mark.text, "~%s%d", score > 0 ? "+" : "", (int8_t)score);
    } else if (!bitsolve_answer_score(move, &score)) {
        return mark;
    } else if (score != 0 && plies > 0 && bitsolve_game_describe(game)->moves == 0) {
        /* In chess and in a game of one's own, the score does not tell how quick a win is. */
        snprintf(mark.text + 1, sizeof mark.text - 1, "%d", (uint16_t)plies);
    } else {
        snprintf(mark.text, sizeof mark.text, "%s%d", score > 0 ? "+" : "", (int16_t)score);
    }
    return mark;
}

int answer_mark_moves(const bitsolve_position *position, const bitsolve_answer *analysis,
                      draw_mark marks[ANSWER_MOVES])
{
    int count = 0;
    for (const bitsolve_answer *move;
         count < ANSWER_MOVES && (move = bitsolve_answer_move(analysis, count)) != NULL; count++) {
        marks[count] = answer_mark(position, move);
        marks[count].cell = bitsolve_move_cell(position, bitsolve_answer_best_move(move));
        marks[count].ringed = bitsolve_answer_is_best(analysis, count);
    }
    return count;
}
