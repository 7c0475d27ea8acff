# The target `installer`. All that it carries is first put together in bin/.
set(bin ${PROJECT_BINARY_DIR}/bin)
set(here ${CMAKE_CURRENT_SOURCE_DIR})

foreach(side 16 24 32 48 64 256)
    add_custom_command(OUTPUT icon-${side}.png DEPENDS ../../assets/hanoi.svg
                       COMMAND rsvg-convert -w ${side} -o icon-${side}.png ${PROJECT_SOURCE_DIR}/assets/hanoi.svg)
    list(APPEND icons icon-${side}.png)
endforeach()
add_custom_command(OUTPUT hanoi.ico DEPENDS ${icons} COMMAND icotool --create -o hanoi.ico ${icons})
configure_file(hanoi.rc hanoi.rc @ONLY)
add_library(hanoi_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/hanoi.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/hanoi.rc PROPERTIES
                            OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/hanoi.ico;${here}/hanoi.manifest")

# The same program with no console, for the Start menu. Under the name hanoi.scr it is the saver.
add_executable(hanoiw WIN32 ../../src/cli/main.cpp)
target_link_libraries(hanoiw PRIVATE hanoi_cli)
target_compile_definitions(hanoiw PRIVATE HANOI_VERSION="${PROJECT_VERSION}")
set_target_properties(hanoiw PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${bin})
foreach(program hanoi hanoiw)
    target_link_libraries(${program} PRIVATE hanoi_resources -s)
endforeach()

set(inter /usr/share/fonts/opentype/inter/Inter)
file(COPY fonts.conf ${inter}-Light.otf ${inter}-Regular.otf ${inter}-SemiBold.otf
          /usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-SemiBold.ttf
          /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
     DESTINATION ${bin}/fonts)

file(COPY ${HANOI_LIBRARIES}/licences DESTINATION ${bin})
configure_file(licences.txt ${bin}/licences/README.txt NEWLINE_STYLE CRLF)
configure_file(../../LICENSE ${bin}/licences/hanoi.txt NEWLINE_STYLE CRLF)
foreach(package fonts-inter fonts-jetbrains-mono fonts-dejavu-core mingw-w64-common nsis)
    configure_file(/usr/share/doc/${package}/copyright ${bin}/licences/${package}.txt COPYONLY)
endforeach()
configure_file(${HANOI_TOOLCHAIN}/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION ${bin}/licences/gcc.txt COPYONLY)
foreach(licence Apache-2.0 GPL-3 LGPL-2.1 MPL-1.1)
    configure_file(/usr/share/common-licenses/${licence} ${bin}/licences/${licence}.txt COPYONLY)
endforeach()

add_custom_target(installer DEPENDS hanoi hanoiw
    COMMAND makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} -DSOURCE=${PROJECT_SOURCE_DIR}
            -DBUILD=${PROJECT_BINARY_DIR} ${here}/hanoi.nsi)
