#!/usr/bin/env bash
# Builds the libraries for Windows, or with the argument `tests` those of the unit tests.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
system=windows host=x86_64-w64-mingw32
compiler=("$host-gcc" -O2) archiver=$host-ar
# shellcheck source=packaging/cross.sh
source "$here/../cross.sh"
PATH=$cache/gcc-win-64/bin:$PATH

build_zlib() {
    unpack zlib 1:1.2.13
    with_compiler z ./*.c
    cp {zlib,zconf}.h "$prefix/include"
    describe zlib 1.2.13 -lz
}

build_png() {
    unpack libpng1.6 1.6.39
    with_cmake -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
}

build_expat() {
    unpack expat 2.5
    cd expat
    echo '#cmakedefine XML_DTD 1' >>expat_config.h.cmake
    with_cmake -DEXPAT_{SHARED_LIBS,BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}}=OFF
}

build_freetype() {
    unpack freetype 2.12
    with_cmake -DFT_DISABLE_{BZIP2,BROTLI,HARFBUZZ}=ON
    cp docs/FTL.TXT "$prefix/licences/FTL.txt"
}

build_harfbuzz() {
    unpack harfbuzz 6
    with_cmake -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF
}

build_fontconfig() {
    unpack fontconfig 2.14
    with_meson
}

build_pixman() {
    unpack pixman 0.44
    with_meson -D{sse2,ssse3}=enabled
}

build_cairo() {
    unpack cairo 1.16
    # In this order, or make would want autotools to write them again.
    touch aclocal.m4
    touch configure config.h.in
    find . -name Makefile.in -exec touch {} +
    ./configure --host "$host" --prefix "$prefix" CC="$host-gcc" CFLAGS=-O2 PKG_CONFIG=pkgconf \
        CPPFLAGS="-DCAIRO_WIN32_STATIC_BUILD -DCAIRO_HAS_UTF8_TO_UTF16" ax_cv_c_float_words_bigendian=no \
        --disable-{shared,win32,win32-font,ft,fc,ps,pdf,svg,script,interpreter,gobject,trace,xlib,xcb}
    make -C src -j "$(nproc)" install
    sed -i 's/^Cflags:/& -DCAIRO_WIN32_STATIC_BUILD/; s/^Libs:.*/& -lssp/' "$PKG_CONFIG_LIBDIR/cairo.pc"
}

build_sdl() {
    unpack libsdl2 2.32
    with_cmake -DSDL_{SHARED,TEST,JOYSTICK,HAPTIC,HIDAPI,SENSOR,OPENGL,OPENGLES,VULKAN,RENDER_D3D}=OFF \
        -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_LIBC=ON
    # It would take over `main`, and make every program one without a console.
    sed -i 's/ -Dmain=SDL_main//; s/ -mwindows//; s/ -lSDL2main//; s/^Cflags:/& -DSDL_MAIN_HANDLED/' "$PKG_CONFIG_LIBDIR/sdl2.pc"
}

build_sdl_ttf() {
    unpack libsdl2-ttf 2.24
    with_cmake -DSDL2TTF_{VENDORED,SAMPLES}=OFF -DSDL2TTF_HARFBUZZ=ON
}

build_webp() {
    unpack libwebp 1.5
    with_cmake -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,LIBWEBPMUX,EXTRAS}=OFF
}

build_sdl_image() {
    unpack libsdl2-image 2.8
    with_cmake -DSDL2IMAGE_{VENDORED,SAMPLES,DEPS_SHARED,AVIF,JXL,TIF}=OFF -DSDL2IMAGE_{WEBP,BACKEND_STB}=ON
}

build_sqlite() {
    unpack sqlite3 3.40
    ./configure --disable-tcl
    make sqlite3.c
    cp sqlite3.h "$prefix/include"
    with_compiler sqlite3 sqlite3.c
}

build_boost() {
    unpack_boost
    with_compiler boost_program_options libs/program_options/src/*.cpp
    with_compiler boost_locale libs/locale/src/{shared/{message,mo_lambda,ids},encoding/codepage}.cpp
}

build_json() {
    unpack nlohmann-json3 3.11
    with_cmake -DJSON_BuildTests=OFF
}

build_googletest() {
    with_cmake -S /usr/src/googletest -DCMAKE_CXX_FLAGS_RELEASE=
}

build_rapidcheck() {
    unpack rapidcheck 0~1048
    with_cmake -DRC_ENABLE_GTEST=ON -DCMAKE_CXX_FLAGS_RELEASE=
    rm "$prefix/licences/rapidcheck.txt"
}

if [[ ${1-} == tests ]]; then
    build_side_by_side googletest rapidcheck
else
    build_side_by_side 'zlib png expat freetype harfbuzz fontconfig pixman cairo fribidi' \
        'sdl webp sdl_image sqlite boost json qrcodegen'
    build_side_by_side sdl_ttf ''
fi
