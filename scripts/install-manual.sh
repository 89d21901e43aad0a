#!/bin/sh
# Usage: install-manual.sh FOLDER HEADERS FILE...
# Copies these files of the tree into FOLDER, those of docs/ to its top, and mends their links.
# HEADERS is the way from there to the installed headers. A link to other source becomes its path.
set -eu
umask 022
folder=$1 headers=$(printf '%s' "$2" | sed 's/[\\&#]/\\&/g; s/ /%20/g')
shift 2

# The way from a file's folder back up, such as "../../".
way_up() {
    printf '%s' "$1" | sed 's#[^/]*$##; s#[^/]*/#../#g'
}

# Usage: mend_links FILE PLACE. An @ marks a link as starting from the top of the manual.
mend_links() {
    root=$(way_up "$1" | sed 's/\./\\./g')
    source='(board|solver|cli|bench|tests|scripts|mk)(/[^)]*)?|Makefile'
    sed -E -e "s#\]\($root(examples|results|README\.md)#](@\1#g" \
        -e "s#\]\(${root}docs/#](@./#g" \
        -e "s#\]\(${root}solver/(bitsolve[a-z_]*\.h)#](@$headers/\1#g" \
        -e "s#\[([^]]*)\]\($root($source)\)#\1 (\`\2\` in the source)#g" \
        -e "s#\]\(@#]($(way_up "$2")#g" "$1"
}

for file in "$@"; do
    place=${file#docs/}
    mkdir -p "$folder/$(dirname "$place")"
    case $file in
    *.md) mend_links "$file" "$place" ;;
    *) cat "$file" ;;
    esac >"$folder/$place"
done
