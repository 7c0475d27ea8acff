# The target `page`, which is the folder page/.
set(files ${CMAKE_CURRENT_BINARY_DIR}/files)

# Latin for the languages of Europe and Vietnam, punctuation, and a few signs. The browser draws the rest.
set(letters 20-17F,1A0-1B0,218-21B,300-323,3C0,1E9E,1EA0-1EF9,2000-208E,20AC,2190-2194,21E4-21E5,2212,221E,2248,2580-2588,2713,FFFD)
set(inter /usr/share/fonts/opentype/inter/Inter)
file(MAKE_DIRECTORY ${files}/fonts)
foreach(font ${inter}-Light.otf ${inter}-Regular.otf ${inter}-SemiBold.otf
             /usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-SemiBold.ttf)
    cmake_path(GET font FILENAME name)
    # The glyphs keep their numbers, since where SDL2_ttf puts one can depend on its slot in a cache.
    add_custom_command(OUTPUT ${files}/fonts/${name} DEPENDS ${font}
                       COMMAND /usr/bin/python3 -m fontTools.subset ${font} --unicodes=${letters} --notdef-outline
                               --retain-gids --name-IDs=* --output-file=${files}/fonts/${name} VERBATIM)
    list(APPEND embedded ${files}/fonts/${name})
    target_link_options(program PRIVATE --embed-file=${files}/fonts/${name}@/fonts/${name})
endforeach()

file(GLOB assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ../../assets/themes/* ../../assets/lessons/* ../../assets/kiosk/*.txt)
foreach(asset ${assets})
    list(APPEND embedded ${PROJECT_SOURCE_DIR}/${asset})
    target_link_options(program PRIVATE --embed-file=${PROJECT_SOURCE_DIR}/${asset}@/${asset})
endforeach()
foreach(catalogue ${HANOI_CATALOGUES})
    cmake_path(GET catalogue FILENAME name)
    target_link_options(program PRIVATE --embed-file=${catalogue}@/assets/languages/${name})
endforeach()
add_custom_target(fonts DEPENDS ${embedded})
add_dependencies(program fonts assets)
set_property(TARGET program PROPERTY LINK_DEPENDS ${embedded} ${HANOI_CATALOGUES})

add_custom_target(page DEPENDS program
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/assemble.py $<TARGET_FILE:program> ${HANOI_LIBRARIES}/licences
            ${PROJECT_BINARY_DIR}/page)
