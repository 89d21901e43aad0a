# shellcheck shell=bash
# What the checks of installation share: a scratch folder, and a way to fail.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "$0: $1" >&2
    exit 1
}

# Usage: expect PATTERN COMMAND...   The command must succeed, and its whole output match.
expect() {
    local pattern=$1 output
    shift
    output=$("$@") || fail "failed: $*"
    # shellcheck disable=SC2053 # it is a pattern
    [[ $output == $pattern ]] || fail "$* gave '$output', not '$pattern'"
}
