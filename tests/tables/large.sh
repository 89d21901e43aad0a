#!/usr/bin/env bash
# Usage: large.sh BUILD GAME=POSITIONS... Each game's count must be as given, and its table must
# agree with the search on 100,000 positions drawn from it.
set -euo pipefail
bitsolve=$1/bitsolve
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for known in "${@:2}"; do
    game=${known%=*}
    positions=$("$bitsolve" count "$game" --format csv | tail -n 1 | cut -d, -f2)
    if [[ $positions != "${known#*=}" ]]; then
        echo "check-tables: $game has $positions positions, not ${known#*=}" >&2
        exit 1
    fi
    "$bitsolve" table build "$game" -o "$scratch/table" >/dev/null
    "$bitsolve" table export "$scratch/table" --sample 100000 --seed 1 | tail -n +2 >"$scratch/sample"
    cut -d, -f1 "$scratch/sample" | "$bitsolve" solve "$game" --file - --format json |
        sed 's/.*"score":\(-\?[0-9]*\),.*/\1/' | cmp - <(cut -d, -f5 "$scratch/sample")
    echo "check-tables: $game has $positions positions; $(wc -l <"$scratch/sample") agree with the search"
done
