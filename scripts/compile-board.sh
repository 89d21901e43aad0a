#!/bin/sh
# Usage: compile-board.sh FILE FOLDER COMPILER [FLAG...]
# Compiles a user's board for the benchmarks, into objects in FOLDER: see docs/benchmarks.md.
set -eu

refuse() {
    printf 'BOARD=%s: %s\n' "$given" "$1" >&2
    exit 2
}

given=$1 folder=$2
shift 2
# Of the shells, only bash expands the tilde in BOARD=~/mine.h.
case $given in
\~/*) file=$HOME/${given#??} ;;
*) file=$given ;;
esac
[ -f "$file" ] || refuse "there is no such file; a relative path starts at $PWD"
file=$(realpath -- "$file")
rm -rf "$folder"
mkdir -p "$folder"

# As bytes, the path needs no quoting.
bytes=$(printf %s "$file" | od -An -v -to1 | tr -d '\n' | sed 's/ /\\/g')
printf 'const char own_board_path[] = "%s";\n' "$bytes" | "$@" -x c -c -o "$folder/path.o" -

case $given in
*.c)
    "$@" -c -o "$folder/board.o" "$file"
    nm "$folder/board.o" | grep -q ' [DRV] own_board$' ||
        refuse "it does not define own_board: see bench/entrant.h"
    ;;
*.h)
    games=$("$@" -E -dM -x c "$file" 2>/dev/null |
        sed -n 's/^#define BOARD_GAMES //p' | tr '",' '  ')
    if [ -z "$games" ]; then
        games=square3
        ! grep -q 'include.*boards/connect4/' "$file" || games=connect4
    fi
    set -f
    for game in $games; do
        case $game in
        square3 | square4 | square8) side=${game#square} ;;
        connect4) side=7 ;;
        *) refuse "BOARD_GAMES may hold square3, square4, square8 and connect4, but not '$game'" ;;
        esac
        "$@" -DSQUARE_OWN -DSQUARE_SIDE="$side" -include "$file" -c -o "$folder/$game.o" \
            bench/square/instance.c
    done
    ;;
*) refuse "give a .h file for a line game, or a .c file for any other" ;;
esac
