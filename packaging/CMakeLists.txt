set(data ${CMAKE_INSTALL_DATADIR})
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

install(TARGETS hanoi)
install(DIRECTORY ../assets/themes ../assets/lessons ../assets/kiosk ../assets/languages
        DESTINATION ${data}/hanoi)
install(FILES ${HANOI_CATALOGUES} DESTINATION ${data}/hanoi/languages)
# The prefix is known only now, since `cmake --install --prefix` may change it.
install(CODE "
    set(program \"${CMAKE_INSTALL_BINDIR}/hanoi\")
    set(docs \"${CMAKE_INSTALL_DOCDIR}\")
    set(helpers \"${CMAKE_INSTALL_LIBEXECDIR}/hanoi\")
    cmake_path(ABSOLUTE_PATH helpers BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
    cmake_path(ABSOLUTE_PATH program BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
    cmake_path(ABSOLUTE_PATH docs BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
    set(installed_program \"\${program}\")
    string(REGEX REPLACE [[^.* .*$]] [[\"\\0\"]] program \"\${program}\")
    configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/kiosk/hanoi-kiosk.service\"
                   \"${CMAKE_CURRENT_BINARY_DIR}/hanoi-kiosk.service\" @ONLY)")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hanoi-kiosk.service DESTINATION lib/systemd/system)
install(PROGRAMS kiosk/choose-graphics.sh DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/hanoi RENAME choose-graphics)
install(FILES ../assets/hanoi.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES desktop/hanoi.desktop DESTINATION ${data}/applications)
install(FILES desktop/app.hanoi_monks.hanoi.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES hanoi.bash DESTINATION ${data}/bash-completion/completions RENAME hanoi)
install(FILES debian/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR} FILES_MATCHING PATTERN *.md)

if(HANOI_PORTABLE)
    # conda-forge's compilers put their own directory into the program's library search path.
    install(CODE "file(RPATH_REMOVE FILE \"\$ENV{DESTDIR}\${installed_program}\")")
    foreach(library libicu-dev nlohmann-json3-dev)
        install(FILES ${CMAKE_SYSROOT}/usr/share/doc/${library}/copyright
                DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${library}.txt)
    endforeach()
endif()

# MATE starts only savers that it finds in a folder such as this one.
set(savers ${CMAKE_INSTALL_LIBEXECDIR}/xscreensaver)
file(RELATIVE_PATH program ${CMAKE_INSTALL_FULL_LIBEXECDIR}/xscreensaver ${CMAKE_INSTALL_FULL_BINDIR}/hanoi)
file(CREATE_LINK ${program} ${CMAKE_CURRENT_BINARY_DIR}/hanoi SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hanoi DESTINATION ${savers})
install(FILES hosts/hanoi.xml DESTINATION ${data}/xscreensaver/config)
install(FILES hosts/hanoi.desktop DESTINATION ${data}/applications/screensavers)

# Debian wants these compressed, with no time stamp.
function(install_compressed source destination)
    cmake_path(GET source FILENAME name)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    execute_process(COMMAND gzip -9n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/${source}
                    OUTPUT_FILE ${packed} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    install(FILES ${packed} DESTINATION ${destination})
endfunction()
install_compressed(hanoi.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(debian/changelog ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "Hanoi Monks maintainers <maintainers@hanoi.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Towers of Hanoi screensaver with a countdown to 2038")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Monks have moved 32 disks, one move a second, since 1970. Hanoi Monks shows
where they are and how long the world has left, solves smaller towers,
explains the solution, lets you play, or runs an unattended kiosk.
It starts by itself on GNOME, KDE, sway and X11, or runs inside XScreenSaver,
xsecurelock and the screensavers of MATE and Xfce.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION x11)
# So that the unit file names /usr, and not the folder in which the package is put together.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter | fonts-dejavu-core")
if(CMAKE_CROSSCOMPILING)
    # Those of Debian 12, since dpkg-shlibdeps cannot look into a cross build. A test compares the two.
    file(STRINGS debian/depends libraries)
    list(JOIN libraries ", " libraries)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${libraries}")
else()
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
# SDL loads EGL by name when it runs on Wayland, and gsettings says when GNOME blanks the screen.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-jetbrains-mono, libegl1, libgl1, libglib2.0-bin, libvips-tools")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xscreensaver | mate-screensaver | xsecurelock, cage, seatd, xwayland, procps, ffmpeg, fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
