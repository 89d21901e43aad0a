#!/usr/bin/env bash
# Installs this build under a scratch DESTDIR, uses each installed file, and uninstalls it.
set -euo pipefail
# shellcheck source=tests/install/common.sh
. tests/install/common.sh

stage=$scratch/stage prefix=/opt/games
root=$stage$prefix
manual=$root/share/doc/bitsolve
$MAKE -s install DESTDIR="$stage" PREFIX=$prefix
export PKG_CONFIG_PATH=$root/lib/pkgconfig PKG_CONFIG_SYSROOT_DIR=$stage

check_exports() {
    local declared
    declared=$($CC -E -P "$root/include/bitsolve.h" | tr -d '\n' |
        grep -oP 'visibility\("default"\)\)\)[^(]*\K\bbitsolve_\w+(?=\()' | sort -u)
    diff <(echo "$declared") <(nm --defined-only "$@" | awk 'NF == 3 { print $3 }' | sort) ||
        fail "the exports differ from the header: $*"
}

check_library() {
    check_exports --dynamic "$root/lib/libbitsolve.so"
    check_exports --extern-only "$root/lib/libbitsolve.a"
    if nm --dynamic --undefined-only "$root/lib/libbitsolve.so" |
        grep -Ew '_?exit|abort|stdout|stderr|puts|perror|(__)?printf(_chk)?'; then
        fail "the library may print or exit"
    fi
    if [ "$DEBUG" != 1 ] && nm --dynamic "$root/lib/libbitsolve.so" | grep __assert; then
        fail "the library asserts"
    fi
    for header in "$root"/include/*.h; do
        $CC -std=c99 -pedantic -Wall -Wextra -Werror -fsyntax-only -x c "$header"
    done
    expect "bitsolve $(pkg-config --modversion bitsolve)" "$root/bin/bitsolve" --version
}

check_examples() {
    local shared static
    read -ra shared < <(pkg-config --cflags --libs bitsolve)
    read -ra static < <(pkg-config --cflags --libs --static bitsolve)
    diff -r examples "$manual/examples" || fail "the examples are not installed"
    for example in "$manual"/examples/*.c; do
        $CC -std=c99 -Wall -Wextra -Werror "$example" "${shared[@]}" \
            -o "$scratch/$(basename "$example" .c)"
    done
    $CC examples/solve.c "${static[@]/#-lbitsolve/-l:libbitsolve.a}" -o "$scratch/static"
    expect 'score 6, best move ?' "$scratch/static" connect4:7x8 \
        44444442222222655656666646552711111137735771
    export LD_LIBRARY_PATH=$root/lib
    expect 'score 2, best move ??' "$scratch/solve" tictactoe 'b2 a2'
    if "$scratch/solve" tictactoe 'b2 b2' 2>"$scratch/error"; then
        fail "the C example took a bad position"
    fi
    expect '*occupied' cat "$scratch/error"
    [[ $(<docs/library.md) == *"$(<examples/solve.c)"* ]] || fail "docs/library.md lacks solve.c"
}

completions() {
    COMP_WORDS=(bitsolve "$@") COMP_CWORD=$#
    _bitsolve
    echo "${COMPREPLY[*]}"
}

check_manuals() {
    local page commands
    page=$(sed 's/\\-/-/g' "$root/share/man/man1/bitsolve.1")
    # shellcheck source=/dev/null
    . "$root/share/bash-completion/completions/bitsolve"
    expect 'solve analyze *games' completions ''
    expect 'tictactoe' completions solve ti
    expect 'mnk:' completions analyze m
    expect 'csv' completions solve connect4 --format c
    expect 'svg' completions show othello --format = s
    expect 'Makefile' completions solve connect4 --file Makef
    commands=$("$root/bin/bitsolve" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    [[ $commands == solve* ]] || fail "the help lists no commands"
    for command in $commands; do
        [[ $page == *".SS $command"* ]] || fail "the man page lacks $command"
        for option in $("$root/bin/bitsolve" "$command" --help |
            sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p'); do
            [[ $page == *"$option"* ]] || fail "the man page lacks $option"
            expect "*$option *" completions "$command" --
        done
    done
}

check_library
check_examples
check_manuals
python3 -B tests/install/links.py "$manual"
$MAKE -s uninstall DESTDIR="$stage" PREFIX=$prefix
expect '' find "$stage" ! -type d -o -path "$manual"
echo "install: the program, the libraries, the examples and the manuals work"
