# The WebAssembly module and Emscripten's script for it. packaging/web/ makes the page of them.
target_sources(hanoi_os PRIVATE ../os/web/system.cpp)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(program ${sources} ../display/loop.cpp ../display/pacer.cpp ../display/screen.cpp)
hanoi_publish(program web)
hanoi_publish(program display)
hanoi_link(program kiosk paint)
target_compile_definitions(hanoi_paint PRIVATE CAIRO_HAS_PNG_FUNCTIONS)  # to compile a call that a page never makes
# For old engines, a call that may need unwinding goes through JavaScript, which is slow. These
# modules catch nothing, so they let exceptions pass without it.
foreach(module maths calendar schedule paint ui hall towers crew scenes_monks scenes_solve)
    target_compile_options(hanoi_${module} PRIVATE -fignore-exceptions)
endforeach()
set_source_files_properties(../frame/artwork.cpp ../frame/damage.cpp ../frame/look.cpp
    TARGET_DIRECTORY hanoi_frame PROPERTIES COMPILE_OPTIONS -fignore-exceptions)
target_link_options(program PRIVATE -O2 -lembind --no-entry -sMODULARIZE -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0.05 -sSTACK_SIZE=1MB -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8 -sINCOMING_MODULE_JS_API=instantiateWasm
    -sMIN_CHROME_VERSION=58 -sPOLYFILL=0
    # A browser compiles a hot function a second time, and is slow with a huge one.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=19)
