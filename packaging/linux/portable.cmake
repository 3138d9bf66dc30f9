# A folder that carries its Qt, and runs from wherever it is unpacked.
set_target_properties(nonet nonet-cli PROPERTIES INSTALL_RPATH $ORIGIN/../${CMAKE_INSTALL_LIBDIR})
install(TARGETS nonet nonet-cli COMPONENT Program)
install(FILES ${NONET_NOTICES} icon/nonet.svg DESTINATION . COMPONENT Program)

# These read the system's drivers, fonts, keyboards and services from where they were built, so they must be its own.
nonet_deploy_qt(PRE_EXCLUDE_REGEXES ^libE?GL ^libOpenGL ^libfontconfig ^libxkbcommon ^libdbus ^libcups
    INCLUDE_PLUGINS qjpeg qoffscreen qwayland
    EXCLUDE_PLUGIN_TYPES egldeviceintegrations generic iconengines imageformats networkinformation qmltooling tls)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME Nonet-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
