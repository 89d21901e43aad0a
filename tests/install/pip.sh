#!/usr/bin/env bash
# Usage: pip.sh PYTHON ARCHIVE
# Installs the Python package in each of four ways into a new environment, deletes the source, and
# uses it from another folder. There is no package index: NumPy and setuptools are the system's.
set -euo pipefail
# shellcheck source=tests/install/common.sh
. tests/install/common.sh
python=$1 archive=$(realpath "$2")

# The library is compiled once, and without optimisation.
export CC="ccache ${CC:-cc}" CCACHE_DIR=$scratch/cache CFLAGS=-O0
export PIP_NO_INDEX=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
unset PYTHONPATH

program='
import importlib.resources, sys, bitsolve
assert bitsolve.__file__.startswith(sys.prefix), bitsolve.__file__
assert importlib.resources.files(bitsolve).joinpath("py.typed").is_file()
answer = bitsolve.Solver("connect4").solve("4453")
print(answer.score, answer.source, bitsolve.Player("othello", time_limit=0.05).choose("f5d6") >= 0)'

unpack() {
    mkdir "$scratch/source"
    tar -xzf "$archive" -C "$scratch/source" --strip-components=1
}

install_and_use() {
    "$python" -m venv --clear --system-site-packages --without-pip "$scratch/environment"
    "$scratch/environment/bin/python" -m pip install --quiet --no-build-isolation "$1"
    rm -rf "$scratch/source"
    expect '-2 book True' env -C / "$scratch/environment/bin/python" -c "$program"
}

unpack
if CPPFLAGS=-nostdinc "$python" -m pip wheel --no-build-isolation --no-deps "$scratch/source" \
    -w "$scratch" >"$scratch/refusal" 2>&1; then
    fail 'a build without headers succeeded'
fi
expect '*missing Debian packages*libzstd-dev*python3-dev*' cat "$scratch/refusal"
install_and_use "$scratch/source"

unpack
git -C "$scratch/source" init -q
git -C "$scratch/source" add .
git -C "$scratch/source" -c user.name=check -c user.email=check@localhost commit -qm Source
install_and_use "git+file://$scratch/source"

install_and_use "$archive"

# The wheel is built from setuptools' own source archive, so that is shown to be whole too.
unpack
env -C "$scratch/source" "$python" setup.py --quiet sdist -d "$scratch/sdist" >/dev/null 2>&1
"$python" -m pip wheel --quiet --no-build-isolation --no-deps "$scratch"/sdist/*.tar.gz -w "$scratch"
CC=false install_and_use "$scratch"/bitsolve-*.whl
if readelf -d "$scratch"/environment/lib/*/site-packages/bitsolve/*.so | grep -E 'zstd|xxhash'; then
    fail 'the wheel needs libraries that it should hold'
fi
echo 'pip: installs from a checkout, a git URL, the source archive and a wheel'
