#!/usr/bin/env bash
# Times walls with pins and with their own lengths, and CaDiCaL on the first 12 primes.
set -euo pipefail
export LC_ALL=C
bricklayer=${1:?usage: own_walls.sh BRICKLAYER}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

seconds() {
    local start=$EPOCHREALTIME
    "$@" >/dev/null 2>&1 || (($? == 10)) || local failure=' (gave up)'  # 10 is CaDiCaL's "satisfiable".
    awk -v start="$start" -v end="$EPOCHREALTIME" -v failure="${failure-}" 'BEGIN { printf "%.3f s%s\n", end - start, failure }'
}

report() { sort -n | awk -v job="$1" '{ time[NR] = $0 } END { print job ": median " time[int((NR + 1) / 2)] ", worst " time[NR] }'; }

# Keeps each brick of a wall with the given chance.
pin() {
    awk -v share="$1" -v seed="$2" 'BEGIN { srand(seed) } {
        for (open = brick = 0; ++brick <= NF;) {
            if (rand() >= share) open += $brick
            else { printf "%s%s ", open ? "?" open " " : "", $brick; open = 0 }
        }
        print open ? "?" open : ""
    }'
}

# A variable for each row, brick and start, and one for each row and joint. "At most one" is Sinz's sequential counter.
encode() {
    awk -v bricks="$1" -v height="$2" '
        function named(name) { return name in number ? number[name] : number[name] = ++variables }
        function add(clause) { clauses[++count] = clause " 0" }
        function atMostOne(group, literal,    seen) {
            seen = ++variables
            add(-literal " " seen)
            if (group in earlier) { add(-earlier[group] " " seen); add(-earlier[group] " " (-literal)) }
            earlier[group] = seen
        }
        BEGIN {
            order = split(bricks, size, ",")
            for (brick in size) width += size[brick]
            for (row = 0; row < height; ++row) {
                add(named(row ":0"))
                for (start = 0; start < width; ++start) {
                    joint = named(row ":" start)
                    if (start > 0) atMostOne("position" start, joint)
                    some = -joint
                    for (brick = 1; brick <= order; ++brick) {
                        if (start + size[brick] > width) continue
                        laid = ++variables
                        some = some " " laid
                        add(-laid " " joint)
                        add(-laid " " named(row ":" start + size[brick]))
                        atMostOne("brick" row ":" brick, laid)
                        atMostOne("start" row ":" start, laid)
                    }
                    add(some)
                }
            }
            print "p cnf", variables, count
            for (clause = 1; clause <= count; ++clause) print clauses[clause]
        }'
}

for order in 200 777; do
    for seed in {1..9}; do
        "$bricklayer" find "$order" --height 1 --seed "$seed" >"$work/row.txt" 2>/dev/null
        seconds "$bricklayer" find "$order" --from "$work/row.txt"
    done | report "A given first row, n = $order"
done
for job in "30 0.1" "57 0.1" "30 0.2" "30 0.5"; do
    read -r order share <<<"$job"
    for seed in {1..9}; do
        "$bricklayer" find "$order" --seed "$seed" 2>/dev/null | pin "$share" "$seed" >"$work/pins.txt"
        seconds "$bricklayer" find "$order" --from "$work/pins.txt" --time-limit 5
    done | report "A share of $share pinned, n = $order"
done
for seed in {1..25}; do seconds "$bricklayer" puzzle 12 --level hard --seed "$seed"; done | report "A hard puzzle, n = 12"

primes=2,3,5,7,11,13,17,19,23,29,31,37
"$bricklayer" find --bricks $primes 2>&1 >/dev/null | grep height
for seed in {1..9}; do seconds "$bricklayer" find --bricks $primes --seed "$seed"; done | report "The first 12 primes"
encode $primes 12 >"$work/primes.cnf"
for seed in {1..3}; do seconds cadical -t 100 --seed="$seed" --shuffle=true --shufflerandom=true "$work/primes.cnf"; done | report "CaDiCaL, given the height"
