nonet_sources(sources include support board constraints solve logic generate game format photo)
add_library(nonet_core STATIC ${sources})
add_library(Nonet::core ALIAS nonet_core)
set_target_properties(nonet_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_features(nonet_core PUBLIC cxx_std_20)
target_include_directories(nonet_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

# Solving and dealing are too slow to use, or to test, without optimisation.
target_compile_options(nonet_core PRIVATE $<$<CONFIG:None>:${NONET_CORE_OPTIMISATION}>)
if(EMSCRIPTEN)
    # The site is built for size at any cost, but its players wait for the core.
    target_compile_options(nonet_core PRIVATE $<$<CONFIG:MinSizeRel>:-Os>)
endif()

# Each instruction set's solver is compiled apart, so that its flags reach no other code.
include(solve/instruction_sets.cmake)
