# Boards, QR codes and books on any paint device. It needs QtGui, but neither Widgets nor PrintSupport.
nonet_sources(sources ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/../paint)
qt_add_library(nonet_print STATIC ${sources})
target_link_libraries(nonet_print PUBLIC nonet_base Qt6::Gui)

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
    find_package(PkgConfig QUIET)
    if(NONET_PORTABLE)
        set(CMAKE_FIND_LIBRARY_SUFFIXES .a) # Few systems have this library.
    endif()
    if(PkgConfig_FOUND)
        pkg_check_modules(qrcodegencpp QUIET IMPORTED_TARGET qrcodegencpp)
    endif()
endif()

if(TARGET PkgConfig::qrcodegencpp)
    # Debian puts the header in a folder of its own, which its pkg-config file does not name.
    find_path(NONET_QRCODEGEN_INCLUDE_DIR qrcodegen.hpp
        HINTS ${qrcodegencpp_INCLUDEDIR} ${qrcodegencpp_INCLUDE_DIRS} PATH_SUFFIXES qrcodegen REQUIRED)
    target_include_directories(nonet_print SYSTEM PRIVATE ${NONET_QRCODEGEN_INCLUDE_DIR})
    target_link_libraries(nonet_print PRIVATE PkgConfig::qrcodegencpp)
else()
    include(FetchContent)
    FetchContent_Declare(qrcodegen
        GIT_REPOSITORY https://github.com/nayuki/QR-Code-generator.git GIT_TAG v1.8.0 GIT_SHALLOW ON)
    FetchContent_MakeAvailable(qrcodegen)
    add_library(nonet_qrcodegen STATIC ${qrcodegen_SOURCE_DIR}/cpp/qrcodegen.cpp)
    set_target_properties(nonet_qrcodegen PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_include_directories(nonet_qrcodegen SYSTEM PUBLIC ${qrcodegen_SOURCE_DIR}/cpp)
    target_link_libraries(nonet_print PRIVATE nonet_qrcodegen)
endif()
