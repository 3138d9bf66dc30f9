add_compile_definitions(NONET_VERSION="${PROJECT_VERSION}")

# What the window and the command line share. It needs QtCore only.
nonet_sources(sources text exchange storage)
qt_add_library(nonet_base STATIC ${sources})
set_target_properties(nonet_base PROPERTIES AUTOMOC ON)
target_include_directories(nonet_base PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(nonet_base PUBLIC Nonet::core Qt6::Core)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/nonet_*.ts)
qt_add_translation(catalogues ${translations} OPTIONS -silent)
qt_add_resources(nonet_base translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/print/CMakeLists.txt)
    add_subdirectory(print)
endif()
if(NOT NONET_PHONE AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/cli/CMakeLists.txt)
    add_subdirectory(cli)
endif()
