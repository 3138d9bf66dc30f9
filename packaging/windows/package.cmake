target_sources(nonet PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/nonet.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/nonet.rc TARGET_DIRECTORY nonet
    PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/icon)

install(TARGETS nonet nonet-cli RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR} COMPONENT Program)
install(FILES ${NONET_NOTICES} DESTINATION . COMPONENT Program)
if(QT6_IS_SHARED_LIBS_BUILD)
    nonet_deploy_qt(NO_COMPILER_RUNTIME)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT Program)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION ${CMAKE_INSTALL_BINDIR})
    include(InstallRequiredSystemLibraries)
endif()

# CPack only gathers the files: its own installer is 32-bit, speaks English and needs an administrator.
set(CPACK_GENERATOR External)
set(CPACK_EXTERNAL_ENABLE_STAGING ON)
set(CPACK_EXTERNAL_PACKAGE_SCRIPT ${CMAKE_CURRENT_LIST_DIR}/make_installer.cmake)
set(CPACK_PACKAGE_FILE_NAME Nonet-${PROJECT_VERSION}-win64)
set(CPACK_STRIP_FILES ON)
