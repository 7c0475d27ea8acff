#!/usr/bin/env bash
# Fetches the compiler for the web, and builds the libraries. Those that decide pixels are in
# Debian 12's versions, so that the page has the native program's.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
system=web
compiler=(emcc -Os) archiver=emar
# shellcheck source=packaging/cross.sh
source "$here/../cross.sh"
PATH=$prefix/emscripten:$PATH

# Debian 12's Emscripten has no std::ranges. Debian 13's needs only clang-19 and Node.js from the
# machine, and for Binaryen the C library of its own release.
build_emscripten() {
    local package program root=$prefix/debian13
    own_apt apt-get download {emscripten,node-acorn,binaryen,libc6,libstdc++6,libgcc-s1}/trixie
    rm -rf "$root" "$prefix/binaryen" && mkdir -p "$root" "$prefix/binaryen/bin"
    for package in *.deb; do
        dpkg-deb --fsys-tarfile "$package" | tar -x -C "$root" \
            --exclude={lto,lto-pic,pic,wasm64-emscripten,test,'*-mt*.a','*-ww*.a'}
    done
    local libraries=("$root"/usr/lib/*-linux-gnu)
    for program in "$root"/usr/bin/wasm*; do
        printf '#!/bin/sh\nexec %q --library-path %q %q "$@"\n' "${libraries[0]}"/ld-linux-*.so.? "${libraries[0]}" \
            "$program" | install /dev/stdin "$prefix/binaryen/bin/${program##*/}"
    done
    ln -sfn "$root/usr/share/emscripten" "$prefix/emscripten"
    printf '%s\n' "BINARYEN_ROOT = '$prefix/binaryen'" "NODE_JS = 'node'" >>"$prefix/emscripten/.emscripten"
    mkdir "$prefix/emscripten/node_modules"
    ln -s "$root/usr/share/nodejs/acorn" "$prefix/emscripten/node_modules"
    cp "$root/usr/share/doc/emscripten/copyright" "$prefix/licences/emscripten.txt"
}

build_freetype() {
    unpack freetype 2.12 docs/FTL.TXT
    sed -Ei '/^FT_USE_MODULE/{/autofit|tt_driver|cff_driver|psaux|psnames|pshinter|sfnt|smooth/!d}' \
        include/freetype/config/ftmodule.h
    sed -Ei '/^#define (FT_CONFIG_OPTION_(USE_ZLIB|USE_LZW|ADOBE_GLYPH_LIST|MAC_FONTS|SVG)|TT_CONFIG_OPTION_GX_VAR_SUPPORT)/d' \
        include/freetype/config/ftoption.h
    with_cmake -DFT_DISABLE_{ZLIB,BZIP2,PNG,BROTLI,HARFBUZZ}=ON
}

build_harfbuzz() {
    unpack harfbuzz 6 COPYING
    compiler+=(-DHB_TINY -DHAVE_FREETYPE -fno-exceptions -fno-rtti -I"$prefix/include/freetype2")
    with_compiler harfbuzz src/harfbuzz.cc
    cp src/hb*.h "$prefix/include"
    describe harfbuzz 6 -lharfbuzz -lfreetype
}

build_sdl_ttf() {
    unpack libsdl2-ttf 2.20 LICENSE.txt
    sed -Ei '/#include "(SDL_cpuinfo|SDL_endian|begin_code|close_code).h"/d' SDL_ttf.[ch]
    cp SDL_ttf.h "$prefix/include"
    cp "$here/sdl_ttf.h" "$prefix/include/SDL.h"
    compiler+=(-DTTF_USE_HARFBUZZ -I"$prefix/include/freetype2")
    with_compiler SDL2_ttf SDL_ttf.c
    describe SDL2_ttf 2.20 -lSDL2_ttf
}

build_pixman() {
    unpack pixman 0.44 COPYING
    sed -i "s/^dep_threads = .*/dep_threads = null_dep/" meson.build
    with_meson -Dc_args=-DPIXMAN_NO_TLS
}

build_cairo() {
    unpack cairo 1.16 COPYING
    # WebAssembly forbids a call through a pointer of another type. Dashes and cairo_in_fill(), which
    # the painter does not use, would need the same repair.
    sed -i 's/(cairo_spline_add_point_func_t)_cairo_filler_line_to/add_point/
        /^_cairo_filler_curve_to/i add_point (void *f, const cairo_point_t *p, const cairo_slope_t *s)\
        { return _cairo_filler_line_to (f, p); } static cairo_status_t' src/cairo-path-fill.c
    printf '#define %s 1\n' HAVE_{STDINT_H,UINT64_T,CXX11_ATOMIC_PRIMITIVES} CAIRO_NO_MUTEX >src/config.h
    printf '#define SIZEOF_%s\n' 'VOID_P 4' 'INT 4' 'LONG 4' 'LONG_LONG 8' >>src/config.h
    printf '#define CAIRO_%s 1\n' FEATURES_H HAS_{{IMAGE,RECORDING,OBSERVER,MIME}_SURFACE,USER_FONT} >src/cairo-features.h
    compiler+=(-w -DNDEBUG -DHAVE_CONFIG_H -I"$prefix/include/pixman-1")
    # shellcheck disable=SC2046
    with_compiler cairo $(sed -n '/^cairo_sources =/,/NULL/s|^\s*\(\S*\.c\) .*|src/\1|p' src/Makefile.sources)
    cp cairo-version.h src/cairo{,-features,-deprecated}.h "$prefix/include"
    describe cairo 1.16 -lcairo
}

build_boost() {
    unpack_boost
    compiler+=(-fexceptions -DBOOST_NO_CXX98_FUNCTION_BASE)
    with_compiler boost_locale libs/locale/src/shared/{message,mo_lambda,ids}.cpp
}

build_side_by_side emscripten ''
build_side_by_side 'freetype harfbuzz sdl_ttf fribidi' 'pixman cairo boost qrcodegen'
