#!/bin/sh
# Usage: embed.sh SOURCE...
# Writes as C the arrays that these files name with EMBED, for a build without .incbin.
set -eu

echo '#include <stdint.h>'
sed -n 's/^EMBED(\(.*\), "\(.*\)");$/\1 \2/p' "$@" | while read -r name path; do
    size=$(wc -c <"$path")
    echo "const uint32_t ${name}_size = $size;"
    # A string compiles far quicker than a list of numbers.
    echo "_Alignas(64) const int8_t ${name}[] ="
    od -An -v -to1 "$path" | sed 's/ /\\/g; s/.*/"&"/'
    echo ';'
done
