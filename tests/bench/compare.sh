#!/usr/bin/env bash
# Times whole commands beside the baselines, in one run.
# Usage: compare.sh BRICKLAYER REPAIR COUNT, where the last two are the baseline programs.
set -euo pipefail
export LC_ALL=C
bricklayer=$1 repair=$2 count=$3
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Mean seconds of a command over some seeds, which it reads as $seed.
mean_time() {
    local seeds=$1 command=$2 start=$EPOCHREALTIME seed
    for ((seed = 1; seed <= seeds; ++seed)); do eval "$command" >"$scratch/stdout" 2>/dev/null; done
    awk "BEGIN { print ($EPOCHREALTIME - $start) / $seeds }"
}

compare() {
    local job=$1 seeds=$2 ours theirs
    ours=$(mean_time "$seeds" "$3")
    theirs=$(mean_time "$seeds" "$4")
    awk "BEGIN { printf \"%-44s %9.3f s %9.3f s %8.2f times\n\", \"$job\", $ours, $theirs, $theirs / $ours }"
}

find="$bricklayer find --seed \$seed -o $scratch/walls.txt"
printf '%-44s %11s %11s\n' job ours other
for job in "40 30" "100 30" "777 10" "1000 30" "3000 2"; do
    read -r n seeds <<<"$job"
    compare "one wall, n = $n" "$seeds" "$find $n" "$repair $n 1 \$seed"
done
compare "n = 10,000 against the baseline's n = 1000" 4 "$find 10000" "$repair 1000 1 \$seed"
for job in "20 200000" "33 100000" "64 12000" "100 5000"; do
    read -r n walls <<<"$job"
    compare "$walls walls, n = $n" 1 "$find $n --walls $walls --device native" "$repair $n $walls \$seed"
done
for job in "20 1000000" "100 30000"; do
    read -r n walls <<<"$job"
    "$bricklayer" find "$n" --device cpu >/dev/null 2>&1  # Fills the driver's cache of kernels.
    compare "OpenCL CPU against native, n = $n" 1 "$find $n --walls $walls --device cpu" \
        "$find $n --walls $walls --device native"
done
for variant in corral symmetric; do
    for n in 2002 2003; do
        compare "$variant against plain, n = $n" 8 "$find $n --$variant" "$find $n"
    done
done
compare "construct 20,000 against the baseline's n = 1000" 10 "$bricklayer construct 20000 --format none" "$repair 1000 1 \$seed"
compare "construct 20,000 against 100,000" 3 "$bricklayer construct 20000 --format none" "$bricklayer construct 100000 --format none"
to_file="rm -f $scratch/large.txt; $bricklayer construct 20000 -o $scratch/large.txt"
copy="rm -f $scratch/copy.txt; cp $scratch/large.txt $scratch/copy.txt"
compare "construct 20,000 to a file against cp" 5 "$to_file" "$copy"
compare "the same against cp and sync" 5 "$to_file" "$copy; sync $scratch/copy.txt"
rm "$scratch/large.txt" "$scratch/copy.txt"
compare "count 8" 5 "$bricklayer count 8" "$count 8"

for job in "20 300000" "5000 1"; do
    read -r n walls <<<"$job"
    for format in txt csv; do
        "$bricklayer" find "$n" --walls "$walls" -o "$scratch/data.$format" 2>/dev/null
        bytes=$(stat -c %s "$scratch/data.$format")
        verifying=$(mean_time 2 "$bricklayer verify $scratch/data.$format")
        copying=$(mean_time 2 "$bricklayer export $scratch/data.$format -o $scratch/copy.$format")
        awk "BEGIN { printf \"$format, n = $n: verify %.0f MB/s; read, verify and write %.0f MB/s\n\", \
            $bytes / $verifying / 1e6, $bytes / $copying / 1e6 }"
    done
done
