#!/bin/sh
# Usage: install-packages.sh GROUP...
# Installs the Debian packages of these groups that are missing. Without apt it only names them.
set -eu

packages_of() {
    case $1 in
    build) echo gcc libc6-dev make uthash-dev libjansson-dev libzstd-dev libxxhash-dev \
        libcsv-dev libutf8proc-dev ;;
    bench) echo g++ libbenchmark-dev python3 ;;
    test) echo libcriterion-dev pkg-config python3 ;;
    ci) echo clang clang-format clang-tidy shellcheck flake8 mypy git mpich libmpich-dev \
        libclang-rt-dev qemu-user chromium golly grhino stockfish \
        ccache python3-dev python3-numpy python3-pandas python3-pip python3-setuptools \
        python3-venv python3-wheel ;;
    # A Node that is not Debian's brings its own npm, and conflicts with that package.
    web) echo emscripten nodejs "$(command -v npm >/dev/null || echo npm)" ;;
    arm64) echo qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross libc6:arm64 \
        libjansson-dev:arm64 libzstd-dev:arm64 libxxhash-dev:arm64 libcsv-dev:arm64 \
        libutf8proc-dev:arm64 ;;
    *) echo "install-packages.sh: unknown group '$1'" >&2 && exit 2 ;;
    esac
}

wanted=
for group in "$@"; do
    wanted="$wanted $(packages_of "$group")"
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages:$wanted" >&2
    exit 0
fi

missing=
for package in $wanted; do
    if ! dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed'; then
        missing="$missing $package"
    fi
done
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" -eq 0 ] || sudo=sudo
echo "Installing missing packages${sudo:+ with sudo}:$missing" >&2
case $missing in *:arm64*) $sudo dpkg --add-architecture arm64 ;; esac
$sudo apt-get update -qq
# shellcheck disable=SC2086 # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing
