#!/bin/sh
# Usage: run-criterion.sh BUILD [CRITERION FLAGS]
# Runs the tests in BUILD. On its own Criterion exits 0 after a leak, after undefined behaviour and
# when no test matches; here each of those fails.
set -eu
build=$1
shift
log=$build/criterion.log
export ASAN_OPTIONS=abort_on_error=1 UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1:print_stacktrace=1
BITSOLVE_BUILD=$(cd "$build" && pwd)
export BITSOLVE_BUILD

status=0
"$build/bitsolve-tests" --verbose --color=never "$@" >"$log" 2>&1 || status=$?
grep -Ev '^\[(RUN |PASS)\]|^\[====\] Running|Test is disabled' "$log" || true
if ! grep -Eq 'Passing: [1-9]' "$log"; then
    echo "no test passed" >&2
    exit 1
fi
if grep -Eq 'Sanitizer|runtime error:|crashed during its setup or teardown' "$log"; then
    exit 1
fi
exit "$status"
