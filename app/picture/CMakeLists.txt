# From a picture's bytes to its puzzles. It needs QtGui, but no display.
nonet_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
qt_add_library(nonet_picture STATIC ${sources})
target_link_libraries(nonet_picture PUBLIC nonet_base Qt6::Gui)

# Without it, every photo would be refused as damaged. In the browser, the page decodes them.
if(NOT EMSCRIPTEN AND NOT QT6_IS_SHARED_LIBS_BUILD AND NOT TARGET Qt6::QJpegPlugin)
    message(FATAL_ERROR "This Qt has no JPEG plugin. If ./dev built it, delete the files .done-mingw_qt* beside it.")
endif()

# Few systems have this library, and Debian has no static one for the portable folder.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING AND NOT NONET_PORTABLE
        AND NOT FETCHCONTENT_SOURCE_DIR_ZXING)
    find_package(PkgConfig QUIET)
    if(PkgConfig_FOUND)
        pkg_check_modules(zxing QUIET IMPORTED_TARGET zxing>=1.4)
    endif()
endif()

if(TARGET PkgConfig::zxing)
    target_link_libraries(nonet_picture PRIVATE PkgConfig::zxing)
else()
    include(zxing.cmake)
    target_link_libraries(nonet_picture PRIVATE nonet_zxing)
endif()
