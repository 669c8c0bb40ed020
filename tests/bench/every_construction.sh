#!/usr/bin/env bash
# Constructs and verifies the wall and the corral of every order from 2 to 5,000, and of any further orders given.
# Usage: every_construction.sh BRICKLAYER [N...]
set -euo pipefail
bricklayer=$1
for kind in "" --corral; do
    seq 2 5000 | xargs -P "$(nproc)" -I N "$bricklayer" construct N $kind --threads 1 --format none 2>/dev/null |
        awk -v kind="${kind:-walls}" 'END { print kind ": " NR " of 4999 orders verified"; exit NR != 4999 }'
    for n in "${@:2}"; do "$bricklayer" construct "$n" $kind --format none >/dev/null; done
done
