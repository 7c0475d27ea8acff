# For WebAssembly, with the compiler and the libraries that libraries.sh puts into the user's cache folder.
set(cache "$ENV{XDG_CACHE_HOME}")
if(NOT cache)
    set(cache $ENV{HOME}/.cache)
endif()
set(HANOI_LIBRARIES ${cache}/hanoi/web-libraries)
set(CMAKE_FIND_ROOT_PATH ${HANOI_LIBRARIES})
include(${HANOI_LIBRARIES}/emscripten/cmake/Modules/Platform/Emscripten.cmake)
set(ENV{PKG_CONFIG_PATH} ${HANOI_LIBRARIES}/lib/pkgconfig)
