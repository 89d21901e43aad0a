#!/bin/sh
# Usage: platforms.sh COMMAND...
# Checks known answers of every game on a bitsolve that is run by this command, such as an emulator.
set -eu

# expect TEXT ARGUMENT...: the JSON answer must hold the text.
expect() {
    wanted=$1
    shift
    # shellcheck disable=SC2086 # the command has several words
    answer=$($program "$@" --format json)
    case $answer in
    *"$wanted"*) ;;
    *) echo "$program $*: no $wanted in $answer" >&2 && exit 1 ;;
    esac
}

program=$*
expect '"positions":5478,"up_to_symmetry":765' count tictactoe
expect '"positions":161029,' count connect4:4x4
expect '"score":0,' solve mnk:4x4x4
expect '"result":"draw"' solve mnk:5x5x4 --weak
expect '"score":7,' solve connect4 226744515337 --threads 2
expect '"score":6,' solve connect4:7x8 44444442222222655656666646552711111137735771
expect '"score":-10,' solve othello:4x4
expect '"score":32,' solve othello \
    '--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X'
expect '"score":1,' solve connect4 start
expect '"source":"book"' solve connect4 start
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
$program table build mnk:4x3x3 -o "$work/table" >/dev/null
$program table verify "$work/table" >/dev/null
expect '"source":"table"' solve mnk:4x3x3 --table "$work/table"
expect '"leaves":390216,' perft othello 8
expect '"leaves":4865609,' perft chess 5
expect '"leaves":719731,' perft shogi 4
expect '"positions":12675' count go:3x3
# shellcheck disable=SC2016 # $ ends a row of the pattern
printf 'x = 3, y = 3\nb2o$2o$bo!\n' | expect '"population":116' life - --generations 1103
echo "the known answers hold on: $program"
