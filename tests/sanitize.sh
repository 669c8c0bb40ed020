#!/usr/bin/env bash
# Runs the readers, the construction and the life of a run under the address and undefined-behaviour sanitizers.
# Assertions are on.
set -euo pipefail
cd "$(dirname "$0")/.."
cmake --preset address >/dev/null
cmake --build build-address --parallel "$(nproc)" --target bricklayer_engine_tests

export ASAN_OPTIONS=use_sigaltstack=0  # PoCL's compiler sets up its own.
export LSAN_OPTIONS=suppressions=$PWD/tests/support/leaks.supp
printf '%s\n' lifecycle construction bands parallel typed formats policy | xargs -P 2 -n 1 build-address/bricklayer_engine_tests
