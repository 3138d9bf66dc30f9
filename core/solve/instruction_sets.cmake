# Each of these compiles the same headers for its own instruction set, so they cannot share a unity file.
set_source_files_properties(
    solve/classic_avx2.cpp solve/classic_avx512.cpp solve/classic_sse4.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN)
    set_source_files_properties(solve/classic_wasm128.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-msimd128;-O3")
endif()
