# shellcheck shell=bash
# Shared by ./dev and the scripts in this folder, which source it from the top of the checkout.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/nonet

fail() {
    echo "$*" >&2
    exit 1
}

# Installs whichever of the given Debian packages are missing. Elsewhere, carries on with what is there.
need() {
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
    local installed package missing=() sudo=()
    # shellcheck disable=SC2016 # dpkg-query expands these
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "There is no sudo. As root, run: apt-get install ${missing[*]}"
        sudo=(sudo)
    fi
    # .ci/run installs from two processes, and apt does not wait for all of its own locks.
    local apt=("${sudo[@]}" flock --close /var/lib/apt env DEBIAN_FRONTEND=noninteractive
        apt-get -qq -o DPkg::Lock::Timeout=300 -o Dpkg::Use-Pty=0)
    # An unreachable third-party source should not stop us; if Debian's is, the next line says so.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >/dev/null
}

need_to_build() {
    local runtime
    read -ra runtime <<<"$(grep -v '^#' packaging/linux/runtime-packages.txt | tr '\n' ' ')"
    need g++ cmake ninja-build ccache pkgconf libgl-dev libqrcodegencpp-dev libzxing-dev qt6-base-dev \
        qt6-declarative-dev qt6-tools-dev qt6-l10n-tools fonts-noto-cjk "${runtime[@]}" "$@"
}

need_to_test() {
    need_to_build libgtest-dev qml6-module-qttest python3 git zbar-tools poppler-utils xvfb xauth xdotool \
        xclip x11-utils dbus at-spi2-core python3-pyatspi python3-pil "$@"
}

# Makes the environment $cache/NAME from a conda-forge package, unless it already holds FILE.
need_from_conda() {
    local name=$1 package=$2 file=$3
    [[ -e $cache/$name/$file ]] && return
    command -v micromamba >/dev/null || fail "This step needs micromamba, to install $package from conda-forge."
    micromamba create --quiet --yes --prefix "$cache/$name" --channel conda-forge "$package"
}

# Debian 13's source of zxing-cpp, for a build that carries its own. Adds it to the caller's `options`.
need_zxing_source() {
    local root=$cache/qt-6.8.2
    if [[ ! -e $root/.done-zxing_source ]]; then
        need debian-archive-keyring xz-utils
        packaging/qt/build-qt "$root" libraries
    fi
    options+=(-DFETCHCONTENT_SOURCE_DIR_ZXING="$root/src/zxing")
}

use_own_emscripten() {
    export EMSDK=$cache/qt-6.8.2/emsdk PATH=$PATH:$cache/qt-6.8.2/em/bin
}

need_web_tools() {
    command -v npm >/dev/null || need nodejs npm
    need chromium poppler-utils zbar-tools
    [[ tests/web/node_modules -nt tests/web/package-lock.json ]] || npm --prefix tests/web ci --no-audit --no-fund >&2
}

# The system's Python, which sees Debian's modules.
python() {
    PATH=/usr/bin:$PATH python3 -B "$@"
}

# Prints the path of one of Qt's tools, which Debian keeps off the PATH.
qt_tool() {
    PATH=/usr/lib/qt6/bin:$PATH command -v "$1" || fail "Put Qt's $1 on the PATH."
}

# Brings the given .ts files up to date with the strings in the source.
extract_strings() {
    "$(qt_tool lupdate)" -silent -locations none -no-obsolete -I app app qml -ts "$@"
}

# Runs the function step_NAME for each NAME, all of them even if some fail, and reports their times.
run_steps() {
    local name started outcome failed=() report=()
    for name in "$@"; do
        declare -F "step_$name" >/dev/null || fail "No step '$name'. There are: $(compgen -A function step_ | cut -c6- | xargs)"
    done
    for name in "$@"; do
        echo "==== $name"
        started=$SECONDS
        # Not a condition, inside which bash would ignore errors.
        set +e
        (
            set -e
            "step_$name"
        )
        outcome=$?
        set -e
        ((outcome == 0)) || failed+=("$name")
        report+=("$(printf '%-14s %4d s  %s' "$name" $((SECONDS - started)) "$( ((outcome == 0)) && echo ok || echo FAILED)")")
        echo "---- ${report[-1]}"
    done
    (($# == 1)) || printf '%s\n' "==== $SECONDS s in all" "${report[@]}"
    ((${#failed[@]} == 0)) || fail "Failed: ${failed[*]}"
}
