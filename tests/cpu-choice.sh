#!/bin/sh
# Usage: cpu-choice.sh BITSOLVE
# Runs it on emulated CPUs, and looks in QEMU's log for the instructions that it really used.
set -eu

program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# expect CPU yes|no COMMAND: whether PEXT or PDEP runs. The answer must be this machine's.
expect() {
    # shellcheck disable=SC2086 # the command has several words
    qemu-x86_64 -cpu "$1,check=off" -d in_asm -D "$work/log" "$program" $3 --format json |
        sed 's/"seconds":[^,}]*//' >"$work/answer"
    # shellcheck disable=SC2086
    "$program" $3 --format json | sed 's/"seconds":[^,}]*//' >"$work/expected"
    used=$(grep -qE ' p(ext|dep)[lq]? ' "$work/log" && echo yes || echo no)
    if [ "$used" != "$2" ] || [ ! -s "$work/answer" ] || ! cmp "$work/answer" "$work/expected"; then
        echo "$3 on $1: PEXT or PDEP used: $used; expected: $2" >&2
        exit 1
    fi
}

for command in 'perft chess 3' 'perft shogi 2' 'solve othello:4x4 --threads 1' \
    'count connect4:4x4' 'count othello:4x4' "table build connect4:4x4 -o $work/table"; do
    expect Haswell yes "$command"
    expect EPYC-Milan yes "$command"
    for slow in EPYC EPYC-Rome Dhyana; do
        expect $slow no "$command"
    done
done

# Without any one part of x86-64-v3, the baseline runs. QEMU's name for LZCNT is abm.
for part in abm movbe f16c fma avx2 xsave cx16 lahf-lm; do
    expect "Haswell,-$part" no 'perft chess 3'
done
echo "each CPU gets the instructions that suit it"
