#!/usr/bin/env bash
# Usage: mpi.sh BUILD MPIEXEC. The MPI build must give the plain build's bytes, however it is run.
set -euo pipefail
build=$(realpath "$1")
mpiexec=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "test-mpi: $*" >&2
    exit 1
}

# Usage: on RANKS ARGUMENT...
on() {
    "$mpiexec" -n "$1" "$build/bitsolve-mpi" table build --threads 1 "${@:2}" </dev/null
}

for game in connect4:5x4 mnk:4x4x4; do
    "$build/bitsolve" table build $game -o plain >/dev/null
    for ranks in 1 2 3; do
        rm -f shared
        on $ranks $game -o shared --memory 4M >said
        cmp plain shared || fail "$game differs on $ranks ranks"
        [[ $(grep -c 'a table of' said) == 1 && ! -e shared.partial ]] || fail "$ranks ranks: $(cat said)"
    done
done

# A refusal reaches every rank, and is reported once.
status=0
on 3 connect4:8x6 -o huge 2>said || status=$?
[[ $status == 3 && $(grep -c 'of disk' said) == 1 ]] || fail "status $status: $(cat said)"

# Rank 1 is killed in the middle of a job, which then goes on with a different number of ranks.
"$build/bitsolve" table build connect4:5x5 -o plain >/dev/null
# shellcheck disable=SC2016
"$mpiexec" -n 2 sh -c 'echo $$ >"pid$PMI_RANK$OMPI_COMM_WORLD_RANK"; exec "$@"' sh \
    "$build/bitsolve-mpi" table build connect4:5x5 -o killed --threads 1 </dev/null >/dev/null 2>&1 &
until compgen -G 'killed.partial/*.layer-2[0-3]' >/dev/null; do
    kill -0 $! || fail 'the job ended before it could be killed'
    sleep 0.01
done
kill -KILL "$(cat pid1)"
wait $! && fail 'the killed job succeeded'
[[ ! -e killed ]] || fail 'the killed job left an output'
flock killed.partial/lock true # until rank 0 is gone too
on 3 connect4:5x5 -o killed >/dev/null
cmp plain killed || fail 'the resumed job differs'
echo 'test-mpi: 1, 2 and 3 ranks and a resumed job give the same bytes'
