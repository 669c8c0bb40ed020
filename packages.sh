# shellcheck shell=bash
# The Debian and Ubuntu packages that Bricklayer needs. run.sh and .ci/run read this file.
build_packages=(g++ cmake ninja-build pkgconf qt6-base-dev qt6-qpa-plugins qt6-wayland libgl-dev fonts-dejavu-core
    ocl-icd-opencl-dev opencl-clhpp-headers pocl-opencl-icd libcli11-dev libfmt-dev libyaml-dev nlohmann-json3-dev)
# Programs that check our files and drive the window.
test_packages=(librsvg2-bin poppler-utils teem-apps python3-yaml parallel xvfb xauth xdotool)
# Without these some tests skip, which CI does not allow. TeX is large, and Debian 13 has no Oclgrind.
ci_packages=(oclgrind texlive-latex-base texlive-pictures clang-format clang-tidy)
oldest_qt=6.4

require_recent_qt() {
    local offered
    offered=$(LC_ALL=C apt-cache policy qt6-base-dev | awk '/Candidate:/ && $2 != "(none)" { print $2 }')
    dpkg --compare-versions "${offered:-0}" ge "$oldest_qt" && return
    echo "Bricklayer needs Qt $oldest_qt or later, and this system offers ${offered:-no Qt 6}. Nothing was installed." \
        "Debian 12 and Ubuntu 24.04 or later will do; docs/architecture.md says how to build with another Qt." >&2
    exit 1
}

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
    "${sudo[@]}" apt-get update -qq
    require_recent_qt
    echo "Installing ${missing[*]}" >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
