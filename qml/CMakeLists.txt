# The interface and its models, as one static QML module that the program and the tests both link.
nonet_sources(models ${PROJECT_SOURCE_DIR}/app/model)
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml *.js)
if(NOT NONET_QUICK_DIALOGS)
    list(REMOVE_ITEM qml_files controls/PhoneFileDialog.qml)
endif()
set_source_files_properties(Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
if(NOT NONET_COMPILE_QML)
    set(interpreted NO_CACHEGEN)
elseif(EMSCRIPTEN)
    # The bytecode is always for this very Qt, so the download can do without the source.
    set_source_files_properties(${qml_files} PROPERTIES QT_DISCARD_FILE_CONTENTS TRUE)
endif()

qt_add_library(nonet_ui STATIC ${models})
nonet_automoc(nonet_ui)
target_link_libraries(nonet_ui PUBLIC nonet_base nonet_platform nonet_print Qt6::Quick)

# The generated type registrations include each header by its bare name.
file(GLOB_RECURSE folders LIST_DIRECTORIES true ${PROJECT_SOURCE_DIR}/app/model/*)
list(FILTER folders EXCLUDE REGEX "\\.(cpp|h)$")
target_include_directories(nonet_ui PRIVATE ${PROJECT_SOURCE_DIR}/app/model ${folders})

set(icon ${PROJECT_SOURCE_DIR}/packaging/icon/nonet.png)
set_source_files_properties(${icon} PROPERTIES QT_RESOURCE_ALIAS nonet.png)
set_source_files_properties(${NONET_NOTICES} PROPERTIES QT_RESOURCE_ALIAS notices.txt)

# Bytecode only, so that every Qt runs what the tests ran: the C++ that Qt 6.4 generates from QML
# behaves differently from the source.
set_property(TARGET nonet_ui APPEND PROPERTY QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()
qt_add_qml_module(nonet_ui
    URI Nonet
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    RESOURCES ${icon} ${NONET_NOTICES}
    QML_FILES ${qml_files}
    ${interpreted})
