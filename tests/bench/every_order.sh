#!/usr/bin/env bash
# Finds a wall of the greatest height for every n from 2 to 2,000 and for 5,000, 10,000 and 20,000,
# and checks each again from its text. Usage: every_order.sh BRICKLAYER [--corral | --symmetric]
set -euo pipefail
export bricklayer=$1 variant=${2-}
{ seq 2 2000; printf '%s\n' 5000 10000 20000; } |
    xargs -P "$(nproc)" -I N bash -o pipefail -c \
        '"$bricklayer" find N $variant --seed 1 2>/dev/null | "$bricklayer" verify $variant -' |
    awk '/: valid.*, the greatest$/ { ++valid; next } { print } END { print valid " of 2002 orders confirmed"; exit valid != 2002 }'
