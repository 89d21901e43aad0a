#!/bin/sh
# Usage: missing-packages.sh COMPILER [FLAGS...]
# Names the Debian packages that a build lacks. It asks the compiler, so it works on any system.
set -eu

if ! command -v "$1" >/dev/null; then
    echo gcc
    exit 0
fi
for need in stdio.h:libc6-dev uthash.h:uthash-dev jansson.h:libjansson-dev zstd.h:libzstd-dev \
    xxhash.h:libxxhash-dev csv.h:libcsv-dev utf8proc.h:libutf8proc-dev; do
    echo "#include <${need%:*}>" | "$@" -E -x c - >/dev/null 2>&1 || echo "${need#*:}"
done
