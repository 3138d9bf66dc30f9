if(NOT TARGET GTest::gtest_main)
    find_package(GTest REQUIRED)
endif()

set(oracles support/brute_force.cpp support/general_solver.cpp)
add_library(nonet_test_support STATIC ${oracles} support/test_data.cpp)
# Without optimisation they take minutes.
set_source_files_properties(${oracles} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:None>:-O2>)
target_include_directories(nonet_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(nonet_test_support PRIVATE NONET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(nonet_test_support PUBLIC Nonet::core)
if(EMSCRIPTEN)
    # Under node, with the machine's own files and the stack that Qt gives the site.
    target_link_options(nonet_test_support INTERFACE
        -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=5MB)
endif()

if(NONET_BUILD_BENCH)
    add_subdirectory(bench)
endif()

if(NOT MSVC)
    # Optimising the tests themselves takes minutes, and saves seconds.
    add_compile_options($<$<CONFIG:Release>:-Og>)
endif()

nonet_sources(sources core)
add_executable(core_tests ${sources})
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(core_tests PRIVATE nonet_test_support GTest::gtest_main)
if(EMSCRIPTEN)
    target_link_options(core_tests PRIVATE --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/core/node_environment.js)
endif()
add_test(NAME core COMMAND core_tests --gtest_brief=1)

if(NOT NONET_BUILD_APP)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
set(headless QT_QPA_PLATFORM=offscreen QT_QUICK_BACKEND=software)

add_subdirectory(fuzz)

nonet_sources(sources app)
add_executable(app_tests ${sources})
target_link_libraries(app_tests PRIVATE nonet_test_support nonet_fuzz_targets nonet_ui Qt6::Test GTest::gtest)
add_test(NAME app COMMAND app_tests --gtest_brief=1)
set_tests_properties(app PROPERTIES ENVIRONMENT "${headless}")

nonet_sources(sources qml)
add_executable(qml_tests ${sources})
set_target_properties(qml_tests PROPERTIES AUTOMOC ON)
target_compile_definitions(qml_tests PRIVATE QUICK_TEST_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}/qml")
target_link_libraries(qml_tests PRIVATE nonet_test_support nonet_ui nonet_uiplugin Qt6::QuickTest)
file(GLOB suites CONFIGURE_DEPENDS qml/tst_*.qml)
foreach(suite ${suites})
    cmake_path(GET suite STEM name)
    string(REPLACE tst_ qml_ name ${name})
    add_test(NAME ${name} COMMAND qml_tests -input ${suite})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${headless}")
endforeach()

# These drive the built programs from outside, as a user would.
if(NONET_COMMAND_LINE)
    add_test(NAME system_tapper COMMAND qml_tests -input ${CMAKE_CURRENT_SOURCE_DIR}/qml/tst_tapper.qml)
    set_tests_properties(system_tapper PROPERTIES LABELS system ENVIRONMENT "${headless};NONET_TAPS=600")

    find_program(NONET_PYTHON python3 HINTS /usr/bin REQUIRED)
    file(GLOB scripts CONFIGURE_DEPENDS system/test_*.py)
    foreach(script ${scripts})
        cmake_path(GET script STEM name)
        string(REPLACE test_ system_ name ${name})
        add_test(NAME ${name} COMMAND ${NONET_PYTHON} -B ${script})
        set_tests_properties(${name} PROPERTIES
            LABELS system ENVIRONMENT NONET_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    endforeach()
endif()
