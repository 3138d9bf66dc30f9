# The tests replay a corpus through these same entry points.
add_library(nonet_fuzz_targets STATIC
    editor_targets.cpp exchange_targets.cpp picture_target.cpp storage_targets.cpp scratch_folder.h targets.h)
target_include_directories(nonet_fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(nonet_fuzz_targets PUBLIC nonet_base nonet_picture)

# Always compiled, so that it is always checked; only clang has libFuzzer to link it with.
add_library(nonet_fuzz_main OBJECT main.cpp)
target_link_libraries(nonet_fuzz_main PUBLIC nonet_fuzz_targets)

if(NONET_FUZZ)
    # The tests have these from nonet_ui, all of which would take minutes to build here.
    set(editor draft.cpp kept_picture.cpp lookout.cpp reading_notes.cpp sketch.cpp sketch_text.cpp)
    list(TRANSFORM editor PREPEND ${PROJECT_SOURCE_DIR}/app/model/editor/)
    add_executable(fuzzer $<TARGET_OBJECTS:nonet_fuzz_main> ${editor})
    target_link_libraries(fuzzer PRIVATE nonet_fuzz_targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
