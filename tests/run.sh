#!/usr/bin/env bash
# Installs what is missing, then runs the named steps, or the quick tests. docs/testing.md
# describes each.
#   tests/run.sh [STEP...|all]
#   tests/run.sh dev FOLDER [PATTERN]   the unit tests of one folder, after an edit
#   tests/run.sh bench [NAME] [options] tests/bench/NAME.py; by default, cost
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh

# Debian's own, since that is the one with Debian's modules.
python=/usr/bin/python3
export PYTHONDONTWRITEBYTECODE=1 HANOI=$PWD/build-strict/bin/hanoi
ordinary_steps=(quick lint sanitize e2e web desktops windows switches alone downloads)
desktop_packages=(python3 python3-pil python3-xlib xvfb xdotool openbox x11-utils)

test_libraries=(libgtest-dev libgmock-dev librapidcheck-dev libpango1.0-dev fonts-noto-color-emoji tzdata)

# For a preset, a target, and any options for CMake.
build() {
    quietly cmake --preset "$1" "${@:3}"
    cmake --build "build-$1" --parallel "$(nproc)" --target "$2"
}

unit_tests() {
    ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
}

build_package() {
    build strict hanoi
    rm -f build-strict/*.deb
    (cd build-strict && cpack)
}

# Prints the option that makes Clang use the libstdc++ of the native compiler.
get_gcc_install_option() {
    echo "--gcc-install-dir=$(dirname "$(${CXX:-c++} -print-libgcc-file-name)")"
}

# Runs the clang-tidy command in $@, and fails on any warning that tests/lint/baseline.txt does not exempt.
check_warnings() {
    local log
    log=$("$@" 2>&1) || { echo "$log" && return 1; }
    "$python" tests/lint/filter_warnings.py tests/lint/baseline.txt <<<"$log"
}

# For a preset, a pattern of files, and any options.
tidy() {
    check_warnings run-clang-tidy-22 -p "build-$1" -j "$(nproc)" -quiet -config-file .clang-tidy "${@:3}" "$2"
}

# Runs a folder's test files two at a time, since they mostly wait. Each one's output stays together.
# The tests send signals that nohup or a background job would leave ignored.
python_tests() {
    # shellcheck disable=SC2016
    basename -a "$1"/test_*.py | PYTHONPATH=tests/e2e:tests/pictures:tests/windows xargs -P 2 -n 1 \
        bash -c 'log=$("$@" 2>&1); status=$?; echo "$log"; exit "$status"' - \
        env --default-signal "$python" -m unittest discover --start-directory "$1" --verbose --pattern
}

# In the folder that packaging/run.sh uses, so that the README's two commands share one build.
step_quick() {
    install_missing "${build_packages[@]}" "${test_libraries[@]}" "${desktop_packages[@]}" fonts-dejavu-core tmux pv \
        libvips-tools librsvg2-bin zbar-tools
    local folder=build
    if [[ ${HANOI_STRICT-} ]]; then
        folder=build-strict
        build strict all
    else
        quietly cmake -B build -DBUILD_TESTING=ON
        cmake --build build --parallel "$(nproc)"
    fi
    unit_tests $folder
    HANOI=$PWD/$folder/bin/hanoi python_tests tests/quick
}

step_pictures() {
    install_missing "${build_packages[@]}" python3 python3-pil
    build_program . build -DBUILD_TESTING=OFF
    HANOI=$PWD/build/bin/hanoi PYTHONPATH=tests/e2e "$python" tests/pictures/references.py
}

step_sanitize() {
    install_missing "${build_packages[@]}" "${test_libraries[@]}"
    build sanitize unit_tests
    unit_tests build-sanitize
}

# Two halves, so that each part is built without its neighbours too, and then with none at all.
step_switches() {
    install_missing "${build_packages[@]}" "${desktop_packages[@]}"
    local off part options
    for off in 'X11 SYSTEMD TERMINAL' 'WAYLAND DBUS FRIBIDI IMAGES' 'X11 WAYLAND TERMINAL SYSTEMD DBUS FRIBIDI IMAGES'; do
        options=(-DHANOI_{X11,WAYLAND,TERMINAL,SYSTEMD,DBUS,FRIBIDI,IMAGES}"=ON")
        for part in $off; do options+=("-DHANOI_$part=OFF"); done
        build switches hanoi "${options[@]}"
        HANOI=$PWD/build-switches/bin/hanoi HANOI_OFF=$off python_tests tests/switches
    done
}

step_endurance() {
    install_missing "${build_packages[@]}" "${test_libraries[@]}"
    build endurance unit_tests
    HANOI_ENDURANCE=1 build-endurance/bin/unit_tests --gtest_filter='Endurance*'
}

step_fuzz() {
    install_missing "${build_packages[@]}" clang-22 libclang-rt-22-dev
    CXXFLAGS=$(get_gcc_install_option) build fuzz fuzz_parsers
    tests/fuzz/run.sh
}

step_e2e() {
    install_missing "${build_packages[@]}" "${desktop_packages[@]}" \
        "${deb_packages[@]}" imagemagick libfaketime tzdata x11-xserver-utils fonts-dejavu-core \
        xscreensaver xsecurelock mate-screensaver dbus bubblewrap libglib2.0-bin \
        dconf-gsettings-backend xserver-xorg-core xserver-xorg-video-dummy \
        cage xwayland seatd systemd procps sway swayidle grim wtype libegl1 libgl1 libgles2 libgl1-mesa-dri \
        ibus ibus-unikey ibus-hangul x11-xkb-utils xclip fonts-noto-color-emoji ffmpeg lintian appstream desktop-file-utils groff-base \
        libvips-tools bindfs
    build_package
    python_tests tests/e2e
}

# With npm's packages outside the checkout, where every clone finds them.
build_for_the_web() {
    packaging/web.sh
    install_missing chromium firefox-esr
    local tools=$cache/web-tools
    if ! cmp -s tests/web/package-lock.json "$tools/installed"; then
        install -D -m 644 -t "$tools" tests/web/package{,-lock}.json
        quietly npm ci --prefix "$tools" --ignore-scripts
        cp tests/web/package-lock.json "$tools/installed"
    fi
    export NODE_PATH=$tools/node_modules PATH=$tools/node_modules/.bin:$PATH
}

step_web() {
    install_missing "${build_packages[@]}" clang-tidy-22 faketime sqlite3 fonts-dejavu-core fonts-noto-color-emoji \
        default-jdk-headless
    build strict hanoi
    build_for_the_web
    local scripts=(src/web/*.{js,ts} tests/{web,bench}/*.cjs)
    prettier --check --print-width 120 --log-level warn "${scripts[@]}"
    eslint --config tests/web/eslint.config.cjs --max-warnings 0 src/web tests/{web,bench}
    tsc --project src/web
    tsc --project src/web/worker.tsconfig.json
    tidy web '/(program|hanoi_os).dir/Unity/' -header-filter '/web/[^/]*$' \
        -extra-arg={--target=wasm32-emscripten,--sysroot="$cache/web-libraries/emscripten/cache/sysroot",-iwithsysroot/include/compat}
    # The oldest engine has none of WebAssembly's later features.
    "$cache/web-libraries/binaryen/bin/wasm-opt" --quiet --mvp-features build-web/page/*.wasm
    node --test --test-reporter=spec --test-concurrency=2 tests/web/*.test.cjs
}

step_desktops() {
    install_missing "${build_packages[@]}" "${desktop_packages[@]}" "${deb_packages[@]}" \
        dbus python3-dbus python3-gi libglib2.0-bin libegl1 libgl1 libgles2 libgl1-mesa-dri procps \
        gnome-shell gnome-session-bin gnome-session-common gnome-settings-daemon gjs \
        kwin-wayland powerdevil qtwayland5 sway swaylock grim wtype weston \
        xserver-xorg-core xserver-xorg-video-dummy x11-xserver-utils i3lock wmctrl xdg-utils
    build_package
    python_tests tests/desktops
}

# With the tests' programs in build-windows/bin, and Debian 13's Wine to run them.
build_for_windows() {
    packaging/windows.sh
    install_missing "${desktop_packages[@]}" googletest mmdebstrap bubblewrap
    packaging/windows/libraries.sh tests
    quietly cmake --preset windows -DBUILD_TESTING=ON
    cmake --build build-windows --parallel "$(nproc)"
    tests/windows/install-wine.sh
}

step_windows() {
    install_missing "${build_packages[@]}" xserver-xorg-core xserver-xorg-video-dummy x11-xserver-utils tzdata clang-tidy-22
    build strict hanoi
    build_for_windows
    python_tests tests/windows
    local toolchain=$cache/gcc-win-64 host=x86_64-w64-mingw32
    local headers=("$toolchain/lib/gcc/$host"/*/include/c++)
    local as_mingw=(-extra-arg={--target=$host,--sysroot="$toolchain/$host/sysroot/usr",-isystem"${headers[0]}"{,/$host},-Wno-error})
    tidy windows '/src/(os/windows|display/win32)/|control_panel|repaint' "${as_mingw[@]}"
    tidy windows process_test "${as_mingw[@]}" -checks=-cppcoreguidelines-avoid-non-const-global-variables
}

step_downloads() {
    packaging/release.sh
    install_missing "${desktop_packages[@]}" mmdebstrap bubblewrap qemu-user-static git gh \
        faketime fonts-dejavu-core fonts-noto-color-emoji
    build strict hanoi
    build_for_the_web
    tests/windows/install-wine.sh
    tests/downloads/prepare.sh
    python_tests tests/downloads
}

step_lint() {
    install_missing "${build_packages[@]}" "${test_libraries[@]}" \
        clang-format-22 clang-tidy-22 shellcheck python3-pyflakes python3-mypy
    find src tests \( -name '*.cpp' -o -name '*.h' \) -print0 | xargs -0 clang-format-22 --dry-run -Werror
    shellcheck -x .ci/run .github/*.sh packaging/*.sh packaging/*/*.sh tests/*.sh tests/*/*.sh
    "$python" -m pyflakes tests packaging
    find packaging src -name '*.py' -exec "$python" -m mypy --config-file tests/lint/mypy.ini {} +
    # On the build's batches of files, which spares reading the standard headers for each.
    cmake --preset sanitize --log-level=WARNING >/dev/null
    local gcc_option
    gcc_option=-extra-arg=$(get_gcc_install_option)
    tidy sanitize '/src/' "$gcc_option"
    check_warnings clang-tidy-22 --quiet "$gcc_option" tests/{e2e/shims/*,bench/sprite,fuzz/*}.cpp -- \
        -std=c++23 -Isrc -Ibuild-sanitize/modules/hanoi_scenes -isystem/usr/include/{SDL2,cairo}
    # GoogleTest's macros define globals.
    tidy sanitize 'tests/(CMakeFiles|support)/' "$gcc_option" -checks=-cppcoreguidelines-avoid-non-const-global-variables
}

step_alone() {
    install_missing "${build_packages[@]}" "${test_libraries[@]}" python3
    cmake --preset alone --log-level=WARNING >/dev/null
    "$python" tests/alone.py build-alone
}

require_build_tools

if [[ ${1-} == dev ]]; then
    folder=${2-} folder=${folder#src/} folder=${folder#tests/} folder=${folder%/}
    if ! compgen -G "tests/$folder/*_test.cpp" >/dev/null && ! compgen -G "tests/$folder/posix/*_test.cpp" >/dev/null; then
        echo "tests/run.sh dev: name a folder with unit tests, such as lesson or scenes/monks" >&2
        exit 2
    fi
    install_missing "${build_packages[@]}" "${test_libraries[@]}" ccache mold
    [[ -e build-dev/build.ninja ]] || quietly cmake --preset dev
    cmake --build build-dev --parallel "$(nproc)" --target "${folder//\//_}_tests"
    unit_tests build-dev --label-regex "^${folder//\//_}_tests$" --tests-regex "${3-.}"
    exit
fi

if [[ $* == 'bench web' ]]; then
    build_for_the_web
    exec node tests/bench/web.cjs
fi

if [[ ${1-} == bench ]]; then
    install_missing "${build_packages[@]}" "${desktop_packages[@]}" \
        "${deb_packages[@]}" libvips-tools xscreensaver-gl-extra libgl1-mesa-dri libegl1 emacs-lucid tmux sway cage xwayland \
        xserver-xorg-core xserver-xorg-video-dummy x11-xserver-utils
    build_package
    [[ ${2-} != windows ]] || build_for_windows
    PYTHONPATH=tests/e2e exec "$python" "tests/bench/${2:-cost}.py" "${@:3}"
fi

(($#)) || set -- quick
if [[ $* == all ]]; then
    HANOI_STRICT=1
    set -- "${ordinary_steps[@]}"
fi
for step in "$@"; do
    declare -F "step_$step" >/dev/null && continue
    echo "tests/run.sh: no step '$step'; there are ${ordinary_steps[*]}, or all of them; and endurance fuzz pictures dev bench" >&2
    exit 2
done
times=()
for step in "$@"; do
    echo "== $step"
    SECONDS=0
    "step_$step"
    times+=("$step ($SECONDS s)")
done
echo "Passed: ${times[*]}"
[[ $* != quick ]] || cat <<'END'
`tests/run.sh all` adds the linters, the sanitizers, the package in X servers, screensaver hosts and
compositors, the web page in two browsers, GNOME and KDE, Windows under Wine, builds with parts
switched off, each file compiled alone, and every download in a clean system. It installs all of
those, and takes about two hours.
END
