#!/usr/bin/env bash
# Usage: make-archive.sh NAME FOLDER
# Writes FOLDER/NAME.tar.gz: the files that git tracks, or outside git all but the build folders.
set -euo pipefail
name=$1 folder=$2

list_files() {
    if [ -e .git ]; then
        git ls-files -z
    else
        find . \( -path ./build -o -name node_modules -o -path "./$folder" \) -prune -o -type f -printf '%P\0' | sort -z
    fi
}

mkdir -p "$folder"
list_files | tar --create --null --files-from=- --owner=0 --group=0 --numeric-owner \
    --mode=go-w --transform="s|^|$name/|S" | gzip --no-name >"$folder/$name.tar.gz"
echo "$folder/$name.tar.gz"
