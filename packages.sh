# shellcheck shell=bash
# The Debian and Ubuntu packages that Bricklayer needs. run.sh and .ci/run read this file.
build_packages=(g++ cmake ninja-build pkgconf qt6-base-dev qt6-qpa-plugins libgl-dev fonts-dejavu-core
    ocl-icd-opencl-dev opencl-clhpp-headers pocl-opencl-icd libcli11-dev libfmt-dev libyaml-dev nlohmann-json3-dev)
# Programs that check our kernels and files. Tests that need pdflatex skip without it.
test_packages=(oclgrind librsvg2-bin poppler-utils teem-apps python3-yaml parallel xvfb xauth xdotool)
lint_packages=(clang-format clang-tidy)

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. The build needs your system's equivalents of: $*" >&2
        return
    fi
    local missing=() package sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
