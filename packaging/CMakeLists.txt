# Install rules and packages. The component Program is for players, and Core for programmers.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Nonet)
write_basic_package_version_file(NonetConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS nonet_core EXPORT Nonet COMPONENT Core)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/include/ DESTINATION include COMPONENT Core)
install(EXPORT Nonet FILE NonetConfig.cmake NAMESPACE Nonet:: DESTINATION ${package_folder} COMPONENT Core)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/NonetConfigVersion.cmake DESTINATION ${package_folder} COMPONENT Core)

if(WIN32)
    configure_file(windows/nonet.rc.in nonet.rc @ONLY)
endif()

# Gradle and Xcode package the phones' programs, and program.cmake makes the site.
if(NOT TARGET nonet OR NOT NONET_SYSTEM STREQUAL desktop)
    return()
endif()

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_VENDOR "The Nonet authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Nonet Program /)

# Puts Qt's libraries, plugins and QML modules in the package. The arguments go to Qt.
function(nonet_deploy_qt)
    qt_generate_deploy_qml_app_script(TARGET nonet OUTPUT_SCRIPT script NO_TRANSLATIONS ${ARGN})
    install(SCRIPT ${script} COMPONENT Program)
endfunction()

if(WIN32)
    include(windows/package.cmake)
elseif(APPLE)
    include(macos/package.cmake)
elseif(NONET_PORTABLE)
    include(linux/portable.cmake)
else()
    include(linux/package.cmake)
endif()
include(CPack)
