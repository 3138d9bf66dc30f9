# What each system needs to know about the target `nonet`. This runs in the scope of app/.
set(packaging ${CMAKE_CURRENT_LIST_DIR})
set_target_properties(nonet PROPERTIES WIN32_EXECUTABLE ON QT_QML_ROOT_PATH ${PROJECT_SOURCE_DIR}/qml)
# Stores want a whole number that grows with each release.
math(EXPR NONET_BUILD_NUMBER
    "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")

# Android and Apple both name a language by its BCP 47 tag, as these folders do.
file(GLOB language_tags CONFIGURE_DEPENDS RELATIVE ${packaging}/ios ${packaging}/ios/*.lproj)
list(TRANSFORM language_tags REPLACE "\\.lproj$" "")

if(NOT NONET_SYSTEM STREQUAL desktop)
    qt_import_plugins(nonet EXCLUDE_BY_TYPE networkinformation qmltooling tls)
endif()

if(EMSCRIPTEN)
    include(${packaging}/web/site.cmake)
elseif(ANDROID)
    # A copy of the project, since the notices and the list of languages are generated.
    set(android ${CMAKE_CURRENT_BINARY_DIR}/android-source)
    file(REMOVE_RECURSE ${android})
    file(GLOB_RECURSE android_files CONFIGURE_DEPENDS RELATIVE ${packaging}/android ${packaging}/android/*)
    foreach(file ${android_files})
        configure_file(${packaging}/android/${file} ${android}/${file} COPYONLY)
    endforeach()
    list(JOIN language_tags "\"/> <locale android:name=\"" NONET_LANGUAGE_TAGS)
    configure_file(${packaging}/android/res/xml/locales.xml ${android}/res/xml/locales.xml)
    file(COPY ${NONET_NOTICES} DESTINATION ${android}/assets)
    # Without the last two, Qt takes whichever installed SDK sorts last by name.
    set_target_properties(nonet PROPERTIES
        QT_ANDROID_PACKAGE_SOURCE_DIR ${android}
        QT_ANDROID_PACKAGE_NAME ${NONET_APP_ID}
        QT_ANDROID_VERSION_NAME ${PROJECT_VERSION}
        QT_ANDROID_VERSION_CODE ${NONET_BUILD_NUMBER}
        QT_ANDROID_MIN_SDK_VERSION 28
        QT_ANDROID_TARGET_SDK_VERSION 36
        QT_ANDROID_COMPILE_SDK_VERSION 36
        QT_ANDROID_SDK_BUILD_TOOLS_REVISION 36.0.0)
    target_link_options(nonet PRIVATE -Wl,-z,max-page-size=16384)
elseif(APPLE)
    if(IOS)
        set(system ios)
        set(resources ${packaging}/ios/Assets.xcassets ${packaging}/ios/PrivacyInfo.xcprivacy)
        foreach(tag ${language_tags})
            set(strings ${packaging}/ios/${tag}.lproj/InfoPlist.strings)
            target_sources(nonet PRIVATE ${strings})
            set_source_files_properties(${strings} PROPERTIES MACOSX_PACKAGE_LOCATION Resources/${tag}.lproj)
        endforeach()
        # Info.plist describes the launch screen.
        set(QT_NO_SET_DEFAULT_IOS_LAUNCH_SCREEN ON)
        set_target_properties(nonet PROPERTIES
            XCODE_ATTRIBUTE_ASSETCATALOG_COMPILER_APPICON_NAME AppIcon
            XCODE_ATTRIBUTE_TARGETED_DEVICE_FAMILY "1,2")
    else()
        set(system macos)
        set(resources ${packaging}/icon/nonet.icns)
    endif()
    list(JOIN language_tags "</string> <string>" NONET_LANGUAGE_TAGS)
    file(READ ${packaging}/apple/common_keys.xml NONET_COMMON_KEYS)
    string(CONFIGURE "${NONET_COMMON_KEYS}" NONET_COMMON_KEYS @ONLY)
    configure_file(${packaging}/${system}/Info.plist.in Info.plist @ONLY)
    list(APPEND resources ${NONET_NOTICES})
    target_sources(nonet PRIVATE ${resources})
    set_source_files_properties(${resources} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(nonet PROPERTIES
        OUTPUT_NAME Nonet
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist
        MACOSX_BUNDLE_GUI_IDENTIFIER ${NONET_APP_ID}
        XCODE_ATTRIBUTE_PRODUCT_BUNDLE_IDENTIFIER ${NONET_APP_ID})
endif()
