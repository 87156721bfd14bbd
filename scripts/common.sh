# Sourced by the other scripts: what Warren needs, by Debian's package names, and how it is built.
# shellcheck shell=bash disable=SC2034  # Its variables are for those scripts.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

run_packages=(g++ cmake ninja-build pkg-config nlohmann-json3-dev libcli11-dev libfmt-dev libpng-dev libpugixml-dev
    zlib1g-dev libzstd-dev libcairo2-dev libpango1.0-dev
    libsdl2-dev libx11-dev libxkbcommon-dev libimgui-dev libstb-dev libgl1 libgl1-mesa-dri libegl1
    fonts-inter fonts-vlgothic)
test_packages=(catch2 xvfb libxtst-dev x11-xkb-utils x11-xserver-utils
    pngcheck poppler-utils tiled git python3 dpkg-dev file desktop-file-utils)
clang_packages=(clang-14 libclang-rt-14-dev llvm-14)

# In a unity build the library headers are read once for each folder, not for each file.
unity=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)

step() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS" >&2; }

version=$(sed -n 's/^project(warren VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")

fail() {
    echo "$*" >&2
    exit 1
}

# Installs those of the packages that are missing. It only lists those that apt does not have, or all where there is
# no apt, because CMake can fetch most of them.
need() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt, so nothing is installed. Warren uses the equivalents of: $*" >&2
        return
    fi
    local package missing=() offered=() sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    # Packages that apt has been found to lack are not asked for again, since each try may ask for a password.
    local lacking=$root/build/not-in-apt.txt
    mapfile -t missing < <(printf '%s\n' "${missing[@]}" | grep -Fxv -e '' -f <(cat "$lacking" 2>/dev/null))
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    echo "Installing: ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq >&2
    mapfile -t offered < <(offered_by_apt "${missing[@]}")
    for package in "${missing[@]}"; do
        [[ " ${offered[*]} " != *" $package "* ]] || continue
        echo "This system's apt does not have $package, so Warren fetches it or does without." >&2
        mkdir -p "$root/build" && echo "$package" >>"$lacking"
    done
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${offered[@]}" >&2
}

# Prints those of the packages that apt can install.
offered_by_apt() {
    LC_ALL=C apt-cache policy "$@" | awk '/^[^ ]/ { name = $1 } $1 == "Candidate:" && $2 != "(none)" { print name }' |
        tr -d : | grep -Fx -f <(printf '%s\n' "$@") || true
}

# from_conda_forge FOLDER [MICROMAMBA ARGUMENT]... PACKAGE...: installs them there, unless that has been done.
from_conda_forge() {
    local folder=$1
    shift
    [[ $(cat "$folder/installed.txt" 2>/dev/null) != "$*" ]] || return 0
    command -v micromamba >/dev/null || fail "This needs micromamba, to install from conda-forge: $*"
    rm -rf "$folder"
    echo "Installing from conda-forge: $*" >&2
    micromamba create --yes --prefix "$folder" --override-channels --channel conda-forge "$@" >/dev/null
    echo "$*" >"$folder/installed.txt"
}

# Puts `dotnet` on the PATH: the user's if it has the SDK for .NET 8, and else conda-forge's, in build/dotnet.
use_dotnet() {
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
    # No server of the build's may outlive it.
    export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
    [[ $(dotnet --list-sdks 2>/dev/null) != *8.0.* ]] || return 0
    from_conda_forge "$root/build/dotnet" dotnet-sdk=8
    export DOTNET_ROOT=$root/build/dotnet/lib/dotnet
    PATH=$DOTNET_ROOT:$PATH
}

# Installs the JavaScript tools and rot.js into build/npm, and copies the project's JavaScript there, where Node finds them.
use_npm_packages() {
    command -v npm >/dev/null || need nodejs npm
    local folder=$root/build/npm
    mkdir -p "$folder"
    if ! cmp -s "$root/scripts/npm/package.json" "$folder/installed.json"; then
        cp "$root/scripts/npm/package.json" "$folder"
        npm install --prefix "$folder" --silent --no-audit --no-fund >&2
        cp "$folder/package.json" "$folder/installed.json"
    fi
    cp "$root/scripts/npm/eslint.config.mjs" "$folder"
    (cd "$root" && git ls-files -z '*.js' '*.mjs' | xargs -0 cp --parents --target-directory "$folder")
}

# configure FOLDER [CMAKE ARGUMENT]...
configure() {
    local folder=$root/$1 generator=(-G Ninja)
    shift
    [[ ! -e $folder/CMakeCache.txt ]] || generator=()
    cmake -S "$root" -B "$folder" "${generator[@]}" -DCMAKE_BUILD_TYPE=Release --log-level=WARNING "$@" >&2
}

# sanitized FOLDER SANITIZERS [CMAKE ARGUMENT]...: configures without the AVX2 paths, so that the plain ones are run too.
# Debian builds Dear ImGui with its assertions. NDEBUG is not defined here, so those in its headers are on as well.
sanitized() {
    export UBSAN_OPTIONS=print_stacktrace=1
    export LSAN_OPTIONS=suppressions=$root/scripts/lsan.supp:print_suppressions=0 TSAN_OPTIONS=suppressions=$root/scripts/tsan.supp
    local flags="-O1 -gline-tables-only -DWARREN_BASELINE_CPU -D_GLIBCXX_ASSERTIONS -fsanitize=$2 -fno-sanitize-recover=all"
    configure "$1" "${unity[@]}" -DWARREN_BUILD_TESTS=ON -DWARREN_WERROR=ON \
        -DCMAKE_C_COMPILER=clang-14 -DCMAKE_CXX_COMPILER=clang++-14 \
        -DCMAKE_C_FLAGS_RELEASE="$flags" -DCMAKE_CXX_FLAGS_RELEASE="$flags" "${@:3}"
}

# build FOLDER [TARGET]...
build() {
    cmake --build "$root/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" ${2:+--target "${@:2}"} >&2
}
