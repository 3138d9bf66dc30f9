# AUTOMOC alone would not notice a header that a glob has just found, but it does follow included files.
function(nonet_automoc target)
    get_target_property(sources ${target} SOURCES)
    set(listing ${CMAKE_CURRENT_BINARY_DIR}/${target}_sources.cmake)
    file(CONFIGURE OUTPUT ${listing} CONTENT "# ${sources}")
    include(${listing})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
endfunction()

# What the window and the command line share. It needs QtCore only.
nonet_sources(sources text exchange storage)
qt_add_library(nonet_base STATIC ${sources})
nonet_automoc(nonet_base)
target_include_directories(nonet_base PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(nonet_base PUBLIC NONET_VERSION="${PROJECT_VERSION}")
include(exchange/site.cmake)
set_source_files_properties(exchange/site.cpp PROPERTIES COMPILE_DEFINITIONS NONET_SITE="${NONET_SITE}")
target_link_libraries(nonet_base PUBLIC Nonet::core Qt6::Core)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/nonet_*.ts)
qt_add_translation(catalogues ${translations} OPTIONS -silent -removeidentical)
if(NONET_SYSTEM STREQUAL browser)
    # The page fetches them into this folder, so that a first visit waits for only one.
    set(catalogue_folder /i18n)
else()
    set(catalogue_folder :/i18n)
    qt_add_resources(nonet_base translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
endif()
target_compile_definitions(nonet_base PRIVATE NONET_CATALOGUES="${catalogue_folder}")

# The words of Qt's own dialogs. Its deployment tools rename these catalogues, or leave them out.
if(NONET_CARRIES_QT)
    set(folder ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})
    if(QT_HOST_PATH)
        set(folder ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR})
    endif()
    foreach(translation ${translations})
        file(STRINGS ${translation} heading LIMIT_COUNT 1 REGEX "^<TS ")
        string(REGEX REPLACE ".* language=\"([^\"]+)\".*" "${folder}/qtbase_\\1.qm" qt_catalogue "${heading}")
        if(EXISTS ${qt_catalogue})
            list(APPEND qt_catalogues ${qt_catalogue})
        else()
            message(WARNING "There is no ${qt_catalogue}, so Qt's dialogs will be in English for that language")
        endif()
    endforeach()
    qt_add_resources(nonet_base qt_translations PREFIX /i18n BASE ${folder} FILES ${qt_catalogues})
endif()

add_subdirectory(picture)
add_subdirectory(platform)
add_subdirectory(print)
add_subdirectory(${PROJECT_SOURCE_DIR}/qml ${PROJECT_BINARY_DIR}/qml)

# The QML tools must know the classes that the interface borrows from here.
qt_extract_metatypes(nonet_base)

if(NOT MSVC)
    # These spend their time in Qt and the core. Optimised for size, they are quicker to build and to load.
    set_property(TARGET nonet_base nonet_platform nonet_print nonet_ui nonet_uiplugin
        APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
endif()

qt_add_executable(nonet main.cpp launch_arguments.cpp launch_arguments.h)
target_link_libraries(nonet PRIVATE nonet_ui nonet_uiplugin)

if(NONET_COMMAND_LINE)
    target_sources(nonet PRIVATE window_memory.cpp window_memory.h)
    add_subdirectory(cli)
endif()
