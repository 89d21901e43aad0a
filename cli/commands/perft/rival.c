/*
 * A perftree script is run for each question, as `COMMAND DEPTH BOARD [MOVES]`. An engine is
 * started once, and is sent `position` and `go perft DEPTH`. Both answer with a line for each move
 * and its count, and then the total.
 */
#include "cli/commands/perft/rival.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/wait.h>

#include "cli/output/text.h"

/* The shell's statuses for a command that it can't run, and for one that a signal ended. */
enum { SHELL_REFUSED = 126, SHELL_NOT_FOUND = 127, SHELL_SIGNALLED = 128 };
enum { MOST_LINES = 100000 };

static const char *const greetings[] = {[RIVAL_UCI] = "uci", [RIVAL_USI] = "usi"};

/* One answer as it comes in. */
typedef struct {
    perft_rival *rival;
    double seconds, deadline;
    int lines;
    bool mute;             /* it has been silent for too long, or can't be run at all */
    char last[TEXT_QUOTE]; /* of the lines that are not blank */
} hearing;

static hearing begin_hearing(perft_rival *rival, double seconds)
{
    return (hearing){rival, seconds, .deadline = report_seconds() + seconds};
}

__attribute__((format(printf, 2, 3))) static exit_status fail(perft_rival *rival,
                                                              const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rival->error.message, sizeof rival->error.message, format, arguments);
    va_end(arguments);
    child_stop(&rival->child);
    return STATUS_FAILED;
}

static exit_status explain_end(hearing *h, const char *awaited)
{
    int status = child_stop(&h->rival->child), code = WEXITSTATUS(status);
    int signal = WIFSIGNALED(status) ? WTERMSIG(status) : code - SHELL_SIGNALLED;
    if (signal > 0 && signal < SIGRTMIN) {
        return fail(h->rival, "crashed (%s)", strsignal(signal));
    }
    h->mute = code == SHELL_REFUSED || code == SHELL_NOT_FOUND;
    if (h->mute) {
        return fail(h->rival, code == SHELL_REFUSED ? "can't be run" : "was not found");
    }
    return fail(h->rival, "ended with status %d before it gave %s", code, awaited);
}

/* The next line that is not blank. */
static exit_status hear(hearing *h, const char *awaited, char **line)
{
    do {
        child_event event = child_read(&h->rival->child, h->deadline, line);
        if (event == CHILD_INTERRUPTED) {
            fail(h->rival, "was interrupted");
            return STATUS_INTERRUPTED;
        }
        if (event == CHILD_ENDED) {
            return explain_end(h, awaited);
        }
        h->mute = event == CHILD_SILENT;
        if (h->mute || ++h->lines > MOST_LINES) {
            bool spoke = h->last[0] != '\0';
            return h->mute ? fail(h->rival, "hangs: it did not give %s within %.3g s%s%s%s",
                                  awaited, h->seconds, spoke ? ", and last printed '" : "", h->last,
                                  spoke ? "'" : "")
                           : fail(h->rival, "prints without end: '%s'", h->last);
        }
        *line = text_trim(*line);
    } while (**line == '\0');
    text_quote(h->last, *line);
    return STATUS_DONE;
}

static bool starts_with(const char *text, const char *word)
{
    return strncasecmp(text, word, strlen(word)) == 0;
}

/* Splits "e2e4: 20" or "Nodes searched: 400" into its label and count, and else leaves it whole. */
static bool split_count(char *line, uint64_t *count)
{
    char *digits = line + strlen(line);
    while (digits > line && isdigit((unsigned char)digits[-1])) {
        digits--;
    }
    char *end = digits;
    while (end > line && strchr(" \t:=", end[-1]) != NULL) {
        end--;
    }
    errno = 0;
    *count = strtoull(digits, NULL, 10);
    if (*digits == '\0' || errno != 0 || (end == digits && end != line)) {
        return false;
    }
    *end = '\0';
    return true;
}

static exit_status check_total(perft_rival *rival, uint64_t total)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < rival->count; i++) {
        sum += rival->moves[i].leaves;
    }
    return sum == total
               ? STATUS_DONE
               : fail(rival, "gave a total of %" PRIu64 ", but its %zu move%s add up to %" PRIu64,
                      total, rival->count, text_plural(rival->count), sum);
}

/* An engine may say other things in between; a script may not. */
static exit_status read_counts(hearing *h, bool is_engine)
{
    perft_rival *rival = h->rival;
    char *line;
    exit_status status;
    rival->count = 0;
    while ((status = hear(h, "a total", &line)) == STATUS_DONE) {
        uint64_t leaves;
        bool counts = split_count(line, &leaves);
        if (counts && (*line == '\0' || starts_with(line, "nodes") || starts_with(line, "total"))) {
            return check_total(rival, leaves);
        }
        if (counts && strlen(line) < RIVAL_MOVE_TEXT && strpbrk(line, " \t") == NULL &&
            !starts_with(line, "time") && !starts_with(line, "nps")) {
            if (rival->count == RIVAL_MOST_MOVES) {
                return fail(rival, "lists more than %d moves", RIVAL_MOST_MOVES);
            }
            text_make_printable(strcpy(rival->moves[rival->count].text, line)); // NOLINT: it fits
            rival->moves[rival->count++].leaves = leaves;
        } else if (!is_engine) {
            return fail(rival, "printed '%s', which is not a move and its count", h->last);
        } else if (starts_with(line, "bestmove") || starts_with(line, "unknown command")) {
            return fail(rival, "does not know 'go perft': it answered '%s'", h->last);
        }
    }
    return status;
}

static exit_status start(perft_rival *rival, const char *const *arguments)
{
    int error = child_start(&rival->child, rival->command, arguments);
    return error == 0 ? STATUS_DONE : fail(rival, "can't be started: %s", strerror(error));
}

static exit_status ask_script(hearing *h, const rival_question *question)
{
    char depth[TEXT_NUMBER];
    const char *arguments[] = {text_integer(question->depth, depth), question->board,
                               *question->moves != '\0' ? question->moves : NULL, NULL};
    perft_rival *rival = h->rival;
    exit_status status = start(rival, arguments);
    if (status != STATUS_DONE) {
        return status;
    }
    /* An engine that ignores its arguments would wait for a word, where a script reads none. */
    if (rival->protocol == RIVAL_UNKNOWN) {
        child_send(&rival->child, "%s\nquit\n", greetings[rival->engine]);
    }
    child_close_input(&rival->child);
    status = read_counts(h, false);
    child_stop(&rival->child);
    return status;
}

static exit_status await(hearing *h, const char *word)
{
    char *line;
    exit_status status;
    while ((status = hear(h, word, &line)) == STATUS_DONE && strcmp(line, word) != 0) {
    }
    return status;
}

static exit_status start_engine(perft_rival *rival, rival_protocol protocol, double seconds)
{
    hearing h = begin_hearing(rival, seconds);
    exit_status status = start(rival, (const char *const[]){NULL});
    if (status == STATUS_DONE) {
        child_send(&rival->child, "%s\n", greetings[protocol]);
        status = await(&h, protocol == RIVAL_UCI ? "uciok" : "usiok");
    }
    return status;
}

static exit_status ask_engine(perft_rival *rival, const rival_question *question)
{
    hearing h = begin_hearing(rival, question->seconds);
    /* This also passes over whatever followed the last total. */
    child_send(&rival->child, "isready\n");
    exit_status status = await(&h, "readyok");
    if (status != STATUS_DONE) {
        return status;
    }
    child_send(&rival->child, "position %s %s%s%s\ngo perft %d\n",
               rival->protocol == RIVAL_UCI ? "fen" : "sfen", question->board,
               *question->moves != '\0' ? " moves " : "", question->moves, question->depth);
    return read_counts(&h, true);
}

/* After it has failed as a script. If it is no engine either, both causes are given. */
static exit_status try_engine(perft_rival *rival, const rival_question *question)
{
    bitsolve_error as_script = rival->error;
    exit_status status = start_engine(rival, rival->engine, question->seconds);
    if (status == STATUS_DONE) {
        rival->protocol = rival->engine;
        return ask_engine(rival, question);
    }
    bitsolve_error as_engine = rival->error;
    if (status == STATUS_FAILED && strcmp(as_script.message, as_engine.message) != 0) {
        fail(rival, "%s; as an engine, it %s", as_script.message, as_engine.message);
    }
    return status;
}

exit_status rival_ask(perft_rival *rival, const rival_question *question)
{
    if (rival->protocol == RIVAL_UNKNOWN && rival->engine == RIVAL_UNKNOWN) {
        rival->protocol = RIVAL_PERFTREE;
    }
    if (rival->protocol == RIVAL_UCI || rival->protocol == RIVAL_USI) {
        exit_status status = rival->child.id != 0
                                 ? STATUS_DONE
                                 : start_engine(rival, rival->protocol, question->seconds);
        return status == STATUS_DONE ? ask_engine(rival, question) : status;
    }
    hearing h = begin_hearing(rival, question->seconds);
    exit_status status = ask_script(&h, question);
    if (status == STATUS_DONE) {
        rival->protocol = RIVAL_PERFTREE;
    }
    bool may_be_engine = status == STATUS_FAILED && rival->protocol == RIVAL_UNKNOWN && !h.mute;
    return may_be_engine ? try_engine(rival, question) : status;
}

void rival_close(perft_rival *rival)
{
    if (rival->child.id != 0) {
        child_send(&rival->child, "quit\n");
        child_stop(&rival->child);
    }
}
