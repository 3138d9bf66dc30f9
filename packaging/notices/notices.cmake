# Writes the file NONET_NOTICES: Nonet's licence and components, then the text of each licence. Every part starts
# with a rule and a title, by which app/model/shell/licences.cpp finds it.
block()
    string(REPEAT = 78 rule)
    set(own ${PROJECT_SOURCE_DIR}/LICENSE ${CMAKE_CURRENT_LIST_DIR}/components.txt)
    file(GLOB licences CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/licences/*.txt)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${own} ${licences})

    set(notices "${rule}\nNonet\n\n")
    foreach(file ${own} ${licences})
        if(file IN_LIST licences)
            cmake_path(GET file STEM LAST_ONLY title)
            string(APPEND notices "${rule}\n${title}\n\n")
        endif()
        file(READ ${file} text)
        string(APPEND notices "${text}\n")
    endforeach()

    file(WRITE ${NONET_NOTICES}.new "${notices}")
    file(COPY_FILE ${NONET_NOTICES}.new ${NONET_NOTICES} ONLY_IF_DIFFERENT)
endblock()
