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
