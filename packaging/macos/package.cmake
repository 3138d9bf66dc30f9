set(NONET_SIGNING_IDENTITY "" CACHE STRING "The SHA-1 of a Developer ID Application certificate")
if(NONET_SIGNING_IDENTITY)
    set(signing -sign-for-notarization=${NONET_SIGNING_IDENTITY})
else()
    # Apple silicon runs nothing unsigned, so sign ad hoc.
    set(signing -codesign=-)
endif()

# The command line lives in the bundle, to share its copy of Qt.
set_target_properties(nonet nonet-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
install(TARGETS nonet BUNDLE DESTINATION . COMPONENT Program)
install(TARGETS nonet-cli RUNTIME DESTINATION Nonet.app/Contents/MacOS COMPONENT Program)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION Nonet.app/Contents/Resources COMPONENT Program)
nonet_deploy_qt(DEPLOY_TOOL_OPTIONS -executable=Nonet.app/Contents/MacOS/nonet-cli ${signing})

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Nonet)
set(CPACK_PACKAGE_FILE_NAME Nonet-${PROJECT_VERSION}-macOS)
