# The target `site`, which makes the web site from the target `nonet`. program.cmake includes this.
option(NONET_WEB_OPTIMISE "Make the site's program small, which takes minutes" ON)
set(web ${CMAKE_CURRENT_LIST_DIR})
find_program(NONET_PYTHON python3 HINTS /usr/bin REQUIRED NO_CMAKE_FIND_ROOT_PATH)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

# make_pausable.py optimises in the linker's place, and tells Nonet's functions from Qt's by their names.
target_link_options(nonet PRIVATE -O1 --profiling-funcs -Wl,--no-demangle -sENVIRONMENT=web
    "SHELL:--js-library ${web}/slices.js")
set_target_properties(nonet PROPERTIES QT_WASM_EXTRA_EXPORTED_METHODS ENV LINK_DEPENDS ${web}/slices.js)

# Of Qt's curve renderer, only the plain shaders are used, to underline and strike text. The rest would add 150 KB.
get_target_property(parts Qt6::Quick INTERFACE_LINK_LIBRARIES)
list(FILTER parts INCLUDE REGEX "^Qt6::Quick_resources_[0-9]+$")
foreach(part ${parts})
    get_target_property(object ${part} IMPORTED_OBJECTS_RELEASE)
    if(object MATCHES "curve_shaders_(derivatives|.._)")
        foreach(property INTERFACE_LINK_LIBRARIES INTERFACE_SOURCES)
            get_target_property(kept Qt6::Quick ${property})
            list(FILTER kept EXCLUDE REGEX "${part}(>|$)")
            set_property(TARGET Qt6::Quick PROPERTY ${property} ${kept})
        endforeach()
    endif()
endforeach()

set(linked ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/nonet)
set(program ${PROJECT_BINARY_DIR}/pausable.wasm)
add_custom_command(OUTPUT ${program} DEPENDS nonet ${web}/make_pausable.py VERBATIM
    COMMAND ${NONET_PYTHON} ${web}/make_pausable.py ${binaryen}/bin/wasm-opt ${linked}.wasm ${program}
        $<IF:$<BOOL:${NONET_WEB_OPTIMISE}>,optimised,checked>)

set(fonts ${PROJECT_BINARY_DIR}/fonts)
add_custom_command(OUTPUT ${fonts}/fonts.json VERBATIM
    DEPENDS ${web}/make_fonts.py ${translations}
    COMMAND ${NONET_PYTHON} ${web}/make_fonts.py ${fonts})

add_custom_target(site ALL DEPENDS ${program} ${fonts}/fonts.json ${catalogues} VERBATIM
    COMMAND ${NONET_PYTHON} ${web}/make_site.py ${linked}.js ${program} ${fonts} ${NONET_NOTICES}
        ${PROJECT_BINARY_DIR}/site ${catalogues})
