# Writes the file NONET_METAINFO. AppStream wants a homepage and screenshots on the web, which only a site can give.
block()
    set(plain ${CMAKE_CURRENT_LIST_DIR}/org.nonet.Nonet.metainfo.xml)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${plain})
    file(READ ${plain} metainfo)
    if(NONET_SITE)
        string(REGEX REPLACE "/([^/]+\\.(html?|php))?$" "" folder "${NONET_SITE}")
        string(REPLACE "</component>" "  <url type=\"homepage\">${NONET_SITE}</url>
  <screenshots>
    <screenshot type=\"default\">
      <caption>Playing, and hints that explain</caption>
      <image>${folder}/screenshot.png</image>
    </screenshot>
  </screenshots>
</component>" metainfo "${metainfo}")
    endif()
    file(WRITE ${NONET_METAINFO} "${metainfo}")
endblock()
