set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS nonet nonet-cli COMPONENT Program)

function(nonet_install file destination)
    install(FILES ${file} DESTINATION ${destination} COMPONENT Program ${ARGN})
endfunction()

nonet_install(icon/nonet.svg ${share}/icons/hicolor/scalable/apps RENAME ${NONET_APP_ID}.svg)
nonet_install(icon/nonet.png ${share}/icons/hicolor/128x128/apps RENAME ${NONET_APP_ID}.png)
nonet_install(linux/${NONET_APP_ID}.desktop ${share}/applications)
nonet_install(${NONET_METAINFO} ${share}/metainfo)
nonet_install(linux/${NONET_APP_ID}.mime.xml ${share}/mime/packages RENAME ${NONET_APP_ID}.xml)
nonet_install(linux/man/nonet.6 ${CMAKE_INSTALL_MANDIR}/man6)
nonet_install(linux/man/nonet-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
nonet_install(linux/completion/nonet.bash ${share}/bash-completion/completions RENAME nonet)
nonet_install(linux/completion/nonet.bash ${share}/bash-completion/completions RENAME nonet-cli)
nonet_install(linux/completion/nonet.zsh ${share}/zsh/site-functions RENAME _nonet)
nonet_install(${PROJECT_SOURCE_DIR}/LICENSE ${share}/doc/nonet RENAME copyright)
nonet_install(${NONET_NOTICES} ${share}/doc/nonet)

file(STRINGS linux/runtime-packages.txt runtime_packages REGEX "^[^#]")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS linux/runtime-packages.txt)
list(JOIN runtime_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME nonet)
# A reserved name: the project has no address.
set(CPACK_PACKAGE_CONTACT "The Nonet authors <nonet@example.org>" CACHE STRING "The .deb's maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section games would require /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Nonet deals, checks, solves and prints Sudoku puzzles, and its hints explain
each step. It has boards from 4x4 to 16x16, and diagonal, jigsaw and killer
variants. It speaks Catalan, English, Spanish and Chinese, and has no ads,
account or network access. The command line, nonet-cli, solves, rates and
converts puzzles in bulk. Both read a puzzle from a photo.]])
