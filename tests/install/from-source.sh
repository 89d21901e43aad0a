#!/usr/bin/env bash
# Usage: from-source.sh ARCHIVE
# Installs from the archive and from a clone, deletes the source, and solves from another folder.
set -euo pipefail
# shellcheck source=tests/install/common.sh
. tests/install/common.sh

install_and_solve() {
    local source=$1 prefix="$1 prefix"
    # Without optimisation, which is most of the time that compiling takes.
    $MAKE -s -C "$source" install PREFIX="$prefix" BUILD=build CFLAGS=-O0 EXTRA_FLAGS=
    rm -rf "$source"
    local solve=(env -C / "$prefix/bin/bitsolve" solve --format json --threads 1 --time-limit 60)
    expect '*"result":"draw"*' "${solve[@]}" tictactoe
    expect '*"score":1,*"best":"4"*"source":"book"*' "${solve[@]}" connect4
    expect "${othello_answer%%\"seconds\"*}*" "${solve[@]}" othello $othello
}

# With this many empties the evaluation orders the moves, so equal node counts show that it is there.
othello=f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2
othello_answer=$("$(dirname "$1")/bitsolve" solve othello $othello --format json --threads 1)

mkdir "$scratch/archive"
tar -xzf "$1" -C "$scratch/archive" --strip-components=1
origin=$PWD
if [ ! -e .git ]; then
    origin=$scratch/origin
    cp -r "$scratch/archive" "$origin"
    git -C "$origin" init -q
    git -C "$origin" add .
    git -C "$origin" -c user.name=check -c user.email=check@localhost commit -qm Source
fi
git -c advice.detachedHead=false clone -q "file://$origin" "$scratch/clone"

install_and_solve "$scratch/archive"
install_and_solve "$scratch/clone"
echo "install: works from the archive and from a clone"
