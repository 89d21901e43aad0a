#!/bin/sh
# Fails if an include runs the wrong way. They run cli -> solver -> board, and bench -> solver.
set -eu
cd "$(dirname "$0")/.."
status=0

# refuse PATTERN PATH...: no file under the paths may include a header that matches.
refuse() {
    pattern=$1
    shift
    if grep -rnE --include='*.[ch]' --include='*.cc' "^ *# *include \"($pattern)" "$@"; then
        status=1
    fi
}

refuse '\.\./' board solver cli bench tests
refuse '(solver|cli|bench|tests|scripts)/' board
refuse '(cli|bench|tests|scripts)/' solver
refuse '(bench|tests|scripts)/' cli
refuse '(cli|tests|scripts)/' bench
# A shared search knows no particular game.
refuse '(board|solver)/(mnk|connect4|othello|chess|shogi|go|life|lines|games)/' solver/search

[ "$status" -eq 0 ] || echo "these includes run the wrong way: see docs/architecture.md" >&2
exit "$status"
