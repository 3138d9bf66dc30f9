add_executable(classic_rate classic_rate.cpp)
target_include_directories(classic_rate PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_compile_options(classic_rate PRIVATE $<$<CONFIG:None>:-O2>)
target_link_libraries(classic_rate PRIVATE nonet_test_support)
if(EMSCRIPTEN)
    # Linking optimises the whole module once more, so it is linked as the site is.
    target_link_options(classic_rate PRIVATE -Os)
    return()
endif()

find_package(Threads REQUIRED)

# Each file is a program of its name: *_figures measure, *_tool make stored data.
file(GLOB programs CONFIGURE_DEPENDS *_figures.cpp *_tool.cpp)
foreach(program ${programs})
    cmake_path(GET program STEM name)
    add_executable(${name} ${program})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/core)
    target_compile_options(${name} PRIVATE $<$<CONFIG:None>:-O2>)
    target_link_libraries(${name} PRIVATE nonet_test_support Threads::Threads)
endforeach()

# The search tools are of use without Google Benchmark.
find_package(benchmark QUIET)
if(benchmark_FOUND)
    add_executable(solver_bench solver_bench.cpp)
    target_include_directories(solver_bench PRIVATE ${PROJECT_SOURCE_DIR}/core)
    target_link_libraries(solver_bench PRIVATE nonet_test_support benchmark::benchmark)
endif()
