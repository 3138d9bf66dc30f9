# CPack runs this on the gathered files. The uninstaller gets their names, so that it deletes nothing else.
set(staged ${CPACK_TEMPORARY_DIRECTORY})
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${staged} ${staged}/*)
list(SORT entries ORDER DESCENDING)
foreach(entry ${entries})
    string(REPLACE "/" "\\" path ${entry})
    if(IS_DIRECTORY ${staged}/${entry})
        string(APPEND removals "RMDir \"$INSTDIR\\${path}\"\n")
    else()
        string(APPEND removals "Delete \"$INSTDIR\\${path}\"\n")
    endif()
endforeach()
file(WRITE ${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh "${removals}")

set(installer ${CPACK_TOPLEVEL_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}.exe)
cmake_path(NATIVE_PATH staged files)
cmake_path(NATIVE_PATH CPACK_TOPLEVEL_DIRECTORY generated)
# Debian's NSIS can make a 64-bit installer, and the one for Windows cannot.
if(NOT CMAKE_HOST_WIN32)
    set(target "-XTarget amd64-unicode")
endif()
find_program(makensis makensis PATHS "$ENV{ProgramFiles\(x86\)}/NSIS" REQUIRED)
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${makensis} -V2 -WX -INPUTCHARSET UTF8 ${target} -DVERSION=${CPACK_PACKAGE_VERSION} -DFILES=${files}
        -DGENERATED=${generated} -DINSTALLER=${installer} ${CMAKE_CURRENT_LIST_DIR}/installer.nsi)
set(CPACK_EXTERNAL_BUILT_PACKAGES ${installer})
