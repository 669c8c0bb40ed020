#!/usr/bin/env bash
# ./run.sh [ARGUMENTS]   install what is missing, build, and run Bricklayer
# ./run.sh build         only build, leaving build/bricklayer
# ./run.sh test          build and run the tests; they need no display
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")
source "$root/packages.sh"

build() {
    if [[ ! -f $root/build/CMakeCache.txt ]]; then
        cmake -S "$root" -B "$root/build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DBRICKLAYER_WERROR="${BRICKLAYER_WERROR:-OFF}"
    fi
    cmake --build "$root/build" --parallel "$(nproc)" "$@"
}

# Standard output is kept for the program's results.
case ${1-} in
    build)
        install_missing "${build_packages[@]}"
        build --target bricklayer
        ;;
    test)
        install_missing "${build_packages[@]}" "${test_packages[@]}"
        build
        ctest --test-dir "$root/build" --output-on-failure --parallel 2 "${@:2}"
        ;;
    *)
        install_missing "${build_packages[@]}" >&2 </dev/null
        build --target bricklayer >&2
        exec "$root/build/bricklayer" "$@"
        ;;
esac
