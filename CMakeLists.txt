cmake_minimum_required(VERSION 4.4)
project(hanoi VERSION 0.3.0 DESCRIPTION "Towers of Hanoi screensaver" LANGUAGES C CXX)

# The cross compilers and the fuzzer's Clang have their own versions; see docs/releasing.md.
if(NOT CMAKE_CROSSCOMPILING AND NOT HANOI_FUZZ
   AND NOT (CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16))
    message(FATAL_ERROR " hanoi needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} "
                        "${CMAKE_CXX_COMPILER_VERSION}. Delete ${PROJECT_BINARY_DIR} to select another compiler.")
endif()

include(CheckSymbolExists)
check_symbol_exists(__SIZEOF_INT128__ "" HANOI_HAS_INT128)
if(NOT HANOI_HAS_INT128)
    message(FATAL_ERROR "hanoi needs a 64-bit target, such as amd64 or arm64. It counts time in "
                        "128-bit integers, which compilers for 32-bit processors do not have.")
endif()

set(CMAKE_C_STANDARD 23)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# With make, a module would otherwise wait for those that it uses to be built.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the unit tests (needs GoogleTest, RapidCheck and Pango)" ON)
if(NOT WIN32 AND NOT EMSCRIPTEN)
    option(HANOI_X11 "Draw directly into X11 windows, and for screensaver hosts (needs XCB)" ON)
    option(HANOI_WAYLAND "Draw directly into Wayland surfaces (needs libwayland)" ON)
    option(HANOI_TERMINAL "Draw the savers in a terminal (needs ncursesw)" ON)
    option(HANOI_SYSTEMD "Feed systemd's watchdog in the kiosk (needs libsystemd)" ON)
    option(HANOI_DBUS "Hear of locks, inhibitors and idleness through D-Bus (needs libsystemd)" ON)
endif()
option(HANOI_FRIBIDI "Put right-to-left text in its order (needs FriBidi)" ON)
option(HANOI_IMAGES "Show a kiosk's logo and pictures where vips is missing (needs SDL2_image)" ON)
option(HANOI_PORTABLE "Link Boost and libstdc++ statically, so that one package suits several releases" OFF)
option(HANOI_WERROR "Treat compiler warnings in src/ as errors" OFF)
option(HANOI_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(HANOI_PRECOMPILE "Precompile the libraries' headers, for a build without batches" OFF)
# Much of the time goes into the standard headers, so the files of a module are compiled as one.
option(CMAKE_UNITY_BUILD "Compile source files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include(GNUInstallDirs)

if(HANOI_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(HANOI_PORTABLE)
    # --exclude-libs keeps this libstdc++ apart from the system's, which graphics drivers load.
    add_link_options(-static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
    # Only Debian's GCC has this by default. The package's dependencies follow from it.
    add_link_options(LINKER:--as-needed)
elseif(NOT CMAKE_CROSSCOMPILING)
    # A compiler that is newer than the system has its libstdc++ outside the loader's search path.
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so.6 OUTPUT_VARIABLE libstdcxx
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${libstdcxx} libstdcxx)
    cmake_path(GET libstdcxx PARENT_PATH libstdcxx_directory)
    if(NOT libstdcxx_directory MATCHES "^/usr/lib(64|/${CMAKE_LIBRARY_ARCHITECTURE})?$")
        add_link_options(LINKER:-rpath,${libstdcxx_directory})
    endif()
endif()

# The build folder has the installed layout, so the program finds its assets the same way in both.
if(WIN32)
    set(HANOI_ASSETS_FROM_PROGRAM assets)
    add_compile_definitions(UNICODE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
    # No import libraries (.dll.a), since the installer has no DLLs. project() resets this variable.
    set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
else()
    file(RELATIVE_PATH HANOI_ASSETS_FROM_PROGRAM
         ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/hanoi)
endif()
cmake_path(SET HANOI_ASSETS NORMALIZE ${PROJECT_BINARY_DIR}/bin/${HANOI_ASSETS_FROM_PROGRAM})
find_program(MSGFMT msgfmt REQUIRED)
file(MAKE_DIRECTORY ${HANOI_ASSETS}/languages)
file(GLOB translations CONFIGURE_DEPENDS assets/languages/*.po)
foreach(translation ${translations})
    cmake_path(GET translation STEM code)
    set(catalogue ${HANOI_ASSETS}/languages/${code}.mo)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${translation}
                       COMMAND ${MSGFMT} --check-format -o ${catalogue} ${translation})
    list(APPEND HANOI_CATALOGUES ${catalogue})
endforeach()
add_custom_target(assets ALL DEPENDS ${HANOI_CATALOGUES}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/assets ${HANOI_ASSETS})

# Makes a target that only precompiles the usual headers and any others given, for others to reuse.
function(hanoi_precompile target)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <cmath> <filesystem> <format>
        <fstream> <functional> <future> <map> <random> <set> <span> <variant> ${ARGN})
endfunction()
if(HANOI_PRECOMPILE)
    # A precompiled header serves only files that agree with it about the macros that it tests.
    add_compile_definitions(_REENTRANT _DEFAULT_SOURCE _XOPEN_SOURCE=600)
    add_compile_options(-fpch-preprocess)  # for ccache
endif()

add_subdirectory(src)
if(WIN32)
    add_subdirectory(packaging/windows)
elseif(EMSCRIPTEN)
    add_subdirectory(packaging/web)
else()
    add_subdirectory(packaging)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
