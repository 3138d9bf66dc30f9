target_sources(nonet PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/nonet.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/nonet.rc TARGET_DIRECTORY nonet
    PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/icon)

install(TARGETS nonet nonet-cli COMPONENT Program)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt COMPONENT Program)
qt_generate_deploy_qml_app_script(TARGET nonet OUTPUT_SCRIPT deploy_script NO_COMPILER_RUNTIME)
install(SCRIPT ${deploy_script} COMPONENT Program)
set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT Program)
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Nonet)
set(CPACK_PACKAGE_EXECUTABLES nonet Nonet)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_SOURCE_DIR}/icon/nonet.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\nonet.exe]])
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)

# The -- stops a link from being read as an option.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\nonet" "" "URL:Nonet"
    WriteRegStr SHCTX "Software\Classes\nonet" "URL Protocol" ""
    WriteRegStr SHCTX "Software\Classes\nonet\shell\open\command" "" '"$INSTDIR\bin\nonet.exe" -- "%1"'
    WriteRegStr SHCTX "Software\Classes\Nonet.Puzzle" "" "Sudoku"
    WriteRegStr SHCTX "Software\Classes\Nonet.Puzzle\DefaultIcon" "" "$INSTDIR\bin\nonet.exe,0"
    WriteRegStr SHCTX "Software\Classes\Nonet.Puzzle\shell\open\command" "" '"$INSTDIR\bin\nonet.exe" -- "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\nonet"
    DeleteRegKey SHCTX "Software\Classes\Nonet.Puzzle"
]])
foreach(extension sdk sdm sdx ss skp opensudoku ksudoku)
    set(value "SHCTX Software\\Classes\\.${extension}\\OpenWithProgids Nonet.Puzzle")
    string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS "WriteRegStr ${value} ''\n")
    string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "DeleteRegValue ${value}\n")
endforeach()
