#!/usr/bin/env bash
# What make does about missing packages, and about assertions.
set -euo pipefail
# shellcheck source=tests/install/common.sh
. tests/install/common.sh

plain_make() {
    env -u MAKEFLAGS -u MAKELEVEL -u EXTRA_FLAGS "$MAKE" BUILD="$scratch/build" "$@" 2>&1
}

# Usage: refused PATTERN ARGUMENT...   One line must name what is missing, and nothing be built.
refused() {
    local pattern=$1 output
    shift
    if output=$(plain_make "$@"); then
        fail "make $* succeeded"
    fi
    expect "Makefile:*: $pattern. 'make run' installs*" echo "$output"
    [[ $output != *$'\n'* && ! -e $scratch/build ]] || fail "make $* went on: $output"
}

# These hide the real headers, and fail as absent ones do.
for header in jansson.h zstd.h csv.h utf8proc.h; do
    echo '#include <no-such-header.h>' >"$scratch/$header"
done
lacking='libjansson-dev libzstd-dev libcsv-dev libutf8proc-dev'
refused "$lacking" CPPFLAGS="-I$scratch"
refused "$lacking" CPPFLAGS="-I$scratch" install DESTDIR="$scratch/stage"
refused gcc CC="$scratch/no-compiler"
expect 'rm -rf *' plain_make CPPFLAGS="-I$scratch" clean
expect 'scripts/install-packages.sh build*' plain_make CPPFLAGS="-I$scratch" --dry-run run

asserts() {
    local command
    command=$(plain_make --dry-run "$scratch/build/obj/board/board.o" "$@")
    [[ $command == *-DNDEBUG* ]] && echo no || echo yes
}
expect no asserts
expect no asserts CFLAGS=-O1
CFLAGS=-O1 DEBUG=1 expect no asserts
expect yes asserts DEBUG=1
expect yes asserts EXTRA_FLAGS=-fsanitize=address
echo "make: names missing packages, and asserts only in debug builds"
