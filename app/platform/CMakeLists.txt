qt_add_library(nonet_platform STATIC
    announcement.cpp application.cpp documents.cpp graphics_probe.cpp platform.cpp platform.h)
set_target_properties(nonet_platform PROPERTIES AUTOMOC ON)
target_include_directories(nonet_platform PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_compile_definitions(nonet_platform
    PUBLIC $<$<BOOL:${NONET_WIDGETS}>:NONET_WIDGETS> $<$<BOOL:${NONET_COMMAND_LINE}>:NONET_COMMAND_LINE>
    PRIVATE NONET_VERSION="${PROJECT_VERSION}" NONET_APP_ID="${NONET_APP_ID}")
target_link_libraries(nonet_platform PUBLIC nonet_base nonet_picture Qt6::Gui)

if(NOT EMSCRIPTEN)
    target_sources(nonet_platform PRIVATE job_threads.cpp)
endif()

if(WIN32 OR EMSCRIPTEN)
    # A package of its own from Qt 6.9, and part of Gui before.
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS GuiPrivate)
    target_link_libraries(nonet_platform PRIVATE Qt6::GuiPrivate)
endif()

if(NONET_QUICK_DIALOGS)
    target_sources(nonet_platform PRIVATE phone_platform.cpp phone_platform.h)
    target_link_libraries(nonet_platform PRIVATE Qt6::Qml)
endif()

if(EMSCRIPTEN)
    nonet_sources(browser browser)
    target_sources(nonet_platform PRIVATE ${browser})
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS QuickPrivate)
    target_link_libraries(nonet_platform PRIVATE Qt6::QuickPrivate)
elseif(ANDROID)
    target_sources(nonet_platform PRIVATE android/android_platform.cpp)
elseif(IOS)
    target_sources(nonet_platform PRIVATE ios/ios_platform.mm)
    set_source_files_properties(ios/ios_platform.mm PROPERTIES COMPILE_OPTIONS -fobjc-arc)
    target_link_libraries(nonet_platform PRIVATE "-framework Foundation" "-framework PhotosUI" "-framework UIKit")
elseif(NONET_SYSTEM STREQUAL phone)
    target_sources(nonet_platform PRIVATE phone_preview.cpp)
else()
    target_sources(nonet_platform PRIVATE desktop/desktop_platform.cpp single_instance.cpp single_instance.h)
    target_link_libraries(nonet_platform PUBLIC Qt6::Network PRIVATE Qt6::Widgets Qt6::PrintSupport)
    if(LINUX AND Qt6_VERSION VERSION_LESS 6.5)
        find_package(Qt6 REQUIRED COMPONENTS DBus)
        target_sources(nonet_platform PRIVATE desktop/portal_colour_scheme.cpp desktop/portal_colour_scheme.h)
        target_compile_definitions(nonet_platform PRIVATE NONET_PORTAL)
        target_link_libraries(nonet_platform PRIVATE Qt6::DBus)
    endif()
endif()

if(NONET_WIDGETS)
    qt_add_resources(nonet_platform window_icon
        PREFIX /platform BASE ${PROJECT_SOURCE_DIR}/packaging/icon FILES ${PROJECT_SOURCE_DIR}/packaging/icon/nonet.png)
endif()

# Qt reads a program's bundle and package properties as the folder that made it ends, so they are set just before.
cmake_language(DEFER DIRECTORY ${PROJECT_SOURCE_DIR}/app CALL include ${PROJECT_SOURCE_DIR}/packaging/program.cmake)

# The interface uses Platform from QML.
qt_extract_metatypes(nonet_platform)
