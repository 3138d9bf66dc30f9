cmake_minimum_required(VERSION 3.25)
project(Nonet VERSION 1.0.0 DESCRIPTION "Sudoku game, solver and tutor" LANGUAGES CXX)
set(NONET_APP_ID org.nonet.Nonet)

option(NONET_BUILD_APP "Build the programs, which need Qt" ${PROJECT_IS_TOP_LEVEL})
if(ANDROID OR IOS)
    # Qt configures each further Android ABI afresh, without the preset's options.
    option(NONET_BUILD_TESTS "Build the tests" OFF)
else()
    option(NONET_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
endif()
option(NONET_BUILD_BENCH "Build the benchmarks and search tools" OFF)
option(NONET_FUZZ "Build the fuzzer, which needs clang" OFF)
option(NONET_WERROR "Treat compiler warnings as errors" OFF)
option(NONET_COMPILE_QML "Compile QML ahead of time: a slower build, a quicker start" ON)
option(NONET_INSTALL "Add install rules and packages" ${PROJECT_IS_TOP_LEVEL})
set(NONET_CORE_OPTIMISATION -O2 CACHE STRING "The core's optimisation flag when the build type is None")
set(NONET_GTEST_SOURCE "" CACHE PATH "GoogleTest's source, to build instead of finding the library")
set(NONET_SITE "" CACHE STRING "Where the browser build is published, for shared links and printed codes")
if(ANDROID OR IOS)
    set(NONET_SYSTEM phone)
    # For a screen reader's announcements, Android's bars, and the files that iOS's picker gives.
    set(oldest_qt 6.11.2)
elseif(EMSCRIPTEN)
    set(NONET_SYSTEM browser)
    set(oldest_qt 6.8)
else()
    option(NONET_PHONE "Build as for a phone: no Widgets, PrintSupport or command line" OFF)
    set(NONET_SYSTEM desktop)
    if(NONET_PHONE)
        set(NONET_SYSTEM phone)
    endif()
    set(oldest_qt 6.4)
    if(WIN32)
        set(oldest_qt 6.6) # To try Direct3D before using it.
    endif()
    option(NONET_PORTABLE "On Linux, package a folder that carries its Qt, in place of a .deb" OFF)
    if(WIN32 OR APPLE OR NONET_PORTABLE)
        set(NONET_CARRIES_QT ON)
    endif()
endif()

# What the system offers. The build asks for these, and the interface asks Platform.
string(COMPARE EQUAL ${NONET_SYSTEM} desktop NONET_WIDGETS) # File dialogs and a print preview
string(COMPARE EQUAL ${NONET_SYSTEM} desktop NONET_COMMAND_LINE) # nonet-cli, and a second launch
string(COMPARE EQUAL ${NONET_SYSTEM} phone NONET_QUICK_DIALOGS)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    find_program(CCACHE ccache)
    if(CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
    endif()
endif()

if(MSVC)
    add_compile_options(/W3 /utf-8 /bigobj $<$<BOOL:${NONET_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${NONET_WERROR}>:-Werror>)
    # At -O3, GCC reports overruns on inlined paths that cannot be taken. Other builds keep these warnings.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        add_compile_options("$<$<CONFIG:Release>:-Wno-array-bounds;-Wno-restrict;-Wno-stringop-overflow>")
    endif()
    # A unity build names its files in full, which would put the checkout's path in __FILE__ and defeat ccache.
    if(CMAKE_UNITY_BUILD)
        add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
    endif()
endif()

# Sets `result` to the C++ files below the given folders.
function(nonet_sources result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

add_subdirectory(core)

# Qt's and GoogleTest's headers take longer to compile than our code, so a unity build reads them once for each target.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NONET_BUILD_APP)
    find_package(Qt6 ${oldest_qt} REQUIRED COMPONENTS Core Gui Qml Quick QuickTemplates2 LinguistTools)
    if(NONET_COMMAND_LINE)
        find_package(Qt6 REQUIRED COMPONENTS Network)
    endif()
    if(NONET_WIDGETS)
        find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)
    endif()
    set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)
    set(NONET_NOTICES ${PROJECT_BINARY_DIR}/NOTICES.txt) # Every licence, for About and for each package
    include(packaging/notices/notices.cmake)
    if(LINUX)
        set(NONET_METAINFO ${PROJECT_BINARY_DIR}/${NONET_APP_ID}.metainfo.xml)
        include(packaging/linux/metainfo.cmake)
    endif()
    add_subdirectory(app)
endif()

if(NONET_BUILD_TESTS)
    enable_testing()
    if(NONET_GTEST_SOURCE)
        set(BUILD_GMOCK OFF)
        add_subdirectory(${NONET_GTEST_SOURCE} googletest EXCLUDE_FROM_ALL SYSTEM)
    endif()
    # GCC takes a unity build's files for headers, where a fixture in an anonymous namespace would be a fault.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    add_subdirectory(tests)
endif()

if(NONET_INSTALL)
    add_subdirectory(packaging)
endif()
